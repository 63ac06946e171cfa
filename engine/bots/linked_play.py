"""Two linked tables of bots in one process, talking through the same bytes as over a network."""

from collections import Counter, deque
from functools import partial
from typing import Any

import msgspec

from engine.bots.asking import ask, next_prompt, requesters, show
from engine.bots.levels import make_bot
from engine.bots.selfplay import MOST_ANSWERS, MOST_ENCOUNTERS, BotGame, Played
from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.invariants import BrokenInvariant, Checker
from engine.encounter.link.balance import Balance
from engine.encounter.link.coordinator import Coordinator
from engine.encounter.link.ledger import End, Ledger
from engine.encounter.link.messages import Message
from engine.encounter.link.tables import linked_state, seed_at
from engine.encounter.match import Match
from engine.encounter.state import State

ENDS: tuple[End, End] = ("A", "B")
JUMPS = "wormholes:jump"
_decode = msgspec.msgpack.Decoder(Message).decode


class BotTable:
    def __init__(self, end: End, state: State, game: BotGame) -> None:
        self._bots = {c: make_bot(level, seed_at(end, game.seed), c) for c, level in game.levels.items()}
        self.match = Match(state, events=game.check, bare=any(bot.remembers for bot in self._bots.values()))
        self.match.game.requesters = requesters(self._bots, state)
        self.link = Coordinator(Ledger(end=end), self.match)
        self.inbox: deque[bytes] = deque()
        self._checker = Checker(self.match) if game.check else None
        self._answers = Counter[int]()

    def can_move(self) -> bool:
        return bool(self.match.pending) and not self.link.is_waiting()

    def move(self) -> None:
        match = self.match
        prompt, played = next_prompt(match.pending.values()), match.state.encounters_played
        self._answers[played] += 1
        if prompt is None or self._answers[played] > MOST_ANSWERS or played > MOST_ENCOUNTERS:
            raise BrokenInvariant(f"table {self.link.ledger.end} is stuck in encounter {played}")
        answer, failure = ask(self._bots[prompt.player], prompt, partial(match.view, prompt.player))
        if failure:
            raise BrokenInvariant(f"{prompt.player}'s bot failed at {prompt.why!r}: {failure!r}") from failure
        self.give(prompt, answer)

    def give(self, prompt: Prompt, answer: Any) -> None:
        self.match.answer(prompt.player, answer)
        self.link.poll()

    def hear(self) -> None:
        self.link.receive(_decode(self.inbox.popleft()))

    def check(self) -> None:
        events = self.match.take_events()
        if self._checker:
            self._checker.check(events)
        show(self._bots, events)


def play_linked(game: BotGame, teams: bool = False) -> Played:
    """Both tables to their ends. The seed also decides which table moves next, and how long messages take."""
    tables = [BotTable(end, linked_state(game.options, seed_at(end, game.seed), teams), game) for end in ENDS]
    return play_out(tables, game, teams)


def play_out(tables: list[BotTable], game: BotGame, teams: bool) -> Played:
    states = [table.match.state for table in tables]
    for table in tables:
        while table.can_move():  # Up to its first safe point, when all its cards are in the game.
            table.move()
            table.check()
            if table.match.state.encounters[-1].phase != "setup":
                break
    balance, balanced, dice = Balance(states), 0, Shuffler.seeded(game.seed, "link")
    for table in tables:
        table.link.connected()
    while True:
        for table, other in (tables, tables[::-1]):
            other.inbox.extend(map(msgspec.msgpack.encode, table.link.take_messages()))
        due = [(t, t.move) for t in tables if t.can_move()] + [(t, t.hear) for t in tables if t.inbox]
        if not due:
            break
        table, act = dice.choice(due)
        act()
        table.check()
        jumps = [len(table.link.ledger.jumps) for table in tables]
        if jumps[0] == jumps[1] != balanced:
            balanced = jumps[0]
            balance.check(states)
    if not all(state.winners for state in states):
        raise BrokenInvariant("the tables wait for each other")
    if teams and states[0].winners != states[1].winners:
        raise BrokenInvariant(f"one table's winners are {states[0].winners}, the other's {states[1].winners}")
    balance.check(states)
    return Played(
        winners=states[0].winners,
        first_aliens={colour: player.first_alien for colour, player in states[0].players.items()},
        encounters=sum(state.encounters_played for state in states),
        decisions=sum(table.match.decisions for table in tables),
        used=dict(sum((Counter(state.used) for state in states), Counter({JUMPS: balanced}))),
        bot_failures=0,
    )


def play_teams(game: BotGame) -> Played:
    return play_linked(game, teams=True)
