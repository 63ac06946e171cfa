"""How often each bot wins against the next weaker, and how two one-trick players fare among experts.

Five players with aliens dealt at random, so that nobody gains by picking well. A shared win counts for each winner.
"""

import argparse
import math
import statistics
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from benchmarks.sweep import EVERYTHING
from client.cli.batch import play_all, seeds, with_progress
from client.cli.game_options import whole_number
from client.cli.win_rates import Z_95, WinRate
from engine.bots.bot import Bot
from engine.bots.casual import CasualBot
from engine.bots.levels import make_bot
from engine.bots.selfplay import BotGame, Played, play_with
from engine.core.prompts import PickCards, PickOption, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.cards import is_attack, value_of
from engine.encounter.catalog import catalog
from engine.encounter.options import Options
from engine.encounter.places import COLOURS, OFFENSE, Colour
from engine.encounter.view import View

SEED = 2008
"""Tune on any other."""


class Joiner(CasualBot):
    """Joins every offense that asks it."""

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        if isinstance(prompt, PickOption) and prompt.why == "ally" and OFFENSE in prompt.among:
            return OFFENSE
        return super().answer(prompt, look)


class HighCard(CasualBot):
    """Always plays its highest attack."""

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        if isinstance(prompt, PickCards) and prompt.why == "encounter card":
            return [max(prompt.among, key=lambda card: (is_attack(card), value_of(card)))]
        return super().answer(prompt, look)


SCRIPTS: dict[str, type[Bot]] = {"joiner": Joiner, "high card": HighCard}


class Claim(NamedTuple):
    seats: tuple[str, ...]
    rivals: str
    """The level against whose average seat the others are measured."""
    target: str
    variants: tuple[str, ...] = ()


CLAIMS = {
    "casual": Claim(("casual", *["random"] * 4), "random", "at least 3"),
    "expert": Claim(("expert", *["casual"] * 4), "casual", "at least 1.5"),
    "scripts": Claim(("joiner", "expert", "high card", "expert", "expert"), "expert", "under 1"),
    "variants": Claim(("expert", *["casual"] * 4), "casual", "over 1", EVERYTHING),
}


def games(claim: Claim, first_seed: int, count: int) -> Iterator[BotGame]:
    """Each deal of aliens is played five times, with the players moved one seat along each time."""
    aliens: tuple[str, ...] = ()
    for number, seed in enumerate(seeds(first_seed, count)):
        turn = number % len(COLOURS)
        aliens = aliens if turn else _deal(Shuffler.seeded(seed, "aliens"), claim.variants)
        levels = dict(zip(COLOURS, claim.seats[turn:] + claim.seats[:turn], strict=True))
        yield BotGame(Options(players=len(COLOURS), aliens=aliens, variants=claim.variants), seed, levels)


def _deal(dice: Shuffler, variants: tuple[str, ...]) -> tuple[str, ...]:
    minor_set_aside = "advancements" in variants
    base = [name for name, a in catalog().aliens.items() if not (a.minor if minor_set_aside else a.expansion)]
    while {"Gambler", "Sorcerer"} <= set(dealt := dice.sample(base, len(COLOURS))):
        pass
    return tuple(dealt)


def _seat(level: str, seed: int, colour: Colour) -> Bot:
    return SCRIPTS[level](Shuffler.seeded(seed, colour)) if level in SCRIPTS else make_bot(level, seed, colour)


def play(game: BotGame) -> Played:
    return play_with(game, {colour: _seat(level, game.seed, colour) for colour, level in game.levels.items()})


def ratio(wins: list[float], rivals: list[float]) -> tuple[float, float, float]:
    """Of two means over the same games, with its 95% interval by the delta method."""
    top, bottom = statistics.fmean(wins), statistics.fmean(rivals)
    if not top or not bottom:
        return (math.inf if top else 0), 0, math.inf
    spread = statistics.stdev(one / top - other / bottom for one, other in zip(wins, rivals, strict=True))
    margin = math.exp(Z_95 * spread / math.sqrt(len(wins)))
    return top / bottom, top / bottom / margin, top / bottom * margin


def measure(claim: Claim, first_seed: int, count: int, jobs: int) -> Iterator[str]:
    wins: dict[str, list[float]] = {level: [] for level in claim.seats}
    seconds = failures = 0.0
    for attempt in with_progress(play_all(games(claim, first_seed, count), jobs, play), count):
        if attempt.played is None:
            raise SystemExit(f"The game with seed {attempt.game.seed} failed: {attempt.problem}")
        seconds, failures = seconds + attempt.cpu_seconds, failures + attempt.played.bot_failures
        winners = [attempt.game.levels[colour] for colour in attempt.played.winners]
        for level, won in wins.items():
            won.append(winners.count(level) / claim.seats.count(level))
    table = ", ".join(claim.seats) + " with every variant" * bool(claim.variants)
    yield f"{table}: {count:,} games, {seconds / count:.2f} CPU s each, {failures:.0f} bot failures"
    rivals = wins.pop(claim.rivals)
    yield f"  average {claim.rivals}: {statistics.fmean(rivals):.1%}"
    for level, won in wins.items():
        rate = WinRate(level, round(sum(won)), count)
        times = "{:.2f} times as often ({:.2f} to {:.2f})".format(*ratio(won, rivals))
        yield (
            "  {}: {:.1%} ({:.1%} to {:.1%}), ".format(level, rate.rate, *rate.interval)
            + f"{times}; target {claim.target}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CLAIMS, help="one of the tables")
    parser.add_argument("--games", type=whole_number(2), default=1000, help="at each table (default 1000)")
    parser.add_argument("--seed", type=whole_number(), default=SEED)
    parser.add_argument("--jobs", type=whole_number(1), default=1)
    args = parser.parse_args()
    for name in [args.only] if args.only else CLAIMS:
        print("\n".join(measure(CLAIMS[name], args.seed, args.games, args.jobs)), flush=True)


if __name__ == "__main__":
    main()
