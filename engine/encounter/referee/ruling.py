"""Playing a file's choices through the rules, and what came of them."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from engine.core.names import BadInput
from engine.core.prompts import Prompt
from engine.encounter.cards import Card, hand_of, watchers
from engine.encounter.events import Event
from engine.encounter.game import Game
from engine.encounter.idle import offer_idle_plays
from engine.encounter.match import Match
from engine.encounter.offers import Negotiate
from engine.encounter.phases.steps import Step
from engine.encounter.places import REMOVED, SIDES, Colour, Ships, Side
from engine.encounter.referee.case import Case
from engine.encounter.referee.document import shown
from engine.encounter.referee.script import Script
from engine.encounter.referee.uses import OutOfReach
from engine.encounter.state import Encounter, State
from engine.encounter.view import EVERY_SEAT, View

_MOST_ANSWERS = 20_000
_OUTCOMES = (*SIDES, "deal", "failed deal")


@dataclass(frozen=True)
class Standing:
    """Where one player is left."""

    hand: list[Card]
    warp: int
    removed: int
    tokens: int
    home_colonies: int
    foreign_colonies: int
    hoard: list[Card]
    ships: Ships
    aliens: list[str]
    counters: dict[str, int]


@dataclass(frozen=True)
class Ruling:
    outcome: str
    totals: dict[Side, int] | None
    winners: list[Colour]
    unused: list[str]
    unused_answers: list[str]
    notes: list[str]
    """Where the file could not be taken quite at its word."""
    players: dict[Colour, Standing]
    state: State
    encounter: Encounter
    """The last one played. The state may already have moved on to the next."""
    opening: View
    """Every hand, before the first event."""
    events: list[Event]
    prompts: list[Prompt]
    """The questions that were answered, in order."""

    def as_json(self) -> dict[str, Any]:
        keys = ("hand", "warp", "removed", "tokens", "home_colonies", "foreign_colonies")
        players = {
            colour: {key: getattr(player, key) for key in keys} | ({"hoard": player.hoard} if player.hoard else {})
            for colour, player in self.players.items()
        }
        for colour, player in self.players.items():
            aboard = {place: count for place, count in player.ships.items() if place in self.state.pieces}
            players[colour] |= player.counters | ({"aboard": aboard} if aboard else {})
        result = {"outcome": self.outcome, "totals": self.totals, "winners": self.winners, "unused": self.unused}
        return result | {"players": players} | ({"unused_answers": self.unused_answers} if self.unused_answers else {})


class _Hearing(Match):
    """A match that the file's choices answer, and that stops where the file says."""

    def __init__(self, case: Case, state: State) -> None:
        self._case = case
        self.played: list[Encounter] = []
        self.scripts: dict[Colour, Script] = {}
        self.prompts: list[Prompt] = []
        super().__init__(state, before_step=self._goes_on)

    def _goes_on(self, state: State) -> bool:
        plan, now = self._case.plan, state.encounters[-1]
        self.scripts = self.scripts or {colour: Script(self.game, self._case, colour) for colour in state.players}
        if all(now is not encounter for encounter in self.played):
            if len(self.played) == plan.encounters:
                return False
            self.played.append(now)
            offer_idle_plays(self.game)
        is_last = len(self.played) == plan.encounters
        for script in self.scripts.values():
            script.wants_another_encounter = not is_last
            if now is self.played[0] and now.step == Step.ALLIANCES_FORMED:
                script.check_join()
            if now is self.played[0] and now.step in (Step.AFTER_LAUNCH, Step.ALLIANCES_FORMED):
                script.check_ships()
        return not (is_last and now.step == plan.stop)

    def play(self) -> None:
        while self.pending:
            if len(self.prompts) == _MOST_ANSWERS:
                raise BadInput(f"play had not ended after {_MOST_ANSWERS:,} answers")
            prompt, answer = self._next_answer()
            self.prompts.append(prompt)
            self.answer(prompt.player, answer)

    def _next_answer(self) -> tuple[Prompt, Any]:
        for prompt in self.pending.values():
            # Talks only break down once neither player has anything left to say.
            if isinstance(prompt, Negotiate) and (said := self.scripts[prompt.player].answers.take(prompt)):
                return prompt, said[0]
        prompt = next(iter(self.pending.values()))
        return prompt, self.scripts[prompt.player].answer(prompt)


def play_out(case: Case, state: State) -> Ruling:
    _check_roles(case)
    hearing = _hear(case, state)
    state = hearing.state
    for colour, script in hearing.scripts.items():
        script.check_card(case.seats[colour].hand + case.seats[colour].hoard)
    events, encounter = hearing.take_events(), hearing.played[-1]
    totals = {side: sum(line.amount for line in lines) for side, lines in encounter.totals.items()}
    scripts = hearing.scripts.values()
    return Ruling(
        outcome=encounter.result if encounter.result in _OUTCOMES else "none",
        totals=totals if encounter.by_totals else None,
        winners=state.winners,
        unused=[str(wish) for script in scripts for wish in script.uses.unused(events)],
        unused_answers=[shown(entry.raw) for script in scripts for entry in script.answers.left],
        notes=[note for script in scripts for note in script.notes],
        players={colour: _standing(hearing.game, colour) for colour in state.players},
        state=state,
        encounter=encounter,
        opening=hearing.opening_views[EVERY_SEAT],
        events=events,
        prompts=hearing.prompts,
    )


def _hear(case: Case, state: State) -> _Hearing:
    """Starts again, without it, after each listed card that turns out to be unplayable."""
    while True:
        try:
            hearing = _Hearing(case, deepcopy(state))
            hearing.play()
        except OutOfReach as error:
            error.wish.hopeless = True
        else:
            return hearing


def _check_roles(case: Case) -> None:
    if case.plan.start != Step.LAUNCH:
        return
    for colour, choices in case.choices.items():
        is_main = colour in (case.plan.offense, case.plan.defense)
        if is_main and choices.join:
            raise BadInput(f"choices.{colour}.join: {colour} is a main player, so it cannot be an ally")
        for key in ("card", "invite", "claim"):
            if not is_main and getattr(choices, key):
                raise BadInput(f"choices.{colour}.{key}: that is for a main player, and {colour} is not one")


def _standing(game: Game, colour: Colour) -> Standing:
    state = game.state
    sheets = state.players[colour].sheets
    stashes = [zone for zone in state.cards if watchers(zone) == (colour,) and zone != hand_of(colour)]
    return Standing(
        hand=game.hand(colour)[:],
        warp=game.in_warp(colour),
        removed=game.count(colour, REMOVED),
        tokens=sum(sheet.tokens for sheet in sheets),
        home_colonies=game.home_colonies(colour),
        foreign_colonies=game.foreign_colonies(colour),
        hoard=[card for zone in stashes for card in state.cards[zone]],
        ships=dict(state.ships[colour]),
        aliens=[sheet.alien for sheet in sheets],
        counters=dict(state.counters.get(colour, {})),
    )
