"""The authority for one LAN table, from its lobby to its last rematch. No sockets and no clock, so tests can drive it.

A request that cannot be met raises BadInput, whose message goes to whoever asked.
"""

import secrets
from math import inf
from pathlib import Path

from msgspec.structs import replace

from client.net.api import PHRASES, ChatLine, HostSetup, Lobby, TableRules
from client.net.chat import Chatter
from client.net.hosted_game import Follower, HostedGame, Peer
from client.net.lan_table import LanTable
from client.net.messages import CoverMe, Hello, Listing, Notice, Ready, Rename, Request, Roll, Say, ShareHand, Sit
from client.net.roster import HOST_ID, MOST_MEMBERS, Person, Roster, key_of
from client.saves.shelf import new_autosave_path
from client.table.connection import Sitter
from client.table.plan import GamePlan, skirmish_plan
from client.table.table import SAID
from engine.core.names import BadInput
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.places import Colour
from engine.spectrum import state as spectrum

_REMOVED = "The host has removed you from the table."
_KEPT = "Seats are kept for {}: join under that name from the same computer, or ask the host for the seat."


class Host:
    def __init__(self, setup: HostSetup, roster: Roster, resumed: LanTable | None = None) -> None:
        self.roster = roster
        self.game: HostedGame | None = None
        self.save_path: Path | None = setup.resume
        self.opens_again = False
        """Its guests are to come back once it has closed."""
        self.setup = setup
        self._peers: dict[int, Peer] = {}
        self._eager: set[int] = set()
        self._told: dict[int, Lobby] = {}
        self._now = 0.0
        self._chat = Chatter(self._peers, lambda: self._now)
        self._shown_rules = _public(roster.rules)
        if resumed:
            self._open(resumed)

    # Coming and going

    def admit_host(self, peer: Peer) -> None:
        """The host's own window is a member like any other, whose messages cross no socket."""
        roster = self.roster
        person = next((person for person in roster.people if person.id == HOST_ID), None)
        if person is None:
            seat = next(iter(self._free_seats()), None) if self.setup.seated else None
            person = Person(id=HOST_ID, name=roster.free_name(self.setup.name), seat=seat)
            roster.people.insert(0, person)
        elif person.seat and not self.setup.seated and person.seat not in roster.covered:
            roster.covered.append(person.seat)
        self._seats_changed()
        self._connect(person, peer)

    def admit(self, peer: Peer, hello: Hello) -> None:
        roster, key = self.roster, key_of(hello.token)
        person = roster.with_key(key)
        seat = None if hello.watch else next(iter(self._free_seats()), None)
        if person:
            self._dismiss(person, "Your seat has been opened somewhere else.")
            self._chat.announce(f"{person.name} is back.")
        elif refusal := self._refusal(key, seat):
            peer.dismiss(refusal)
            return
        else:
            person = roster.add(hello.name, key, seat)
            self._chat.announce(f"{person.name} {'has joined' if seat else 'is watching'}.")
            if seat:
                self._seats_changed()
            elif not hello.watch and (away := [p.name for p in roster.people if p.seat and p.id not in self._peers]):
                self._chat.announce(_KEPT.format(" and ".join(away)))
        (self._eager.add if hello.eager else self._eager.discard)(person.id)
        self._connect(person, peer, hello.sitting, hello.heard)

    def lose(self, peer: Peer) -> None:
        if person := self._person(peer):
            self._disconnect(person)
            if self.game and person.seat:
                # From here, someone who chose to leave looks like someone who was cut off.
                news = "has left" if self.game.table.over else "is offline. The seat is kept for them"
                self._chat.announce(f"{person.name} {news}.")
            else:
                self.roster.people.remove(person)
                self._eager.discard(person.id)
                self._chat.announce(f"{person.name} has left.")

    def close(self) -> None:
        unfinished = self.opens_again or (self.game is not None and not self.game.table.over)
        for member, peer in self._peers.items():
            if member != HOST_ID:
                peer.dismiss("The host has closed the table.", final=not unfinished)
        if self.game:
            self.game.table.close()

    def _refusal(self, key: bytes, seat: Colour | None) -> str:
        if key in self.roster.banned:
            return _REMOVED
        if seat is None and not self.roster.rules.spectators:
            return "The table has no seat for you, and takes no spectators."
        watching = sum(not person.seat for person in self.roster.people)
        return "The table is full." if seat is None and watching >= MOST_MEMBERS - len(self._colours()) else ""

    def _connect(self, person: Person, peer: Peer, sitting: str = "", heard: int = 0) -> None:
        self._peers[person.id] = peer
        self._call_roll()
        self._chat.catch_up(person.id)
        self._follow(person, sitting, heard)

    def _follow(self, person: Person, sitting: str = "", heard: int = 0) -> None:
        if self.game and (peer := self._peers.get(person.id)):
            if person.seat:
                self.game.table.wishes(person.seat).usual = "always" if person.id in self._eager else "when it matters"
            awaited = bool(person.seat) or person.id == HOST_ID
            headless = person.id == HOST_ID and not self.setup.seated
            follower = Follower(peer, person.seat, awaited, spectator=not person.seat and not headless)
            self.game.follow(person.id, follower, sitting, heard)

    def _dismiss(self, person: Person, reason: str) -> None:
        if peer := self._peers.get(person.id):
            self._disconnect(person)
            peer.dismiss(reason)

    def _disconnect(self, person: Person) -> None:
        del self._peers[person.id]
        self._told.pop(person.id, None)
        if self.game:
            self.game.followers.pop(person.id, None)

    def _person(self, peer: Peer) -> Person | None:
        return next((person for person in self.roster.people if self._peers.get(person.id) is peer), None)

    # What anyone may ask

    def hear(self, peer: Peer, request: Request) -> None:
        if person := self._person(peer):
            try:
                self._grant(person, request)
            except BadInput as refusal:
                peer.send(Notice(str(refusal)))

    def _grant(self, person: Person, request: Request) -> None:
        if isinstance(request, Sit):
            self._sit(person, request.seat)
        elif isinstance(request, Rename):
            self._in_lobby()
            person.name = self.roster.free_name(request.name, person)
        elif isinstance(request, Ready):
            person.ready = request.on
        elif isinstance(request, Say):
            self._say(person, request)
        elif isinstance(request, CoverMe):
            self._chat.ration(person)  # Each change is announced and saved.
            self.cover(person.seat or "", request.on)
        elif isinstance(request, ShareHand):
            raise BadInput("There are no teams in this game.")
        elif self.game:
            self.game.hear(person.id, request)

    def _sit(self, person: Person, seat: Colour | None) -> None:
        self._in_lobby()
        if seat is None and not self.roster.rules.spectators and person.id != HOST_ID:
            raise BadInput("This table takes no spectators.")
        if seat not in (None, person.seat, *self._free_seats()):
            raise BadInput("That seat is not free.")
        person.seat = seat

    def _say(self, person: Person, said: Say) -> None:
        if said.to not in (None, *self._colours()):
            raise BadInput("There is no such seat.")
        self._chat.say(person, said, self.roster.at(said.to) if said.to else None)
        if self.game and person.seat and said.phrase:
            self.game.plead(person.seat, said.phrase, said.to)

    # What only the host may ask

    def configure(self, rules: TableRules) -> None:
        self._in_lobby()
        roster = self.roster
        if sum(bool(person.seat) for person in roster.people) > rules.options.players:
            raise BadInput("More people are seated than that.")
        if rules != roster.rules:
            roster.rules, self._shown_rules = rules, _public(rules)
            for person in list(roster.people):
                person.ready = False
                if person.seat not in (None, *self._colours()):
                    person.seat = self._free_seats()[0]
                elif not (person.seat or rules.spectators or person.id == HOST_ID):
                    self._dismiss(person, "The table no longer takes spectators.")
                    roster.people.remove(person)

    def set_bot(self, seat: Colour, level: str) -> None:
        self._in_lobby()
        self.roster.bots[seat] = level

    def start(self) -> None:
        if self.game and not self.game.table.over:
            raise BadInput("The game has already started.")
        if not self.game and (unready := self.lobby().unready):
            raise BadInput(f"Not ready yet: {', '.join(member.name for member in unready)}.")
        self._start()

    def kick(self, member: int) -> None:
        person = self.roster.with_id(member)
        if member == HOST_ID:
            raise BadInput("The host cannot be removed.")
        self._dismiss(person, _REMOVED)
        self.roster.ban(person)
        self._chat.announce(f"{person.name} was removed.")
        if self.game and person.seat:
            self.cover(person.seat, True)
        self._seats_changed()

    def pause(self, on: bool) -> None:
        table = self._table()
        if on != table.paused:
            table.paused = on
            self._chat.announce("The host paused the game." if on else "The game goes on.")

    def cover(self, seat: Colour, on: bool) -> None:
        covered = self.roster.covered
        if seat not in self._table().people:
            raise BadInput("That is not a person's seat.")
        if not on and not self.roster.at(seat):
            raise BadInput("That seat is nobody's. Give it to a spectator.")
        if on != (seat in covered):
            (covered.append if on else covered.remove)(seat)
            name = self._table().sitters[seat].name
            self._chat.announce(f"A bot is playing for {name}." if on else f"{name} is playing again.")
            self._seats_changed()

    def give_seat(self, seat: Colour, member: int) -> None:
        roster, table = self.roster, self._table()
        taker, holder = roster.with_id(member), roster.at(seat)
        if taker.seat:
            raise BadInput(f"{taker.name} already has a seat.")
        if seat not in table.people or (holder and holder.id in self._peers):
            raise BadInput("Only a seat that is vacant, or whose person is not connected, can be given away.")
        if holder:
            roster.people.remove(holder)
        taker.seat = seat
        roster.covered = [other for other in roster.covered if other != seat]
        table.forget_wishes(seat)
        self._chat.announce(f"{taker.name} has taken over {seat.title()}.")
        self._seats_changed()
        self._call_roll()
        self._follow(taker)

    # Time, and news

    def tick(self, seconds: float) -> None:
        self._now += seconds
        if self.game:
            self.game.tick(seconds)
        elif self.setup.guests is not None:
            seated = sum(bool(person.seat) for person in self.roster.people if person.id != HOST_ID)
            if seated >= self.setup.guests:
                self._start()

    def publish(self) -> None:
        self._call_roll()
        if game := self.game:
            told = len(game.log)
            game.publish()
            for said in (event for event in game.log[told:] if event.kind == SAID):
                name = game.table.sitters[said.player].name
                self._chat.pass_on(ChatLine(PHRASES[said.why], name, said.player), None)

    def lobby(self) -> Lobby:
        table = self.game.table if self.game else None
        members = self.roster.members(set(self._peers))
        seats = self.roster.seats(self._colours(), members, table.people if table else ())
        return Lobby(
            title=self._title(),
            rules=self._shown_rules,
            seats=seats,
            members=members,
            started=table is not None,
            paused=table is not None and table.paused,
        )

    def listing(self) -> Listing:
        return Listing(self.roster.table, self._title(), len(self._colours()), len(self._free_seats()), bool(self.game))

    def _title(self) -> str:
        name = next((person.name for person in self.roster.people if person.id == HOST_ID), "Host")
        return f"{name}'s table"

    def _as_told_to(self, member: int, lobby: Lobby) -> Lobby:
        return lobby

    def _call_roll(self) -> None:
        common = self.lobby()
        for member, peer in self._peers.items():
            lobby = self._as_told_to(member, common)
            if self._told.get(member) != lobby:
                self._told[member] = lobby
                peer.send(Roll(replace(lobby, rules=self.roster.rules) if member == HOST_ID else lobby, member))

    # The game

    def _start(self) -> None:
        self._open(LanTable(self._plan(), self.save_path))

    def _plan(self) -> GamePlan:
        """For the next game, whose save it also names."""
        roster, setup, first = self.roster, self.setup, self.game is None
        if self.game:
            self.game.table.close()
        roster.covered = [seat for seat in roster.covered if roster.at(seat)]
        sitters = {
            seat: Sitter(person.name) if (person := roster.at(seat)) else Sitter(seat.title(), roster.level(seat))
            for seat in roster.rules.options.colours
        }
        # A short seed could be found by trying them all against one's own hand.
        seed = setup.seed if first and setup.seed is not None else secrets.randbits(128)
        self.save_path = setup.save_to if first and setup.save_to else new_autosave_path()
        if skirmish := roster.rules.skirmish:
            return skirmish_plan(spectrum.new_state(skirmish, seed), seed, sitters)
        return GamePlan(roster.rules.options, seed, sitters, roster.rules.deal_seconds)

    def _open(self, table: LanTable) -> None:
        table.speed, table.pace = inf if self.setup.fast else 1.0, self.setup.pace
        self.game = self._game_of(table)
        self._seats_changed()
        self._call_roll()
        for person in self.roster.people:
            self._follow(person)

    def _game_of(self, table: LanTable) -> HostedGame:
        return HostedGame(table)

    def _seats_changed(self) -> None:
        if self.game:
            table = self.game.table
            table.sitters |= {person.seat: Sitter(person.name) for person in self.roster.people if person.seat}
            table.follow(self.roster)

    def _colours(self) -> list[Colour]:
        return list(self.game.table.sitters) if self.game else self.roster.rules.options.colours

    def _free_seats(self) -> list[Colour]:
        """In a game, only the people's seats of a save that was never hosted."""
        seats = self.game.table.people if self.game else self._colours()
        return [seat for seat in seats if not self.roster.at(seat) and seat not in self.roster.covered]

    def _in_lobby(self) -> None:
        if self.game:
            raise BadInput("The game has already started.")

    def _table(self) -> LanTable:
        if not self.game:
            raise BadInput("The game has not started.")
        return self.game.table


def _public(rules: TableRules) -> TableRules:
    """Without the seats' aliens, where a variant hides them."""
    if rules.skirmish:
        return rules
    return replace(rules, options=Match(new_state(rules.options, 0), events=False).view(None).options)
