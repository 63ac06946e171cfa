"""The published example with the window at one of its seats. The other people are bare rooms."""

from math import inf

import pytest

from client.net.api import HostSetup, JoinSetup, LinkSetup
from client.net.guest import join_table
from client.net.link.room import open_linked_table
from client.ui.screens.lan import opening
from engine.encounter.places import GATE
from engine.encounter.prompts import Fleet, moves_to
from engine.encounter.variants.wormholes.leaving import ENTER
from tests.net.link.linked import save_the_example
from tests.net.wired import least
from tests.ui.table.player import Player

CODE = "ABC-234"


class Example:
    def __init__(self, lan, folder):
        self.lan, self.app, self._folder = lan, lan.app, folder
        self.bystanders = []
        """Rooms that do the least that they can, but leave launching to the test."""

    @property
    def hands(self):
        return Player(self.app)

    def lay(self, **how):
        self.saves = dict(zip("AB", save_the_example(self._folder, **how), strict=True))

    def host(self, end, name, window=False, address=None):
        setup = HostSetup(name=name, bind="127.0.0.1", port=0, code=CODE, resume=self.saves[end], fast=True)
        link = LinkSetup(port=0, patience=inf) if end == "A" else LinkSetup(address=address, patience=inf)
        if window:
            return opening.host(self.app, setup, link)
        self.lan.rooms.append(open_linked_table(setup, link))
        self.bystanders.append(self.lan.rooms[-1])
        return self.lan.rooms[-1]

    def guest(self, host, name):
        self.lan.rooms.append(room := join_table(JoinSetup(address=host.addresses[0], code=CODE, name=name)))
        self.bystanders.append(room)
        self.until(room.table)
        return room

    def until(self, happened):
        def go_on():
            for room in self.bystanders:
                question = self.question(room)
                if question and question.prompt.why not in ("launch", "wormholes.enter", "wormholes.launch"):
                    room.table().answer(room.table().seat, question.number, least(question.prompt))
            return happened()

        return self.lan.until(go_on)

    @staticmethod
    def question(room):
        return room.table() and not room.table().obstacle and room.table().open_question()

    def say(self, room, why, answer):
        question = self.until(lambda: (asked := self.question(room)) and asked.prompt.why == why and asked)
        room.table().answer(room.table().seat, question.number, answer)

    def asked(self, why):
        def has_come():
            question = getattr(self.app.scene, "question", None)
            return question and question.prompt.why == why and self.app.scene.deaf_for <= 0

        self.until(has_come)
        return self.app.scene

    def set_off(self, ann):
        self.say(ann, "wormholes.enter", ENTER)
        self.say(ann, "wormholes.launch", Fleet(moves_to(GATE, {"blue 1": 3}), "green wormhole"))

    def drag_in(self, ships=3):
        self.asked("wormholes.enter")
        for _ in range(ships):
            self.hands.drag(("stack", "blue 1", "blue"), ("place", "green wormhole"))

    def launch_red(self, cy):
        """Which brings table B to a safe point, with two ships to freeze."""
        self.until(lambda: cy.lobby.link.pending)
        self.say(cy, "launch", Fleet(moves_to(GATE, {"red 1": 2}), "yellow 1"))


@pytest.fixture
def example(lan, tmp_path):
    return Example(lan, tmp_path)
