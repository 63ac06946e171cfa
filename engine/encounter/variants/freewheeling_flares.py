from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.queries import FlareLimit

freewheeling_flares = Variant("freewheeling flares")


@freewheeling_flares.rule(FlareLimit)
def lift_the_limit(game: Game, limit: FlareLimit) -> None:
    limit.count = len(game.catalog.aliens)
