from engine.core.prompts import Steps
from engine.encounter.cards import kind_of
from engine.encounter.conditions import about_another, every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import ColoniesFounded, Drew, Resolved, Retrieved
from engine.encounter.places import Colour
from engine.encounter.ships import can_retrieve, retrieve

remora = Alien("Remora", "yellow")


def about_a_host(game: Game, me: Colour, happening: Drew | Retrieved) -> bool:
    return about_another(game, me, happening) and not game.twin_is_acting(me, remora.name)


def has_an_old_wreck(game: Game, me: Colour, _: Retrieved) -> bool:
    return can_retrieve(game, me) and game.in_warp(me) > game.encounter.warped.get(me, 0)


@remora.power(Retrieved, when=every(about_a_host, has_an_old_wreck))
def retrieve_too(game: Game, me: Colour, _: Retrieved) -> Steps[None]:
    fresh = game.encounter.warped.get(me, 0)
    yield from retrieve(game, me, 1)
    game.encounter.warped[me] = min(fresh, game.in_warp(me))  # The ship that left was not one of this encounter's.


@remora.power(Drew, when=about_a_host)
def draw_too(game: Game, me: Colour, _: Drew) -> Steps[None]:
    yield from draw(game, me, 1)


@remora.wild(Resolved, when=lambda game, me, done: done.use.player != me and kind_of(done.use.card) == "flare")
def feed_on_flare(game: Game, me: Colour, _: Resolved) -> Steps[None]:
    yield from draw(game, me, 1)


def rival_colonies(me: Colour, founded: ColoniesFounded) -> int:
    return sum(colour != me for colour, _ in founded.colonies)


@remora.super(ColoniesFounded, when=lambda game, me, founded: rival_colonies(me, founded) > 0)
def feed_on_colonies(game: Game, me: Colour, founded: ColoniesFounded) -> Steps[None]:
    count = rival_colonies(me, founded)
    ships = yield from retrieve(game, me, count, least=0, prompt="remora.feed")
    yield from draw(game, me, count - ships)
