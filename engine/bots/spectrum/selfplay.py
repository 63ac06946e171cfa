"""The bots that a seat can be given, and one game between two of them."""

from functools import partial

from engine.bots.spectrum.random_bot import RandomBot
from engine.bots.spectrum.tactician import Tactician
from engine.core.shuffle import Shuffler
from engine.spectrum.invariants import Checker
from engine.spectrum.match import Match
from engine.spectrum.setup import SEATS, Seat, Setup
from engine.spectrum.state import new_state
from engine.spectrum.view import View

LEVELS = ("random", "casual")


def make_bot(level: str, seed: int, seat: Seat) -> RandomBot | Tactician:
    """Any level but "random" is the one real bot, so that a table may use the levels of Cosmic Encounter."""
    return (RandomBot if level == "random" else Tactician)(Shuffler.seeded(seed, f"bot {seat}"))


def play_game(setup: Setup, seed: int, levels: tuple[str, ...] = ("casual", "casual"), check: bool = False) -> View:
    """The board at the end. With `check`, the invariants are tested after every answer."""
    match = Match(new_state(setup, seed))
    bots = {seat: make_bot(level, seed, seat) for seat, level in zip(SEATS, levels, strict=True)}
    checker = Checker(match) if check else None
    while match.pending:
        (seat, prompt), *_ = match.pending.items()
        match.answer(seat, bots[seat].answer(prompt, partial(match.view, seat)))
        if checker:
            checker.check()
    return match.state.board
