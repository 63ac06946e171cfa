"""Full moons: a rule for the whole table, while anyone is on the moon."""

from engine.core.prompts import PickCards, PickOption, PickPlayers, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import (
    DESTINY,
    DESTINY_DISCARD,
    NEGOTIATE,
    WILD,
    Card,
    attack,
    hand_of,
    subject_of,
)
from engine.encounter.game import Game
from engine.encounter.hands import draw, give, still_in
from engine.encounter.happenings import (
    AlliancesFormed,
    CardValues,
    Committing,
    DestinyDraw,
    DestinyDrawn,
    NewHand,
    PhaseEnded,
)
from engine.encounter.phases.alliance import commit, takes_allies
from engine.encounter.piece import Piece
from engine.encounter.piles import move_cards, show_cards
from engine.encounter.places import COLOURS, DEFENSE, OFFENSE, SIDES, Colour, Place
from engine.encounter.queries import Barred, LegalCards, Score, Totals, TurnLength
from engine.encounter.state import Line
from engine.encounter.variants.moons.moon import FULL, MOON, Moon, occupied, regrouped
from engine.encounter.variants.wormholes.variant import BEFORE_ALL
from engine.encounter.view import EXTRA_COLONIES, VICTORY_BARS, View

offence = Moon("Offence", FULL)
defence = Moon("Defence", FULL)
limiter = Moon("Limiter", FULL)
four_oh_four = Moon("404", FULL)
wider_gate = Moon("Gate Version 1.1", FULL)
narrower_gate = Moon("Gate Version 0.9", FULL)
omega_base = Moon("Omega Base", FULL)
deceleration = Moon("Deceleration", FULL)
acceleration = Moon("Acceleration", FULL)
compassion = Moon("Compassion", FULL)
bribery = Moon("Bribery", FULL)
moon_shine = Moon("Moon Shine", FULL)
moon_mandate = Moon("Moon Mandate", FULL, new=True)
eclipse = Moon("Eclipse", FULL, new=True)

ECLIPSED = "eclipsed"
"""The zone of the destiny cards that have left the game."""
TAKE_BRIBE, REFUSE_BRIBE = "take the bribe", "refuse the bribe"
_STAND_IN = "eclipse.stand_in"
_EXCHANGED = {attack(40): attack(4), attack(4): attack(40)}


@offence.standing(Totals)
def help_offense(game: Game, me: Colour, totals: Totals) -> None:
    totals.sides[OFFENSE].bonuses.append(Line(offence.key, len(occupied(game)), me))


@defence.standing(Totals)
def help_defense(game: Game, me: Colour, totals: Totals) -> None:
    totals.sides[DEFENSE].bonuses.append(Line(defence.key, len(occupied(game)), me))


@limiter.standing(NewHand)
def draw_fewer(game: Game, me: Colour, renewal: NewHand) -> None:
    renewal.size -= 3


@four_oh_four.standing(CardValues, when=lambda game, me, _: any(game.card(s) in _EXCHANGED for s in SIDES), order=5)
def exchange(game: Game, me: Colour, _: CardValues) -> None:
    for side in SIDES:
        if game.card(side) in _EXCHANGED:
            game.change_card(side, _EXCHANGED[game.card(side)])


def _offense_commits(game: Game, me: Colour, committing: Committing) -> bool:
    return committing.player == game.offense


@wider_gate.standing(Committing, when=_offense_commits, order=-10)
def widen(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit += 1


@narrower_gate.standing(Committing, when=_offense_commits, order=-10)
def narrow(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit -= 1


@omega_base.standing(Score)
def count_double(game: Game, me: Colour, score: Score) -> None:
    moon = game.piece_of(me, omega_base.key)
    if moon and moon.system != score.player and game.colony(score.player, moon.planet):
        score.foreign += 1


EXTRA_COLONIES[omega_base.key] = lambda view, moon, colour, place: int(place == moon.planet)


@deceleration.standing(TurnLength)
def shorten(game: Game, me: Colour, length: TurnLength) -> None:
    length.most -= 1


@acceleration.standing(TurnLength)
def lengthen(game: Game, me: Colour, length: TurnLength) -> None:
    length.most += 1


@compassion.standing(LegalCards)
def must_negotiate(game: Game, me: Colour, legal: LegalCards) -> None:
    if legal.zone == hand_of(legal.player) and NEGOTIATE in legal.cards:
        legal.cards = [card for card in legal.cards if card == NEGOTIATE]


def _could_bribe(game: Game, colour: Colour) -> bool:
    invited = any(colour in guests for guests in game.encounter.invited.values())
    return not invited and not game.is_ally(colour) and bool(game.hand(colour) and game.colonies(colour))


def _bribes_possible(game: Game, me: Colour, _: AlliancesFormed) -> bool:
    return any(takes_allies(game, side) for side in SIDES) and any(_could_bribe(game, c) for c in game.non_main())


@bribery.standing(AlliancesFormed, when=_bribes_possible, order=FIRST)
def hear_bribes(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for colour in game.non_main():
        hosts = [game.main(side) for side in SIDES if takes_allies(game, side) and _could_bribe(game, colour)]
        for host in (yield PickPlayers(hosts, 0, 1, player=colour, why="bribery.whom")):
            cards = yield PickCards(game.hand(colour)[:], player=colour, why="bribery.card", about={"other": host})
            show_cards(game, colour, cards, to=host)
            about: dict[str, str | int] = {"other": colour, "card": cards[0]}
            if (
                yield PickOption([REFUSE_BRIBE, TAKE_BRIBE], player=host, why="bribery.answer", about=about)
            ) == TAKE_BRIBE:
                give(game, colour, cards, host)
                yield from commit(game, colour, game.side(host), least=1)
            else:
                game.tell("bribery.refused", host, other=colour)


@moon_shine.trigger(PhaseEnded, when=regrouped)
def shine(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    for colour in game.clockwise(game.offense)[1:]:
        yield from draw(game, colour, 1)


@moon_mandate.standing(Barred)
def demand_a_moon(game: Game, me: Colour, barred: Barred) -> None:
    holders = [game.occupant(piece.id) for piece in occupied(game)]
    barred.by_colonies += [colour for colour in game.colours if colour not in holders]


def _stays_moonless(view: View, _: Piece, colour: Colour, place: Place) -> bool:
    """A main player may come by the moon of the planet that it lands on, unless a bystander holds it."""
    mains = (view.encounter.offense, view.encounter.defense)
    for moon in (piece for piece in view.pieces.values() if piece.kind == MOON):
        holder = view.occupant(moon.id)
        if holder == colour or (moon.planet == place and colour in mains and holder in ("", view.encounter.defense)):
            return False
    return True


VICTORY_BARS[moon_mandate.key] = _stays_moonless


@eclipse.aftermath(DestinyDrawn, order=FIRST)
def take_out_of_the_game(game: Game, drawn: DestinyDrawn) -> None:
    if eclipse.holder(game) or game.marked(_STAND_IN):
        game.unmark(_STAND_IN)
        game.credit(eclipse.key)
        move_cards(game, still_in(game, DESTINY_DISCARD, [drawn.card]), DESTINY_DISCARD, ECLIPSED, why="destiny")


def _gives_an_encounter(game: Game, card: Card) -> bool:
    if (named := subject_of(card)) in COLOURS:
        return named != game.offense and bool(game.home_planets(named))
    # A special is skipped on the way out of a wormhole, and may name a player who has no planets.
    return card == WILD or not (game.encounter.extra or not all(map(game.home_planets, game.colours)))


@eclipse.aftermath(DestinyDraw, order=BEFORE_ALL - 1)
def make_wild(game: Game, destiny: DestinyDraw) -> None:
    """A wild that has left the game stands in for one draw."""
    left = game.zone(DESTINY) + game.zone(DESTINY_DISCARD)
    if WILD in game.zone(ECLIPSED) and not any(_gives_an_encounter(game, card) for card in left):
        game.mark(_STAND_IN, game.offense, secret=True)
        destiny.card, destiny.barred = WILD, game.zone(DESTINY)[:]
        move_cards(game, [WILD], ECLIPSED, DESTINY, why="destiny")
