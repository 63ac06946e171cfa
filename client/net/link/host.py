"""The authority for one of two linked tables. Like the plain host it has no sockets and no clock."""

import secrets
from functools import partial

from client.net.api import PHRASES, ChatLine, HostSetup, LinkSetup
from client.net.host import Host
from client.net.hosted_game import Follower, HostedGame, Peer
from client.net.lan_table import LanTable
from client.net.link.game import LinkedGame
from client.net.link.messages import Farewell, Lineup, LinkHello, Step, Talk
from client.net.link.record import LinkRecord
from client.net.link.relay import Relay
from client.net.link.table import LinkedTable, linked_plan
from client.net.messages import Hello, Move, Request, Say
from client.net.roster import HOST_ID, Person, Roster
from client.net.text import clean_name, clean_text
from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.core.names import BadInput
from engine.encounter.link.coordinator import SEVER_SECONDS
from engine.encounter.link.ledger import Ledger
from engine.encounter.link.tables import BadLink
from engine.encounter.places import Colour

LAST_CALL_SECONDS = 5.0
"""How long two finished tables stay open for a guest who has not heard the result."""
NO_WINDOWS = "A window at a linked table is not in this version."


class LinkedHost(Host):
    game: LinkedGame | None

    def __init__(self, setup: HostSetup, link: LinkSetup, roster: Roster, resumed: LinkedTable | None = None) -> None:
        ledger = Ledger(end="A" if link.address is None else "B")
        fresh = LinkRecord(ledger=ledger, game=secrets.token_hex(16), teams=link.teams)
        self.record = resumed.record if resumed else fresh
        self.link_problem = ""
        """Why the latest attempt to link failed."""
        self.may_sever_later = link.sever
        self._link_setup = link
        self._link: Peer | None = None
        self._partner = ""
        self._relay: Relay | None = None
        self._next: GamePlan | None = None
        self._down_for = self._both_over_for = 0.0
        self._said_farewell = False
        super().__init__(setup, roster, resumed)

    # The link

    def hello(self) -> LinkHello:
        return self.record.hello(self.roster.rules.options)

    def objection(self, hello: LinkHello) -> str:
        return self.record.objection(self.roster.rules.options, hello)

    def link_up(self, link: Peer, hello: LinkHello) -> None:
        if old := self._link:
            self.link_down(old)
            old.dismiss("The link has been opened again.", final=False)
        if problem := self.objection(hello):  # The table may have started since the greeting.
            link.dismiss(problem)
            return
        self._link, self._partner, self._said_farewell = link, hello.game, False
        self._chat.announce("The other table is linked.")
        if self.record.home:
            link.send(Lineup(self.record.home))
        if self.game:
            self._connect_table(self.game, link)
        else:
            self.record.far = {}

    def link_down(self, link: Peer) -> None:
        if link is not self._link:
            return
        self._link, self._down_for = None, 0.0
        if self._relay:
            self._relay.close()
            self._relay = None
        if self.game:
            self.game.table.tell_link(self.game.table.link.lost)
        if not self.record.parted:
            self._chat.announce("The link to the other table is lost.")

    def hear_link(self, link: Peer, talk: Talk) -> None:
        if link is not self._link:
            return
        try:
            self._take_in(talk)
        except BadLink as fault:
            self.link_down(link)
            link.dismiss(f"The other host cut the link after {fault}.")

    def link_refused(self, problem: str) -> None:
        if problem != self.link_problem:
            self.link_problem = problem
            self._chat.announce(f"The tables were not linked. {problem}")

    def sever(self) -> None:
        """Raises IllegalAnswer until the link has been down for long enough."""
        assert self.game
        self.game.table.tell_link(self.game.table.link.sever)
        self._chat.announce("The tables are severed. Bots play for those who cannot be reached.")

    def may_close(self) -> bool:
        """Once this table's game is over: whether the other can do without it, or has been gone too long."""
        gone = self._link is None and (self.record.ledger.severed or self._down_for >= self._link_setup.patience)
        return gone or (self.record.parted and (self._said_farewell or self._link is None))

    def _take_in(self, talk: Talk) -> None:
        if isinstance(talk, Lineup):
            if list(talk.sitters) != self._colours():
                raise BadLink("a lineup of other colours")
            if not self.game:
                self.record.far = {c: Sitter(clean_name(s.name), s.bot[:64]) for c, s in talk.sitters.items()}
                self._start_if_both_are_ready()
        elif not self.game or not self._relay:
            raise BadLink("news of a game that has not started")
        elif isinstance(talk, Step):
            self.game.table.tell_link(partial(self.game.table.link.receive, talk.message))
            self._pass_on_whispers(self.game.table)
        elif isinstance(talk, Farewell):
            self.game.table.tell_link(partial(setattr, self.record, "parted", True))
        else:
            self._relay.hear(talk)

    def _connect_table(self, game: LinkedGame, link: Peer) -> None:
        self._relay = Relay(game, link)
        game.table.tell_link(game.table.link.connected)

    # Time, and news

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._down_for += 0 if self._link else seconds
        game, setup = self.game, self._link_setup
        if game:
            game.table.tell_link(partial(game.table.link.elapse, seconds))
            self._both_over_for += seconds if game.table.over and self.record.ledger.theirs.finished else 0
        if self._link or self.record.ledger.severed or (game and game.table.over):
            return
        if game and setup.sever:
            if game.table.link.may_sever():
                self.sever()
        elif game.table.needs_the_link() if game else setup.address is not None:
            patience = SEVER_SECONDS if setup.address is None else setup.patience
            if self._down_for > patience:
                failed = f"regain the link in {patience:g} s" if game else f"link in {patience:g} s"
                self.give_up(f"Could not {failed}. {self.link_problem}".strip())

    def give_up(self, reason: str) -> None:
        self._peers[HOST_ID].dismiss(reason)

    def publish(self) -> None:
        super().publish()
        game, link = self.game, self._link
        if not game:
            return
        # Seating someone gives the table nothing to save, so the newcomers can be told at once.
        self._seat_own_people(game)
        if link and self._relay:
            for message in game.table.link.take_messages():
                link.send(Step(message))
            people = {person.seat: person.id for person in self.roster.people if person.seat}
            peers = {seat: self._peers[member] for seat, member in people.items() if member in self._peers}
            self._relay.update(peers, lambda seat: people[seat] in self._eager, self.roster.covered)
        if any(follower.standing is None for follower in game.followers.values()):
            game.publish()
        if link and not self._said_farewell and self._everyone_knows_the_result(game):
            self._said_farewell = True
            link.send(Farewell())

    def _everyone_knows_the_result(self, game: LinkedGame) -> bool:
        if not game.table.over or not self.record.ledger.theirs.finished:
            return False
        own = [person.seat for person in self.roster.people if person.seat]
        told = all(seat in (game.saw_the_end_afar if game.is_swapped(seat) else game.saw_the_end) for seat in own)
        return told or self._both_over_for >= LAST_CALL_SECONDS

    # People

    def admit(self, peer: Peer, hello: Hello) -> None:
        if hello.headless:
            super().admit(peer, hello)
        else:
            peer.dismiss(NO_WINDOWS)

    def _seat_own_people(self, game: LinkedGame) -> None:
        for person in self.roster.people:
            if person.id not in game.followers:
                self._follow(person)

    def _follow(self, person: Person, sitting: str = "", heard: int = 0) -> None:
        game, peer = self.game, self._peers.get(person.id)
        if game and not game.is_swapped(person.seat):
            super()._follow(person, sitting, heard)
        elif game and peer and self.record.ledger.severed:  # Its seat is out of reach for good, so it may watch.
            game.follow(person.id, Follower(peer, None, awaited=False), sitting, heard)

    def _grant(self, person: Person, request: Request) -> None:
        if (
            self._relay
            and self.game
            and person.seat
            and self.game.is_swapped(person.seat)
            and isinstance(request, Move)
        ):
            self._relay.forward(person.seat, request)
        else:
            super()._grant(person, request)

    def _say(self, person: Person, said: Say) -> None:
        """In teams, a whisper to one's own colour goes to the teammate."""
        seat, table = person.seat, self.game.table if self.game else None
        to_teammate = self.record.teams and seat is not None and said.to == seat
        if to_teammate and not (table and table.link.up):
            raise BadInput("Your teammate cannot be reached now.")
        super()._say(person, said)
        if table and seat and to_teammate:
            table.link.huddle.whisper(seat, PHRASES.get(said.phrase) or said.text)

    def _pass_on_whispers(self, table: LinkedTable) -> None:
        for seat, teammate in self.record.far.items():
            for text in filter(None, map(clean_text, table.link.huddle.take_whispers(seat))):
                if person := self.roster.at(seat):
                    self._chat.pass_on(ChatLine(text, teammate.name, seat, seat), person)

    # The game

    def _start(self) -> None:
        if self.game:
            raise BadInput("A linked table has no rematch.")
        if not self._next:
            self._next = self._plan()
            self.record.home = dict(self._next.sitters)
            if self._link:
                self._link.send(Lineup(self.record.home))
        self._start_if_both_are_ready()

    def _start_if_both_are_ready(self) -> None:
        if self._next and self._link and self.record.far:
            self.record.partner = self._partner
            self._open(LinkedTable(linked_plan(self._next, self.record), self.save_path, record=self.record))
            assert self.game
            self._connect_table(self.game, self._link)

    def _game_of(self, table: LanTable) -> HostedGame:
        assert isinstance(table, LinkedTable)
        return LinkedGame(table)

    def _free_seats(self) -> list[Colour]:
        home = self.record.home
        return [seat for seat in super()._free_seats() if not home or not home[seat].bot]

    def _in_lobby(self) -> None:
        if self.record.home:
            raise BadInput("The game has already started.")
