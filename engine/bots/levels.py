"""The bots that a seat can be given."""

from engine.bots.bot import Bot
from engine.bots.casual import CasualBot
from engine.bots.expert.bot import ExpertBot
from engine.bots.random_bot import RandomBot
from engine.core.names import match_name
from engine.core.shuffle import Shuffler
from engine.encounter.places import Colour

_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "casual": CasualBot, "expert": ExpertBot}
LEVELS = tuple(_BOTS)
DEFAULT_LEVEL = "expert"


def make_bot(level: str, seed: int, colour: Colour) -> Bot:
    return _BOTS[match_name(level, LEVELS, "bot level")](Shuffler.seeded(seed, f"bot {colour}"))
