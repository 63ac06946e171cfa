"""The authority for one of two linked tables. Like the plain host it has no sockets and no clock."""

from collections.abc import Callable
from functools import partial
from math import isinf
from pathlib import Path

from msgspec.structs import replace

from client.net.api import HostSetup, LinkSetup, Lobby, TableRules
from client.net.host import Host
from client.net.hosted_game import Follower, HostedGame, Peer
from client.net.lan_table import LanTable
from client.net.link import keepsake
from client.net.link.company import Company
from client.net.link.game import LinkedGame
from client.net.link.messages import Farewell, Keepsake, Lineup, LinkHello, Spoken, Step, Talk
from client.net.link.record import LinkRecord
from client.net.link.relay import Relay
from client.net.link.table import LinkedTable, linked_plan
from client.net.link.telling import status_of
from client.net.messages import Listing, Move, Request, Say, ShareHand
from client.net.roster import HOST_ID, Person, Roster
from client.net.text import clean_name
from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.core.names import BadInput
from engine.encounter.link.coordinator import SEVER_SECONDS
from engine.encounter.link.ledger import Ledger
from engine.encounter.link.tables import BadLink
from engine.encounter.places import Colour

LAST_CALL_SECONDS = 5.0
"""How long two finished tables stay open for a guest who has not heard the result."""
AT_THIS_SCREEN = b"the host's screen"
"""The key of someone who shares it. No guest's can be so short."""


class LinkedHost(Host):
    game: LinkedGame | None

    def __init__(self, setup: HostSetup, link: LinkSetup, roster: Roster, resumed: LinkedTable | None = None) -> None:
        ledger = Ledger(end="A" if link.address is None else "B", show_hands=link.show_hands)
        # A saved lobby keeps the table's name, so a host killed just as the other started is still its partner.
        self.record = resumed.record if resumed else LinkRecord(ledger=ledger, game=roster.table, teams=link.teams)
        self.record.setup = self.link_setup = link
        self.link_problem = ""
        """Why the latest attempt to link failed."""
        self.beside_the_other = link.second_table
        """Both tables run on this computer."""
        self.lobby_closed: Callable[[Path], None] = lambda save: None
        self._link: Peer | None = None
        self._partner = ""
        self._relay: Relay | None = None
        self._company: Company | None = None
        self._next: GamePlan | None = None
        self._lineup_told: Lineup | None = None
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
        self.link_problem, self._lineup_told = "", None
        self._announce("The other table is linked.")
        self._tell_lineup()

    def link_down(self, link: Peer) -> None:
        if link is not self._link:
            return
        self._link, self._down_for = None, 0.0
        if self._relay:
            self._relay.close()
            self._relay = None
        if self.game:
            self.game.table.tell_link(self.game.table.link.lost)
        else:
            self.record.far = {}
        if not self.record.parted:
            self._announce("The link to the other table is lost.")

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

    def set_teams(self, teams: bool, show_hands: bool) -> None:
        self._in_lobby()
        self.record.teams, self.record.ledger.show_hands = teams, show_hands
        self.record.setup = self.link_setup = replace(self.link_setup, teams=teams, show_hands=show_hands)
        self._compare_again()

    def configure(self, rules: TableRules) -> None:
        before = self.hello()
        super().configure(rules)
        if self.hello() != before:
            self._compare_again()

    def _compare_again(self) -> None:
        if link := self._link:
            self.link_down(link)
            link.dismiss("The other table has changed its rules.", final=False)

    def _announce(self, text: str) -> None:
        if not self.beside_the_other:
            self._chat.announce(text)

    def sever(self) -> None:
        if not (self.game and self.game.table.link.may_sever()):
            raise BadInput("The tables can be severed only once the link has been down for two minutes.")
        self.game.table.tell_link(self.game.table.link.sever)
        self._chat.announce("The tables are severed. Bots play for those who cannot be reached.")

    def may_close(self) -> bool:
        """Once this table's game is over: whether the other can do without it, or has been gone too long."""
        gone = self._link is None and (self.record.ledger.severed or self._down_for >= self.link_setup.patience)
        return gone or (self.record.parted and (self._said_farewell or self._link is None))

    def _take_in(self, talk: Talk) -> None:
        game = self.game
        if isinstance(talk, Lineup):
            self._hear_lineup(talk)
        elif not (game and self._relay and self._company):
            raise BadLink("news of a game that has not started")
        elif isinstance(talk, Step):
            game.table.tell_link(partial(game.table.link.receive, talk.message))
            self._company.pass_on_whispers()
        elif isinstance(talk, Spoken):
            self._company.hear(talk)
        elif isinstance(talk, Keepsake):
            if self.save_path and game.table.over and not self.beside_the_other:
                keepsake.keep(talk, self.save_path)
        elif isinstance(talk, Farewell):
            game.table.tell_link(partial(setattr, self.record, "parted", True))
        else:
            self._relay.hear(talk)

    def _hear_lineup(self, lineup: Lineup) -> None:
        far = {colour: Sitter(clean_name(s.name), s.bot[:64]) for colour, s in lineup.sitters.items()}
        if list(far) != self._colours():
            raise BadLink("a lineup of other colours")
        if self.game and any(s.bot != self.record.far[colour].bot for colour, s in far.items()):
            raise BadLink("a lineup with people in other seats than when the game began")
        self.record.far = far
        self._start_if_both_are_ready()

    def _tell_lineup(self) -> None:
        lineup = Lineup(dict(self.record.home))
        if self._link and lineup.sitters and lineup != self._lineup_told:
            self._lineup_told = lineup
            self._link.send(lineup)

    # Time, and news

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._down_for += 0 if self._link else seconds
        game, setup = self.game, self.link_setup
        if game:
            hurried = self.setup.fast and not self.beside_the_other
            game.table.link.keeps_pace = not hurried and game.table.only_bots_here()
            game.table.tell_link(partial(game.table.link.elapse, seconds))
            self._both_over_for += seconds if game.table.over and self.record.ledger.theirs.finished else 0
        if self._link or self.record.ledger.severed or (game and game.table.over):
            return
        if game and setup.sever:
            if game.table.link.may_sever():
                self.sever()
        elif isinf(setup.patience):
            return
        elif game.table.needs_the_link() if game else setup.address is not None:
            patience = SEVER_SECONDS if setup.address is None else setup.patience
            if self._down_for > patience:
                failed = f"regain the link in {patience:g} s" if game else f"link in {patience:g} s"
                self.give_up(f"Could not {failed}. {self.link_problem}".strip())

    def give_up(self, reason: str) -> None:
        self._peers[HOST_ID].dismiss(reason)

    def publish(self) -> None:
        if self._company and self.record.teams:
            self._company.show_hands(self._relay.willing_visitors() if self._relay else [])
        super().publish()
        self._tell_lineup()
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
        if link and self._relay and not self._said_farewell and self._everyone_knows_the_result(game):
            self._said_farewell = True
            if not self.beside_the_other and (save := keepsake.wrap(game.table.contents())):
                link.send(save)
            link.send(Farewell())

    def _everyone_knows_the_result(self, game: LinkedGame) -> bool:
        if not game.table.over or not self.record.ledger.theirs.finished:
            return False
        own = [person.seat for person in self.roster.people if person.seat]
        told = all(seat in (game.saw_the_end_afar if game.is_swapped(seat) else game.saw_the_end) for seat in own)
        return told or self._both_over_for >= LAST_CALL_SECONDS

    def listing(self) -> Listing:
        offered = self._link is None and not self.game and not self.beside_the_other
        return replace(super().listing(), link_port=(self.link_setup.port or 0) * offered)

    def lobby(self) -> Lobby:
        for person in self.roster.people:
            person.ready |= person.key == AT_THIS_SCREEN  # The host speaks for them.
        lobby = super().lobby()
        seats = tuple(replace(seat, vacant=False) if self._is_a_bots(seat.colour) else seat for seat in lobby.seats)
        table = self.game.table if self.game else None
        return replace(lobby, seats=seats, link=status_of(self.record, table, bool(self._link), self.link_problem))

    def _as_told_to(self, member: int, lobby: Lobby) -> Lobby:
        seat = self.roster.with_id(member).seat
        if not (seat and self._company and lobby.link and lobby.link.teams):
            return lobby
        sharing, hand = seat in self.record.sharing, self._company.teammates_hand(seat)
        return replace(lobby, link=replace(lobby.link, sharing=sharing, teammates_hand=hand))

    # People

    def seat_neighbour(self, name: str, peer: Peer) -> None:
        """Someone who shares the host's screen."""
        self._in_lobby()
        if not (free := self._free_seats()):
            raise BadInput("There is no free seat.")
        self._connect(self.roster.add(name, AT_THIS_SCREEN, free[0]), peer)

    def readmit_neighbour(self, person: Person, peer: Peer) -> None:
        self._connect(person, peer)

    def give_seat(self, seat: Colour, member: int) -> None:
        if self._is_a_bots(seat):
            raise BadInput("That is not a person's seat.")
        super().give_seat(seat, member)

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
        away = person.seat if self.game and self.game.is_swapped(person.seat) else None
        if self._relay and away and isinstance(request, Move):
            self._relay.forward(away, request)
        elif self._company and isinstance(request, Say):
            self._company.say(person, request, self._link.send if self._link and self._relay else None)
        elif self._company and isinstance(request, ShareHand):
            self._company.share(person, request.on)
        else:
            super()._grant(person, request)

    # The game

    def _start(self) -> None:
        if self.game:
            raise BadInput("A linked table has no rematch.")
        if not self._next:
            self._next = self._plan()
            self.record.home = dict(self._next.sitters)
            self._tell_lineup()
            if self.save_path:
                self.lobby_closed(self.save_path)
        self._start_if_both_are_ready()

    def _start_if_both_are_ready(self) -> None:
        """Or take up the link again, for a game that has started."""
        if not (self._link and self.record.far):
            return
        if self._next and not self.game:
            self.record.partner = self._partner
            self._open(LinkedTable(linked_plan(self._next, self.record), self.save_path, record=self.record))
        if self.game and not self._relay:
            self._relay = Relay(self.game, self._link)
            self.game.table.tell_link(self.game.table.link.connected)

    def _game_of(self, table: LanTable) -> HostedGame:
        assert isinstance(table, LinkedTable)
        table.link.patience = self.link_setup.jump_seconds
        game = LinkedGame(table)
        self._company = Company(game, self.roster, self._chat)
        return game

    def _free_seats(self) -> list[Colour]:
        return [seat for seat in super()._free_seats() if not self._is_a_bots(seat)]

    def _is_a_bots(self, seat: Colour) -> bool:
        """The table holds it as a person's all the same, if one may come to it from the other."""
        return seat in self.record.home and bool(self.record.home[seat].bot)

    def _in_lobby(self) -> None:
        if self.record.home:
            raise BadInput("The game has already started.")
