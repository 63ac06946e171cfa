"""Turning events into the lines of the log: what happened and why, without the bookkeeping."""

from dataclasses import dataclass, replace

from msgspec import structs

from client.wording.book import book, look_up, readable, slug
from client.wording.names import Names, is_effect, owner_of, system_of
from client.wording.questions import does
from client.wording.sentence import Sentence, Span, fill, listed
from engine.encounter.cards import (
    DECK,
    DESTINY,
    DISCARD,
    HIDDEN,
    IN_PLAY,
    PLAYED,
    Card,
    aside_of,
    hand_of,
    is_attack,
    kind_of,
    subject_of,
)
from engine.encounter.events import CARDS, SHIPS, SYNC, WINDOW, Event
from engine.encounter.places import COLOURS, GATE, GUARD, REMOVED, SIDES, WARP, Colour, as_side, keeper_of, other_side
from engine.encounter.view import View

_MOST_CARDS_NAMED = 4
_MOST_PLANETS_NAMED = 2


@dataclass(frozen=True)
class _Voyage:
    """What a line about ships was made from, so that the next move can be added to it."""

    template: str
    blanks: dict[str, Sentence]
    count: int
    sources: tuple[Span, ...]
    targets: tuple[Span, ...]

    def sentence(self) -> Sentence:
        places = {"source": _places(self.sources), "target": _places(self.targets)}
        return fill(self.template, self.blanks | places | {"count": [Span(str(self.count))]})


def _places(spans: tuple[Span, ...]) -> Sentence:
    places = list(dict.fromkeys(spans))
    if len(places) > _MOST_PLANETS_NAMED and all(place.player for place in places):
        return [Span(f"{len(places)} planets")]
    return listed([[place] for place in places])


@dataclass(frozen=True)
class LogLine:
    player: Colour
    """Whose ship shape marks the line; empty for the table's own."""
    sentence: Sentence
    divider: bool = False
    """It opens a turn."""
    topic: tuple[str, str] | None = None
    """The kind and name of the card or alien that explains it."""
    voyage: _Voyage | None = None

    def merged(self, following: "LogLine") -> "LogLine | None":
        """One line for both, if they are ship moves that differ only in where from or where to."""
        first, second = self.voyage, following.voyage
        if not first or not second or (first.template, first.blanks) != (second.template, second.blanks):
            return None
        places = {"sources": first.sources + second.sources, "targets": first.targets + second.targets}
        both = _Voyage(first.template, first.blanks, first.count + second.count, **places)
        return replace(self, sentence=both.sentence(), voyage=both)


def log_line(names: Names, event: Event, view: View, played_by: dict[Card, Colour]) -> LogLine | None:
    """`played_by` is who last played each card."""
    if event.kind in (WINDOW, SYNC):
        return None
    event = _by_face(event, view)
    if event.kind == SHIPS:
        return _ships(names, event)
    if event.kind == CARDS:
        return _cards(names, event, played_by)
    case, more = _case(names, event, view)
    # A rule's own action may have words of its own, in place of "used".
    own = (event.text, event.why) if event.why.startswith("rule:") else ()
    template = _template(event.kind, *own, case)
    if not template:
        return None
    sentence = fill(template, _blanks(names, event, view) | names.blanks(more))
    player = event.player or next(iter(event.players), "")
    return LogLine(player, sentence, divider=event.kind == "turn", topic=_topic(event))


def _by_face(event: Event, view: View) -> Event:
    """A card in a player's area goes by its number only for those who have not seen its face."""
    places = {"source": event.source, "target": event.target}
    ends = {end: view.pieces.get(place) for end, place in places.items() if place[-1:].isdigit()}
    shown = {end: p.key for end, p in ends.items() if p and p.owner and is_effect(p.key)}
    return structs.replace(event, **shown) if shown else event


def _template(kind: str, *cases: str) -> str:
    """Empty for an event that is not worth a line."""
    found = look_up(book().tables.log, "log", *(f"{kind}/{case}" for case in cases), kind)
    return readable(kind) if found is None else found


def _blanks(names: Names, event: Event, view: View) -> dict[str, Sentence]:
    fields = {name: getattr(event, name) for name in ("player", "other", "source", "target", "count", "text", "why")}
    return names.blanks(fields) | {
        "card": names.some_cards(event.cards[:1]),
        "last": names.some_cards(event.cards[-1:]),
        "cards": names.some_cards(event.cards),
        "players": names.everyone(event.players),
        "signed": [Span(f"{event.count:+}".replace("-", "−"), strong=True)],
        "goal": names.thing(view.options.goal),
        "homes": names.thing(view.options.homes_for_power),
    }


def _topic(event: Event) -> tuple[str, str] | None:
    kind, _, name = event.why.partition(":")
    if event.kind in ("alien", "alien gone", "zapped", "tokens"):
        return "alien", event.text
    if kind in ("wild", "super"):
        return "card", f"flare {name}"
    if kind == "artifact":
        return "card", name.lower()
    return ("alien", name) if kind == "power" else None


def _case(names: Names, event: Event, view: View) -> tuple[str, dict[str, str | int | Sentence]]:
    """Which wording of its kind an event takes, and any further blanks."""
    match event.kind:
        case "use":
            what = _in_mid_sentence(does(names, event.text, event.target))
            aimed = "side" if event.target in SIDES else "on" if event.target in COLOURS else "aimed"
            kind = event.why.partition(":")[0]
            case = (
                kind
                if kind == "reinforcement"
                else f"{'card' if event.cards else 'power'} {aimed if event.target else 'plain'}"
            )
            return case, {"does": [Span(what)]}
        case "outcome":
            return _outcome(names, event, view)
        case "destiny":
            subject = subject_of(event.cards[0])
            case = "own" if subject == event.player else "colour" if subject == event.other else "special"
            return "wild" if not event.other else case, {"special": [Span(subject)]}
        case "colony":
            return "home" if system_of(event.target) == event.player else "", {}
        case "terms":
            return "colony" if not event.count else "both" if event.target else "", {}
        case "look":
            return "unseen" if HIDDEN in event.cards else "", {}
        case "facet":
            seen = "seen" if event.cards else "empty" if event.player == names.seat else ""
            return seen, {"facet": [Span(event.text)]}
        case "zapped":
            return "own" if event.other == event.player else "", {}
        case "encounter":
            return str(event.count) if event.count < 3 else "", {}
        case "counter" if f"counter/{event.text}" in book().tables.log:
            return event.text, {}
        case "alien":
            return view.encounter.phase, {}
        case "victory":
            return "shared" if len(event.players) > 1 else "", {}
    return event.why.partition(":")[0], {}


def _in_mid_sentence(text: str) -> str:
    first = text.partition(" ")[0].removesuffix("'s")
    is_name = slug(first) in book().aliens
    return (text if is_name else text[:1].lower() + text[1:]).removesuffix(".")


def _outcome(names: Names, event: Event, view: View) -> tuple[str, dict[str, str | int | Sentence]]:
    encounter, winner = view.encounter, as_side(event.text)
    loser = other_side(winner)
    mine, theirs = (slot.counts_as if (slot := encounter.slots.get(side)) else "" for side in (winner, loser))
    won, lost = encounter.total(winner), encounter.total(loser)
    entries = (book().tables.marks.get(mark.key) for mark in encounter.marks)
    verdicts = [[Span(entry.verdict)] for entry in entries if entry and entry.verdict]
    blanks: dict[str, str | int | Sentence] = {"won": won, "lost": lost, "verdict": listed(verdicts)}
    if not mine or not theirs:
        return "", blanks
    blanks |= {"mine": mine, "theirs": theirs}
    if verdicts:
        return "verdict totals" if encounter.totals else "verdict", blanks
    if not encounter.totals:
        return "negotiate" if is_attack(mine) else "cards", blanks
    return "tie" if won == lost else "low" if encounter.low_wins else winner, blanks


def _because(names: Names, why: str) -> Sentence:
    if is_effect(why):
        return [Span(f" ({names.effect(why)})")]
    return [Span(book().tables.phrases.get(f"because.{why}", ""))]


def _ships(names: Names, event: Event) -> LogLine | None:
    ends = {f"to {event.target}": event.target in (REMOVED, WARP), f"from {event.source}": event.source == WARP}
    ends["home"] = event.source in (GATE, GUARD) and event.why in ("home", "dismissed")
    # Leaving the game outranks the reason for the loss; otherwise the reason picks the words.
    first = [f"to {REMOVED}"] if event.target == REMOVED else ["captured"] * bool(keeper_of(event.target))
    template = _template(SHIPS, *first, event.why, *(end for end, fits in ends.items() if fits))
    if not template:
        return None
    blanks = {"player": names.who(event.player), "because": _because(names, event.why)}
    voyage = _Voyage(template, blanks, event.count, _end(names, event.source), _end(names, event.target))
    return LogLine(event.player, voyage.sentence(), topic=_topic(event), voyage=voyage)


def _end(names: Names, place: str) -> tuple[Span, ...]:
    return (Span(names.place(place)),) if keeper_of(place) else tuple(names.thing(place))


def _cards(names: Names, event: Event, played_by: dict[Card, Colour]) -> LogLine | None:
    route = f"{_zone_kind(event.source)} to {_zone_kind(event.target)}"
    giver, taker = owner_of(event.source), owner_of(event.target)
    if event.source == IN_PLAY and kind_of(event.cards[0]) == "flare":
        if event.target == DISCARD:
            route = "flare spent"
        elif taker and played_by.get(event.cards[0], taker) != taker:
            route, giver = "flare passed", played_by[event.cards[0]]
    template = _template(CARDS, f"{event.why}, {route}", event.why, route)
    if not template:
        return None
    stash = event.target if _zone_kind(event.target) == "stash" else event.source
    blanks = {
        "player": names.who(taker or giver),
        "other": names.who(giver),
        "cards": names.some_cards(event.cards, _MOST_CARDS_NAMED),
        "source": names.zone(event.source) if event.source else [],
        "target": names.zone(event.target) if event.target else [],
        "stash": [Span(stash.partition("'s ")[2])],
        "because": _because(names, event.why),
    }
    return LogLine(taker or giver, fill(template, blanks), topic=_topic(event))


def _zone_kind(zone: str) -> str:
    if not zone:
        return "box"
    if owner := owner_of(zone):
        return {hand_of(owner): "hand", aside_of(owner): "aside"}.get(zone, "stash")
    if " by " in zone:
        return "board"
    if zone in PLAYED.values():
        return "table"
    return zone if zone in (DECK, DISCARD, DESTINY) else "play" if zone == IN_PLAY else "elsewhere"
