"""What a file says of the things that variants add: settings, pieces and their effects."""

from msgspec.structs import replace

from engine.encounter.catalog import catalog
from engine.encounter.faces import PieceKind
from engine.encounter.options import Options
from engine.encounter.piece import Piece
from engine.encounter.places import REMOVED, WARP, Colour, Place
from engine.encounter.referee.document import Value
from engine.encounter.referee.spelling import find

_MOST_PIECES = 200
_MOST_TOKENS = 999


def read_settings(table: Value) -> dict[str, int | str]:
    """TOML reads a bare `cost.flagship = 3` as a table within a table."""
    settings: dict[str, int | str] = {}
    for key, value in table.pairs():
        if isinstance(value.raw, dict):
            settings |= {f"{key.raw}.{name}": given for name, given in read_settings(value).items()}
        else:
            settings[key.raw] = value.raw if type(value.raw) is int else value.text()
    return settings


def read_pieces(
    table: Value, options: Options, laid: list[Piece], colours: list[Colour], planets: dict[Place, Colour]
) -> dict[Place, Piece]:
    """Those that the variants have `laid`, as the file changes them, and those that it adds."""
    kinds = catalog().kinds(options.variants)
    pieces = {piece.id: piece for piece in laid}
    if len(entries := table.pairs()) > _MOST_PIECES:
        raise table.refuse(f"a file describes at most {_MOST_PIECES} pieces")
    for key, entry in entries:
        id_ = find(key.text(), list(pieces)) or " ".join(key.text().lower().split())
        keys = entry.fields(
            "face", "system", "planet", "owner", "face_up", "known_to", "tokens", "spent", "note", "rides"
        )
        piece = pieces.get(id_) or _new_piece(id_, entry, kinds)
        if keys["face"]:
            face = kinds[piece.kind].faces[keys["face"].name(kinds[piece.kind].faces, piece.kind)]
            piece = replace(piece, face=face.name, back=kinds[piece.kind].piece(id_, face.name).back)
        planet = keys["planet"].name(planets, "planet") if keys["planet"] else piece.planet
        system = keys["system"].name(colours, "system") if keys["system"] else piece.system
        piece = pieces[id_] = replace(
            piece,
            planet=planet,
            system=planets.get(planet, system),
            owner=keys["owner"].name(colours, "player") if keys["owner"] else piece.owner,
            face_up=keys["face_up"].flag() if keys["face_up"] else piece.face_up,
            known_to=tuple(item.name(colours, "player") for item in keys["known_to"].items()),
            tokens=keys["tokens"].number(0, _MOST_TOKENS, piece.tokens),
            spent=keys["spent"].flag() if keys["spent"] else piece.spent,
            rides=keys["rides"].name([*planets, *pieces, WARP, REMOVED], "place") if keys["rides"] else piece.rides,
            note=keys["note"].text()[:80] if keys["note"] else piece.note,
        )
        if kinds[piece.kind].needs_face and not piece.face:
            raise entry.refuse(f"a {piece.kind} needs a face")
        if bool(piece.rides) != kinds[piece.kind].is_ship or (piece.rides and not piece.owner):
            raise entry.refuse("a special ship needs an owner and `rides`, and no other piece rides")
        if not (piece.system or piece.owner):
            raise entry.refuse("a piece needs a planet, a system or an owner")
    return pieces


def _new_piece(id_: str, entry: Value, kinds: dict[str, PieceKind]) -> Piece:
    name, _, number = id_.rpartition(" ")
    if not kinds:
        raise entry.refuse("none of the file's `variants` has pieces")
    if not (number.isascii() and number.isdigit() and len(number) <= 3):
        raise entry.refuse(f'a new piece is named by its kind and a number, such as "{next(iter(kinds))} 1"')
    kind = kinds[Value(name, entry.path).name(kinds, "kind of piece")]
    return kind.piece(f"{kind.name} {int(number)}")


def effect_names(options: Options) -> dict[str, str]:
    """What `use` may name besides cards and the power: a face, for its key, or a variant's action, for its part."""
    variants = [catalog().variants[name] for name in options.variants]
    parts = [effect.part for variant in variants for effect in variant.effects]
    faces = [face for variant in variants for kind in variant.kinds.values() for face in kind.faces.values()]
    return {part.partition(".")[2]: part for part in parts} | {face.name: face.key for face in faces}
