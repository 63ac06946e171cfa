"""A reveal in words: who is ahead and why, and what each side stands to gain."""

from typing import NamedTuple

from client.wording import Sentence, Span, Words
from client.wording.book import book
from engine.encounter.cards import HIDDEN, NEGOTIATE, Card, is_attack, private_zone, value_of
from engine.encounter.places import (
    DEFENSE,
    FLEETS,
    GATE,
    GUARD,
    OFFENSE,
    SIDES,
    Colour,
    Place,
    Side,
    as_side,
    other_side,
)
from engine.encounter.status import EncounterStatus
from engine.encounter.view import View


class Verdict(NamedTuple):
    banner: str
    reason: str
    side: Side | None = None
    """Who is ahead."""
    headline: str = ""
    """What stands in place of the totals when there are none."""


class Stakes(NamedTuple):
    heading: str
    lines: list[Sentence]
    ends_game: bool = False


def counts_as(encounter: EncounterStatus, side: Side) -> str:
    return encounter.slots[side].counts_as if side in encounter.slots else ""


def defenders_of(view: View, target: Place) -> int:
    """Whoever is aboard a piece, or the defense's whole colony on a planet."""
    if target in view.planets:
        return view.colonies(view.encounter.defense).get(target, 0) if view.encounter.defense else 0
    return sum(view.at(target).values())


def fleet_of(view: View, side: Side) -> dict[Colour, int]:
    """A side's ships in the fight, the main player's first."""
    encounter, main = view.encounter, view.encounter.main(side)
    own = 0 if not main else view.count(main, GATE) if side == OFFENSE else defenders_of(view, encounter.planet)
    allies = {colour: count for colour, count in view.at(FLEETS[side]).items() if colour != main}
    return ({main: own} if own else {}) | allies


def _outcome(encounter: EncounterStatus) -> str:
    """Once the talks are certain nobody leads, and they have no result until they end."""
    talking = all(counts_as(encounter, side) == NEGOTIATE for side in SIDES)
    return encounter.result or encounter.leading or "deal" * talking


def verdict_of(encounter: EncounterStatus) -> Verdict | None:
    """None until there is an outcome to speak of."""
    outcome = _outcome(encounter)
    if outcome in SIDES:
        side = as_side(outcome)
        if ruling := _ruling(encounter):
            banner = f"{side.upper()} {'WINS' if encounter.result else 'LEADS'}"
            return Verdict(banner, f"Decided {ruling}.", side, "" if encounter.totals else "OVERRULED")
        return _by_totals(encounter, side) if encounter.totals else _by_cards(encounter, side)
    if outcome == "deal" and not encounter.result:
        return Verdict("BOTH NEGOTIATE", "Allies go home, and the two must deal.", headline="TALKS")
    return {
        "deal": Verdict("TERMS AGREED", "A deal counts as a success.", headline="DEAL"),
        "failed deal": Verdict("THE TALKS FAILED", "Both main players lose ships.", headline="NO DEAL"),
        "both lose": Verdict("BOTH SIDES LOSE", "Every ship in the fight is lost.", headline="NO WINNER"),
    }.get(outcome)


def _ruling(encounter: EncounterStatus) -> str:
    """What the marks that decide a winner have to say, such as "by an upset"."""
    entries = (book().tables.marks.get(mark.key) for mark in encounter.marks)
    return " and ".join(dict.fromkeys(entry.verdict for entry in entries if entry and entry.verdict))


def _by_totals(encounter: EncounterStatus, side: Side) -> Verdict:
    name, verb = side.upper(), "WINS" if encounter.result else "LEADS"
    lead = encounter.total(OFFENSE) - encounter.total(DEFENSE)
    plain_winner = OFFENSE if (-lead if encounter.low_wins else lead) > 0 else DEFENSE
    if side != plain_winner:
        return Verdict(f"{name} {verb}", "A power or card overrules the totals.", side)
    if not lead:
        return Verdict(f"{name} {verb} ON A TIE", "A tie goes to the defense.", side)
    banner = f"{name} {verb} BY {abs(lead)}"
    if encounter.low_wins:
        return Verdict(banner, "This time the lower total wins.", side)
    if encounter.result:
        return Verdict(banner, "The higher total wins.", side)
    if side == OFFENSE:
        return Verdict(banner, f"The defense needs +{lead}, as it wins a tie.", side)
    return Verdict(banner, f"The offense needs +{1 - lead}, as it loses a tie.", side)


def _by_cards(encounter: EncounterStatus, side: Side) -> Verdict:
    banner = f"{side.upper()} {'WINS' if encounter.result else 'LEADS'}"
    if is_attack(counts_as(encounter, side)) and counts_as(encounter, other_side(side)) == NEGOTIATE:
        return Verdict(banner, "An attack beats a negotiate outright.", side, "NO CONTEST")
    return Verdict(banner, "A power or card overrules the usual result.", side, "OVERRULED")


def compensation_due(view: View, side: Side) -> int:
    """The most cards that this side's main player takes for negotiating against an attack and losing."""
    encounter = view.encounter
    yielded = counts_as(encounter, side) == NEGOTIATE and is_attack(counts_as(encounter, other_side(side)))
    if not yielded or (encounter.result or encounter.leading) == side:
        return 0
    due = fleet_of(view, side).get(encounter.main(side), 0) * multiplier_of(view, side)
    return min(due, len(view.hand(encounter.main(other_side(side)))))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def does(view: View, words: Words, colour: Colour, as_you: str, as_other: str) -> Sentence:
    """A player's name and the form of the verb that agrees with it."""
    return [Span(words.player(colour), colour, True), Span(f" {as_you if colour == view.seat else as_other}")]


def _failure_lines(view: View, words: Words) -> list[list[Span]]:
    now = view.encounter
    losses = {colour: now.deal_loss(colour) for colour in (now.offense, now.defense)}
    if len(set(losses.values())) == 1:
        return [[Span(f"Each main player loses {counted(losses[now.offense], 'ship')}")]]
    return [[Span(f"{words.player(colour)}: −{counted(lost, 'ship')}")] for colour, lost in losses.items()]


def stakes_of(view: View, words: Words, side: Side) -> Stakes:
    encounter = view.encounter
    if _outcome(encounter) in ("deal", "failed deal"):
        if side == OFFENSE:
            return Stakes("If a deal is made", [[Span("Cards and colonies change hands")]])
        return Stakes("If the talks fail", _failure_lines(view, words))
    if encounter.result and encounter.result != side:
        lost = sum(fleet_of(view, side).values())
        return Stakes(f"The {side} loses", [[Span(f"{counted(lost, 'ship')} defeated")]] if lost else [])
    heading = f"The {side} wins" if encounter.result else f"If the {side} wins"
    beaten = sum(fleet_of(view, other_side(side)).values())
    losses = [[Span(f"The {other_side(side)} loses {counted(beaten, 'ship')}")]] if beaten else []
    if side == DEFENSE:
        return Stakes(heading, losses + _rewards(view, words))
    landing = list(fleet_of(view, OFFENSE))
    if winners := [colour for colour in landing if view.would_win(colour, encounter.planet)]:
        return Stakes(heading, [_victory(view, words, winners), *losses], ends_game=True)
    return Stakes(heading, _colonies(view, words, landing) + losses)


def _victory(view: View, words: Words, winners: list[Colour]) -> Sentence:
    if len(winners) == 1:
        return does(view, words, winners[0], "win the game", "wins the game")
    if len(winners) > 2:
        return [Span(f"{len(winners)} players share the victory")]
    first, second = (Span(words.player(colour), colour, True) for colour in winners)
    return [first, Span(" and "), second, Span(" win the game")]


def _colonies(view: View, words: Words, landing: list[Colour]) -> list[Sentence]:
    planet = view.encounter.planet
    scores = {c: view.score(c) + view.would_gain(c, planet) for c in landing if view.would_score(c, planet)}
    if landing and planet in view.pieces:
        return [does(view, words, landing[0], f"take {words.place(planet)}", f"takes {words.place(planet)}")]
    if not scores:
        return [[Span("No new foreign colony")]] if landing else []
    if len(scores) > 2:
        return [[Span(f"{len(scores)} players each gain a colony")]]
    (first, held), *others = scores.items()
    goal = view.goal
    sentence = does(view, words, first, f"reach {held}/{goal}", f"reaches {held}/{goal}")
    for colour, held in others:
        sentence += [Span(", "), Span(words.player(colour), colour, True), Span(f" {held}/{goal}")]
    return [sentence]


def _rewards(view: View, words: Words) -> list[Sentence]:
    allies = {colour: count for colour, count in view.at(GUARD).items() if colour != view.encounter.defense}
    if not allies:
        return []
    rewards = counted(sum(allies.values()), "reward")
    if len(allies) > 1:
        return [[Span(f"Its allies collect {rewards}")]]
    return [does(view, words, next(iter(allies)), f"collect {rewards}", f"collects {rewards}")]


def kicker_zones(encounter: EncounterStatus, side: Side) -> tuple[str, str]:
    """Where a side's kicker lies face down, and face up."""
    return private_zone(encounter.main(side), "kicker"), f"kicker {side}"


def multiplier_of(view: View, side: Side) -> int:
    kicker = kicker_of(view, side)
    return 1 if kicker in ("", HIDDEN) else max(0, value_of(kicker))


def kicker_of(view: View, side: Side) -> Card:
    """HIDDEN while it is face down to this seat; empty if none was played."""
    return next((card for zone in kicker_zones(view.encounter, side) for card in view.zone(zone)), "")
