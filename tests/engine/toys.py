"""A variant that exists only to exercise what variants are built from."""

import pytest

from engine.encounter.catalog import catalog
from engine.encounter.conditions import main_player
from engine.encounter.effects import Variant
from engine.encounter.faces import Assault, PieceKind, colonists, owner
from engine.encounter.hands import draw
from engine.encounter.happenings import AfterLaunch, Boarded, Reinforcing, Window
from engine.encounter.piece import ANNEX, CREW, OUTPOST, SLOT
from engine.encounter.pieces import add_to_counter, change_piece
from engine.encounter.planets import remove_planet, set_planet
from engine.encounter.queries import Layout, Score, Totals
from engine.encounter.state import Line

toys = Variant("toys", objection=lambda options: "toys need five planets" * (options.planets == 4))
more_toys = Variant("more toys", brings=("toys",))
LIFT = toys.number("toys.lift", 3, 1, 9)
MOOD = toys.choice("mood", "calm", "wild")

ring = PieceKind(toys, "ring", ANNEX, room=1)
rock = PieceKind(toys, "rock", OUTPOST, assault=Assault(allies=False, if_vacant=True))
barge = PieceKind(toys, "barge", CREW, room=2, assault=Assault(allies=True, if_vacant=False))
plan = PieceKind(toys, "plan", SLOT, holders=owner)
tower = PieceKind(toys, "tower", holders=colonists)


@toys.rule(Layout)
def give_coins(game, layout):
    layout.counters.append("coins")


@toys.action(Window, on_request=True, times="encounter", when=lambda game, me, _: me == "green")
def mint(game, me, _):
    add_to_counter(game, me, "coins", 1)


@tower.face("Lift").standing(Totals)
def lift(game, me, totals):
    if game.is_main(me):
        totals.sides[game.side(me)].bonuses.append(Line("tower:Lift", LIFT.of(game.options), me))


@ring.face("Crown").standing(Score)
def crown(game, me, score):
    score.foreign += score.player == me


@rock.face("Gift").standing(Boarded, when=lambda game, me, boarded: boarded.player == me)
def gift(game, me, _):
    yield from draw(game, me, 2)


@plan.face("Surge", back="Plan").secret(Reinforcing, when=main_player)
def surge(game, me, _):
    game.add_bonus(game.side(me), 10, me)
    change_piece(game, game.using.piece, spent=True)


@plan.face("Doom").action(AfterLaunch, targets=lambda game, me, _: list(game.state.planets))
def doom(game, me, _):
    yield from remove_planet(game, game.using.target)


@plan.face("Tow").action(AfterLaunch, targets=lambda game, me, _: list(game.state.planets))
def tow(game, me, _):
    yield from set_planet(game, game.using.target, me, first=True)


@pytest.fixture
def with_toys(monkeypatch):
    for variant in (toys, more_toys):
        monkeypatch.setitem(catalog().variants, variant.name, variant)
    for kind in toys.kinds.values():
        for face in kind.faces.values():
            monkeypatch.setitem(catalog().faces, face.key, face)
