from engine.core.prompts import PickCards, PickNumber, PickOption, Steps
from engine.encounter.aliens.order import FIRST, LAST, CardOrder
from engine.encounter.cards import DECK, PLAYED, attack, cosmic_deck, encounter_cards, value_of
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import CardValues, Discarding, Flipping, Happening, Showing
from engine.encounter.phases.reveal import turn_over
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour, other_side
from engine.encounter.ships import choose_and_lose
from engine.encounter.state import Mark

gambler = Alien("Gambler", "red", not_with="Sorcerer")
CLAIMED = "gambler.claimed"
SPREAD = "gambler.spread"
CLAIMS = list(dict.fromkeys(encounter_cards(cosmic_deck())))


def card_still_hidden(game: Game, me: Colour, happening: Happening) -> bool:
    if game.marked(CLAIMED):
        return False
    if isinstance(happening, Showing):
        return happening.player == me
    return game.is_main(me) and not game.slot(me).face_up


@gambler.power((Showing, Flipping), when=card_still_hidden, times="encounter")
def bluff(game: Game, me: Colour, happening: Happening) -> Steps[None]:
    if isinstance(happening, Flipping):
        turn_over(game, other_side(game.side(me)))
    (claim,) = yield PickCards(CLAIMS[:], player=me, why="gambler.claim")
    game.slot(me).claim = claim
    game.mark(CLAIMED, me)
    game.tell("gambler.claim", me, cards=[claim])


@gambler.super_with(bluff)
def raise_the_stakes(game: Game, me: Colour, happening: Happening) -> Steps[None]:
    yield from bluff(game, me, happening) or ()
    stake = yield PickNumber(1, 20, player=me, why="gambler.stake")
    if claimed := game.marked(CLAIMED, me):
        claimed.number = stake
    game.tell("gambler.stake", me, count=stake)


@gambler.lasting(CLAIMED, Flipping, order=LAST)
def accept_or_challenge(game: Game, mark: Mark, _: Flipping) -> Steps[None]:
    # The claim lies with the card, which a swap may have moved to the other side.
    side, slot = next((side, slot) for side, slot in game.encounter.slots.items() if slot.claim and not slot.revealed)
    me, rival = game.main(side), game.main(other_side(side))
    if not game.slot(rival).revealed and not game.slot(rival).claim:
        turn_over(game, other_side(side))
    about: dict[str, str | int] = {"card": slot.claim, "other": me, "stake": mark.number}
    if (
        yield PickOption(["accept claim", "challenge"], player=rival, why="gambler.challenge", about=about)
    ) != "challenge":
        slot.revealed = slot.claim
        game.tell("gambler.accepted", rival, other=me)
        return
    truthful, slot.claim = slot.claim == slot.card, ""
    turn_over(game, side)
    game.tell("gambler.truth" if truthful else "gambler.lie", rival, other=me)
    payer = rival if truthful else me
    yield from choose_and_lose(game, payer, game.engaged(payer) + mark.number, among=game.unengaged(payer))


@gambler.lasting(CLAIMED, Discarding)
def bury_unseen_card(game: Game, mark: Mark, _: Discarding) -> None:
    for side, slot in game.encounter.slots.items():
        if slot.claim:
            move_cards(game, game.zone(PLAYED[side]), PLAYED[side], DECK, bottom=True)


@gambler.wild(Flipping, when=main_player, order=FIRST)
def bet_on_the_spread(game: Game, me: Colour, _: Flipping) -> Steps[None]:
    spread = yield PickNumber(0, 99, player=me, why="gambler.spread")
    game.mark(SPREAD, me, number=spread)
    game.tell("gambler.spread", me, count=spread)


@gambler.lasting(SPREAD, CardValues, order=CardOrder.WILD_GAMBLER)
def collect_the_spread(game: Game, mark: Mark, _: CardValues) -> None:
    mine, theirs = value_of(game.card_of(mark.player)), value_of(game.card_of(game.opponent(mark.player)))
    if game.both_attack() and abs(mine - theirs) >= mark.number:
        game.change_card(game.side(mark.player), attack(mine + mark.number))
