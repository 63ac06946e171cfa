"""What an expert knows of particular aliens."""

from functools import cache

from engine.bots.tactics.lineup import strength

EDGES = {"Chosen": 6, "Mirror": 3, "Reserve": 3, "Amoeba": 2, "Calculator": 2, "Fodder": 2, "Gambler": 2}
"""What a power that acts after the cards are chosen is worth to its main player, in ships."""
SORCERER_SWAPS = 0.7
_PROMISE = {
    0.4: ("Fido", "Healer", "Human", "Masochist", "Pacifist", "Remora", "Sorcerer", "Warpish", "Warrior"),
    0.2: ("Chosen", "Clone", "Loser", "Macron", "Mirror", "Mite", "Reserve", "Shadow", "Vacuum", "Virus"),
    -0.2: ("Barbarian", "Calculator", "Filch", "Fodder", "Grudge", "Hacker", "Mutant", "Spiff", "Void"),
    -0.4: ("Citadel", "Dictator"),
}


@cache
def promise(alien: str) -> float:
    """What an alien adds to a player's standing."""
    listed = (amount for amount, aliens in _PROMISE.items() if alien in aliens)
    return next(listed, 0.05 * (strength(alien) - strength("")))
