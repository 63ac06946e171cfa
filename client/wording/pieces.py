"""What is said about a piece and its face. A face is known only by the view's word, so nothing hidden gets in."""

from client.wording.book import CardText, TermEntry, book, look_up, phrase
from client.wording.names import Names
from client.wording.sentence import counted, fill, plain
from engine.encounter.cards import HIDDEN
from engine.encounter.catalog import catalog
from engine.encounter.piece import Piece
from engine.encounter.view import View

Sections = list[tuple[str, str]]


def face_text(key: str) -> CardText:
    return look_up(book().tables.faces, "face", key) or CardText(key.partition(":")[2], "", "")


def _term(kind: str, back: str = "") -> TermEntry | None:
    return book().tables.terms.get(f"{kind} {back.lower()}".strip())


def _type_name(kind: str, back: str) -> str:
    entry = _term(kind, back)
    return entry.title if entry else f"{back} {kind}".strip().capitalize()


def type_name(key: str) -> str:
    """Such as "Half moon"."""
    face = catalog().faces[key]
    return _type_name(face.kind, face.back)


def label_of(piece: Piece) -> str:
    """Its type, such as "Half moon", or whatever else its kind writes beside a face."""
    kinds = (variant.kinds.get(piece.kind) for variant in catalog().variants.values())
    labels = next((kind.labels.get(piece.face) for kind in kinds if kind and kind.berth == piece.berth), None)
    return ", ".join(phrase(f"label.{label}") for label in labels) if labels else _type_name(piece.kind, piece.back)


def is_known(piece: Piece) -> bool:
    return piece.face not in ("", HIDDEN)


def piece_title(names: Names, piece: Piece) -> str:
    if is_known(piece):
        return face_text(piece.key).title
    return _type_name(piece.kind, piece.back) if piece.face else names.place(piece.id).removeprefix("the ")


def in_force(view: View) -> list[Piece]:
    """The pieces whose faces change the rules for the whole table just now."""
    shown = [piece for piece in view.pieces.values() if piece.face_up and is_known(piece) and not piece.spent]
    return [piece for piece in shown if face_text(piece.key).for_all and (view.at(piece.id) or not piece.berth)]


def _rules(names: Names, kind: str, back: str, view: View | None, berth: str = "") -> Sections:
    entries = (_term(kind, back) if back else None, _term(kind, berth) or _term(kind))
    blanks = names.blanks({"goal": view.goal, "homes": view.options.homes_for_power} if view else {})
    return [(entry.title, plain(fill(entry.text, blanks))) for entry in entries if entry]


def face_sections(names: Names, key: str, view: View | None) -> Sections:
    face, words = catalog().faces[key], face_text(key)
    return [(words.when, words.text), *_rules(names, face.kind, face.back, view)]


def piece_subtitle(names: Names, piece: Piece) -> str:
    where = names.say("piece at.planet", planet=piece.planet) if piece.planet else ""
    where = where or (names.say("piece at.system", player=piece.system) if piece.system else "")
    return " · ".join(filter(None, (label_of(piece) * is_known(piece), where)))


def _said(state: str, piece: Piece) -> str:
    return book().tables.phrases.get(f"{piece.kind} is.{state}") or phrase(f"piece is.{state}")


def piece_sections(names: Names, piece: Piece, view: View) -> Sections:
    state = [names.say("planet.ships", player=colour, count=count) for colour, count in view.at(piece.id).items()]
    state = state or [phrase("piece is.vacant")] * (bool(piece.berth) and not piece.owner)
    if piece.owner:
        state.append(names.say("piece is.owned", player=piece.owner))
    if not piece.face_up:
        seers = names.everyone(piece.known_to)
        state.append(names.say("piece is.face down", players=seers) if piece.known_to else phrase("piece is.unseen"))
    state += [_said("spent", piece)] * piece.spent + [counted(piece.tokens, "token")] * bool(piece.tokens)
    here = [(phrase("piece is.now"), "\n".join(state))] * bool(state)
    rules = _rules(names, piece.kind, piece.back, view, piece.berth)
    if is_known(piece):
        return [(face_text(piece.key).when, face_text(piece.key).text), *here, *rules[:1]]
    return [*((heading * bool(index), words) for index, (heading, words) in enumerate(rules)), *here]
