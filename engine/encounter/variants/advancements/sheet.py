"""The Advancement sheet: laying it, what its owner does at the start of a turn, and the simpler advancements."""

from engine.core.prompts import PickOption, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import DECK, flare
from engine.encounter.conditions import offense
from engine.encounter.game import Game
from engine.encounter.happenings import GameStart, StartTurn, Window
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece
from engine.encounter.piles import add_card
from engine.encounter.places import Colour, Place, Ships, total
from engine.encounter.queries import Layout, Score
from engine.encounter.sheets import AlienPool, clashes
from engine.encounter.ships import choose_and_move, send_fleet_home
from engine.encounter.variants.advancements import cards
from engine.encounter.variants.advancements.grants import grant
from engine.encounter.variants.advancements.slots import (
    ADVANCEMENTS,
    cost_of,
    memory_banks,
    open_slots,
    science_labs,
    slave_labor,
)
from engine.encounter.variants.advancements.variant import ADVANCEMENT, STATION, advancement_kind, advancements, stock
from engine.encounter.view import View

LABS_DRAW = advancements.number("labs_draw", 2, 1, 3)
MINOR_DRAW = advancements.number("minor_draw", 1, 1, 3)
MINOR_FLARES = advancements.choice("minor_flares", "on_gain", "never")
EXTRAS = advancements.choice("extra_advancements", "off", "on")
MINOR_DECK = "minor alien"


@advancements.rule(Layout)
def lay_sheets(game: Game, layout: Layout) -> None:
    faces = [face for face in ADVANCEMENTS.values() if not face.extra or EXTRAS.of(game.options) == "on"]
    for colour in game.colours:
        layout.pieces += [
            advancement_kind.piece(face.slot_of(colour), face.name, owner=colour, spent=True) for face in faces
        ]


@advancements.rule(AlienPool)
def set_minor_aliens_aside(game: Game, pool: AlienPool) -> None:
    pool.aliens = [name for name in pool.aliens if not game.catalog.aliens[name].minor]


@advancements.rule(GameStart)
def shuffle_decks(game: Game, _: GameStart) -> None:
    cards.deck(game)
    stock(game, STATION)
    _minor_deck(game)


# Start Turn


def finishable(game: Game, me: Colour, _: StartTurn) -> list[Place]:
    slots = [slot for slot in open_slots(game.owned_by(me), me) if slot.kind == ADVANCEMENT]
    paid = [slot for slot in slots if game.count(me, slot.id) >= cost_of(slot, game.options)]
    return [slot.id for slot in paid if ADVANCEMENTS[slot.face].can_finish(game, me)]


@advancements.action(StartTurn, when=offense, targets=finishable, times="any", quiet=True)
def finish(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    slot = game.state.pieces[game.using.target]
    change_piece(game, slot.id, "finished", spent=False)
    game.cause = slot.key
    game.credit(slot.key)
    game.tell("advancements.finished", me, text=slot.key)
    yield from send_fleet_home(game, me, slot.id, "home")
    if finished := ADVANCEMENTS[slot.face].finished:
        yield from finished(game, slot)


def _invested(game: Game, me: Colour) -> Ships:
    return {slot.id: count for slot in open_slots(game.owned_by(me), me) if (count := game.count(me, slot.id))}


def can_withdraw(game: Game, me: Colour, _: StartTurn) -> bool:
    return me == game.offense and bool(_invested(game, me) and game.colonies(me))


@advancements.action(StartTurn, when=can_withdraw, times="any", like_card=True, quiet=True)
def withdraw(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    ships = _invested(game, me)
    yield from choose_and_move(game, me, ships, game.havens(me), 0, total(ships), "advancements.withdraw")


def _has_invested(view: View) -> list[str]:
    seat = view.seat or ""
    return [""] * any(view.count(seat, slot.id) for slot in open_slots(view.pieces, seat))


@advancements.action(StartTurn, when=can_withdraw, on_request=True, askable=_has_invested, quiet=True, order=FIRST)
def recall(game: Game, me: Colour, start: StartTurn) -> Steps[None]:
    """The same, asked for ahead of time."""
    yield from withdraw(game, me, start) or ()


def _researched(view: View) -> list[str]:
    return [piece.id for piece in cards.under_research(view.pieces, view.seat or "")]


@advancements.action(
    StartTurn,
    when=offense,
    targets=lambda game, me, _: [piece.id for piece in cards.under_research(game.state.pieces, me)],
    times="any",
    on_request=True,
    askable=_researched,
    quiet=True,
)
def give_up(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    game.tell("advancements.gave up", me)
    yield from cards.scrap(game, game.using.target)


@advancements.action(
    Window,
    targets=lambda game, me, _: cards.completable(game, me),
    times="any",
    on_request=True,
    askable=lambda view: [id_ for id_ in _researched(view) if cards.is_paid(view.pieces[id_], total(view.at(id_)))],
    quiet=True,
)
def complete(game: Game, me: Colour, _: Window) -> Steps[None]:
    game.cause = game.state.pieces[game.using.target].key
    yield from cards.complete(game, game.using.target)


# Science Labs, Memory Banks and Slave Labor


@science_labs.action(
    StartTurn, when=lambda game, me, _: me == game.offense and cards.can_draw(game), times="encounter", passive=True
)
def draw_techs(game: Game, me: Colour, _: StartTurn) -> Steps[None]:
    yield from cards.draw_techs(game, me, LABS_DRAW.of(game.options))


@memory_banks.standing(Score)
def remember(game: Game, me: Colour, score: Score) -> None:
    if score.player == me and score.home < game.options.homes_for_power:
        score.keeps_power = True


def _minor_deck(game: Game) -> list[str]:
    aliens = game.catalog.aliens
    return stock(game, MINOR_DECK, lambda: [n for n in aliens if aliens[n].minor and n not in game.options.banned])


def _free_minors(game: Game) -> list[str]:
    """Top first."""
    in_play = list(game.holders)
    return [
        alien for alien in reversed(_minor_deck(game)) if alien not in in_play and not clashes(game, alien, in_play)
    ]


def _enslave(game: Game, slot: Piece) -> Steps[None]:
    pile, drawn = _minor_deck(game), _free_minors(game)[: MINOR_DRAW.of(game.options)]
    alien: str = yield PickOption(drawn, player=slot.owner, why="alien")
    pile[:] = [other for other in drawn if other != alien] + [other for other in pile if other not in drawn]
    grant(game, slot, alien)
    for hook in game.catalog.aliens[alien].hooks:
        if GameStart in hook.on:
            yield from hook.run(game, *[slot.owner] * (hook.held_by == "sheet"), GameStart()) or ()
    if MINOR_FLARES.of(game.options) == "on_gain":
        add_card(game, flare(alien), DECK)
        game.state.shuffler.shuffle(game.zone(DECK))


slave_labor.can_finish = lambda game, me: bool(_free_minors(game))
slave_labor.finished = _enslave
