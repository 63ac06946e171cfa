import pygame
import pytest

from client.ui.spectrum.ground import on_screen
from engine.bots.spectrum.selfplay import make_bot
from engine.spectrum.prompts import Activate, Deploy, MoveUnit, React
from tests.ui.screens.conftest import User, user  # noqa: F401
from tests.ui.screens.lan.conftest import lan  # noqa: F401


class Mouse(User):
    """Gives a bot's answers through mouse events alone."""

    def __init__(self, app):
        super().__init__(app)
        self.bot = make_bot("casual", 0, "any")

    @property
    def scene(self):
        return self.app.scene

    def click_at(self, pos):
        self._burst((pygame.MOUSEMOTION, pos), (pygame.MOUSEBUTTONDOWN, pos), (pygame.MOUSEBUTTONUP, pos))

    def _burst(self, *events):
        for kind, pos in events:
            pygame.event.post(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
        self.app.frame(0)

    def drag(self, unit, to, drop=True):
        start = self.app.canvas.to_pixel(*self.scene.controls.find(("unit", unit)).rect.center)
        end, aside = self.app.canvas.to_pixel(*on_screen(to)), (start[0] + 20, start[1])
        moves = [(pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, aside), (pygame.MOUSEMOTION, end)]
        self._burst(*moves, *[(pygame.MOUSEBUTTONUP, end)] * drop)

    def wait(self):
        """For a question, a curtain or the end."""
        for _ in range(5000):
            self.app.frame(0.6)
            if self.scene.draft or self.scene.turns.curtain or self.scene.over:
                return self.app.frame(0.6)
        raise AssertionError("nothing was asked")

    def choose(self, unit, play, hand, acting):
        if play.card:
            self.click(("hand", hand.index(play.card)))
        if play.suit != self.scene.draft.play.suit:
            self.click(("line", unit, play.suit, acting))
        if play.edge:
            self.click("edge")
        assert self.scene.draft.play == play

    def draft(self):
        prompt = self.scene.question.prompt
        answer = self.bot.answer(prompt, lambda: self.scene.view)
        if isinstance(prompt, Deploy):
            for unit, at in answer.items():
                self.drag(unit, at)
        elif isinstance(prompt, Activate):
            self.drag(answer.unit, answer.path[-1]) if answer.path else self.click(("unit", answer.unit))
            if answer.play.suit:
                self.choose(self.scene.draft.unit, answer.play, prompt.hand, True)
            if answer.target:
                self.click(("unit", answer.target))
        elif isinstance(prompt, React):
            self.choose(self.scene.draft.unit, answer, prompt.hand, False)
        elif isinstance(prompt, MoveUnit):
            if answer:
                self.drag(prompt.unit, answer[-1])
        else:
            self.click(("order", answer))

    def answer(self):
        asked = self.scene.question
        self.draft()
        self.click("go on")
        assert self.scene.question != asked, self.scene.toast or self.scene.bar()
        return asked.prompt.why


@pytest.fixture
def mouse(user):  # noqa: F811
    user.app.fast = True
    return Mouse(user.app)
