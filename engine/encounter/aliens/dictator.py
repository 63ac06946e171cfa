from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import DESTINY
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import DestinyDraw, DestinyDrawn
from engine.encounter.places import Colour

dictator = Alien("Dictator", "red", minor=True)


def _pick_destiny(game: Game, me: Colour, destiny: DestinyDraw) -> Steps[None]:
    pile = sorted(card for card in game.zone(DESTINY) if card not in destiny.barred)  # Its order is a secret.
    (destiny.card,) = yield PickCards(pile, player=me, why="dictator.destiny", about={"other": game.offense})


@dictator.power(DestinyDraw, when=lambda game, me, draw: me != game.offense and not draw.card, mandatory=True)
def command(game: Game, me: Colour, destiny: DestinyDraw) -> Steps[None]:
    yield from _pick_destiny(game, me, destiny)


@dictator.wild(DestinyDrawn, when=lambda game, me, drawn: me != game.offense and not drawn.redraw, order=LAST)
def overrule(game: Game, me: Colour, drawn: DestinyDrawn) -> None:
    drawn.redraw = True


@dictator.super(DestinyDraw, when=lambda game, me, draw: me == game.offense and not draw.card)
def command_myself(game: Game, me: Colour, destiny: DestinyDraw) -> Steps[None]:
    yield from _pick_destiny(game, me, destiny)
