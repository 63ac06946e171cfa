from engine.core.prompts import Steps
from engine.encounter.aliens.order import OutcomeOrder
from engine.encounter.cards import DISCARD, attack
from engine.encounter.conditions import main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, Reinforcing, Revealed, Zapped
from engine.encounter.places import Colour
from engine.encounter.queries import Outcome, Totals
from engine.encounter.sheets import hand_over_flare
from engine.encounter.state import Line, Mark
from engine.encounter.windows import switch_off

human = Alien("Human", "yellow", minor=True)
HELPING = "human.helping"
ZAPPED = "human.zapped"


@human.power((Revealed, Reinforcing), when=main_or_ally, mandatory=True, times="encounter")
def add_four(game: Game, me: Colour, _: Happening) -> None:
    game.mark(HELPING, me, number=4)


@human.lasting(HELPING, Totals, needs_power=True)
def add_bonus(game: Game, mark: Mark, totals: Totals) -> None:
    if (side := game.side_of(mark.player)) and not game.marked(ZAPPED, mark.player):
        totals.sides[side].bonuses.append(Line(mark.cause, mark.number, mark.player))


@human.standing(Zapped, even_zapped=True)
def thrive_when_zapped(game: Game, me: Colour, zapped: Zapped) -> None:
    if (zapped.player, zapped.alien) == (me, human.name) and not game.marked(ZAPPED):
        game.mark(ZAPPED, me)


@human.lasting(ZAPPED, Outcome, order=OutcomeOrder.ZAPPED_HUMAN)
def win_outright(game: Game, mark: Mark, outcome: Outcome) -> None:
    outcome.result, outcome.by_totals = game.side(mark.player), False


@human.wild(Reinforcing, when=lambda game, me, _: game.is_main(me) and game.holder(human.name) != game.opponent(me))
def become_forty_two(game: Game, me: Colour, _: Reinforcing) -> None:
    game.change_card(game.side(me), attack(42))
    hand_over_flare(game)


# Both halves of the super flare wait for V4, where the player has seen everyone else's powers.
@human.super(Reinforcing, when=main_or_ally)
def add_eight(game: Game, me: Colour, _: Reinforcing) -> None:
    if helping := game.marked(HELPING, me):
        helping.number, helping.cause = 8, game.cause


@human.super(Reinforcing, when=main_or_ally)
def zap_myself(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    game.using.card_goes_to = DISCARD
    yield from switch_off(game, game.using)
