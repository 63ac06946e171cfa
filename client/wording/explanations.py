"""What is said about a card, an alien, a player, a place, a mark, a phase or a term that is pointed at."""

from typing import NamedTuple

from client.wording.book import (
    TermEntry,
    action_entry,
    alien_text,
    book,
    card_text,
    look_up,
    phrase,
    readable,
    variant_text,
)
from client.wording.names import Names, owner_of, system_of
from client.wording.pieces import (
    face_sections,
    face_text,
    piece_sections,
    piece_subtitle,
    piece_title,
    type_name,
)
from client.wording.questions import does
from client.wording.sentence import Span, capitalised, counted, fill, plain
from engine.encounter.cards import HAZARD, HIDDEN, Card, kind_of, subject_of
from engine.encounter.options import Options
from engine.encounter.places import REMOVED, WARP, Colour, Place, keeper_of
from engine.encounter.state import Mark
from engine.encounter.status import PowerStatus
from engine.encounter.view import View


class Explanation(NamedTuple):
    title: str
    subtitle: str
    sections: list[tuple[str, str]]
    """Each a heading, which may be empty, and its text."""
    applies: str = ""
    """The heading of the side of a flare that the reader would play."""


def flare_side(card: Card, view: View | None) -> str:
    """The side of a flare that the view's seat would play now: "wild" or "super"."""
    status = view.players.get(view.seat or "") if view else None
    mine = status is not None and any(power.on and power.alien == subject_of(card) for power in status.powers)
    return "super" if mine else "wild"


def mark_text(names: Names, mark: Mark) -> tuple[str, str] | None:
    entry = book().tables.marks.get(mark.key)
    if entry is None:
        return None
    blanks = names.blanks({"player": mark.player, "players": names.everyone(mark.players), "cause": mark.cause})
    blanks |= names.blanks({"number": mark.number, "count": mark.number, "text": mark.text, "target": mark.text})
    return plain(fill(entry.label, blanks)), plain(fill(entry.text, blanks))


def explain(names: Names, kind: str, name: str, view: View | None) -> Explanation:
    match kind:
        case "card":
            return _card(names, name, view)
        case "alien":
            return _alien(names, name, view)
        case "player" if view and name in view.players:
            return _player(names, name, view)
        case "place" if view and name in view.pieces:
            piece = view.pieces[name]
            return Explanation(
                piece_title(names, piece), piece_subtitle(names, piece), piece_sections(names, piece, view)
            )
        case "face":
            return Explanation(face_text(name).title, type_name(name), face_sections(names, name, view))
        case "place":
            return _place(names, name, view)
        case "action":
            label = plain(fill(action_entry(name).label, {"target": [], "card": []})).strip(" :")
            return Explanation(label or readable(name.rpartition(".")[2]), "", [("", does(names, name))])
        case "variant":
            return Explanation(variant_text(name).name, "Variant", [("", variant_text(name).text)])
        case "mark":
            return _mark(names, name, view)
        case "marks" if view:
            said = (mark_text(names, mark) for mark in view.encounter.marks)
            return Explanation(phrase(kind), "", [section for section in said if section])
    return _term(names, kind, name, view)


def _term(names: Names, kind: str, name: str, view: View | None) -> Explanation:
    tables, options = book().tables, view.options if view else Options()
    entry = look_up(tables.phase if kind == "phase" else tables.terms, kind, name) or TermEntry(readable(name), "")
    text = plain(fill(entry.text, names.blanks({"goal": options.goal, "homes": options.homes_for_power})))
    return Explanation(entry.title, entry.subtitle, [("", text)])


def _card(names: Names, card: Card, view: View | None) -> Explanation:
    text = card_text(card)
    if card.endswith(HAZARD):
        return Explanation(text.title, text.when, [("", text.text), (phrase("hazard"), phrase("hazard.text"))])
    if kind_of(card) != "flare":
        return Explanation(text.title, text.when, [("", text.text)])
    alien = alien_text(subject_of(card))
    headings = {side: names.say(f"flare.{side}", alien=alien.name) for side in ("wild", "super")}
    sections = [(headings["wild"], alien.wild), (headings["super"], alien.super), ("", phrase("flare.rule"))]
    seated = view is not None and view.seat in view.players
    return Explanation(text.title, text.when, sections, headings[flare_side(card, view)] if seated else "")


def _when(name: str) -> str:
    alien = alien_text(name)
    return " · ".join(filter(None, (alien.role, alien.phases, phrase("optional" if alien.optional else "mandatory"))))


def _alien(names: Names, name: str, view: View | None) -> Explanation:
    if name == HIDDEN:
        return _term(names, "term", "hidden alien", view)
    alien = alien_text(name)
    sections = [(_when(name), alien.power), (phrase("alien.wild"), alien.wild), (phrase("alien.super"), alien.super)]
    return Explanation(alien.name, alien.tagline, sections)


def _power(names: Names, power: PowerStatus, view: View, brief: bool) -> tuple[str, str]:
    if power.alien == HIDDEN:
        hidden = _term(names, "term", "hidden alien", view)
        return hidden.title, hidden.sections[0][1]
    state = "face down" if power.face_down else "on" if power.on else "zapped" if power.zapped else "off"
    lines = [alien_text(power.alien).summary if brief else alien_text(power.alien).power]
    if state != "on":
        lines.insert(0, names.say(f"power.why {state}", homes=view.options.homes_for_power))
    tokens = "" if power.tokens is None else f" · {counted(power.tokens, 'token')}"
    return f"{power.alien} · {phrase(f'power.{state}')}{tokens}", "\n".join(lines)


def _player(names: Names, colour: Colour, view: View) -> Explanation:
    status, sitter = view.players[colour], names.sitters.get(colour)
    facts = [
        names.say("player.foreign", count=status.foreign_colonies, goal=view.options.goal),
        names.say("player.home", count=status.home_colonies, homes=view.options.homes_for_power),
        names.say("player.warp", count=view.count(colour, WARP)),
        names.say("player.hand", count=len(view.hand(colour))),
    ]
    facts += [f"{count} {name.title()}" for name, count in status.counters.items()]
    if removed := view.count(colour, REMOVED):
        facts.append(names.say("player.removed", count=removed))
    for owner, ships in view.ships.items():
        held = [(place.partition("'s ")[2], count) for place, count in ships.items() if keeper_of(place) == colour]
        facts += [names.say("player.captives", brig=[Span(brig)], count=count, owner=owner) for brig, count in held]
    for zone, cards in view.cards.items():
        if owner_of(zone) == colour and (stash := zone.partition("'s ")[2]) != "hand":
            facts.append(names.say("player.stash", count=len(cards), stash=[Span(stash)]))
    sections = [
        *(_power(names, power, view, len(status.powers) > 2) for power in status.powers),
        (phrase("player.standing"), "\n".join(facts)),
    ]
    about = [colour.title()] * (names.player(colour) != colour.title())
    if sitter and sitter.bot:
        about.append(names.say("player.bot", level=[Span(sitter.bot)]))
    if side := view.encounter.side_of(colour):
        about.append(phrase(f"role.{side}" + " ally" * (colour in view.encounter.allies)))
    return Explanation(names.player(colour), " · ".join(about), sections)


def _place(names: Names, place: Place, view: View | None) -> Explanation:
    if system := (view and view.planets.get(place)) or system_of(place):
        about = Explanation(names.place(place), names.say("planet.subtitle", player=system), [])
    else:
        about = _term(names, "term", place, view)
    if view is None:
        return about
    kinds = {colour: "ships" if not system else "home" if colour == system else "foreign" for colour in view.players}
    here = [names.say(f"planet.{kinds[c]}", player=c, count=count) for c, count in view.at(place).items()]
    about.sections.append((phrase("planet.here"), "\n".join(here) or phrase("planet.empty")))
    for zone, cards in view.cards.items():
        if zone.endswith(f" by {place}"):
            about.sections.append((capitalised(zone.partition(" by ")[0]), plain(names.some_cards(cards))))
    if beside := [piece_title(names, piece) for piece in view.pieces.values() if piece.planet == place]:
        about.sections.append((phrase("planet.beside"), "\n".join(beside)))
    if view.seat in view.players and view.seat and view.would_score(view.seat, place):
        about.sections.append(("", phrase("planet.wins" if view.would_win(view.seat, place) else "planet.scores")))
    return about


def _mark(names: Names, name: str, view: View | None) -> Explanation:
    """`name` is a key, or "key@2" for the third mark with that key."""
    key, _, nth = name.partition("@")
    marks = [mark for mark in (view.encounter.marks if view else ()) if mark.key == key]
    mark = next(iter(marks[int(nth or 0) :]), Mark(key, ""))
    label, text = mark_text(names, mark) or (readable(key), "")
    source = names.say("mark.from", cause=mark.cause) if mark.cause else ""
    return Explanation(label, source, [("", text)])
