"""Two linked hosts and their guests, joined by function calls, on a clock that the test turns."""

from collections import deque

from client.net import wire
from client.net.api import HostSetup, LinkSetup, TableRules
from client.net.hosting import resumed
from client.net.link.host import LinkedHost
from client.net.link.messages import Step, Talk
from client.net.link.record import LinkRecord
from client.net.link.table import LinkedTable, linked_plan
from client.net.room import LinkChanged
from client.net.roster import Roster, saved_roster
from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.encounter.link.ledger import Ledger
from engine.encounter.options import Options
from tests.engine.encounter.link.pair import at_a, at_b
from tests.net.wired import TICK, Member, Wired

LINKS = {"A": {"port": 0}, "B": {"address": "127.0.0.1:1"}}


def save_the_example(
    folder, teams=False, at_b_too=(("red", "Cy"), ("blue", "Bob")), at_a_too=(), ships=(), offense_at_b="red"
):
    """Ann is about to draw a wormhole at A. At B, Bob is Blue, and Cy, who is Red, is about to launch."""
    draws = ("yellow" if offense_at_b == "red" else "blue", "most cards", "blue", "green")
    states = {
        "A": at_a(aliens={"blue": "Clone"}, hands={"blue": ["attack 20", "morph"]}, teams=teams),
        "B": at_b(
            offense_at_b, draws, aliens={"blue": "Zombie"}, hands={"blue": ["attack 1"]}, teams=teams, ships=ships
        ),
    }
    bots = {colour: Sitter(colour.title(), "casual") for colour in Options().colours}
    people = {"A": (("blue", "Ann"), *at_a_too), "B": at_b_too}
    sitters = {end: bots | {colour: Sitter(name) for colour, name in people[end]} for end in "AB"}
    for end, other in ("AB", "BA"):
        record = LinkRecord(
            ledger=Ledger(end=end), game=end, partner=other, teams=teams, home=sitters[end], far=sitters[other]
        )
        plan = linked_plan(GamePlan(Options(), 1, sitters[end], position=states[end]), record)
        LinkedTable(plan, folder / end, record=record).close()
    return folder / "A", folder / "B"


class Side(Wired):
    """One host. It is also the link's peer, as that host holds it."""

    def __init__(self, end, save, options=None, seed=1, guests=0, fast=True, seated=False, **link):
        self.end, self.save, self.members, self.now, self.outbox = end, save, [], 0.0, deque()
        self.refusal = ""
        self._setup = HostSetup(seed=seed, fast=fast, guests=guests, seated=seated, save_to=save)
        self._link, self._rules = LinkSetup(**LINKS[end], **link), TableRules(options=options or Options())
        self._open()

    def _open(self):
        roster = (self.save.exists() and saved_roster(self.save)) or Roster(
            table=self.save.name, code="TEST", bind="", port=0, rules=self._rules
        )
        table = resumed(LinkedTable, self.save, roster) if self.save.exists() else None
        self.host = LinkedHost(self._setup, self._link, roster, table)
        self.screen = Member(self, "Host")
        self.members = [self.screen]
        self.screen.deliver(LinkChanged("connected"))
        self.host.admit_host(self.screen)

    def restart(self):
        """The guests come back as they were; the new connections, by name."""
        names = [member.name for member in self.members[1:]]
        self.table.close()
        self._open()
        return {name: self.join(name) for name in names}

    def join(self, name, **hello):
        return super().join(name, **{"headless": True, "eager": True} | hello)

    def send(self, talk):
        self.outbox.append(wire.encode(talk))

    def backlog(self):
        return 0

    def dismiss(self, reason, final=True):
        self.refusal = reason


class Linked:
    def __init__(self, a, b):
        self.a, self.b = a, b
        self.delivered = []
        self.held, self.holding = (), False
        """A kind of step that is not let through, and whether one has come."""

    def connect(self):
        hellos = self.b.host.hello(), self.a.host.hello()
        for side, hello in zip((self.a, self.b), hellos, strict=True):
            side.host.link_up(side, hello)

    def cut(self):
        for side in (self.a, self.b):
            side.outbox.clear()
            side.host.link_down(side)

    def step(self, seconds=TICK):
        """Each way, at most one message."""
        for side, other in ((self.a, self.b), (self.b, self.a)):
            side.step(seconds)
            if side.outbox:
                talk = wire.decode(side.outbox[0], Talk, wire.FROM_HOST)
                if isinstance(talk, Step) and isinstance(talk.message, self.held):
                    self.holding = True
                    continue
                side.outbox.popleft()
                self.delivered.append(talk)
                other.host.hear_link(other, talk)

    def until(self, done, play=None):
        """`play(member)` is called for each guest who has a question."""
        for _ in range(10_000):
            if result := done():
                return result
            self.step()
            for member in (*self.a.members, *self.b.members) if play else ():
                if member.question:
                    play(member)
        a, b = (side.table.match.pending or "the end of its game" for side in (self.a, self.b))
        raise AssertionError(f"it never came about: A is at {a}, and B at {b}")

    def asked(self, member, why):
        return self.until(lambda: member.question and member.question.prompt.why == why and member.question.prompt)

    def over(self):
        return self.a.host.may_close() and self.b.host.may_close()
