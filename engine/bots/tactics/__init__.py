"""What the casual bot does with each effect and each question. Importing a module files its tactics in the book."""

from engine.bots.tactics import (
    additions,
    advancements,
    artifacts,
    collectors,
    fighters,
    gambler,
    lineup,
    minor_dealers,
    minor_fighters,
    minor_movers,
    moons,
    movers,
    planning,
    schemers,
    terms,
    turn,
    wormholes,
)
from engine.bots.tactics.book import ACTIONS, ANSWERS

__all__ = [
    "ACTIONS",
    "ANSWERS",
    "additions",
    "advancements",
    "artifacts",
    "collectors",
    "fighters",
    "gambler",
    "lineup",
    "minor_dealers",
    "minor_fighters",
    "minor_movers",
    "moons",
    "movers",
    "planning",
    "schemers",
    "terms",
    "turn",
    "wormholes",
]
