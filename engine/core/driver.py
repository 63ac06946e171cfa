"""Runs rules from one question to the next, and lets only legal answers through."""

from typing import Any

import msgspec

from engine.core.prompts import FirstOf, IllegalAnswer, Prompt, Steps, Together

MOST_UNASKED = 2000
"""Windows, or forced answers, between two real questions. Play needs a few dozen."""


class EndlessRules(RuntimeError):
    """A fault in the rules, which would otherwise hang the game and fill the memory."""

    def __init__(self, where: str) -> None:
        super().__init__(f"the rules go round without asking anything, at {where}")


class Driver:
    def __init__(self, rules: Steps[None]) -> None:
        self.pending: dict[str, Prompt] = {}
        """The open prompts by player. Empty once the rules have ended."""
        self.numbers: dict[str, int] = {}
        """Each player's latest prompt number. They count separately, so they reveal nothing of the others."""
        self.decisions = 0
        self._rules = rules
        self._asked: Prompt | Together | FirstOf | None = None
        self._answers: dict[str, Any] = {}
        self._advance(None)

    def answer(self, player: str, answer: Any, number: int | None = None) -> None:
        """Take an answer, typed or as plain data. A late, repeated or illegal one raises and changes nothing."""
        prompt = self.pending.get(player)
        if prompt is None or number not in (None, self.numbers[player]):
            raise IllegalAnswer("That question is no longer open.")
        try:
            answer = msgspec.convert(answer, prompt.answer_type)
        except msgspec.ValidationError as error:
            raise IllegalAnswer(f"That is not an answer to this question: {error}.") from None
        prompt.check(answer)
        self.accept(prompt, answer)

    def accept(self, prompt: Prompt, answer: Any) -> None:
        """Take an answer to an open prompt that is known to be of its type and to pass its check."""
        player = prompt.player
        self.decisions += prompt.has_choice()
        del self.pending[player]
        if isinstance(self._asked, Together):
            self._answers[player] = answer
            if not self.pending:
                self._advance(self._answers)
        elif isinstance(self._asked, FirstOf):
            self.pending.clear()
            self._advance((player, answer))
        else:
            self._advance(answer)

    def _opened(self, prompt: Prompt) -> None:
        """Called for each prompt that is put to a player."""

    def _advance(self, reply: Any) -> None:
        forced = 0
        while True:
            try:
                asked = self._asked = self._rules.send(reply)
            except StopIteration:
                return
            if isinstance(asked, Prompt):
                reply = None if self._open(asked) else asked.first_legal()
            else:
                reply = self._answers = {p.player: p.first_legal() for p in asked.prompts if not self._open(p)}
            if self.pending:
                return
            if (forced := forced + 1) > MOST_UNASKED:
                raise EndlessRules(repr(asked))

    def _open(self, prompt: Prompt) -> bool:
        if not prompt.worth_asking():
            return False
        self.pending[prompt.player] = prompt
        self.numbers[prompt.player] = self.numbers.get(prompt.player, 0) + 1
        self._opened(prompt)
        return True
