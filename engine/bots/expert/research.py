"""What an expert invests its ships in: whatever repays most for each ship still owed, while there is time to use it."""

from engine.bots.expert.book import answer
from engine.bots.expert.reading import Reading
from engine.bots.placement import sensible_fleet
from engine.bots.tactics.advancements import RESERVE, ships_owed, waits_to_complete
from engine.encounter.piece import Piece
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.variants.advancements.slots import cost_of, memory_banks, open_slots
from engine.encounter.variants.advancements.variant import TECH

_WORTH = {
    "Science Labs": 0.3, "Memory Banks": 0.15, "Collapsium Hulls": 0.12, "Space Station": 0.35, "Salvage Vessel": 0.35,
    "Flagship": 0.3, "Slave Labor": 0.35, "Xenon Lasers": 0.15, "Plasma Thrusters": 0.1,
}  # fmt: skip
"""Finished, in colonies. These are estimates, and not fitted to games."""
_POWER_SAVED = 0.7
_LAST_SHIPS = 2
"""All that there is time to invest once somebody needs only one colony."""


def _power_at_risk(s: Reading, slot: Piece) -> bool:
    return slot.face == memory_banks.name and s.view.players[s.me].home_colonies <= s.view.options.homes_for_power


def _worth(s: Reading, slot: Piece) -> float:
    if slot.kind == TECH:
        return 0.15 + 0.035 * cost_of(slot, s.view.options)
    return _POWER_SAVED if _power_at_risk(s, slot) else _WORTH.get(slot.face, 0.2)


@answer("advancements.invest", "tech.research")
def invest(s: Reading, prompt: PickShips) -> Fleet:
    view, spare = s.view, s.spare(s.me) - RESERVE
    slots = [slot for slot in open_slots(view.pieces, s.me) if slot.id in prompt.targets]
    owed = {slot.id: ships_owed(s, slot) for slot in slots}
    wanting = [slot for slot in slots if owed[slot.id] > 0]
    affordable = [slot for slot in wanting if owed[slot.id] <= spare]
    ending = min(map(view.needs, view.players)) <= 1
    timely = [slot for slot in affordable if not ending or owed[slot.id] <= _LAST_SHIPS]
    if not wanting or waits_to_complete(s, slots):
        s.because("research paid")
        return Fleet()
    if not timely:
        s.because("research too late" if affordable else "research too dear")
        return Fleet()
    best = max(timely, key=lambda slot: _worth(s, slot) / owed[slot.id] * (1 + s.whim(0.15)))
    s.because("research saves the power" if _power_at_risk(s, best) else "research", count=owed[best.id])
    colonies = {place: count for place, count in prompt.sources.items() if place not in prompt.targets}
    return sensible_fleet(PickShips(s.me, colonies, [best.id], 1, 1, player=s.me, why=prompt.why), view)
