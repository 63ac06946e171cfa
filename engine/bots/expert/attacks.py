"""Whom to attack, where, with how many ships and with which card."""

import math

from msgspec.structs import replace

from engine.bots.battle import Battle, battle_in
from engine.bots.expert.alliances import bystanders, mustered, thinning, welcome, winning_chance
from engine.bots.expert.book import answer, percent
from engine.bots.expert.reading import Reading
from engine.bots.expert.variants import lure
from engine.bots.foreseen import allows_allies
from engine.bots.placement import appeal, sensible_fleet
from engine.bots.tactics import ANSWERS
from engine.bots.tactics.planning import card_choices
from engine.bots.tactics.turn import is_held_piece
from engine.core.prompts import PickCards, PickPlayers
from engine.encounter.cards import NEGOTIATE, WILD, Card, subject_of
from engine.encounter.places import OFFENSE, Colour, Place, other_side
from engine.encounter.prompts import Fleet, PickShips

_AIMS_WEIGHED = 3
_MIXING = 0.03
"""A card that is worth this much less than another is played e times less often."""


def _assault(s: Reading, battle: Battle) -> tuple[float, Battle]:
    """What the seat's attack is worth with the allies that it would best ask, and the battle with them in it."""
    waiting = bystanders(s, battle) if allows_allies(s.view, battle.planet) else []
    willing = [colour for colour in welcome(s, battle, waiting) if s.view.would_score(colour, battle.planet)]
    willing.sort(key=s.worth.share.__getitem__)
    battles = [mustered(s, battle, waiting, willing[:count], None) for count in range(len(willing) + 1)]
    return max(((s.outlook(battle), battle) for battle in battles), key=lambda found: found[0])


def _likely_aims(s: Reading, defense: Colour, aims: list[Place], count: int) -> list[Place]:
    """The most appealing, without those that differ only in name."""
    view = replace(s.view, encounter=replace(s.encounter, defense=defense))
    unlike: dict[tuple[object, ...], Place] = {}
    offense, lures = s.encounter.offense, {aim: lure(view, aim) for aim in aims}
    for aim in sorted(aims, key=lambda aim: -appeal(view, offense, aim) - (view.planets[aim] != defense) - lures[aim]):
        unlike.setdefault((view.planets[aim], view.count(defense, aim), lures[aim], *view.at(aim)), aim)
    return list(unlike.values())[:count]


@answer("launch")
def launch(s: Reading, prompt: PickShips) -> Fleet:
    view, defense = s.view, s.encounter.defense
    if not defense or sensible_fleet(prompt, view).aim not in view.planets:
        return ANSWERS["launch"](s, prompt)  # type: ignore[no-any-return]
    planets = [aim for aim in prompt.aims if aim in view.planets]
    battles = [battle_in(view, aim) for aim in _likely_aims(s, defense, planets, _AIMS_WEIGHED)]
    battles += [battle_in(view, aim) for aim in prompt.aims if is_held_piece(s, aim)]
    aboard = battles[0].ships(OFFENSE)
    trial = aboard + max(prompt.least, min(prompt.most, 3))
    _, battle = max((_assault(s, b.with_ships(s.me, OFFENSE, trial)) for b in battles), key=lambda found: found[0])
    sizes = {n: battle.with_ships(s.me, OFFENSE, aboard + n) for n in range(prompt.least, prompt.most + 1)}
    # The size of a fleet says something about the hand behind it, hence the whim.
    size = max(sizes, key=lambda n: s.outlook(sizes[n]) - thinning(s, n) + s.whim(0.01))
    s.because("lose ships" if s.worth.ship < 0 else "launch", chance=winning_chance(s, sizes[size], OFFENSE))
    return replace(sensible_fleet(prompt, view, size), aim=battle.planet)


def _against(s: Reading, defense: Colour, anywhere: bool = False) -> list[Battle]:
    """The battles that the offense might pick if that player were the defense."""
    view = replace(s.view, encounter=replace(s.encounter, defense=defense))
    aims = [p for p, system in view.planets.items() if system == defense or (anywhere and view.count(defense, p))]
    offense = view.encounter.offense
    ships = 1 if s.has("Macron", offense) else 3
    return [battle_in(view, aim).with_ships(offense, OFFENSE, ships) for aim in _likely_aims(s, defense, aims, 2)]


@answer("wild destiny", "will.defense")
def pick_defense(s: Reading, prompt: PickPlayers) -> list[Colour]:
    """Will can also strike at a lone ship abroad, which costs its owner a foreign colony."""
    battles = [
        b for colour in prompt.among if colour != s.me for b in _against(s, colour, prompt.why != "wild destiny")
    ]
    if not battles:
        return prompt.first_legal()
    _, battle = max((_assault(s, battle) for battle in battles), key=lambda found: found[0])
    s.because("defense", chance=winning_chance(s, battle, OFFENSE))
    return [battle.mains[other_side(OFFENSE)]]


def _foreseen(s: Reading, defense: Colour) -> float:
    """What an encounter with that defense is worth to the seat, whatever its part in it."""
    battles = _against(s, defense)
    if not battles:
        return 0
    if s.encounter.offense == s.me:
        return _assault(s, battles[0])[0]
    waiting = bystanders(s, battles[0])
    trailing = [colour for colour in waiting if s.view.needs(colour) > 2]
    return s.outlook(mustered(s, battles[0], waiting, trailing, None))


@answer("dictator.destiny")
def dictate(s: Reading, prompt: PickCards) -> list[Card]:
    offense = s.encounter.offense
    worth = {colour: _foreseen(s, colour) for colour in s.view.players if colour != offense}
    usual, free = sum(worth.values()) / len(worth), (max if offense == s.me else min)(worth.values())
    s.because("dictate")
    return [max(prompt.among, key=lambda card: free if card == WILD else worth.get(subject_of(card), usual))]


@answer("encounter card")
def pick_card(s: Reading, prompt: PickCards) -> list[Card]:
    """Drawn by lot among the cards that are nearly as good as the best, so that its choice cannot be read."""
    scores = card_choices(s, prompt.among)
    best = max(scores.values())
    weights = {card: round(1000 * math.exp((score - best) / _MIXING)) for card, score in scores.items()}
    lot = s.dice.below(sum(weights.values()))
    card = next(card for card, weight in weights.items() if (lot := lot - weight) < 0)
    chances = s.playing(s.battle, s.side, prompt.among)
    win, deal, _ = chances[card]
    if s.worth.ship < 0:
        s.because("lose ships")
    elif card == NEGOTIATE and win < 0.3:
        s.because("negotiate", chance=percent(deal))
    elif max(other for other, _, _ in chances.values()) > win + 0.1:
        s.because("save the best", chance=percent(win))
    else:
        s.because("card" if win >= 0.3 else "long shot", chance=percent(win))
    return [card]
