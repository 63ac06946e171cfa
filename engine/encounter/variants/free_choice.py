from engine.core.prompts import PickOption, Steps
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.happenings import ChoosingAliens
from engine.encounter.queries import Lineup
from engine.encounter.sheets import free_aliens

free_choice = Variant("free choice")


@free_choice.rule(ChoosingAliens)
def pick_in_turn(game: Game, choosing: ChoosingAliens) -> Steps[None]:
    if game.value(Lineup()).face_down:
        return
    # The first player picks last, to make up for starting.
    for colour in reversed(game.priority()):
        if colour not in choosing.chosen:
            free = sorted(free_aliens(game, list(choosing.chosen.values())))
            choosing.chosen[colour] = yield PickOption(free, player=colour, why="alien")
            game.tell("free_choice.picked", colour, text=choosing.chosen[colour])


@free_choice.rule(Lineup)
def share_out_every_alien(game: Game, lineup: Lineup) -> None:
    # For secret picks, since a gap in a common list would name the alien that was taken from it.
    lineup.choices = len(game.catalog.aliens)
