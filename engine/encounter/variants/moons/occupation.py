"""What both kinds of moon share: the deck, and what landing on one, leaving it or destroying it does."""

from collections.abc import Iterable

from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.happenings import Boarded, Vacated
from engine.encounter.options import Options
from engine.encounter.pieces import change_piece, remove_piece
from engine.encounter.places import WARP, Place
from engine.encounter.prompts import Move
from engine.encounter.settings import WITH_COMPANY
from engine.encounter.ships import lose, shift
from engine.encounter.variants.moons.moon import MOON, QUARTER, Moon, face_of
from engine.encounter.windows import settle

PARTY = "party_moons"
MOONS_A_SYSTEM = 2


def playable(deck: Iterable[Moon], options: Options) -> list[Moon]:
    return [moon for moon in deck if not moon.party or options.settings.get(PARTY) == "on"]


def add_shared_rules(variant: Variant, *, hides_again: bool) -> None:
    variant.choice(PARTY, WITH_COMPANY, "on", "off")

    def turn_over(game: Game, moved: Boarded | Vacated) -> None:
        piece = game.state.pieces.get(moved.piece)
        if not piece or piece.kind != MOON:
            return
        moon, occupant = face_of(game, piece), game.occupant(piece.id)
        if occupant:
            face_up = piece.face_up or not moon.stays_hidden
        else:
            face_up = piece.face_up and not (hides_again and moon.type == QUARTER)
        seers = tuple(colour for colour in game.colours if colour in (piece.system, occupant))
        if face_up and not piece.face_up:
            game.tell("moons.shown", occupant, target=piece.id, text=moon.key)
        change_piece(game, piece.id, face_up=face_up, known_to=seers)

    variant.rule(Boarded, order=FIRST)(turn_over)
    variant.rule(Vacated, order=FIRST)(turn_over)


def destroy(game: Game, moon: Place) -> Steps[None]:
    """Its ships are lost."""
    for colour, count in game.at(moon).items():
        yield from lose(game, colour, {moon: count}, barred=moon)
    for colour, count in game.at(moon).items():  # A rescue may have left some where they were.
        shift(game, colour, [Move(moon, WARP, count)], "stranded")
    if moon in game.state.pieces:
        remove_piece(game, moon)
    yield from settle(game)
