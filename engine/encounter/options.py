"""What a table agrees on before the game."""

from msgspec import Struct

from engine.encounter.places import COLOURS, Colour

ALERTS = ("green", "yellow", "red")
POOLS = ("base", "all")


class Options(Struct, frozen=True, kw_only=True, omit_defaults=True):
    players: int = 4
    aliens: tuple[str, ...] = ()
    """Aliens given to seats, in seat order. A seat that is left out, or given "", picks one of two."""
    variants: tuple[str, ...] = ()
    planets: int = 5
    banned: tuple[str, ...] = ()
    """Aliens that stay in the box, with their flares."""
    alerts: tuple[str, ...] = ALERTS
    """The alert levels that are dealt. An alien named in `aliens` may be of any level."""
    pool: str = "base"
    """One of POOLS: the aliens that are dealt."""
    settings: dict[str, int | str] = {}
    """By the name of a Setting of one of the `variants`."""

    @property
    def colours(self) -> list[Colour]:
        return list(COLOURS[: self.players])

    @property
    def goal(self) -> int:
        """Foreign colonies that win."""
        return self.planets

    @property
    def homes_for_power(self) -> int:
        """Home colonies that keep a power on."""
        return self.planets - 2
