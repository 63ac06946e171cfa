from engine.encounter.aliens.order import FIRST
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import BeforeInvitations, Drew
from engine.encounter.idle import idle_plays_offered
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour
from engine.encounter.state import Mark

mind = Alien("Mind", "yellow")
WATCHING = "mind.watching"


def readable(game: Game, me: Colour, _: BeforeInvitations) -> list[Colour]:
    return [c for c in (game.offense, game.defense) if c != me and (game.hand(c) or idle_plays_offered(game))]


@mind.power(BeforeInvitations, targets=readable)
def read(game: Game, me: Colour, _: BeforeInvitations) -> None:
    show_cards(game, game.using.target, game.hand(game.using.target), to=me)


@mind.super_with(read, when=lambda game, me, moment: len(readable(game, me, moment)) > 1, targets=None)
def read_both(game: Game, me: Colour, moment: BeforeInvitations) -> None:
    for colour in readable(game, me, moment):
        show_cards(game, colour, game.hand(colour), to=me)


@mind.wild(Drew, when=lambda game, me, drew: drew.player != me and bool(drew.cards))
def watch(game: Game, me: Colour, drew: Drew) -> None:
    game.mark(WATCHING, me, players=[drew.player])
    show_cards(game, drew.player, drew.cards, to=me)


@mind.lasting(WATCHING, Drew, order=FIRST)
def see_the_draw(game: Game, mark: Mark, drew: Drew) -> None:
    if drew.player in mark.players and drew.cards:
        show_cards(game, drew.player, drew.cards, to=mark.player)
