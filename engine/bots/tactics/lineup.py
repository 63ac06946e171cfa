"""Choosing an alien, and when to show a hidden one."""

from engine.bots.situation import Situation
from engine.bots.tactics.book import action, answer
from engine.core.prompts import PickOption
from engine.encounter.prompts import Action

_STRONG = {"Chosen", "Human", "Macron", "Mirror", "Mite", "Reserve", "Shadow", "Sorcerer", "Virus", "Warpish"}
_WEAK = {"Amoeba", "Anti-Matter", "Citadel", "Dictator", "Kamikaze", "Masochist", "Mind", "Observer", "Will"}
_AMBUSH_AS_MAIN = {
    *("Amoeba", "Anti-Matter", "Calculator", "Chosen", "Fodder", "Gambler", "Mirror"),
    *("Pacifist", "Sorcerer", "Tripler", "Virus", "Warpish"),
}
_AMBUSH_ON_A_SIDE = {"Human", "Macron"}


def strength(alien: str) -> float:
    """How well this bot does with an alien, from 1 to 5. Any other name gives the average."""
    return 5 if alien in _STRONG else 1 if alien in _WEAK else 3


@answer("alien")
def pick_alien(s: Situation, prompt: PickOption) -> str:
    """Often the stronger one, but not so often that the same few are always at the table."""
    current = s.about("current")
    kept = 0.5 + 0.3 * s.tokens("Warrior") + 4 * (current in ("Miser", "Tick-Tock")) if current else 0
    return max(
        prompt.among, key=lambda alien: strength(alien) + kept * (alien == current) + s.whim(1 if current else 5)
    )


@action("hidden_powers.reveal_alien")
def reveal_alien(s: Situation, _: Action) -> float:
    """A power that decides fights stays hidden until the cards are down. Any other is only useful face up."""
    hidden = {power.alien for power in s.view.players[s.me].powers if power.face_down}
    if not hidden <= _AMBUSH_AS_MAIN | _AMBUSH_ON_A_SIDE:
        return 1
    involved = s.is_main or bool(hidden & _AMBUSH_ON_A_SIDE and s.encounter.side_of(s.me))
    return float(involved and s.prompt.why == "AfterSelection")


@action("hidden_powers.lie_low")
def lie_low(s: Situation, _: Action) -> float:
    return 0.001 * (s.encounter.phase == "planning" and not s.encounter.side_of(s.me))
