"""Invitations and alliances, weighed by who would end up on each side and who would gain."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations

from engine.bots.battle import Battle
from engine.bots.expert.book import answer, percent
from engine.bots.expert.reading import Reading
from engine.bots.placement import sensible_fleet
from engine.bots.pleas import GOODWILL, INVITE_ME, JOIN_ME, STAY_OUT
from engine.bots.tactics import ANSWERS
from engine.core.prompts import PickOption, PickPlayers
from engine.encounter.places import DEFENSE, OFFENSE, Colour, Side, as_side
from engine.encounter.prompts import Fleet, PickShips

_DEFENDS = 0.8
"""How often the defense asks a player, and how often one who is asked comes."""
_COURTESY = GOODWILL / 2


def usurpers(s: Reading, battle: Battle, colours: Iterable[Colour]) -> list[Colour]:
    """Those who would win the game by landing, if the seat would not."""
    if s.would_win(s.me, battle.planet):
        return []
    return [colour for colour in colours if s.would_win(colour, battle.planet)]


def bystanders(s: Reading, battle: Battle, after: Colour = "") -> list[Colour]:
    """In the order in which they answer."""
    colours = list(s.view.players)
    first = colours.index(battle.mains[OFFENSE])
    order = colours[first:] + colours[:first]
    later = order[order.index(after) + 1 :] if after else order
    return [c for c in later if c not in battle.fleets[OFFENSE] and c not in battle.fleets[DEFENSE]]


def mustered(
    s: Reading, battle: Battle, waiting: list[Colour], offense: Collection[Colour], defense: Collection[Colour] | None
) -> Battle:
    """The battle once the `waiting` have answered those invitations; None if the defense has yet to make its own."""
    view, planet = s.view, battle.planet
    fleets = {side: dict(fleet) for side, fleet in battle.fleets.items()}
    for colour in waiting:
        deadly = any(s.would_win(lander, planet) for lander in fleets[OFFENSE])
        anywhere = (colour, "Parasite") in battle.powers
        gains = s.would_win(colour, planet) or (view.would_score(colour, planet) and not deadly)
        if gains and (colour in offense or anywhere):
            side, ships = OFFENSE, s.memory.usual_fleet(colour, OFFENSE) + 1.5 * s.would_win(colour, planet)
        elif defense is None or colour in defense or anywhere:
            side, ships = DEFENSE, s.memory.usual_fleet(colour, DEFENSE) * _DEFENDS ** (1 + (defense is None))
        else:
            continue
        most = 1 if (colour, "Macron") in battle.powers else min(4, max(side == OFFENSE, s.spare(colour)))
        if count := min(most, round(ships)):
            fleets[side][colour] = count
    return replace(battle, fleets=fleets)


def parties(colours: list[Colour]) -> list[tuple[Colour, ...]]:
    return [party for size in range(len(colours) + 1) for party in combinations(colours, size)]


def welcome(s: Reading, battle: Battle, among: list[Colour]) -> list[Colour]:
    """Those whom the seat could have on its offense: never a rival who would win without it."""
    barred = usurpers(s, battle, among)
    return [colour for colour in among if colour not in barred]


def winning_chance(s: Reading, battle: Battle, side: Side) -> int:
    if battle.mains[side] != s.me or not (cards := s.playable(battle)):
        return percent(s.results(battle)[side])
    return percent(max(win for win, _, _ in s.playing(battle, side, cards).values()))


@answer("invite")
def invite(s: Reading, prompt: PickPlayers) -> list[Colour]:
    battle, attacking = s.battle, s.side == OFFENSE
    if battle.planet not in s.view.planets:
        return list(ANSWERS["invite"](s, prompt))
    waiting, rivals_guests = bystanders(s, battle), s.encounter.invited.get(OFFENSE, ())
    among = welcome(s, battle, prompt.among) if attacking else prompt.among
    # One who is expected to refuse may still come, and one who refuses a Grudge pays for it.
    eagerness = {c: 0.02 + 0.08 * s.has("Grudge") + _COURTESY * s.was_told(INVITE_ME, c) for c in among}
    eagerness |= {colour: -0.1 for colour in among if s.has("Masochist", colour)}

    def after(party: tuple[Colour, ...]) -> Battle:
        return mustered(s, battle, waiting, *((party, None) if attacking else (rivals_guests, party)))

    allowed = [party for party in parties(among) if prompt.least <= len(party) <= prompt.most]
    if not allowed:
        return prompt.first_legal()
    best = max(allowed, key=lambda party: s.outlook(after(party)) + sum(map(eagerness.__getitem__, party)))
    if len(among) < len(prompt.among):
        s.because("invite not the leader", other=usurpers(s, battle, prompt.among)[0])
    else:
        s.because("invite" if best else "invite nobody", chance=winning_chance(s, after(best), s.side))
    return list(best)


def thinning(s: Reading, count: int) -> float:
    """What taking ships off its colonies costs. Masochist has no use for colonies."""
    return 0 if s.worth.ship < 0 else s.strain(count)


def _joined(s: Reading, side: Side, count: int) -> Battle:
    battle, invited = s.battle, s.encounter.invited
    waiting = bystanders(s, battle, after=s.me)
    battle = battle.with_ships(s.me, side, count) if count else battle
    return mustered(s, battle, waiting, invited.get(OFFENSE, ()), invited.get(DEFENSE, ()))


def _best_size(s: Reading, side: Side, sizes: Iterable[int]) -> tuple[float, int]:
    return max((s.expected(_joined(s, side, count)) - thinning(s, count), count) for count in sizes)


@answer("ally")
def pick_side(s: Reading, prompt: PickOption) -> str | None:
    battle = s.battle
    if battle.planet not in s.view.planets:
        return ANSWERS["ally"](s, prompt)  # type: ignore[no-any-return]
    threats = usurpers(s, battle, battle.fleets[OFFENSE])
    sizes = range(1, 1 + (1 if s.has("Macron") else max(1, min(4, sum(s.view.colonies(s.me).values())))))
    options: dict[Side | None, tuple[float, int]] = {None: (s.expected(_joined(s, DEFENSE, 0)), 0)}
    for side in map(as_side, prompt.among):
        if not (side == OFFENSE and threats):
            worth, size = _best_size(s, side, sizes)
            worth += 3 * s.worth.ship * s.has("Grudge", battle.mains[side])
            worth += _COURTESY * any(s.was_told(JOIN_ME, colour) for colour in battle.fleets[side])
            options[side] = worth - _COURTESY * any(s.was_told(STAY_OUT, colour) for colour in s.rivals), size
    best = max(options, key=options.__getitem__)
    chance = winning_chance(s, _joined(s, best or DEFENSE, options[best][1]), best or DEFENSE)
    if s.worth.ship < 0 and best:
        s.because("lose ships")
    elif threats:
        s.because("block" if best else "cannot block", other=threats[0], chance=chance)
    else:
        s.because(f"join {best}" if best else "stay out", chance=chance)
    return best if best or prompt.optional else prompt.among[-1]


@answer("ally offense", "ally defense")
def commit_to_side(s: Reading, prompt: PickShips) -> Fleet:
    if s.encounter.planet not in s.view.planets or s.encounter.side_of(s.me):
        return ANSWERS[prompt.why](s, prompt)  # type: ignore[no-any-return]
    side = as_side(prompt.why.removeprefix("ally "))
    _, size = _best_size(s, side, range(prompt.least, prompt.most + 1))
    s.because("lose ships" if s.worth.ship < 0 else "fleet", chance=winning_chance(s, _joined(s, side, size), side))
    return sensible_fleet(prompt, s.view, size)
