"""Whether a chance to interrupt is worth a person's attention, judged from their own view alone."""

from enum import IntEnum
from functools import cache

from engine.encounter import happenings
from engine.encounter.cards import Card, kind_of
from engine.encounter.catalog import catalog
from engine.encounter.places import OFFENSE, WARP, Colour
from engine.encounter.prompts import Act, Action
from engine.encounter.view import View

MOST_STOPS = 2
"""Declined stops in an encounter, after which only the decisive moments still stop a player who is in it."""
_SETBACK = 3
"""More ships in the warp that make a declined start-of-turn card worth asking about again."""

_ANNOUNCED = happenings.Announced.__name__
_REINFORCING = happenings.Reinforcing.__name__
_TERMS = happenings.TermsAgreed.__name__
_ALLIANCES = happenings.AlliancesFormed.__name__
_LAST_CHANCE = happenings.CuttingShort.__name__
_STARTS = (happenings.TurnBeginning.__name__, happenings.StartTurn.__name__, happenings.EncounterStart.__name__)
_ROUTINE = {window.__name__ for window in happenings.Window.__subclasses__()} - {_REINFORCING, _TERMS, _ALLIANCES}
"""Pauses that every encounter has and that seldom concern a bystander."""


class Urgency(IntEnum):
    PASS = 0
    SOFT = 1
    FIRM = 2


@cache
def _any_time_parts() -> frozenset[str]:
    sources = (*catalog().aliens.values(), *catalog().cards, *catalog().variants.values(), *catalog().faces.values())
    return frozenset(effect.part for source in sources for effect in source.effects if happenings.Window in effect.on)


def any_time(action: Action) -> bool:
    """Whether it is offered at every window."""
    return action.part in _any_time_parts()


def someone_about_to_win(view: View) -> bool:
    """Whether this encounter, going as it is, could give another player the game."""
    now = view.encounter
    if now.leading == "deal":
        hopefuls = [now.offense, now.defense]
    elif now.leading in ("", OFFENSE):
        attackers = [colour for colour in view.players if now.side_of(colour) == OFFENSE]
        hopefuls = [colour for colour in attackers if not now.planet or view.would_score(colour, now.planet)]
    else:
        hopefuls = []
    return any(
        status.foreign_colonies + (colour in hopefuls) >= view.options.goal
        for colour, status in view.players.items()
        if colour != view.seat
    )


class Judge:
    """Decides "when it matters" for one seat, and remembers what that seat has let go by."""

    def __init__(self, seat: Colour) -> None:
        self._me = seat
        self._encounter = -1
        self._declined: dict[tuple[str, str], Urgency] = {}
        """In this encounter, by part and situation: how loudly it was offered."""
        self._stops: list[bool] = []
        """The stops declined in this encounter: whether each came after the reveal."""
        self._declined_at_start: dict[Card, int] = {}
        """The seat's ships in the warp when each such card last stopped it."""
        self._shown_at_start: set[Card] = set()

    def urgency(self, prompt: Act, actions: list[Action], view: View) -> Urgency:
        """The most that any of `actions` deserves."""
        if prompt.must and actions:
            return Urgency.FIRM
        self._follow(view)
        situation = _situation(prompt, view)
        worth = ((self._worth(prompt, action, view), action.part) for action in actions)
        return max((u for u, part in worth if u > self._declined.get((part, situation), 0)), default=Urgency.PASS)

    def answered(self, prompt: Act, answer: Action | None, view: View, urgency: Urgency) -> None:
        self._follow(view)
        if answer:
            self._declined_at_start.pop(answer.card or answer.part, None)
            return
        situation = _situation(prompt, view)
        self._declined |= {(action.part, situation): urgency for action in prompt.actions}
        if urgency == Urgency.FIRM:
            self._stops.append(bool(view.encounter.leading))
        if prompt.why in _STARTS:
            cards = [action.card or action.part for action in prompt.actions]
            self._shown_at_start.update(cards)
            if urgency == Urgency.FIRM and view.encounter.offense == self._me:
                self._declined_at_start |= dict.fromkeys(cards, view.count(self._me, WARP))

    def _follow(self, view: View) -> None:
        if view.encounter.played != self._encounter:
            self._encounter, self._declined, self._stops = view.encounter.played, {}, []

    def _worth(self, prompt: Act, action: Action, view: View) -> Urgency:
        if any_time(action):
            return self._any_time(prompt, action, view)
        if not (action.card or action.like_card) or prompt.why == _LAST_CHANCE:
            return Urgency.FIRM
        if prompt.why == _ANNOUNCED:
            return self._response(prompt, view)
        if prompt.why in _STARTS:
            return self._at_start(action.card or action.part, view)
        side = view.encounter.side_of(self._me)
        if prompt.why == _REINFORCING and side:
            ahead = view.encounter.leading == side
            if kind_of(action.card) == "reinforcement":
                return Urgency.FIRM if view.encounter.totals and not ahead else Urgency.PASS
            return Urgency.SOFT if ahead else Urgency.FIRM
        if self._me in prompt.about.values():
            return Urgency.FIRM
        if side:
            return Urgency.FIRM if prompt.why == _TERMS else self._rationed(view)
        return self._alarm(view) or (Urgency.PASS if prompt.why in _ROUTINE else Urgency.SOFT)

    def _response(self, prompt: Act, view: View) -> Urgency:
        announcer = str(prompt.about["player"])
        if announcer == self._me:
            return Urgency.PASS
        if self._me in (prompt.about.get("target"), prompt.about.get("against")):
            return Urgency.FIRM
        mine, theirs = view.encounter.side_of(self._me), view.encounter.side_of(announcer)
        if mine and mine == theirs:
            return Urgency.SOFT
        if mine and (theirs or not str(prompt.about["effect"]).startswith("power:")):
            return self._rationed(view)
        return self._alarm(view) or Urgency.SOFT

    def _at_start(self, card: Card, view: View) -> Urgency:
        if view.encounter.offense == self._me:
            before = self._declined_at_start.get(card)
            if before is None or view.count(self._me, WARP) >= before + _SETBACK:
                return Urgency.FIRM
            return Urgency.SOFT if view.encounter.number == 1 else Urgency.PASS
        if view.encounter.number == 1 and self._alarm(view):
            return Urgency.FIRM
        return Urgency.PASS if card in self._shown_at_start else Urgency.SOFT

    def _any_time(self, prompt: Act, action: Action, view: View) -> Urgency:
        """Offered once before the cards are chosen and once after they are shown. Hold reaches the other windows."""
        now = view.encounter
        side = now.side_of(self._me)
        if prompt.why == _REINFORCING:
            return self._alarm(view) or (Urgency.SOFT if side not in (None, now.leading) else Urgency.PASS)
        if prompt.why != _ALLIANCES:
            return Urgency.PASS
        if action.card:
            return Urgency.SOFT if self._me in (now.offense, now.defense) else Urgency.PASS
        return Urgency.FIRM if side else Urgency.SOFT

    def _rationed(self, view: View) -> Urgency:
        """For a player in the encounter. Stops before the reveal never use up the first one after it."""
        first_since_reveal = bool(view.encounter.leading) and True not in self._stops
        return Urgency.FIRM if len(self._stops) < MOST_STOPS or first_since_reveal else Urgency.SOFT

    def _alarm(self, view: View) -> Urgency:
        """The game may be about to end. That stops anyone once before the reveal and once after it."""
        if not someone_about_to_win(view):
            return Urgency.PASS
        return Urgency.SOFT if bool(view.encounter.leading) in self._stops else Urgency.FIRM


def _situation(prompt: Act, view: View) -> str:
    """What must differ for a declined card to be worth offering again."""
    if prompt.why == _ANNOUNCED:
        return repr([prompt.about.get(fact) for fact in ("player", "effect", "target", "against")])
    now = view.encounter
    return repr((prompt.about, now.allies, now.leading, [now.total(side) for side in now.totals]))
