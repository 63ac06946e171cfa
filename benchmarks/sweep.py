"""Every pair of aliens, then many whole games, all under the invariant checker: `python -m benchmarks.sweep`."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from client.cli.batch import Attempt, Summary, play_all, seeds
from client.cli.game_options import whole_number
from engine.bots.linked_play import play_linked, play_teams
from engine.bots.selfplay import BotGame, Played, play_game
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DESTINY, destiny
from engine.encounter.catalog import catalog
from engine.encounter.invariants import BrokenInvariant
from engine.encounter.options import POOLS, Options
from engine.encounter.phases.steps import Step
from engine.encounter.state import State

DUEL_ENCOUNTERS = 8
DUEL_TRIES = 20


class Stage(NamedTuple):
    title: str
    games: list[BotGame]
    play: Callable[[BotGame], Played]


class Duel:
    """Steers a game so that the first seat attacks the second, and notes whether cards were revealed between them."""

    def __init__(self, options: Options) -> None:
        self._aliens = options.aliens
        self._pair = tuple(options.colours[:2])
        self.met = False

    def before_step(self, state: State) -> bool:
        encounter, (attacker, defender) = state.encounters[-1], self._pair
        if encounter.step == Step.CHOOSE_ALIENS:
            encounter.offense = attacker
        elif encounter.step == Step.DESTINY and encounter.offense == attacker:
            state.cards[DESTINY].sort(key=lambda card: card == destiny(defender))
        elif encounter.step == Step.REINFORCE and (encounter.offense, encounter.defense) == self._pair:
            held = ([sheet.alien for sheet in state.players[colour].sheets] for colour in self._pair)
            self.met |= all(alien in aliens for alien, aliens in zip(self._aliens, held, strict=True))
        return state.encounters_played <= DUEL_ENCOUNTERS


def play_duel(game: BotGame) -> Played:
    """A power can turn the attack aside or end it early, so further seeds are tried until the two have fought."""
    for seed in seeds(game.seed, DUEL_TRIES):
        duel = Duel(game.options)
        played = play_game(replace(game, seed=seed), duel.before_step)
        if duel.met:
            return played
    raise BrokenInvariant(f"the two aliens did not meet in {DUEL_TRIES} games")


def play_to_a_win(game: BotGame) -> Played:
    played = play_game(game)
    if not played.winners:
        raise BrokenInvariant(f"nobody had won after {played.encounters} encounters")
    return played


def stages(seed: int, pairs: int | None, five_player: int, random: int, casual: int) -> Iterator[Stage]:
    """With `pairs`, only that many of the ordered pairs, picked by the seed."""
    dice = Shuffler.seeded(seed, "sweep")

    def games(level: str, tables: list[Options]) -> list[BotGame]:
        return [BotGame(table, dice.below(10**12), dict.fromkeys(table.colours, level), check=True) for table in tables]

    def mixed(count: int) -> list[Options]:
        return [Options(players=3 + number % 3, pool=POOLS[number % 2]) for number in range(count)]

    duels = [Options(players=4, aliens=pair, pool="all") for pair in permutations(catalog().aliens, 2)]
    yield Stage("pairs, each way", games("random", duels if pairs is None else dice.sample(duels, pairs)), play_duel)
    yield Stage("random, 5 players", games("random", [Options(players=5)] * five_player), play_to_a_win)
    yield Stage("random, all aliens", games("random", [Options(players=5, pool="all")] * five_player), play_to_a_win)
    yield Stage("random, 3 to 5", games("random", mixed(random)), play_to_a_win)
    yield Stage("casual, 3 to 5", games("casual", mixed(casual)), play_to_a_win)


def linked_stages(seed: int, count: int) -> Iterator[Stage]:
    """Half with teams. Every other game seats one alien at both tables, so that twins meet."""
    dice, aliens = Shuffler.seeded(seed, "linked sweep"), list(catalog().aliens)
    games = []
    for number in range(count):
        twin = ("", aliens[number // 2 % len(aliens)])
        table = Options(players=3 + number % 3, aliens=twin if number % 2 else ())
        level = "casual" if number % 5 == 4 else "random"
        games.append(BotGame(table, dice.below(10**12), dict.fromkeys(table.colours, level), check=True))
    yield Stage("linked", games[: count // 2], play_linked)
    yield Stage("linked, in teams", games[count // 2 :], play_teams)


def missing_effects(used: Counter[str]) -> list[str]:
    effects = (f"{kind}:{alien}" for alien in catalog().aliens for kind in ("power", "wild", "super"))
    return [effect for effect in effects if not used[effect]]


def _describe(stage: Stage, attempt: Attempt) -> str:
    game = attempt.game
    if stage.play is play_duel:
        return f"{' against '.join(game.options.aliens)}, seed {game.seed}: {attempt.problem}"
    if stage.play is not play_to_a_win:
        return f"{stage.play.__name__}({game}): {attempt.problem}"
    level = next(iter(game.levels.values()))
    command = f"cosmic simulate --games 1 --check --players {game.options.players} --bots {level} --seed {game.seed}"
    command += " --pool all" * (game.options.pool == "all")
    return f"{command}: {attempt.problem}"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    count = whole_number(0)
    parser.add_argument("--pairs", type=count, help="ordered pairs of aliens to play (default all)")
    parser.add_argument("--games", type=count, default=20_000, help="random five-player games (default 20,000)")
    parser.add_argument("--random", type=count, default=2000, help="random games of 3 to 5 players (default 2,000)")
    parser.add_argument("--casual", type=count, default=500, help="casual games of 3 to 5 players (default 500)")
    parser.add_argument("--linked", type=count, default=500, help="wormhole games at two tables (default 500)")
    parser.add_argument("--jobs", type=whole_number(1), default=os.cpu_count() or 1, help="default: every core")
    parser.add_argument("--seed", type=whole_number(), default=0)
    args = parser.parse_args(argv)
    used: Counter[str] = Counter()
    failures = 0
    alone = stages(args.seed, args.pairs, args.games, args.random, args.casual)
    for stage in (*alone, *linked_stages(args.seed, args.linked)):
        summary, failed = Summary(), 0
        for attempt in play_all(stage.games, args.jobs, stage.play):
            summary.add(attempt)
            if attempt.problem:
                failed += 1
                print(f"FAILED {_describe(stage, attempt)}", flush=True)
            if summary.games % 500 == 0:
                print(f"  {stage.title}: {summary.games:,} of {len(stage.games):,}", file=sys.stderr, flush=True)
        print(
            f"{stage.title}: {summary.games:,} games, {failed} failed,"
            f" {summary.encounters:,} encounters, {summary.cpu_seconds:,.0f} CPU seconds",
            flush=True,
        )
        used += summary.used
        failures += failed
    missing = missing_effects(used)
    print(f"Never used: {', '.join(missing)}" if missing else f"All {3 * len(catalog().aliens)} effects were used.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
