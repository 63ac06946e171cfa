"""Everything that is settled before a table opens."""

from msgspec import Struct

from client.table.connection import Sitter
from engine.encounter.new_game import checked
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.encounter.settings import seated
from engine.encounter.state import State
from engine.spectrum import state as spectrum


class GamePlan(Struct):
    options: Options
    seed: int
    sitters: dict[Colour, Sitter]
    deal_seconds: int = 60
    """0 means no clock."""
    position: State | None = None
    """Start here, between two steps, in place of a new game."""
    skirmish: spectrum.State | None = None
    """Play Spectrum Cosmos from here, in place of Cosmic Encounter."""


def skirmish_plan(state: spectrum.State, seed: int, sitters: dict[Colour, Sitter]) -> GamePlan:
    return GamePlan(Options(players=len(state.players)), seed, sitters, deal_seconds=0, skirmish=state)


def options_of(plan: GamePlan) -> Options:
    """With the settings that depend on how many people play."""
    return seated(checked(plan.options), sum(not sitter.bot for sitter in plan.sitters.values()))
