"""What the casual bot does with each effect and each question. Importing a module files its tactics in the book."""

from engine.bots.tactics import artifacts, turn
from engine.bots.tactics.book import ACTIONS, ANSWERS, DREADS

__all__ = ["ACTIONS", "ANSWERS", "DREADS", "artifacts", "turn"]
