"""The team option: a colour wins by its colonies at both tables, so every victory check goes to the link."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.happenings import Scoring
from engine.encounter.queries import Victors
from engine.encounter.variants.wormholes.variant import BEFORE_ALL, SCORE, ask_link, link_of, take_news, wormholes


@wormholes.rule(Victors, order=BEFORE_ALL)
def one_table_is_not_enough(game: Game, victors: Victors) -> None:
    if link_of(game).team_goal:
        victors.players = []


@wormholes.rule(Scoring)
def report(game: Game, scoring: Scoring) -> Steps[None]:
    if not link_of(game).team_goal:
        return
    word = yield from ask_link(game, SCORE, scoring.victors[:])
    take_news(game, word.far)
    if link_of(game).team_goal:
        scoring.victors = list(word.winners)
    else:
        scoring.victors += [colour for colour in game.colours if game.foreign_colonies(colour) >= game.options.goal]
