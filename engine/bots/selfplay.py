"""One game among bots, with nobody watching."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from engine.bots.asking import ask, next_prompt, requesters, show
from engine.bots.bot import Bot
from engine.bots.levels import make_bot
from engine.encounter.invariants import BrokenInvariant, Checker
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.encounter.state import State

MOST_ENCOUNTERS = 1000
MOST_ANSWERS = 5000
"""In one encounter. Any more means that the rules are going round in a circle."""


class BotGame(Struct, frozen=True):
    options: Options
    seed: int
    levels: dict[Colour, str]
    check: bool = False
    """Test the invariants after every answer, and let no bot's fault pass."""


class Played(Struct, kw_only=True):
    winners: list[Colour]
    """Empty if the game was cut off."""
    first_aliens: dict[Colour, str]
    encounters: int
    decisions: int
    used: dict[str, int]
    bot_failures: int


def play_game(game: BotGame, before_step: Callable[[State], bool] | None = None) -> Played:
    """Play to a win, to MOST_ENCOUNTERS, or until `before_step` returns False."""
    return play_with(game, {c: make_bot(level, game.seed, c) for c, level in game.levels.items()}, before_step)


def play_with(game: BotGame, bots: dict[Colour, Bot], before_step: Callable[[State], bool] | None = None) -> Played:
    def go_on(state: State) -> bool:
        cut_off = state.encounters_played >= MOST_ENCOUNTERS and state.encounters[-1].phase == "setup"
        return not cut_off and (before_step is None or before_step(state))

    heard = any(bot.remembers for bot in bots.values())
    match = Match(new_state(game.options, game.seed), events=game.check, bare=heard, before_step=go_on)
    failures = play_out(match, bots, game.check)
    state = match.state
    return Played(
        winners=state.winners,
        first_aliens={colour: player.first_alien for colour, player in state.players.items()},
        encounters=state.encounters_played,
        decisions=match.decisions,
        used=state.used,
        bot_failures=failures,
    )


def play_out(match: Match, bots: dict[Colour, Bot], check: bool = False) -> int:
    """Answer every prompt of a match. Returns how many answers had to be replaced."""
    checker = Checker(match) if check else None
    match.game.requesters = requesters(bots, match.state)
    looks = {colour: partial(match.view, colour) for colour in bots}
    failures = answers = encounter = 0
    while True:
        events = match.take_events()
        if checker:
            checker.check(events)
        if events:
            show(bots, events)
        if not match.pending:
            return failures
        prompt = next_prompt(match.pending.values())
        if prompt is None:
            raise BrokenInvariant("both sides of a deal wait for the other to speak")
        if encounter != match.state.encounters_played:
            encounter, answers = match.state.encounters_played, 0
        if (answers := answers + 1) > MOST_ANSWERS:
            raise BrokenInvariant(f"encounter {encounter} does not end; it is still asking {prompt.why!r}")
        answer, failure = ask(bots[prompt.player], prompt, looks[prompt.player])
        if failure and check:
            raise BrokenInvariant(f"{prompt.player}'s bot failed at {prompt.why!r}: {failure!r}") from failure
        failures += failure is not None
        match.accept(prompt, answer)
