"""Every pair of aliens, then many whole games, all under the invariant checker: `python -m benchmarks.sweep`."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Sequence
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
from engine.encounter.options import Options
from engine.encounter.phases.steps import Step
from engine.encounter.state import State

DUEL_ENCOUNTERS = 8
DUEL_TRIES = 20
EVERYTHING = ("advancements", "dreadnaughts", "kickers", "lucre", "macroscope", "moons")
EXTRAS: dict[str, int | str] = {
    "lucre": "eon",
    "extra_advancements": "on",
    "classic_moons.axis": "on",
    "classic_moons.pearly_gates": "on",
}
ACTIONS = {
    "dreadnaughts": ("dreadnaught:move", "dreadnaught:support", "dreadnaught:capture"),
    "macroscope": ("macroscope:look",),
}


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


class Stage(NamedTuple):
    tables: list[Options]
    play: Callable[[BotGame], Played] = play_to_a_win
    levels: tuple[str, ...] = ("random",)
    """Taken in turn, one for each game."""

    def games(self, dice: Shuffler, most: int | None) -> list[BotGame]:
        games = []
        for number, table in enumerate(self.tables):
            levels = dict.fromkeys(table.colours, self.levels[number % len(self.levels)])
            games.append(BotGame(table, dice.below(10**12), levels, check=True))
        return games if most is None or most >= len(games) else dice.sample(games, most)


def _mixed(count: int, *variants: str, pool: str = "base") -> list[Options]:
    return [Options(players=3 + number % 3, variants=variants, pool=pool) for number in range(count)]


def _with_twins(count: int) -> list[Options]:
    """Every other linked game seats one alien at both tables, so that twins meet."""
    aliens = list(catalog().aliens)
    return [
        replace(table, aliens=("", aliens[number // 2 % len(aliens)]) if number % 2 else ())
        for number, table in enumerate(_mixed(count, pool="all"))
    ]


def stages() -> dict[str, Stage]:
    duels = [Options(players=4, aliens=pair, pool="all") for pair in permutations(catalog().aliens, 2)]
    some_casual = ("random",) * 4 + ("casual",)
    variants = ("moons", "classic moons", "dreadnaughts", "lucre", "kickers", "macroscope", "advancements", "tech")
    with_classic = [variant.replace("moons", "classic moons") for variant in EVERYTHING]
    return {
        "pairs": Stage(duels, play_duel),
        "five-players": Stage([Options(players=5)] * 20_000),
        "random": Stage(_mixed(2000)),
        "casual": Stage(_mixed(500), levels=("casual",)),
        "all-aliens": Stage(_mixed(2000, pool="all")),
        **{variant.replace(" ", "-"): Stage(_mixed(2000, variant)) for variant in variants},
        "everything": Stage(_mixed(2000, *EVERYTHING, pool="all")),
        "extras": Stage([replace(table, settings=EXTRAS) for table in _mixed(500, *with_classic, pool="all")]),
        "casual-everything": Stage(_mixed(200, *EVERYTHING, pool="all"), levels=("casual",)),
        "casual-advancements": Stage(_mixed(300, "advancements"), levels=("casual",)),
        "casual-tech": Stage(_mixed(200, "tech"), levels=("casual",)),
        "linked": Stage(_with_twins(250), play_linked, some_casual),
        "linked-teams": Stage(_with_twins(250), play_teams, some_casual),
        "linked-everything": Stage(_mixed(100, *EVERYTHING, pool="all"), play_linked, some_casual),
    }


def missing_effects(table: Options, used: Counter[str]) -> list[str]:
    """Those of the table's variants, or with no variant those of its aliens."""
    playable = catalog()
    if table.variants:
        kinds = [kind for name in table.variants for kind in playable.variants[name].kinds.values() if kind.listed_as]
        effects = [f"{kind.name}:{face}" for kind in kinds for face in kind.faces]
        effects += [action for name in table.variants for action in ACTIONS.get(name, ())]
    else:
        aliens = [alien.name for alien in playable.aliens.values() if table.pool == "all" or not alien.expansion]
        effects = [f"{kind}:{alien}" for alien in aliens for kind in ("power", "wild", "super")]
    return [effect for effect in effects if not used[effect]]


def _describe(stage: Stage, attempt: Attempt) -> str:
    game, table = attempt.game, attempt.game.options
    if stage.play is play_duel:
        return f"{' against '.join(table.aliens)}, seed {game.seed}: {attempt.problem}"
    if stage.play is not play_to_a_win:
        return f"{stage.play.__name__}({game}): {attempt.problem}"
    level = next(iter(game.levels.values()))
    command = f"cosmic simulate --games 1 --check --players {table.players} --bots {level} --seed {game.seed}"
    command += f" --variants {','.join(table.variants).replace(' ', '-')}" * bool(table.variants)
    command += " --pool all" * (table.pool == "all")
    command += "".join(f" --set {name}={value}" for name, value in table.settings.items())
    return f"{command}: {attempt.problem}"


def _run(name: str, stage: Stage, games: list[BotGame], jobs: int) -> int:
    """Returns how many games failed."""
    summary, failed = Summary(), 0
    for attempt in play_all(games, jobs, stage.play):
        summary.add(attempt)
        if attempt.problem:
            failed += 1
            print(f"FAILED {_describe(stage, attempt)}", flush=True)
        if summary.games % 500 == 0:
            print(f"  {name}: {summary.games:,} of {len(games):,}", file=sys.stderr, flush=True)
    print(
        f"{name}: {summary.games:,} games, {failed} failed,"
        f" {summary.encounters:,} encounters, {summary.cpu_seconds:,.0f} CPU seconds."
        f" Never used: {', '.join(missing_effects(stage.tables[0], summary.used)) or 'nothing'}",
        flush=True,
    )
    return failed


def main(argv: Sequence[str] | None = None) -> int:
    known = stages()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"default all of: {', '.join(known)}")
    parser.add_argument("--games", type=whole_number(1), help="at most so many of each stage, picked by the seed")
    parser.add_argument("--jobs", type=whole_number(1), default=os.cpu_count() or 1, help="default: every core")
    parser.add_argument("--seed", type=whole_number(), default=0)
    args = parser.parse_args(argv)
    if unknown := [name for name in args.stages if name not in known]:
        parser.error(f"there is no stage {unknown[0]!r}; choose from {', '.join(known)}")
    failures = 0
    for name in args.stages or known:
        games = known[name].games(Shuffler.seeded(args.seed, name), args.games)
        failures += _run(name, known[name], games, args.jobs)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
