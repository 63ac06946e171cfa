"""The safe points, at which a table hears from the link: a jumper may arrive, or its own offense may leave."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.happenings import SafePoint
from engine.encounter.phases.ending import end_early
from engine.encounter.phases.suspension import is_suspended, resume
from engine.encounter.places import ELSEWHERE, GATE
from engine.encounter.prompts import Move
from engine.encounter.ships import shift
from engine.encounter.variants.wormholes.arrival import arrive
from engine.encounter.variants.wormholes.leaving import aim_again
from engine.encounter.variants.wormholes.swap import swap
from engine.encounter.variants.wormholes.variant import (
    JUMP,
    SAFE,
    Traveller,
    ask_link,
    is_over,
    is_wormhole,
    link_of,
    move_marker,
    take_news,
    wormholes,
)


@wormholes.rule(SafePoint)
def listen(game: Game, _: SafePoint) -> Steps[None]:
    overtaken = is_suspended(game.encounter)
    yield from resume(game)
    jumping = is_wormhole(game.encounter.planet)
    if game.interrupted or (is_over(link_of(game)) and not jumping):
        return
    if jumping and (overtaken or not game.count(game.offense, GATE)):
        yield from aim_again(game)
        return
    if jumping:
        game.tell("wormholes.waiting", game.offense)
    word = yield from ask_link(game, JUMP if jumping else SAFE)
    if word.displaced:
        yield from _depart(game, word.displaced)
    # After a departure, whose marker must still be there to go along.
    take_news(game, word.far)
    if word.jumper:
        yield from arrive(game, word.jumper)
    elif jumping and not word.displaced:
        game.tell("wormholes.called off", game.offense)
        yield from aim_again(game)


def _depart(game: Game, displaced: Traveller) -> Steps[None]:
    me, ships = game.offense, game.count(game.offense, GATE)
    move_marker(game, game.encounter.planet.partition(" ")[0], None)
    game.tell("wormholes.left", me, source=game.encounter.planet, count=ships)
    shift(game, me, [Move(GATE, ELSEWHERE, ships)], "jump")
    yield from swap(game, displaced)
    end_early(game, "aborted")
