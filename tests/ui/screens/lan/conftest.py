"""The screens against real tables on loopback. The other people are bare rooms, with no window."""

import time

import pytest

from client.net.api import HostSetup, JoinSetup
from client.net.guest import join_table
from client.net.hosting import open_table
from client.ui.screens.lan.join import JoinScene
from client.ui.screens.lan.table import LanTableScene
from engine.bots.asking import ask
from engine.bots.levels import make_bot

LOOPBACK = "127.0.0.1"
CODE = "ABC-234"


class Lan:
    def __init__(self, user):
        self.user, self.app = user, user.app
        self.rooms = []

    def until(self, happened):
        deadline = time.monotonic() + 60
        while True:
            for room in self.rooms:
                room.poll()
                if table := room.table():
                    table.take_events()
                    table.tick(0, True)
            self.app.frame(0.2)
            if result := happened():
                self.app.frame(0)
                return result
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.005)

    def other_host(self, **setup):
        self.rooms.append(open_table(HostSetup(**{"name": "Hal", "port": 0, "code": CODE} | setup, bind=LOOPBACK)))
        return self.rooms[-1]

    def other_guest(self, name, **setup):
        visit = self.app.scene.visit
        room = join_table(JoinSetup(address=visit.addresses[0], code=visit.code, name=name, **setup))
        self.rooms.append(room)
        self.until(lambda: room.me and room.me.id in [member.id for member in visit.lobby.members])
        return room

    def join(self, host, name="Gus", **setup):
        scene = self.user.show(JoinScene(self.app))
        scene.join(JoinSetup(address=host.addresses[0], code=CODE, name=name, **setup))
        self.until(lambda: self.app.scene is not scene)
        return self.app.scene

    def at_table(self, *others):
        """Wait for the game, and have everyone take the first alien on offer."""
        self.until(lambda: isinstance(self.app.scene, LanTableScene))
        scene = self.app.scene

        def chosen():
            for room in others:
                self.answer(room, only="alien")
            if scene.alien_choice and scene.deaf_for <= 0 and self.user.sees(first := ("alien", _first(scene))):
                self.user.click(first, "go on")
            # Not the phase, which stays "setup" while an alien's own first question is open.
            seated = all(status.powers for status in scene.view.players.values())
            return seated and scene.playback.caught_up and scene.deaf_for <= 0

        self.until(chosen)
        return scene

    def answer(self, room, only=None):
        table = room.table()
        question = table and table.open_question()
        if question and not table.obstacle and only in (None, question.prompt.why):
            reply = ask(make_bot("casual", 0, table.seat), question.prompt, lambda: table.view)
            table.answer(table.seat, question.number, reply.answer)


def _first(scene):
    return scene.question.prompt.first_legal()


@pytest.fixture
def lan(user):
    user.app.bind, user.app.fast = LOOPBACK, True
    lan = Lan(user)
    yield lan
    for room in lan.rooms:
        room.close()
