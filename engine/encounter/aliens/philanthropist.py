from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import FIRST, LAST
from engine.encounter.cards import hand_of, is_encounter_card
from engine.encounter.conditions import every, main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import ensure_encounter_card, give
from engine.encounter.happenings import AlliancesFormed, ChoosingFrom, EncounterOver, EncounterStart
from engine.encounter.loans import LOAN, could_borrow, end_loan, lend
from engine.encounter.phases.planning import legal_cards
from engine.encounter.places import Colour
from engine.encounter.queries import LegalCards
from engine.encounter.ships import choose_and_lose
from engine.encounter.state import Mark

philanthropist = Alien("Philanthropist", "yellow", minor=True)
GAVE = "philanthropist.gave"
INSISTING = "philanthropist.insisting"


def needy(game: Game, me: Colour, _: AlliancesFormed) -> list[Colour]:
    return [colour for colour in (game.offense, game.defense) if colour != me and game.hand(me)]


@philanthropist.power(AlliancesFormed, when=main_or_ally, targets=needy)
def donate(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    taker = game.using.target
    (card,) = yield PickCards(game.hand(me)[:], player=me, why="philanthropist.gift", about={"other": taker})
    give(game, me, [card], taker)
    game.mark(GAVE, me, players=[taker], text=card, secret=True)
    if game.is_main(me):
        yield from ensure_encounter_card(game, me)


def gave_encounter_card(game: Game, me: Colour, choosing: ChoosingFrom) -> bool:
    gift = game.marked(GAVE, me)
    return gift is not None and choosing.player in gift.players and is_encounter_card(gift.text)


@philanthropist.super(ChoosingFrom, when=every(main_or_ally, gave_encounter_card), order=FIRST)
def insist(game: Game, me: Colour, choosing: ChoosingFrom) -> None:
    game.mark(INSISTING, me, players=[choosing.player])


# After every other limit on the choice: a gift that one of those forbids need not be played.
@philanthropist.lasting(INSISTING, LegalCards, order=LAST + 1)
def must_play_gift(game: Game, mark: Mark, legal: LegalCards) -> None:
    gift, hand = game.marked(GAVE, mark.player), hand_of(legal.player)
    if gift is None or legal.player not in mark.players:
        return
    if legal.zone == hand:
        legal.cards = [gift.text] if gift.text in legal.cards else legal.cards
    elif gift.text in legal_cards(game, legal.player, hand):
        legal.cards = []


def can_lend(game: Game, me: Colour, _: EncounterStart) -> bool:
    return any(not sheet.face_down for sheet in game.state.players[me].sheets) and bool(game.colonies(me))


def borrowers(game: Game, me: Colour, _: EncounterStart) -> list[Colour]:
    return [other for other in game.others(me) if could_borrow(game, me, other)]


@philanthropist.wild(EncounterStart, when=can_lend, targets=borrowers)
def lend_power(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    borrower = game.using.target
    yield from choose_and_lose(game, me, 1)
    lend(game, me, borrower)


@philanthropist.lasting(LOAN, EncounterOver, order=FIRST)
def take_power_back(game: Game, mark: Mark, _: EncounterOver) -> Steps[None]:
    yield from end_loan(game, mark.player, mark.players[0])
