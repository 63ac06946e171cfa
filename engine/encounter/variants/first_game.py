from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.queries import Lineup
from engine.encounter.sheets import AlienPool

first_game = Variant("first game")


@first_game.rule(AlienPool)
def green_aliens_only(game: Game, pool: AlienPool) -> None:
    pool.aliens = [alien for alien in pool.aliens if game.catalog.aliens[alien].alert == "green"]


@first_game.rule(Lineup)
def no_flares(game: Game, lineup: Lineup) -> None:
    lineup.flares = 0
