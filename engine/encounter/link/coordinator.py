"""One table's end of the link: it answers the rules' questions to the outside, and talks to the other end.

Whoever runs it must save the ledger, together with every input that it has given, before sending what
`take_messages` returns. Nothing else need survive: a fresh coordinator on a saved ledger goes on from there.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.core.prompts import IllegalAnswer
from engine.encounter.link.huddle import Huddle
from engine.encounter.link.ledger import End, Jump, Ledger
from engine.encounter.link.messages import Abort, Ack, Commit, Message, Ready, Report, Request, Ruling
from engine.encounter.link.tables import BadLink, check_traveller
from engine.encounter.match import Match
from engine.encounter.outside import HALT, OUTSIDE
from engine.encounter.places import GATE, Colour
from engine.encounter.queries import Barred
from engine.encounter.state import FarTable
from engine.encounter.variants.wormholes.swap import traveller
from engine.encounter.variants.wormholes.variant import JUMP, SCORE, AskLink, Traveller, Word, link_of

ABORT_SECONDS = 30.0
"""Without a link, before a request is called off."""
PATIENCE_SECONDS = 300.0
"""With one."""
SEVER_SECONDS = 120.0


class Coordinator:
    def __init__(self, ledger: Ledger, match: Match, give: Callable[[str, Any], None] | None = None) -> None:
        """`give` hands the match an input, for a table that records them. The link starts down."""
        self.ledger, self.match = ledger, match
        self.up = False
        self.down_for = 0.0
        self.patience = PATIENCE_SECONDS
        self.awaits_link = False
        """Stop at the next safe point until the link is up, as a table should that has just been opened."""
        self.keeps_pace = False
        """Wait at safe points while more encounters have been played here than there, as bots should for people."""
        self._give = give or match.answer
        self._waited = 0.0
        self._outbox: list[Message] = []
        self.huddle = Huddle(match, ledger, self._send)

    # The connection

    def connected(self) -> None:
        """Says again all that the other end may have missed, oldest first."""
        ledger = self.ledger
        if ledger.severed:
            return
        self.up, self.down_for, self.awaits_link = True, 0.0, False
        arrived = [jump.number for jump in ledger.jumps if jump.origin != ledger.end]
        said: list[Message | None] = [Ack(arrived[-1]) if arrived else None, ledger.ready]
        if ledger.outgoing:
            said.append(Commit(ledger.outgoing.number) if ledger.committed else ledger.outgoing)
        said += [ledger.mine, ledger.ruling if ledger.end == "A" else None]
        self._outbox = [message for message in said if message]
        self.huddle.connected()
        self.poll()

    def lost(self) -> None:
        self.up, self._outbox = False, []
        if not self.ledger.ready:
            self.ledger.incoming = None

    def elapse(self, seconds: float) -> None:
        ledger = self.ledger
        self.down_for += 0 if self.up else seconds
        if ledger.outgoing and not ledger.committed:
            self._waited += seconds
            if self._waited >= self.patience or min(self._waited, self.down_for) >= ABORT_SECONDS:
                self._call_off()
                self._answer()
        self.poll()

    def may_sever(self) -> bool:
        return not self.up and not self.ledger.severed and self.down_for >= SEVER_SECONDS

    def sever(self) -> None:
        """For good. A jump that this table has not applied is forgotten."""
        if not self.may_sever():
            raise IllegalAnswer("The tables can be severed only once the link has been down for two minutes.")
        ledger = self.ledger
        ledger.severed = True
        ledger.outgoing = ledger.committed = ledger.incoming = ledger.ready = None
        self.poll()

    def take_messages(self) -> list[Message]:
        messages, self._outbox = self._outbox, []
        return messages

    def is_waiting(self) -> bool:
        """Whether the table is stopped for the other one."""
        return OUTSIDE in self.match.pending

    def far(self) -> FarTable:
        theirs = self.ledger.theirs
        far = FarTable("up" if self.up else "down", theirs.colonies, theirs.markers)
        if self.ledger.severed:
            return FarTable("severed", theirs.colonies)
        # With teams the other table's end is this one's too, and comes as a ruling.
        return FarTable("finished", theirs.colonies) if theirs.finished and not self._team_goal else far

    # Hearing

    def receive(self, message: Message) -> None:
        """Raises BadLink, having changed nothing, at what no sound table would send."""
        ledger = self.ledger
        if ledger.severed:
            return
        match message:
            case Request():
                self._hear_request(message)
            case Ready():
                self._hear_ready(message)
            case Commit(number):
                self._hear_commit(number)
            case Abort(number):
                ledger.closed = max(ledger.closed, number)
                if ledger.incoming and ledger.incoming.number <= number:
                    ledger.incoming = ledger.ready = None
            case Ack(number):
                if ledger.outgoing and ledger.outgoing.number == number and (displaced := ledger.committed):
                    self._log(ledger.end, ledger.outgoing)
                    ledger.outgoing = ledger.committed = None
                    self._answer(displaced=displaced)
            case Report():
                self._check_colours(*message.colonies, *message.claims)
                ledger.theirs = max(ledger.theirs, message, key=lambda report: report.number)
                if ledger.end == "A" and ledger.theirs.check > ledger.ruling.check:
                    self._rule(ledger.theirs.check, ledger.theirs.claims)
            case Ruling():
                self._check_colours(*message.winners)
                if ledger.end == "B" and not ledger.ruling.winners and message.check >= ledger.ruling.check:
                    ledger.ruling = message
            case _:
                self.huddle.receive(message)
        self.poll()

    def _hear_request(self, request: Request) -> None:
        ledger = self.ledger
        check_traveller(request.jumper, self.match.state, jumper=True)
        if request.number > max(ledger.closed, ledger.incoming.number if ledger.incoming else 0):
            # An origin asks again only after calling off its last request, so that one need not be waited for.
            ledger.closed, ledger.incoming, ledger.ready = request.number - 1, request, None

    def _hear_ready(self, ready: Ready) -> None:
        ledger = self.ledger
        if ledger.outgoing and ledger.outgoing.number == ready.number:
            check_traveller(ready.displaced, self.match.state, jumper=False)
            if ready.displaced.colour != ledger.outgoing.jumper.colour:
                raise BadLink("a displaced player of another colour than the jumper's")
            ledger.committed = ledger.committed or ready.displaced
            self._send(Commit(ready.number))
        elif not any((jump.origin, jump.number) == (ledger.end, ready.number) for jump in ledger.jumps):
            self._send(Abort(ready.number))

    def _hear_commit(self, number: int) -> None:
        ledger = self.ledger
        if ledger.ready and (request := ledger.incoming) and request.number == number:
            self._log("B" if ledger.end == "A" else "A", request)
            ledger.closed, ledger.incoming, ledger.ready = number, None, None
            self._answer(jumper=request.jumper)
        if any(jump.origin != ledger.end and jump.number == number for jump in ledger.jumps):
            self._send(Ack(number))

    def _check_colours(self, *colours: Colour) -> None:
        if not all(colour in self.match.state.players for colour in colours):
            raise BadLink("a score for a colour that is not at this table")

    # Acting

    def poll(self) -> None:
        """Call after every input that the table gives the match itself."""
        ledger, pending = self.ledger, self.match.pending
        while pending:
            asked = pending.get(OUTSIDE)
            if ledger.ruling.winners and not ledger.committed:
                ledger.outgoing = ledger.incoming = ledger.ready = None
                self._give(HALT, list(ledger.ruling.winners))
            elif not isinstance(asked, AskLink) or not (
                self._check(asked) if asked.why == SCORE else self._pass(asked)
            ):
                break
        if not pending:
            self._report()
        self.huddle.poll()

    def _pass(self, asked: AskLink) -> bool:
        """At a safe point; False if the table must wait there."""
        ledger, game = self.ledger, self.match.game
        if ledger.ready or ledger.committed or (self.awaits_link and self.far().status == "down"):
            return False
        self._report()
        is_open = self.far().status in ("up", "down")
        # Requests that cross on the way are a tie, which goes to A.
        if ledger.incoming and is_open and not (ledger.outgoing and ledger.end == "A"):
            self._call_off()
            ledger.ready = Ready(ledger.incoming.number, traveller(game, ledger.incoming.jumper.colour))
            self._send(ledger.ready)
            return False
        if asked.why == JUMP and is_open and not ledger.outgoing and self.up:
            ledger.requests, self._waited = ledger.requests + 1, 0.0
            ledger.outgoing = Request(ledger.requests, traveller(game, game.offense, game.count(game.offense, GATE)))
            self._send(ledger.outgoing)
        ahead = self.keeps_pace and self.up and ledger.mine.encounters > ledger.theirs.encounters
        if is_open and (ledger.outgoing or ahead):
            return False
        self._call_off()
        self._answer()
        return True

    def _check(self, asked: AskLink) -> bool:
        """At a team game's victory check; False if the table must wait there."""
        ledger = self.ledger
        if not ledger.severed:
            if not ledger.checking and self.up:
                ledger.checking = True
                self._report(ledger.mine.check + 1, tuple(asked.claims))
                if ledger.end == "A":
                    ledger.counted = ledger.mine.colonies
                    self._rule(ledger.ruling.check, ledger.mine.claims)
            if not ledger.checking or (ledger.end == "B" and ledger.ruling.check < ledger.mine.check):
                return False
        ledger.checking = False
        self._answer(winners=ledger.ruling.winners)
        return True

    def _rule(self, check: int, claims: tuple[Colour, ...]) -> None:
        ledger, goal = self.ledger, self._team_goal
        mine, theirs = ledger.mine, ledger.theirs
        held = Counter(ledger.counted) + Counter(theirs.colonies)
        winners = ledger.ruling.winners or tuple(
            colour
            for colour in self.match.state.players
            if colour not in mine.barred + theirs.barred
            and (colour in claims or (colour not in mine.short + theirs.short and 0 < goal <= held[colour]))
        )
        if ledger.ruling != Ruling(check, winners):
            ledger.ruling = Ruling(check, winners)
            self._send(ledger.ruling)

    def _report(self, check: int = 0, claims: tuple[Colour, ...] = ()) -> None:
        mine, game = self.ledger.mine, self.match.game
        colonies = {colour: game.foreign_colonies(colour) for colour in game.colours}
        news = replace(mine, markers=len(link_of(game).markers), finished=not self.match.pending)
        news = replace(news, encounters=game.state.encounters_played)
        if check:
            barred = game.value(Barred())
            news = replace(news, colonies=colonies, check=check, claims=claims)
            news = replace(news, barred=tuple(barred.outright), short=tuple(barred.by_colonies))
        elif not self._team_goal or news.finished:  # Teams count only what stands at a victory check.
            news = replace(news, colonies=colonies)
        if news != mine:
            self.ledger.mine = replace(news, number=mine.number + 1)
            self._send(self.ledger.mine)

    def _call_off(self) -> None:
        if self.ledger.outgoing:
            self._send(Abort(self.ledger.outgoing.number))
            self.ledger.outgoing = None

    def _answer(
        self, jumper: Traveller | None = None, displaced: Traveller | None = None, winners: tuple[Colour, ...] = ()
    ) -> None:
        self._give(OUTSIDE, Word(self.far(), jumper, displaced, winners))

    def _log(self, origin: End, request: Request) -> None:
        state, jumper = self.match.state, request.jumper
        self.huddle.stop_sharing(jumper.colour)
        at = state.encounters_played, str(state.encounters[-1].step)
        self.ledger.jumps.append(Jump(origin, request.number, jumper.colour, jumper.ships, *at))

    def _send(self, message: Message) -> None:
        if self.up:
            self._outbox.append(message)

    @property
    def _team_goal(self) -> int:
        return link_of(self.match.game).team_goal
