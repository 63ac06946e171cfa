"""Beginners' mistakes, spotted from a seat's own view and the answer that it is drafting."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from engine.core.prompts import PickCards, PickOption, PickPlayers, Prompt
from engine.encounter.cards import Card, is_encounter_card, kind_of, of_kind, value_of
from engine.encounter.offers import Negotiate
from engine.encounter.places import DEFENSE, GATE, GUARD, OFFENSE, Colour
from engine.encounter.prompts import Act, PickShips
from engine.encounter.view import View

LOW_CARD, HIGH_CARD = 8, 20


class Move(NamedTuple):
    view: View
    prompt: Any
    draft: Any
    """The answer so far; None if it has not been begun."""

    @property
    def me(self) -> Colour:
        return str(self.prompt.player)

    @property
    def hand(self) -> list[Card]:
        return self.view.hand(self.me)

    @property
    def best_attack(self) -> int:
        return max(map(value_of, of_kind(self.hand, "attack")), default=-1)

    @property
    def defending(self) -> bool:
        return self.me == self.view.encounter.defense

    def plays(self, kind: str) -> bool:
        return bool(self.draft) and kind_of(self.draft[0]) == kind


Test = TypeVar("Test", bound=Callable[[Move], object])
TIPS: dict[str, tuple[type[Prompt], tuple[str, ...], Callable[[Move], object]]] = {}
"""By the key of its words in assets/wording/tips.toml, the gravest first."""


def _tip(kind: type[Prompt], *questions: str) -> Callable[[Test], Test]:
    def note(test: Test) -> Test:
        TIPS[test.__name__] = kind, questions, test
        return test

    return note


def tips_for(view: View, prompt: Prompt, draft: Any) -> Iterator[str]:
    for name, (kind, questions, test) in TIPS.items():
        if isinstance(prompt, kind) and (not questions or prompt.why in questions) and test(Move(view, prompt, draft)):
            yield name


@_tip(PickShips, "launch")
def no_new_colony(move: Move) -> bool:
    aim, view = move.draft.aim if move.draft else "", move.view
    held = aim in view.planets and view.planets[aim] != move.me and not view.would_score(move.me, aim)
    return held and any(view.would_score(move.me, other) for other in move.prompt.aims)


@_tip(PickShips, "launch", "ally offense", "ally defense")
def thin_home(move: Move) -> bool:
    view = move.view
    if not move.draft or view.players[move.me].home_colonies != view.options.homes_for_power:
        return False
    left = {place: count - move.draft.ships.get(place, 0) for place, count in view.colonies(move.me).items()}
    return any(view.planets.get(place) == move.me and left.get(place, 2) <= 1 for place in move.draft.ships)


@_tip(PickShips, "launch")
def fleet_with_weak_hand(move: Move) -> bool:
    return bool(move.draft) and move.draft.size >= 3 and move.best_attack < LOW_CARD


@_tip(PickPlayers, "invite")
def inviting_the_leader(move: Move) -> bool:
    view = move.view
    gainers = [colour for colour in move.draft or () if view.would_score(colour, view.encounter.planet)]
    return not move.defending and any(view.needs(c) <= 2 and view.needs(c) < view.needs(move.me) for c in gainers)


@_tip(PickOption, "ally")
def stop_the_winner(move: Move) -> bool:
    view, now = move.view, move.view.encounter
    return DEFENSE in move.prompt.among and view.would_win(now.offense, now.planet) and view.needs(move.me) > 1


@_tip(PickOption, "ally")
def nothing_to_gain(move: Move) -> bool:
    view = move.view
    return OFFENSE in move.prompt.among and view.encounter.planet in view.colonies(move.me)


@_tip(PickCards, "encounter card")
def yielding_the_game(move: Move) -> bool:
    view, now = move.view, move.view.encounter
    attackers = [colour for colour in view.players if now.side_of(colour) == OFFENSE]
    winning = any(view.would_win(colour, now.planet) for colour in attackers)
    return move.defending and move.plays("negotiate") and move.best_attack >= 0 and winning


@_tip(PickCards, "encounter card")
def nothing_to_compensate(move: Move) -> bool:
    return move.defending and move.plays("negotiate") and move.view.encounter.planet not in move.view.colonies(move.me)


@_tip(PickCards, "encounter card")
def negotiating_with_allies(move: Move) -> bool:
    return move.plays("negotiate") and bool(move.view.at(GUARD if move.defending else GATE).keys() - {move.me})


@_tip(PickCards, "encounter card")
def best_card_for_nothing(move: Move) -> bool:
    view, now = move.view, move.view.encounter
    if not (move.defending and move.plays("attack") and value_of(move.draft[0]) >= HIGH_CARD):
        return False
    at_stake = now.planet in view.colonies(move.me) or any(view.needs(colour) <= 2 for colour in view.at(GATE))
    return now.planet in view.planets and not at_stake and sum(map(is_encounter_card, move.hand)) > 1


@_tip(Act, "Reinforcing")
def reinforcement_falls_short(move: Move) -> bool:
    now = move.view.encounter
    side = now.side_of(move.me)
    cards = {action.card for action in move.prompt.actions if action.card and kind_of(action.card) == "reinforcement"}
    if not (side and cards and now.totals) or now.low_wins or now.leading == side:
        return False
    needed = abs(now.total(OFFENSE) - now.total(DEFENSE)) + (side == OFFENSE)
    return sum(map(value_of, of_kind(move.hand, "reinforcement"))) < needed


@_tip(Negotiate)
def one_sided_deal(move: Move) -> bool:
    view, other = move.view, move.prompt.other
    if not move.draft:
        return False
    given, taken = move.draft[move.me], move.draft[other]
    return view.would_score(other, given.colony) and not (taken.colony or taken.cards or taken.extras)


@_tip(PickOption, "second encounter")
def second_with_weak_hand(move: Move) -> bool:
    return len(move.prompt.among) > 1 and move.best_attack < LOW_CARD and sum(map(is_encounter_card, move.hand)) > 1
