"""Which entry of the rules a question, an event or anything on the table leads to."""

import tomllib
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from client.wording.book import book, slug
from client.wording.pieces import is_known
from engine.core.prompts import Prompt
from engine.encounter.cards import HIDDEN, kind_of, subject_of
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.prompts import Act
from engine.encounter.view import View

Subject = tuple[str, str]
"""A kind, which is "term", "phase", "card", "alien", "face" or "variant", and a name."""
OVERVIEW: Subject = "term", "overview"


class Rulebook(Struct):
    note: str
    first: list[str]
    shelves: dict[str, str]
    more: dict[str, dict[str, str]]
    leads: dict[str, list[str]]


@cache
def rulebook() -> Rulebook:
    return msgspec.convert(tomllib.loads((files("assets") / "wording" / "rulebook.toml").read_text("utf-8")), Rulebook)


def subject(written: str) -> Subject:
    kind, _, name = written.partition(":")
    return kind, name


@cache
def variant_names() -> list[str]:
    return sorted([*catalog().variants, *(variant.name for variant in catalog().linked)])


@cache
def _by_key() -> dict[str, Subject]:
    """By a question's or an event's key, or by the part of one before its dot."""
    found: dict[str, Subject] = {face.slug: ("face", key) for key, face in catalog().faces.items()}
    found |= {slug(name): ("alien", name) for name in catalog().aliens}
    found |= {slug(name): ("variant", name) for name in variant_names()}
    for written, keys in rulebook().leads.items():
        found |= dict.fromkeys(keys, subject(written))
    return found


def _of_key(key: str) -> Subject | None:
    return _by_key().get(key) or _by_key().get(key.partition(".")[0])


def _of_effect(effect: str) -> Subject | None:
    kind, _, name = effect.partition(":")
    if effect in catalog().faces:
        return "face", effect
    if kind in ("power", "wild", "super") and name in catalog().aliens:
        return "alien", name
    if kind in ("artifact", "reinforcement"):
        return "card", name.lower() if kind == "artifact" else f"{kind} {name}"
    return ("variant", name) if kind == "rule" and name in variant_names() else None


def _of_phase(view: View) -> Subject:
    return ("phase", view.encounter.phase) if view.encounter.phase in book().tables.phase else OVERVIEW


def of_prompt(prompt: Prompt, view: View) -> Subject:
    offered = {action.effect for action in prompt.actions if not action.on_request} if isinstance(prompt, Act) else ()
    effects = [str(prompt.about.get("effect", "")), *(offered if len(offered) == 1 else ()), prompt.cause]
    found = next(filter(None, map(_of_effect, effects)), None) or _of_key(prompt.why) or _of_phase(view)
    return of_topic(*found, view)


def of_event(event: Event, view: View) -> Subject:
    """A topic that can be explained, and that `of_topic` leads on from."""
    return _of_effect(event.why) or _of_key(event.kind) or _of_key(event.why) or _of_phase(view)


def of_topic(kind: str, name: str, view: View | None) -> Subject:
    """For whatever can be pointed at. It tells no more of a hidden thing than the view does."""
    terms = book().tables.terms
    match kind:
        case "card" if kind_of(name) == "flare":
            return of_topic("alien", subject_of(name), view)
        case "card" if name == HIDDEN:
            return "term", "hand"
        case "card":
            return kind, name if name in book().tables.cards else kind_of(name)
        case "player" if view and (powers := view.players[name].powers):
            return of_topic("alien", powers[-1].alien, view)
        case "player":
            return "term", "power"
        case "alien" if name == HIDDEN:
            return "term", "hidden alien"
        case "place" if view and (piece := view.pieces.get(name)):
            if is_known(piece) and piece.key in catalog().faces:
                return "face", piece.key
            names = (f"{piece.kind} {piece.back.lower()}", piece.kind)
            led = [("term", term) for term in names if term in terms]
            led += [("variant", v) for v in view.options.variants if piece.kind in catalog().variants[v].kinds]
            return next(iter(led), OVERVIEW)
        case "place":
            return "term", name if name in terms else "colony"
        case "marks":
            return OVERVIEW
        case "action":
            return _of_key(name) or OVERVIEW
        case "mark":
            key = name.partition("@")[0]
            causes = [mark.cause for mark in view.encounter.marks if mark.key == key] if view else []
            return of_topic(*next(filter(None, map(_of_effect, causes)), None) or _of_key(key) or OVERVIEW, view)
    return kind, name
