"""The flags that describe a game, shared by every command that starts one."""

import argparse
import secrets
from collections.abc import Callable, Iterable

from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.core.names import BadInput, match_name, plain
from engine.encounter.catalog import catalog
from engine.encounter.new_game import checked, settings_of
from engine.encounter.options import ALERTS, POOLS, Options
from engine.encounter.places import COLOURS, Colour

VARIANTS_NOT_BUILT = (
    "moons",
    "classic-moons",
    "dreadnaughts",
    "macroscope",
    "lucre",
    "kickers",
    "tech",
    "advancements",
)
_SEED_BITS = 63
"""Too many for a player to search for the seed that dealt its hand."""


def add_game_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("game options")
    group.add_argument("--players", type=whole_number(), metavar="N", help="3 to 5 (default 4)")
    group.add_argument("--seed", type=whole_number(), metavar="S", help="the same seed gives the same game")
    group.add_argument("--aliens", default="", metavar="A,B,...", help="in seat order; the rest are dealt")
    group.add_argument(
        "--bots",
        default=DEFAULT_LEVEL,
        metavar="LEVEL,...",
        help=f"{', '.join(LEVELS)}: one level, or one a seat (default %(default)s)",
    )
    group.add_argument("--pool", default="base", help=f"the aliens dealt from: {' or '.join(POOLS)} (default base)")
    variants = ", ".join(name.lower().replace(" ", "-") for name in catalog().variants)
    group.add_argument("--variants", default="", metavar="V,V,...", help=f"any of {variants}")
    settings = ", ".join(settings_of(catalog().variants))
    group.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help=f"a variant's setting, out of {settings}"
    )
    group.add_argument("--planets", type=whole_number(), default=5, metavar="N", help="4 or 5 a system (default 5)")
    group.add_argument("--ban", default="", metavar="A,B,...", help="aliens to leave in the box")
    group.add_argument(
        "--alerts", default=",".join(ALERTS), metavar="LEVEL,...", help="alert levels to deal (default %(default)s)"
    )


def read_game_options(args: argparse.Namespace) -> tuple[Options, int, dict[Colour, str]]:
    """The table's options, the seed (a fresh one unless given) and each seat's bot level."""
    aliens = tuple(name.strip() for name in args.aliens.rstrip(", ").split(",")) if args.aliens else ()
    levels = [match_name(name, LEVELS, "bot level") for name in _names(args.bots)]
    options = checked(
        Options(
            players=_seats(aliens, levels) if args.players is None else args.players,
            aliens=aliens,
            variants=tuple(
                _built(name, catalog().variants, VARIANTS_NOT_BUILT, "variant") for name in _names(args.variants)
            ),
            planets=args.planets,
            banned=tuple(_names(args.ban)),
            alerts=tuple(_names(args.alerts)),
            pool=args.pool,
            settings=_settings(args.set),
        )
    )
    if len(levels) == 1:
        levels *= options.players
    if len(levels) != options.players:
        raise BadInput(f"--bots takes one level, or one for each of the {options.players} seats, not {len(levels)}")
    seed = secrets.randbits(_SEED_BITS) if args.seed is None else args.seed
    return options, seed, dict(zip(options.colours, levels, strict=True))


def whole_number(least: int | None = None) -> Callable[[str], int]:
    """An argparse `type` whose refusals say what was wanted."""

    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {number}")
        return number

    return read


def _seats(aliens: tuple[str, ...], levels: list[str]) -> int:
    """Without --players, the table is as large as the lists of seats ask for."""
    return min(len(COLOURS), max(len(aliens), len(levels) if len(levels) >= 3 else Options().players))


def _settings(flags: list[str]) -> dict[str, int | str]:
    settings: dict[str, int | str] = {}
    for assignment in _names(",".join(flags)):
        name, equals, value = assignment.partition("=")
        if not equals:
            raise BadInput(f"--set takes NAME=VALUE, not {assignment[:40]!r}")
        settings[name.strip()] = value.strip()
    return settings


def _names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",") if name.strip()]


def _built(typed: str, built: Iterable[str], not_built: Iterable[str], what: str) -> str:
    for name in not_built:
        if plain(name) == plain(typed) and plain(name) not in map(plain, built):
            raise BadInput(f"the {what} {name!r} is not in this version")
    return match_name(typed, built, what)
