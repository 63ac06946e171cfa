"""Start Turn and Regroup."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.hands import ensure_encounter_card
from engine.encounter.happenings import (
    EncounterStart,
    EncounterStarted,
    Regrouping,
    Retrieval,
    Retrieved,
    StartTurn,
    TurnBeginning,
    TurnOpening,
)
from engine.encounter.phases.steps import Step
from engine.encounter.places import GATE, WARP
from engine.encounter.prompts import Move
from engine.encounter.ships import movable, move_ships, retrieve
from engine.encounter.windows import window

LONG_GAME = 300
"""Our ruling. With both Mobius Tubes out of reach, say in a powerless Miser's hoard, one ship a Regroup is fewer than
an encounter loses, and nobody could ever win."""
LONG_GAME_RETRIEVAL = 4


def start_turn(game: Game) -> Steps[None]:
    game.tell("turn", game.offense)
    yield from window(game, TurnOpening())
    yield from ensure_encounter_card(game, game.offense)
    yield from window(game, TurnBeginning())
    yield from window(game, StartTurn())


def start_encounter(game: Game) -> Steps[None]:
    game.state.encounters_played += 1
    game.tell("encounter", game.offense, count=game.encounter.number)
    yield from window(game, Regrouping())
    yield from window(game, EncounterStart())
    yield from window(game, EncounterStarted())


def regroup(game: Game) -> Steps[None]:
    retrieval = Retrieval(game.offense, LONG_GAME_RETRIEVAL if game.state.encounters_played > LONG_GAME else 1)
    yield from window(game, retrieval)
    player, count = retrieval.player, min(retrieval.count, game.warp_total(retrieval.player))
    if count and player == game.offense and not game.colonies(player) and movable(game, player, {WARP: count}):
        yield from move_ships(game, player, [Move(WARP, GATE, count)], "regroup")
        yield from window(game, Retrieved(player, count))
    else:
        yield from retrieve(game, player, count, least=1, prompt="regroup", why="regroup")
    if game.encounter.extra and game.defense:
        game.skip_to(Step.AFTER_DESTINY)
