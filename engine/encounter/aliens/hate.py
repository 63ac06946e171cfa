from engine.core.prompts import LACKING, PickCards, Steps
from engine.encounter.cards import Card, is_attack, kind_of, of_kind, value_of
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import choose_and_discard, discard, ensure_encounter_card, forfeited
from engine.encounter.happenings import BeforeSelection, StartTurn
from engine.encounter.phases.reveal import conclude
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour
from engine.encounter.ships import choose_and_lose

hate = Alien("Hate", "yellow")
TOLL = 3


def _punish(game: Game, me: Colour, card: Card) -> Steps[None]:
    for victim in game.others(me):
        matches = of_kind(game.hand(victim), kind_of(card))
        if is_attack(card):
            matches = [match for match in matches if value_of(match) >= value_of(card)]
        about: dict[str, str | int] = {"card": card, "other": me}
        if game.hand(victim) and not matches:
            about[LACKING] = card
        paid = yield PickCards(matches, 0, 1, player=victim, why="hate.match", about=about)
        if paid:
            yield from discard(game, victim, paid)
        else:
            yield from choose_and_lose(game, victim, TOLL, picker=me, prompt="hate.ships")
    yield from ensure_encounter_card(game, me)


@hate.power(StartTurn, when=lambda game, me, _: me == game.offense and bool(game.hand(me)), mandatory=True)
def rage(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    (card,) = yield from choose_and_discard(game, me, game.hand(me), 1, 1, "hate.discard")
    yield from _punish(game, me, card)


@hate.super_with(rage, when=lambda game, me, _: me == game.offense and bool(game.hand_besides(me, hate.name)))
def rage_for_free(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    (card,) = yield PickCards(game.hand(me)[:], player=me, why="hate.show")
    show_cards(game, me, [card])
    yield from _punish(game, me, card)


@hate.wild(BeforeSelection, when=main_player)
def disarm(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    rival = game.opponent(me)
    yield from discard(game, rival, (yield from forfeited(game, rival, 1)))
    if not game.holds_encounter_card(rival):
        conclude(game, game.side(me))
