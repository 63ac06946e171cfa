"""A host and its members joined by function calls in place of sockets, on a clock that the test turns."""

import json
import time
from hashlib import sha256
from unittest.mock import Mock, patch

from client.net import wire
from client.net.api import HostSetup, TableRules
from client.net.host import Host
from client.net.messages import Hello, News, Request
from client.net.room import LinkChanged, RoomCopy
from client.net.roster import Roster
from client.table.plan import GamePlan
from engine.bots.asking import ask, next_prompt
from engine.bots.levels import make_bot
from engine.encounter.options import Options
from engine.encounter.referee import position

TICK = 0.05


class Member(RoomCopy):
    """Both ends of one connection. Every message crosses as bytes, under the real limits."""

    def __init__(self, wired, name):
        super().__init__(self.request)
        self.wired, self.name = wired, name
        self.received = []
        """Each payload, with the time at which it came."""
        self.watching = True
        self.waiting_bytes = 0

    def request(self, request):
        self.wired.host.hear(self, wire.decode(wire.encode(request), Request, wire.FROM_GUEST))

    def send(self, message):
        payload = wire.encode(message)
        assert len(payload) <= wire.FROM_HOST.size
        self.received.append((round(self.wired.now, 3), payload))
        self.deliver(wire.decode(payload, News, wire.FROM_HOST))

    def backlog(self):
        return self.waiting_bytes

    def credit(self, messages):
        pass

    def dismiss(self, reason, final=True):
        self.deliver(LinkChanged("ended", reason))

    @property
    def question(self):
        return self.table() and self.table().open_question()

    def look(self):
        return self.table().view

    def answer(self, answer):
        self.table().answer(self.me.seat, self.question.number, answer)
        self.wired.step(0)


class Wired:
    def __init__(self, players=3, seed=1, fast=False, pace=0.0, options=None, bots=None, **rules):
        rules = TableRules(options=options or Options(players=players), **rules)
        roster = Roster(table="test", code="TEST", bind="", port=0, rules=rules, bots=bots or {})
        self.host = Host(HostSetup(seed=seed, fast=fast, pace=pace), roster)
        self.members, self.now = [], 0.0
        self._bot = make_bot("random", seed, "")

    @property
    def table(self):
        return self.host.game.table

    def join(self, name, token=None, **hello):
        member = Member(self, name)
        self.members.append(member)
        member.deliver(LinkChanged("connected"))
        self.host.admit(member, Hello(sha256(ascii(token or name).encode()).digest(), name, **hello))
        self.step(0)
        return member

    def drop(self, member):
        self.members.remove(member)
        self.host.lose(member)
        self.step(0)

    def start(self):
        for member in self.members:
            member.set_ready(True)
        self.host.start()
        self.step(0)

    def start_at(self, red=(), blue=(), green=(), aliens=None):
        """Red attacks Blue with attack 10 against attack 8, unless their hands begin with other encounter cards."""
        text = '[encounter]\noffense = "red"\ndefense = "blue"\n'
        for colour, hand in {"red": [*red, "attack 10"], "blue": [*blue, "attack 8"], "green": [*green]}.items():
            text += f"[players.{colour}]\nhand = {json.dumps(hand or ['attack 4'])}\n"
            text += f'alien = "{aliens[colour]}"\n' if colour in (aliens or {}) else ""
        with (
            patch("client.net.host.GamePlan", lambda *plan: GamePlan(*plan, position=position(text))),
            # Only there: autosaves that shared a name would trip over each other.
            patch("client.net.hosted_game.secrets", Mock(token_hex=lambda _: "run")),
        ):
            self.start()

    def step(self, seconds=TICK):
        self.now += seconds
        self.host.tick(seconds)
        self.host.publish()
        for member in self.members:
            member.poll()
            if member.watching and (table := member.table()):
                table.take_events()
                table.tick(seconds, True)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.step()

    def play(self, until=None, answer=None):
        """People answer at random, unless `answer(prompt)` is given."""
        for _ in range(50_000):
            if until() if until else self.table.over:
                self.step(0)
                return
            asked = next((m for m in self.members if m.question and next_prompt([m.question.prompt])), None)
            if asked:
                prompt = asked.question.prompt
                asked.answer(answer(prompt) if answer else ask(self._bot, prompt, asked.look).answer)
            else:
                self.step()
        raise AssertionError(f"the table is stuck at {self.table.match.pending}")


def seated(count=3, **more):
    wired = Wired(**more)
    return wired, *(wired.join(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")[:count])


def least(prompt):
    return prompt.among[:1] if prompt.why == "encounter card" else prompt.first_legal()


def until(done, *rooms):
    """For real sockets: poll until `done()`."""
    deadline = time.monotonic() + 30
    while True:
        for room in rooms:
            room.poll()
        if result := done():
            return result
        assert time.monotonic() < deadline, [(room.status, room.problem) for room in rooms]
        time.sleep(0.002)
