"""A running game: it paces the rules, moves the bots and puts questions to people, wherever those people sit."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from math import isinf
from time import perf_counter
from typing import Any

import msgspec

from client.table.beats import Beats
from client.table.bot_seat import BotSeat
from client.table.connection import Asking, Countdown, Question
from client.table.feed import Feed
from client.table.games import game_of
from client.table.matters import Judge, Urgency, any_time
from client.table.plan import GamePlan
from client.table.stepwise import StepwiseMatch, shows
from client.table.wishes import Wishes
from engine.bots.levels import make_bot
from engine.bots.spectrum import selfplay
from engine.core.names import BadInput
from engine.core.prompts import FOR_PEOPLE, LACKING, SECONDS, IllegalAnswer, PickOne, Prompt
from engine.encounter.cards import Card, watchers
from engine.encounter.events import CARDS, Event
from engine.encounter.offers import Negotiate, WalkAway
from engine.encounter.places import Colour
from engine.encounter.prompts import Act

BOT_FAILED = "bot failed"
SAID = "said"
"""A bot's set phrase, in `why`. It is for people: bots do not plead with each other."""
BOT_SECONDS = 0.4
BOT_DEAL_SECONDS = 1.4
SOFT_SECONDS = 1.5
WORK_SECONDS = 0.006
"""The real time that one call may spend on bots."""


@dataclass
class _Beat:
    total: float
    gone: float = 0.0


class Table(ABC):
    """One person is stopped only when it matters. Several get fixed beats, which tell nobody who could act."""

    def __init__(self, plan: GamePlan) -> None:
        self.plan = plan
        self.game = game_of(plan)
        self.match: StepwiseMatch = self.game.open(plan)
        colours = list(self.match.state.players)
        if plan.sitters.keys() != set(colours):
            raise BadInput(f"the seats are {', '.join(colours)}, but the players are {', '.join(plan.sitters)}")
        self.sitters = {colour: plan.sitters[colour] for colour in colours}
        self.people = tuple(colour for colour, sitter in self.sitters.items() if not sitter.bot)
        self.paused = False
        self.speed = 1.0
        self.feed = Feed()
        self.bots = {c: self._seat_bot(s.bot, plan.seed, c) for c, s in self.sitters.items() if s.bot}
        self._wishes = {seat: Wishes() for seat in self.people}
        self._beats = Beats() if len(self.people) > 1 else None
        self._judge = Judge(self.people[0]) if len(self.people) == 1 else None
        self._beat: _Beat | None = None
        self._questions: dict[Colour, Question] = {}
        self._numbers = dict.fromkeys(self.people, 0)
        self._waited = 0.0
        """How long the open prompts have been in front of the seats, in seconds at normal speed."""
        self._talked = 0.0
        self._watched = False
        self._thinking_in_secret = False
        self._open()
        self._advance()

    def _seat_bot(self, level: str, seed: int, seat: Colour) -> BotSeat:
        return BotSeat(partial(selfplay.make_bot if self.plan.skirmish else make_bot, level, seed, seat))

    # Time

    def tick(self, seconds: float, caught_up: bool) -> None:
        if self.paused:
            return
        for bot in self.bots.values():
            bot.elapse(seconds)
        if caught_up and seconds > 0:
            if self._beat:
                self._beat.gone += 0 if self._held() else seconds * self.speed
            elif not self._thinking_in_secret:
                self._waited += seconds * self.speed
                self._talked += seconds if self.deal_clock() else 0
        self._advance(watched=caught_up and not self.feed.has_unpublished())

    def idle(self) -> bool:
        if self.paused:
            return True
        if self._beat:
            return self._held()
        due = [seat for seat, prompt in self.match.pending.items() if seat in self.people or _bot_speaks(prompt)]
        return not self.deal_clock() and all(seat in self._questions and not self._questions[seat].soft for seat in due)

    def beat(self) -> Countdown | None:
        beat = self._beat
        if any(question.soft for question in self._questions.values()):
            beat = _Beat(SOFT_SECONDS, self._waited)
        if beat is None or isinf(self.speed):
            return None
        return Countdown(max(0.0, beat.total - beat.gone) / self.speed, beat.total / self.speed)

    def deal_clock(self) -> Countdown | None:
        # Talks between bots have no clock, or the speed of the screen would decide them.
        seconds = max(map(self._seconds_for, self.people), default=0)
        return Countdown(max(0.0, seconds - self._talked), seconds) if seconds and not self._beat else None

    def _seconds_for(self, seat: Colour) -> int:
        """How long a person has for a deal, a vote or another timed choice; 0 if there is no limit."""
        prompt = self.match.pending.get(seat)
        if isinstance(prompt, PickOne) and seat not in self.bots:
            return int(prompt.about.get(SECONDS, 0)) * bool(self.plan.deal_seconds or FOR_PEOPLE in prompt.about)
        return self.plan.deal_seconds * isinstance(prompt, Negotiate)

    # People

    def question(self, seat: Colour) -> Question | None:
        return self._questions.get(seat)

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        question = self._questions.get(seat)
        if question is None or question.number != number:
            raise IllegalAnswer("That question is no longer open.")
        prompt = question.prompt
        try:
            answer = msgspec.convert(msgspec.to_builtins(answer), prompt.answer_type)
        except (msgspec.ValidationError, TypeError) as error:
            raise IllegalAnswer(f"That is not an answer to this question: {error}.") from None
        prompt.check(answer)
        if answer is None and FOR_PEOPLE in prompt.about:
            raise IllegalAnswer("Choose one of the answers.")
        if isinstance(prompt, Act):
            self._wishes[seat].were_asked(prompt)
            if self._judge:
                urgency = Urgency.SOFT if question.soft else Urgency.FIRM
                self._judge.answered(prompt, answer, self.match.view(seat), urgency)
        if self._beat and isinstance(prompt, Act):
            del self._questions[seat]
            self._wishes[seat].decided = (prompt, answer)
            if answer:
                self._beat.gone = self._beat.total
        else:
            self._play(seat, answer)
        self._advance()

    def waiting_for(self) -> tuple[Colour, ...]:
        if self._beat:
            return ()
        return tuple(
            seat
            for seat, prompt in self.match.pending.items()
            if not isinstance(prompt, Act) or (seat in self._questions and self._offers_public_power(prompt))
        )

    def holding(self, seat: Colour) -> bool:
        return self._wishes[seat].holding

    def hold(self, seat: Colour, on: bool) -> None:
        if on != self.holding(seat):
            self._wishes[seat].holding = on
            if self._beat and on:
                self._step_in(seat)
            elif self._beat:
                self._let_go(seat)
            self._advance()

    def readied(self, seat: Colour) -> frozenset[Card]:
        return frozenset(self._wishes[seat].readied)

    def ready(self, seat: Colour, card: Card, on: bool) -> None:
        readied = self._wishes[seat].readied
        (readied.add if on else readied.discard)(card)
        self._advance()

    def asking(self, seat: Colour, about: str) -> Asking:
        return self._wishes[seat].asking.get(about, "when it matters")

    def set_asking(self, seat: Colour, about: str, asking: Asking) -> None:
        self._wishes[seat].asking[about] = asking
        self._advance()

    def close(self) -> None:
        self.paused = True
        for bot in self.bots.values():
            bot.close()

    # The rules

    @abstractmethod
    def _open(self) -> None:
        """Put what happened before the first question into the feed."""

    @abstractmethod
    def _give(self, seat: Colour, answer: Any, notices: list[Event]) -> list[Event]:
        """Give the rules one input; the events that follow, after the table's own `notices`."""

    def _play(self, seat: Colour, answer: Any, bot_failed: bool = False) -> None:
        pending = self.match.pending
        others = [prompt for other, prompt in pending.items() if other != seat]
        answered = pending.get(seat)
        self.feed.add(self._give(seat, answer, [self.game.event(BOT_FAILED, seat)] if bot_failed else []))
        for colour, bot_seat in self.bots.items() if self.people else ():
            if answered and (phrase := bot_seat.bot.remark(answered, answer, partial(self.match.view, colour))):
                self.feed.notify(Event(SAID, colour, why=phrase))
        self._questions = {c: asked for c, asked in self._questions.items() if pending.get(c) is asked.prompt}
        if not any(pending.get(prompt.player) is prompt for prompt in others):
            self._waited = 0.0
            self._talked *= any(isinstance(prompt, Negotiate) for prompt in pending.values())

    def _advance(self, watched: bool = False) -> None:
        """Go as far as is possible without more time. `watched`: the screens have shown every event so far."""
        self._watched = watched
        deadline = perf_counter() + WORK_SECONDS
        while True:
            self._thinking_in_secret = False
            if not self._pass_beats() or not self._move(deadline):
                break
            if perf_counter() > deadline:
                self._watched = False  # Leaves only the secret passes, which must not be split between ticks.
        if not self._thinking_in_secret:
            self.feed.publish(at_rest=not self._beat)

    def _pass_beats(self) -> bool:
        """Let events through; False if a beat stands in the way."""
        while True:
            if self._beat and (self._held() or (self._beat.gone < self._beat.total and not isinf(self.speed))):
                return False
            self._beat = None
            if (event := self.feed.let_through()) is None:
                return True
            self._hear(event)
            if self._beats and (seconds := self._beats.after(event)):
                self._beat = _Beat(seconds)
                for seat, wishes in self._wishes.items():
                    wishes.stepped_in = None
                    if wishes.holding:
                        self._step_in(seat)

    def _hear(self, event: Event) -> None:
        if not shows(event):
            return
        self._watched &= isinf(self.speed)
        for seat, wishes in self._wishes.items():
            wishes.overtaken()
            if event.kind == CARDS and watchers(event.source) == (seat,):
                wishes.readied -= set(event.cards)

    def _held(self) -> bool:
        return any(wishes.holding for wishes in self._wishes.values())

    def _step_in(self, seat: Colour) -> None:
        # The question comes from a trial run, so that a look or a bluff costs those earlier in the order nothing.
        wishes = self._wishes[seat]
        wishes.stepped_in, wishes.decided = set(), None
        if not self.feed.withholds_news() and (prompt := self.match.chance_ahead(seat)):
            self._ask(seat, prompt)

    def _let_go(self, seat: Colour) -> None:
        question = self._questions.pop(seat, None)
        if question and isinstance(question.prompt, Act):
            self._wishes[seat].were_asked(question.prompt)

    def _move(self, deadline: float) -> bool:
        """Give one answer, if any is due."""
        pending = self.match.pending
        if (clock := self.deal_clock()) and not clock.left:
            seat, prompt = next(iter(pending.items()))
            if isinstance(prompt, PickOne):
                self._play(seat, prompt.among[-1] if FOR_PEOPLE in prompt.about and seat not in self.bots else None)
            else:
                self._play(seat, WalkAway(timed_out=True))
            return True
        for seat, prompt in pending.items():
            if seat in self.bots:
                if self._move_bot(seat, prompt, deadline):
                    return True
            elif not self._beats and not prompt.worth_asking():  # There is nobody to hide the skip from.
                self._play(seat, prompt.first_legal())
                return True
            elif not isinstance(prompt, Act):
                self._ask(seat, prompt)
            elif requested := self._wishes[seat].take_request(prompt):
                self._play(seat, requested)
                return True
            elif self._offer_discreetly(seat, prompt) if self._beats else self._offer_freely(seat, prompt):
                return True
        return False

    def _move_bot(self, seat: Colour, prompt: Prompt, deadline: float) -> bool:
        if not _bot_speaks(prompt):
            return False
        thought = self.bots[seat].consider(prompt, partial(self.match.view, seat), self.feed.story, deadline)
        if thought is None:
            self._thinking_in_secret = isinstance(prompt, Act)
            return False
        passes = isinstance(prompt, Act) and thought.answer == prompt.first_legal()
        if not passes and not self._has_waited(BOT_DEAL_SECONDS if isinstance(prompt, Negotiate) else BOT_SECONDS):
            return False
        self._play(seat, thought.answer, thought.failed)
        return True

    def _has_waited(self, seconds: float) -> bool:
        return self._watched and (isinf(self.speed) or self._waited >= seconds)

    def _offer_freely(self, seat: Colour, prompt: Act) -> bool:
        """A chance for the only person at the table; True if it went by."""
        assert self._judge
        wishes, view = self._wishes[seat], self.match.view(seat)
        urgency = Urgency.FIRM if wishes.insist(prompt) else self._judge.urgency(prompt, wishes.wanted(prompt), view)
        # Even a silent pass waits for the screen, so that Hold can still catch the moment that is being shown.
        if urgency < Urgency.FIRM and self._has_waited(SOFT_SECONDS if urgency else 0):
            if urgency:
                self._judge.answered(prompt, None, view, urgency)
            self._play(seat, prompt.first_legal())
            return True
        if urgency == Urgency.FIRM or (urgency and not isinf(self.speed)):
            self._ask(seat, prompt, soft=urgency == Urgency.SOFT)
        else:
            self._questions.pop(seat, None)
        return False

    def _offer_discreetly(self, seat: Colour, prompt: Act) -> bool:
        """A chance for one of several people, whose beat is over; True if it was answered for them."""
        wishes = self._wishes[seat]
        answer = prompt.first_legal()
        if wishes.decided and wishes.decided[0] == prompt:
            answer, wishes.decided = wishes.decided[1], None
        elif wishes.insist(prompt) or self._offers_public_power(prompt):
            self._ask(seat, prompt)
            return False
        self._play(seat, answer)
        return True

    def _offers_public_power(self, prompt: Act) -> bool:
        wishes = self._wishes[prompt.player]
        if LACKING in prompt.about and wishes.asking.get(str(prompt.about[LACKING])) != "never":
            return True
        return any(not (a.card or a.secret or a.like_card or any_time(a)) for a in wishes.wanted(prompt))

    def _ask(self, seat: Colour, prompt: Prompt, soft: bool = False) -> None:
        asked = self._questions.get(seat)
        self._numbers[seat] += asked is None or asked.prompt is not prompt
        self._questions[seat] = Question(self._numbers[seat], prompt, soft)


def _bot_speaks(prompt: Prompt) -> bool:
    return not isinstance(prompt, Negotiate) or prompt.my_turn
