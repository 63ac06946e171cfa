"""Random input at any moment must never crash the table, wedge it, or show a hand to the wrong person."""

import random
from collections import Counter

import pygame
import pytest

from client.ui.table.drag import CardDrag
from engine.encounter.options import Options
from tests.ui.table.player import sit_down
from tests.ui.table.test_pieces import MY_TURN

KEY_NAMES = "RETURN RETURN RETURN ESCAPE TAB SPACE LEFT RIGHT UP DOWN PLUS MINUS a a p i l z 1 2 3 4 9"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]
SIZES = [(1280, 720), (1300, 900), (1500, 720)]
TALKS = """
players.red = { alien = "Zombie", hand = ["negotiate", "cosmic zap", "reinforcement +3", "plague"] }
players.blue = { alien = "Mind", hand = ["negotiate", "card zap", "flare Clone", "quash"] }
players.green = { alien = "Miser", hand = ["attack 4", "cosmic zap"], hoard = ["attack 40"] }
encounter = { offense = "red", defense = "blue", planet = 2 }
"""


class Monkey:
    def __init__(self, me, seed):
        self.me, self.app, self.scene, self.dice = me, me.app, me.scene, random.Random(seed)
        self.looking = self.scene.turns.looking
        # Leaving is no fault, but it would end the test.
        self.app.go = lambda scene: None
        self.app.quit = lambda: None
        lift = self.scene.turns.lift_curtain
        self.scene.turns.lift_curtain = lambda: (setattr(self, "looking", self.scene.turns.curtain), lift())

    def somewhere(self):
        spots, dice = self.scene.controls.spots, self.dice
        lit = [spot for spot in spots if spot.region and spot.rect.top > 56]
        pool = dice.choice([lit, lit, lit, spots, []])
        if not pool:
            return dice.randrange(-20, 1520), dice.randrange(-20, 920)
        return self.app.canvas.to_pixel(*dice.choice(pool).rect.center)

    def fidget(self):
        dice, post = self.dice, lambda kind, **fields: pygame.event.post(pygame.Event(kind, **fields))
        deed = dice.choices(
            ["click", "drag", "down", "up", "move", "key", "wheel", "blur", "resize"], [30, 12, 3, 3, 5, 30, 4, 1, 0.15]
        )[0]
        pos, button = self.somewhere(), dice.choices([1, 2, 3], [20, 1, 2])[0]
        if deed in ("click", "drag", "down"):
            post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        if deed in ("drag", "move"):
            pos = self.somewhere()
            post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
        if deed in ("click", "up") or (deed == "drag" and dice.random() < 0.8):
            post(pygame.MOUSEBUTTONUP, pos=pos, button=button)
        elif deed == "key":
            mod = dice.choice([0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
            post(pygame.KEYDOWN, key=dice.choice(KEYS), mod=mod, unicode="")
        elif deed == "wheel":
            post(pygame.MOUSEWHEEL, x=0, y=dice.choice([-3, -1, 1, 3]))
        elif deed == "blur":
            post(pygame.WINDOWFOCUSLOST)
        elif deed == "resize":
            self.app.window.size = dice.choice(SIZES)

    def run(self, frames):
        for _ in range(frames):
            for _ in range(self.dice.choice([0, 1, 1, 2, 5])):
                self.fidget()
            self.app.frame(self.dice.choice([0.0, 0.016, 0.1, 0.5, 0.5]))
            self.check_secrets()
            if self.scene.dialogs.pauses and self.dice.random() < 0.6:
                self.me.key(pygame.K_ESCAPE)

    def check_secrets(self):
        scene, seat = self.scene, self.scene.view.seat
        assert seat in (None, self.looking), "a hand came up without its curtain being lifted"
        assert not (seat and scene.turns.curtain)
        shown = Counter(s.topic.name for s in scene.controls.spots if isinstance(s.id, tuple) and s.id[0] == "hand")
        assert shown <= Counter(scene.view.hand(seat) if seat else [])
        assert scene.choice is None or scene.choice.prompt.player == seat
        if seat is None:
            assert not isinstance(scene.gestures.drag, CardDrag), "a card is still held up after its hand has gone"
            explained = scene.controls.explained
            assert not (explained and explained.region == "hand"), "a card is still explained after its hand has gone"
            assert "is ready" not in scene.toast

    def settle(self):
        """Let go of everything, as a person would before playing on."""
        self.me.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
        self.app.fast = True
        for _ in range(400):
            if self.scene.view.encounter.winners or self.scene.question:
                return
            self.app.frame(0.6)
            if self.scene.dialogs.open or self.scene.errands.choice or self.scene.errands.menu:
                self.me.key(pygame.K_ESCAPE)
            elif self.me.sees("lift curtain"):
                self.me.click("lift curtain")
            elif self.me.sees("step out"):
                self.me.click("step out")
        pytest.fail("the table is wedged")


def let_loose(app, seed, frames, **table):
    app.fast = False
    monkey = Monkey(sit_down(app, seed=seed, deal_seconds=20, **table), seed)
    monkey.run(frames)
    monkey.settle()
    return monkey.scene


@pytest.mark.parametrize(
    "table",
    [
        {"options": Options(players=5)},
        {"options": Options(players=3, variants=("hidden-powers",)), "people": 3},
        {"text": TALKS, "people": 2},
        {"text": MY_TURN},
    ],
    ids=["alone", "three people", "two people and a deal", "pieces"],
)
def test_random_input_never_breaks_the_table(app, table):
    scene = let_loose(app, 1, 220, **table)
    assert any(event.kind == "aim" for event in scene.playback.public_events)


def test_a_hold_on_a_shared_screen_is_never_left_behind(app):
    me = sit_down(app, text=TALKS.replace('alien = "Mind", ', ""), people=2)
    me.wait()
    me.scene.table.hold("blue", True)
    for _ in range(5):
        Monkey(me, 0).settle()
        me.play(most=1)
    assert not me.scene.table.holding("blue")
