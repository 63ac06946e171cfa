"""The techs that are used within an encounter, three of which are advancements as well."""

from engine.core.prompts import PickCards, Steps
from engine.encounter import conditions
from engine.encounter.aliens.order import LAST, LATER, DivertOrder
from engine.encounter.cards import PLAYED, Zone, aside_of, encounter_cards, hand_of, private_zone
from engine.encounter.conditions import both_attack, every, main_or_ally, main_player
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import (
    AfterLaunch,
    AfterSelection,
    Announced,
    Answering,
    Committing,
    Invited,
    Reinforcing,
    ShipLoss,
    Window,
)
from engine.encounter.phases.reveal import conclude, replace_card
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece
from engine.encounter.piles import move_cards
from engine.encounter.places import DEFENSE, GATE, Colour, Place, as_side, from_largest, total
from engine.encounter.queries import Guests, Pledged
from engine.encounter.ships import choose_and_lose, choose_and_move, dismiss
from engine.encounter.state import Mark
from engine.encounter.totals import margin
from engine.encounter.variants.advancements import slots
from engine.encounter.variants.advancements.cards import ANY_COST, TECHS, Tech, scrap
from engine.encounter.variants.advancements.variant import TECH, owned
from engine.encounter.view import View
from engine.encounter.windows import zap

HULL_MARGIN = 5
PRESSED_SHIPS = 4
LASER_SETTINGS = {"one more": 1, "one less": -1}
BATTERY = "battery"
CLOAKED, PRESSED = "energy_cloak.cloaked", "the_qax.pressed"

field = Tech("Cosmic Field Generator", 2, "once")
cloak = Tech("Energy Cloak", 4, "once")
mines = Tech("Gluon Mines", ANY_COST, "secret")
qax = Tech("The Qax", 4, "lasting")
battery = Tech("Quark Battery", 3, "once")
scrambler = Tech("Tech Scrambler", ANY_COST, "secret")


@field.fires(Announced, when=lambda game, me, announced: announced.use.sheet is not None)
def stop_power(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    yield from zap(game, announced.use)


@cloak.fires(AfterLaunch, when=lambda game, me, _: me == game.offense and game.allies_allowed)
def approach_unseen(game: Game, me: Colour, _: AfterLaunch) -> None:
    game.mark(CLOAKED, me)


@cloak.lasting(CLOAKED, Guests)
def nobody_to_call(game: Game, mark: Mark, guests: Guests) -> None:
    if guests.side == DEFENSE:
        guests.players = []


# After Sloth's ships have arrived.
@mines.fires(AfterSelection, when=lambda game, me, _: me == game.defense and bool(game.at(GATE)), order=LATER)
def detonate(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    left, fleets = game.count(me, game.using.piece), game.at(GATE)
    while fleets and left:
        colour = next(iter(fleets))
        del fleets[colour]
        among, least = game.colony(colour, GATE), max(0, left - total(fleets))
        left -= total(
            (
                yield from choose_and_lose(
                    game, colour, left, least=least, among=among, picker=me, prompt="gluon_mines.ships"
                )
            )
        )
        if game.is_ally(colour) and not game.engaged(colour):
            yield from dismiss(game, colour)
    if not game.at(GATE):
        conclude(game, DEFENSE)


def invitees(game: Game, me: Colour, _: Invited) -> list[str]:
    invited = game.encounter.invited[game.side(me)] if game.is_main(me) else []
    return [colour for colour in invited if not game.is_ally(colour) and not game.marked(PRESSED, colour)]


@qax.fires(Invited, targets=invitees)
def press(game: Game, me: Colour, _: Invited) -> None:
    change_piece(game, game.using.piece, owner=game.using.target, known_to=())
    game.mark(PRESSED, game.using.target, text=game.side(me), by=me)


def _spare(game: Game, colour: Colour) -> int:
    return sum(total(game.colony(colour, place)) - 1 for place in game.havens(colour))


@qax.lasting(PRESSED, Pledged)
def spoken_for(game: Game, mark: Mark, pledged: Pledged) -> None:
    if pledged.player == mark.player:
        pledged.side = as_side(mark.text)


@qax.lasting(PRESSED, Answering, order=LAST)
def come_along(game: Game, mark: Mark, answering: Answering) -> None:
    if answering.player == mark.player:
        answering.joins = as_side(mark.text) if _spare(game, mark.player) else None
        answering.sides = answering.sides if answering.joins else []


@qax.lasting(PRESSED, Committing, order=LAST)
def in_force(game: Game, mark: Mark, committing: Committing) -> None:
    if committing.player == mark.player and committing.side == mark.text:
        committing.least = max(committing.least, min(PRESSED_SHIPS, _spare(game, mark.player)))


def _cell(colour: Colour) -> Zone:
    return private_zone(colour, BATTERY)


def _charge(game: Game, piece: Piece) -> Steps[None]:
    me = piece.owner
    stored = yield PickCards(encounter_cards(game.hand(me)), player=me, why="quark_battery.store")
    change_piece(game, piece.id, stash=BATTERY)
    move_cards(game, stored, hand_of(me), _cell(me), why="stored")


def _drain(game: Game, piece: Piece) -> Steps[None]:
    yield from discard(game, piece.owner, game.zone(_cell(piece.owner)), source=_cell(piece.owner))


battery.can_complete = lambda game, me: game.holds_encounter_card(me)
battery.completed, battery.scrapped = _charge, _drain


@battery.fires(Reinforcing, when=every(main_player, lambda game, me, _: bool(game.zone(PLAYED[game.side(me)]))))
def discharge(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    old = game.slot(me).card
    for card in game.zone(_cell(me))[:1]:
        replace_card(game, game.side(me), card, _cell(me), aside_of(me), "quark_battery.swapped")
        yield from discard(game, me, [old], source=aside_of(me))


def _within_reach(pieces: dict[Place, Piece], ships: dict[Colour, dict[Place, int]], me: Colour) -> list[Place]:
    """The face-up techs that the player's Scrambler has the ships for."""

    def ships_on(piece: Piece) -> int:
        return ships[piece.owner].get(piece.id, 0)

    power = sum(ships_on(piece) for piece in owned(pieces, me, TECH) if piece.face == scrambler.name)
    shown = [
        piece for piece in pieces.values() if piece.kind == TECH and piece.face_up and piece.face != scrambler.name
    ]
    return [piece.id for piece in shown if max(1, TECHS[piece.face].cost or ships_on(piece)) <= power]


def scramblable(game: Game, me: Colour, _: object) -> list[Place]:
    return _within_reach(game.state.pieces, game.state.ships, me)


def _askable(view: View) -> list[Place]:
    return _within_reach(view.pieces, view.ships, view.seat or "")


def _wreck(game: Game, me: Colour, id_: Place) -> Steps[None]:
    game.tell("tech_scrambler.hit", me, other=game.state.pieces[id_].owner, text=game.state.pieces[id_].key)
    yield from scrap(game, id_)


@scrambler.fires(Window, targets=scramblable, on_request=True, askable=_askable)
def scramble(game: Game, me: Colour, _: Window) -> Steps[None]:
    yield from _wreck(game, me, game.using.target)


@scrambler.fires(Announced, when=lambda game, me, announced: announced.use.piece in scramblable(game, me, announced))
def jam(game: Game, me: Colour, announced: Announced) -> Steps[None]:
    announced.use.cancel()
    yield from _wreck(game, me, announced.use.piece)


# Those that are on the Advancement sheet too. There, nothing can answer them.


def narrowly_beaten(game: Game, me: Colour, loss: ShipLoss) -> bool:
    beaten = me == loss.player == game.defense and loss.casualties and loss.count > 0 and game.lost(me)
    return beaten and game.at_planet and (gap := margin(game)) is not None and gap <= HULL_MARGIN


def hold(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.spare(from_largest(loss.ships, 1))


def adjust(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), LASER_SETTINGS[game.using.target], me)


def one_more(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit += 1


def can_rush(game: Game, me: Colour, _: AfterLaunch) -> bool:
    return bool(game.unengaged(me)) and game.room(game.encounter.planet) > 0


def rush(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    yield from choose_and_move(game, me, game.unengaged(me), [game.encounter.planet], 1, 1, "plasma_thrusters.ship")


for _face in (Tech("Collapsium Hulls", 4, "lasting", in_labs=False), slots.collapsium_hulls):
    _face.action(ShipLoss, when=narrowly_beaten, order=DivertOrder.SHELTER, passive=_face.kind != TECH)(hold)

for _face in (Tech("Xenon Lasers", 3, "lasting", in_labs=False), slots.xenon_lasers):
    _face.action(
        Reinforcing,
        when=every(main_or_ally, both_attack),
        targets=lambda game, me, _: list(LASER_SETTINGS),
        times="encounter",
        passive=_face.kind != TECH,
    )(adjust)

for _face in (Tech("Plasma Thrusters", 6, "lasting", in_labs=False), slots.plasma_thrusters):
    _face.standing(Committing, when=conditions.about_me, order=LAST - 1)(one_more)  # An outright cap comes after.
    _face.action(AfterLaunch, when=every(conditions.defense, can_rush), times="encounter", passive=_face.kind != TECH)(
        rush
    )
