from engine.core.prompts import PickNumber, Steps
from engine.encounter.cards import DISCARD, PLAYED, hand_of
from engine.encounter.conditions import about_me
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Compensation, Discarding, Resolved
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour

clone = Alien("Clone", "green")


@clone.power(Discarding, when=lambda game, me, _: game.is_main(me) and bool(game.zone(PLAYED[game.side(me)])))
def keep_card(game: Game, me: Colour, _: Discarding) -> None:
    played = PLAYED[game.side(me)]
    move_cards(game, game.zone(played), played, hand_of(me), shown=game.slot(me).face_up)


def my_artifact(game: Game, me: Colour, resolved: Resolved) -> bool:
    use = resolved.use
    return use.player == me and use.effect.kind == "artifact" and use.card_goes_to == DISCARD


@clone.wild(Resolved, when=my_artifact)
def keep_artifact(game: Game, me: Colour, resolved: Resolved) -> None:
    resolved.use.card_goes_to = hand_of(me)
    game.encounter.locked.append((me, resolved.use.card))


@clone.super(Compensation, when=about_me)
def double_compensation(game: Game, me: Colour, claim: Compensation) -> Steps[None]:
    claim.count = yield PickNumber(claim.count, claim.count * 2, player=me, why="clone.compensation")
