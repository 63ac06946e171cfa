from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, ShipLoss, Window
from engine.encounter.places import Colour
from engine.encounter.queries import Lineup
from engine.encounter.sheets import face_down_sheets, turn_up

hidden_powers = Variant("hidden powers")
LYING_LOW = "hidden_powers.lying_low"


@hidden_powers.rule(Lineup)
def deal_face_down(game: Game, lineup: Lineup) -> None:
    lineup.face_down = True


def still_hidden(game: Game, me: Colour, happening: Happening) -> bool:
    """It never depends on which alien is hidden, or being asked would give that away."""
    # A defeat has its own window just before; any other loss can come without warning.
    warned = isinstance(happening, ShipLoss) and happening.casualties
    return not warned and bool(face_down_sheets(game, me)) and not game.marked(LYING_LOW, me)


@hidden_powers.action((Window, ShipLoss), when=still_hidden)
def reveal_alien(game: Game, me: Colour, _: Happening) -> None:
    turn_up(game, me)


@hidden_powers.action((Window, ShipLoss), when=still_hidden)
def lie_low(game: Game, me: Colour, _: Happening) -> None:
    """One answer in place of passing at every window of the encounter."""
    game.mark(LYING_LOW, me, secret=True)
