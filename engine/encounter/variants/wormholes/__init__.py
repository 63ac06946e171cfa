"""Two tables, and players who jump between them. These are one table's rules; `engine.encounter.link` joins two."""

from engine.encounter.variants.wormholes import arrival, crossing, leaving, teams
from engine.encounter.variants.wormholes.variant import wormholes

__all__ = ["arrival", "crossing", "leaving", "teams", "wormholes"]
