from engine.core.prompts import PickOption, Steps
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.happenings import TurnBeginning
from engine.encounter.queries import Lineup
from engine.encounter.sheets import add_sheet, discard_sheet, draw_alien
from engine.encounter.state import Sheet

rotating_powers = Variant("rotating powers")


@rotating_powers.rule(TurnBeginning)
def offer_another_alien(game: Game, _: TurnBeginning) -> Steps[None]:
    me = game.offense
    own = next((sheet for sheet in game.state.players[me].sheets if not sheet.granted_by), None)
    if own is None or not (drawn := draw_alien(game)):
        return
    if (yield PickOption([own.alien, drawn], player=me, why="alien", about={"current": own.alien})) == drawn:
        game.tell("rotating_powers.changed", me)
        yield from discard_sheet(game, me, own)
        add_sheet(game, me, Sheet(drawn, face_down=game.value(Lineup()).face_down))
    else:
        game.state.discarded_aliens.append(drawn)
        game.tell("rotating_powers.kept", me)
