"""A person at the table, as far as the window can tell: nothing but mouse and key events goes in."""

import pygame
from msgspec.structs import replace

from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.app import App
from client.ui.table.choices.choice import place_in
from client.ui.table.choices.faces import offers_faces
from client.ui.table.dock import in_order
from client.ui.table.scene import TableScene
from engine.bots.levels import make_bot
from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, PickPlayers
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.prompts import Act, PickShips
from engine.encounter.referee import position

STEP = 0.6
"""Longer than a double click."""


def small_window(monkeypatch, home):
    """The smallest window, with no screen, no sound and no pauses."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("COSMIC_HOME", str(home))
    app = App((1280, 720))
    app.fast = True
    pygame.event.clear()
    yield app
    app.close()


def sit_down(app, options=None, seed=1, people=1, text=None, bots="casual", deal_seconds=0):
    """A table on the app's screen, new or at a referee position, with people in the first seats."""
    state = position(text) if text else None
    options = state.options if state else options or Options()
    colours = list(state.players) if state else options.colours
    sitters = {c: Sitter(c.title(), "" if seat < people else bots) for seat, c in enumerate(colours)}
    app.go(TableScene(app, LocalTable(GamePlan(options, seed, sitters, deal_seconds, state)), None))
    return Player(app, seed)


class Player:
    def __init__(self, app, seed=0, level="casual"):
        self.app, self.scene = app, app.scene
        self.mind = make_bot(level, seed, "person")
        self.dragging = True
        self.asked = set()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.frame(0.001)

    def pixel(self, target):
        """A point of the spot that nothing else covers."""
        if isinstance(target, pygame.Vector2):
            return self.app.canvas.to_pixel(*target)
        controls = self.app.scene.controls
        spot = controls.find(target)
        if not spot and isinstance(target, tuple) and target[0] in ("place", "stack"):
            # A small piece and its ships are one spot.
            spot = next((s for s in controls.spots if place_in(s.id) == target[1] in self.scene.view.pieces), None)
            target = spot.id if spot else target
        assert spot, f"{target} is not on the screen"
        for across, down in ((0.5, 0.5), (0.06, 0.5), (0.5, 0.2), (0.1, 0.1), (0.9, 0.5), (0.5, 0.8), (0.02, 0.5)):
            point = pygame.Vector2(spot.rect.x + spot.rect.w * across, spot.rect.y + spot.rect.h * down)
            pixel = self.app.canvas.to_pixel(*point)
            if controls.at(pygame.Vector2(self.app.canvas.to_design(pixel))).id == target:
                return pixel
        raise AssertionError(f"{target} is covered")

    def move(self, pos):
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))

    def click(self, target, button=pygame.BUTTON_LEFT):
        pos = self.pixel(target)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=button))
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def grab(self, source):
        start = self.pixel(source)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.move((start[0] + 9, start[1] - 9))

    def release(self, target):
        end = self.pixel(target)
        self.move(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def drag(self, source, target):
        self.grab(source)
        self.release(target)

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")

    def sees(self, id):
        return self.app.scene.controls.find(id) is not None

    def card(self, name):
        return "hand", in_order(self.scene.view.hand(self.scene.view.seat)).index(name)

    def wait(self):
        """Let time pass until there is something to answer; None once the table has gone."""
        for _ in range(20_000):
            self.app.frame(STEP)
            if self.app.scene is not self.scene:
                return None
            if self.scene.dialogs.open:
                self.key(pygame.K_ESCAPE)
            elif self.sees("lift curtain"):
                self.click("lift curtain")
            elif (question := self.scene.question) and getattr(question.prompt, "my_turn", True):
                self.app.frame(0.001 if question.soft else STEP)
                if self.scene.question == question and self.scene.deaf_for <= 0:
                    return question.prompt
        raise AssertionError("the table has stalled")

    def play(self, most=100_000):
        """Answer what the mind would, through the window, and check that the table hears exactly that."""
        table, heard = self.scene.table, []
        real_answer = table.answer
        table.answer = lambda seat, number, answer: (real_answer(seat, number, answer), heard.append(answer))
        for _ in range(most):
            if (prompt := self.wait()) is None:
                break
            heard.clear()
            self.asked.add(prompt.why)
            self.asked.update(action.part for action in getattr(prompt, "actions", ()))
            if isinstance(prompt, Negotiate):
                self.bargain(prompt)
            else:
                free = prompt.worth_asking()
                meant = (
                    self.mind.answer(self._as_shown(prompt), lambda: self.scene.view) if free else prompt.first_legal()
                )
                self.give(prompt, meant)
                assert [_meaning(answer) for answer in heard] == [_meaning(meant)], (prompt, self.scene.toast)
            assert heard, prompt
        table.answer = real_answer

    def _as_shown(self, prompt):
        """What is done by dragging a piece is not among a window's buttons."""
        if not isinstance(prompt, Act):
            return prompt
        return replace(prompt, actions=[a for a in prompt.actions if not a.on_request or self.sees(("action", a))])

    def give(self, prompt, answer):
        if isinstance(prompt, PickShips):
            self._ships(prompt, answer)
        elif answer is None or answer == [] or not prompt.worth_asking():
            self.click("decline")
        elif isinstance(prompt, Act):
            self.click(("action", answer))
        elif isinstance(prompt, PickOption) and prompt.why == "alien":
            self.click(("alien", answer))
            self.click("go on")
        elif isinstance(prompt, PickOption) and offers_faces(prompt):
            self._face(*answer.split("@"))
        elif isinstance(prompt, PickOption):
            self.click(("option", answer))
        else:
            self._select(prompt, answer)
            self.click("confirm")
        if self.sees("dialog yes"):
            self.click("dialog yes")

    def _face(self, key, planet=""):
        while not self.sees(("face", key)):
            self.click("more faces")
        self.dragging = not self.dragging
        if planet and self.dragging:
            self.drag(("face", key), ("place", planet))
            return
        for id in [("face", key), *[("place", planet)] * bool(planet), "confirm"]:
            self.click(id)

    def _select(self, prompt, answer):
        if isinstance(prompt, PickPlace):
            self.click(("place", answer))
        elif isinstance(prompt, PickPlayers):
            for colour in answer:
                self.click(("player", colour))
        elif isinstance(prompt, PickNumber):
            change = answer - self.scene.choice.number
            fives, ones = divmod(abs(change), 5)
            for by in [5] * fives + [1] * ones:
                self.click(("number", by if change > 0 else -by))
        elif isinstance(prompt, PickCards) and not self.scene.choice.chosen():
            for card in answer:
                chosen = self.scene.choice.chosen()
                shown = (s for s in self.scene.controls.spots if s.id in self.scene.choice.lit() - chosen)
                self.click(next(spot.id for spot in shown if spot.topic.name == card))

    def _ships(self, prompt, fleet):
        if not fleet.moves and prompt.optional:
            self.click("decline")
            return
        self.dragging = not self.dragging
        if fleet.aim:
            self.click(("place", fleet.aim))
        special = list(fleet.special)
        for move in fleet.moves:
            for _ in range(move.count):
                source = ("stack", move.source, prompt.owner)
                if fits := [
                    bound for bound in special if (prompt.special[bound[0]], bound[1]) == (move.source, move.target)
                ]:
                    special.remove(fits[0])
                    source = ("place", fits[0][0])
                if self.dragging:
                    self.drag(source, ("place", move.target))
                else:
                    self.click(source)
                    self.click(("place", move.target))
        self.click("confirm")

    def bargain(self, prompt):
        accept = self.scene.controls.find(("accept", prompt.number))
        quick = [spot.id for spot in self.scene.controls.spots if spot.region == "quick" and spot.id[0] == "quick"]
        if accept and accept.click:
            self.click(accept.id)
        elif quick and prompt.number < 3:
            self.click(quick[0])
            self.click(("offer", prompt.number))
        else:
            self.click("no deal")
        if self.sees("dialog yes"):
            self.click("dialog yes")


def _meaning(answer):
    if hasattr(answer, "moves"):
        return sorted((move.source, move.target) for move in answer.moves for _ in range(move.count)), answer.aim
    return sorted(answer) if isinstance(answer, list) else answer
