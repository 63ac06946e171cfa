from engine.encounter.aliens.order import TotalOrder
from engine.encounter.conditions import both_attack, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, Happening, Reinforcing, Revealed
from engine.encounter.places import Colour
from engine.encounter.queries import Totals
from engine.encounter.state import Mark

anti_matter = Alien("Anti-Matter", "yellow")
NEGATED = "anti_matter.negated"


@anti_matter.power((Revealed, Reinforcing), when=every(main_player, both_attack), mandatory=True, times="encounter")
def negate(game: Game, me: Colour, _: Happening) -> None:
    game.mark(NEGATED, me)


@anti_matter.lasting(NEGATED, Totals, order=TotalOrder.SIGN, needs_power=True)
def low_total_wins(game: Game, mark: Mark, totals: Totals) -> None:
    totals.low_wins = True
    mine = totals.sides[game.side(mark.player)]
    mine.ships = -abs(mine.ships)
    mine.notes[mark.player] = mark.cause
    for tally in totals.sides.values():
        for ally, worth in tally.allies.items():
            tally.allies[ally] = -abs(worth)
            tally.notes[ally] = mark.cause


def rival_wild(game: Game, me: Colour, announced: Announced) -> bool:
    return game.side_of(me) is not None and announced.use.player != me and announced.use.effect.kind == "wild"


def rival_flare(game: Game, me: Colour, announced: Announced) -> bool:
    return announced.use.player != me and announced.use.effect.kind in ("wild", "super")


@anti_matter.wild(Announced, when=rival_wild)
def cancel_wild(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel()


@anti_matter.super(Announced, when=rival_flare)
def cancel_flare(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel()
