"""An orbiting lens. Its occupant may look at one kind of card in the hand of the player whom it is passing."""

from engine.core.prompts import PickOption, PickPlayers, Steps
from engine.encounter.cards import Kind, of_kind
from engine.encounter.effects import Variant
from engine.encounter.faces import Assault, PieceKind
from engine.encounter.game import Game
from engine.encounter.happenings import BeforeSelection, EncounterStart, GameStart, StartTurn, TurnBeginning, Window
from engine.encounter.piece import CREW
from engine.encounter.pieces import change_piece
from engine.encounter.piles import show_facet
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Layout
from engine.encounter.ships import move_ships
from engine.encounter.variants.kickers import kickers
from engine.encounter.view import View

macroscope = Variant("macroscope")
LENS = "macroscope"
lens = PieceKind(macroscope, LENS, CREW, closed=True, assault=Assault(allies=False, if_vacant=True))
LOOKED = "macroscope.looked"
FACETS: dict[str, Kind] = {
    "attacks": "attack",
    "negotiates": "negotiate",
    "reinforcements": "reinforcement",
    "artifacts": "artifact",
    "flares": "flare",
    "kickers": "kicker",
}


def _system(game: Game) -> Colour:
    return game.state.pieces[LENS].system


@macroscope.rule(Layout)
def lay_the_lens(game: Game, layout: Layout) -> None:
    layout.pieces.append(lens.piece(LENS, system=game.colours[0]))


@macroscope.rule(GameStart)
def start_anywhere(game: Game, _: GameStart) -> None:
    change_piece(game, LENS, system=game.state.shuffler.choice(game.colours))


@macroscope.rule(TurnBeginning)
def orbit(game: Game, _: TurnBeginning) -> None:
    if game.state.encounters_played:
        change_piece(game, LENS, system=game.clockwise(_system(game))[-1])
        game.tell("macroscope.orbited", other=_system(game))


def _subjects(game: Game, me: Colour) -> list[Colour]:
    if (system := _system(game)) != me:
        return [system]
    return [other for other in game.others(me) if any(game.colony(other, home) for home in game.home_planets(me))]


def can_look(game: Game, me: Colour, window: Window) -> bool:
    ready = game.is_main(me) and game.count(me, LENS) and not game.marked(LOOKED, me)
    return bool(ready and not isinstance(window, StartTurn) and _subjects(game, me))


def could_look(view: View) -> list[str]:
    me, now = view.seat or "", view.encounter
    looked = any((mark.key, mark.player) == (LOOKED, me) for mark in now.marks)
    return [LENS] if view.count(me, LENS) and me in (now.offense, now.defense) and not looked else []


@macroscope.action(
    Window, targets=lambda game, me, now: [LENS] * can_look(game, me, now), on_request=True, askable=could_look
)
def look(game: Game, me: Colour, _: Window) -> Steps[None]:
    (subject,) = yield PickPlayers(_subjects(game, me), player=me, why="macroscope.whom")
    facets = [facet for facet in FACETS if facet != kickers.name or facet in game.options.variants]
    facet = yield PickOption(facets, player=me, why="macroscope.facet", about={"other": subject})
    game.credit("macroscope:look")
    game.mark(LOOKED, me)
    show_facet(game, subject, of_kind(game.hand(subject), FACETS[facet]), me, facet)


def _withdrawing(me: Colour, aboard: int, havens: list[Place]) -> PickShips:
    about: dict[str, str | int] = {"place": LENS}
    return PickShips(
        me, {LENS: aboard}, havens, 1, aboard, optional=True, player=me, why="macroscope.withdraw", about=about
    )


def _foresee_withdrawal(view: View, _: Place) -> PickShips:
    me = view.seat or ""
    return _withdrawing(me, view.count(me, LENS), view.havens(me))


@macroscope.action(BeforeSelection, when=can_look)
def look_in_time(game: Game, me: Colour, moment: BeforeSelection) -> Steps[None]:
    """The one moment at which it is offered unasked."""
    yield from look(game, me, moment) or ()


@macroscope.action(
    EncounterStart,
    targets=lambda game, me, _: [LENS] * bool(me == game.offense and game.count(me, LENS) and game.havens(me)),
    on_request=True,
    askable=lambda view: [LENS] * bool(view.count(view.seat or "", LENS)),
    asks=_foresee_withdrawal,
)
def withdraw(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    fleet: Fleet = yield _withdrawing(me, game.count(me, LENS), game.havens(me))
    yield from move_ships(game, me, fleet.moves, "macroscope.withdraw")
