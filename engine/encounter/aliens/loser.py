from engine.encounter.aliens.order import LAST, OutcomeOrder
from engine.encounter.cards import of_kind
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, BeforeSelection
from engine.encounter.phases.reveal import conclude
from engine.encounter.places import SIDES, Colour, as_side, other_side
from engine.encounter.queries import LegalCards, Outcome
from engine.encounter.state import Mark

loser = Alien("Loser", "green")
UPSET = "loser.upset"


def may_upset(game: Game, me: Colour, _: BeforeSelection | AfterSelection) -> bool:
    return game.is_main(me) and not game.marked(UPSET)


@loser.power(BeforeSelection, when=may_upset)
def declare_upset(game: Game, me: Colour, _: BeforeSelection) -> None:
    game.mark(UPSET, me)


@loser.lasting(UPSET, LegalCards, order=LAST)
def must_attack(game: Game, mark: Mark, legal: LegalCards) -> None:
    # The duty arises from the hand alone, and overrules any other limit on the choice.
    if of_kind(game.hand(legal.player), "attack"):
        legal.cards = of_kind(game.zone(legal.zone), "attack")


@loser.lasting(UPSET, Outcome, order=OutcomeOrder.UPSET)
def swap_winner(game: Game, mark: Mark, outcome: Outcome) -> None:
    if outcome.result in SIDES:
        outcome.result = other_side(as_side(outcome.result))


@loser.wild(BeforeSelection, when=main_player)
def everybody_loses(game: Game, me: Colour, _: BeforeSelection) -> None:
    conclude(game, "both lose")


@loser.super(AfterSelection, when=may_upset)
def declare_late_upset(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(UPSET, me)
