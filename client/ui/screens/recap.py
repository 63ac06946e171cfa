"""The story of a finished game, worked out from its public events."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from client.wording import Sentence, Span, Words
from engine.encounter.events import SHIPS, Event
from engine.encounter.places import DEFENSE, OFFENSE, WARP, Colour, add
from engine.encounter.status import EncounterStatus
from engine.encounter.view import View


class Highlight(NamedTuple):
    player: Colour
    title: str
    sentence: Sentence


def colonies_by_encounter(view: View, events: Sequence[Event]) -> dict[Colour, list[int]]:
    """Each player's foreign colonies at the start, and then after every encounter."""
    now = _colonies_at_start(view, events)
    history = {colour: [count] for colour, count in now.items()}
    played = 0
    for event in events:
        if event.encounter and event.encounter.played != played:
            if played:
                for colour, count in now.items():
                    history[colour].append(count)
            played = event.encounter.played
        now |= {colour: status.foreign_colonies for colour, status in (event.seats or {}).items()}
    return {colour: [*counts, view.players[colour].foreign_colonies] for colour, counts in history.items()}


def _colonies_at_start(view: View, events: Sequence[Event]) -> dict[Colour, int]:
    """A game opened from a position may start with some, so wind the ships back to find out."""
    ships = {colour: dict(places) for colour, places in view.ships.items()}
    for event in reversed(events):
        if event.kind == SHIPS:
            add(ships[event.player], event.target, -event.count)
            add(ships[event.player], event.source, event.count)
    return {colour: sum(view.planets.get(place, colour) != colour for place in ships[colour]) for colour in ships}


def highlights(events: Sequence[Event], words: Words) -> list[Highlight]:
    """The most telling first. What never happened is left out."""
    found = []

    def named(colour: Colour) -> Span:
        return Span(words.name(colour), colour, strong=True)

    def battle(title: str, fight: EncounterStatus) -> None:
        won, lost = (OFFENSE, DEFENSE) if fight.result == OFFENSE else (DEFENSE, OFFENSE)
        lower = " with the lower total" * (fight.total(won) < fight.total(lost))
        score = Span(f"{lower}, {fight.total(won)} to {fight.total(lost)}")
        winner = fight.main(won)
        found.append(Highlight(winner, title, [named(winner), Span(" beat "), named(fight.main(lost)), score]))

    def most(title: str, counts: Counter[Colour], deed: str, thing: str) -> None:
        for colour, count in (+counts).most_common(1):
            ending = deed.format(f"{count} {thing}" + "s" * (count != 1))
            found.append(Highlight(colour, title, [named(colour), Span(f" {ending}")]))

    if battles := _battles(events):
        biggest = max(battles, key=lambda fight: fight.total(OFFENSE) + fight.total(DEFENSE))
        battle("Biggest battle", biggest)
        closest = min(battles, key=lambda fight: abs(fight.total(OFFENSE) - fight.total(DEFENSE)))
        if closest is not biggest:
            battle("Closest call", closest)
    losses: Counter[Colour] = Counter()
    for event in events:
        if event.kind == SHIPS and event.target == WARP:
            losses[event.player] += event.count
    most("Keenest ally", Counter(e.player for e in events if e.kind == "join"), "joined {}", "encounter")
    most("Heaviest losses", losses, "lost {} to the warp", "ship")
    most("Diplomat", Counter(c for e in events if e.kind == "deal" for c in (e.player, e.other)), "made {}", "deal")
    return found


def _battles(events: Sequence[Event]) -> list[EncounterStatus]:
    """The last word on each encounter that one side won on totals."""
    statuses = (event.encounter for event in events if event.encounter)
    return list({s.played: s for s in statuses if s.totals and s.result in (OFFENSE, DEFENSE)}.values())
