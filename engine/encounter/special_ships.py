"""Ships that differ from their fellows. Each is counted with the others at its place, and a piece `rides` there.

No rule has to know of them: every PickShips lists those among its sources, and whoever answers says which of them go.
One that was not picked stays behind for as long as another ship can go in its place.
"""

from collections.abc import Sequence
from typing import Any

from engine.core.prompts import FirstOf, Steps, Together
from engine.encounter.game import Game
from engine.encounter.piece import special_ships
from engine.encounter.pieces import change_piece
from engine.encounter.places import Colour
from engine.encounter.prompts import Act, Move, PickShips


def minding_special_ships(game: Game, steps: Steps[None]) -> Steps[None]:
    """The same steps, whose questions about ships name the special ones."""
    reply: Any = None
    while True:
        try:
            asked = steps.send(reply)
        except StopIteration:
            return
        if isinstance(asked, Act):  # Most questions are, and none is about ships.
            reply = yield asked
            continue
        prompts = asked.prompts if isinstance(asked, (Together, FirstOf)) else [asked]
        picks = [prompt for prompt in prompts if isinstance(prompt, PickShips)]
        for prompt in picks:
            ships = special_ships(game.owned_by(prompt.owner), prompt.owner)
            prompt.special = {id_: place for id_, place in ships.items() if place in prompt.sources}
        reply = yield asked
        for prompt in picks:
            for id_ in prompt.special:
                game.bound.pop(id_, None)
            game.bound.update((reply[prompt.player] if isinstance(asked, Together) else reply).special)


def carry_along(game: Game, colour: Colour, move: Move, later: Sequence[Move]) -> None:
    """`move` has just been made, and the `later` ones of the same action have not."""
    here = [id_ for id_, place in special_ships(game.owned_by(colour), colour).items() if place == move.source]
    if not here:
        return
    last = all(other.source != move.source for other in later)
    # A ship that was picked for one fate may meet another, such as leaving the game in place of entering the warp.
    going = [id_ for id_ in here if id_ in game.bound and (last or game.bound[id_] == move.target)][: move.count]
    staying = sorted((id_ for id_ in here if id_ not in going), key=lambda id_: id_ not in game.bound)
    for id_ in going + staying[game.count(colour, move.source) :]:
        game.bound.pop(id_, None)
        change_piece(game, id_, rides=move.target)
