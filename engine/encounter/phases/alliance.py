"""Alliance: both sides invite; then each other player answers, clockwise from the offense."""

from engine.core.prompts import PickOption, PickPlayers, Steps
from engine.encounter.game import Game
from engine.encounter.happenings import AlliancesFormed, Answering, BeforeInvitations, Committing, Invited
from engine.encounter.phases.launch import committable
from engine.encounter.places import FLEETS, SIDES, Colour, Side
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Guests, Welcome
from engine.encounter.ships import move_ships
from engine.encounter.windows import window


def takes_allies(game: Game, side: Side) -> bool:
    return game.value(Welcome(side, game.allies_allowed)).allowed


def guests(game: Game, side: Side) -> list[Colour]:
    return game.value(Guests(side, game.non_main() if takes_allies(game, side) else [])).players


def invite(game: Game) -> Steps[None]:
    yield from window(game, BeforeInvitations())
    for side in SIDES:
        if not (others := guests(game, side)):
            game.encounter.invited[side] = []
            continue
        invited = yield PickPlayers(others, 0, len(others), player=game.main(side), why="invite")
        game.encounter.invited[side] = [colour for colour in others if colour in invited]
        game.tell("invite" if invited else "invite nobody", game.main(side), players=game.encounter.invited[side])
    yield from window(game, Invited())


def answer_invitations(game: Game) -> Steps[None]:
    queue = game.non_main()
    for colour in queue:
        if game.is_ally(colour) or not game.colonies(colour) or not game.allies_allowed:
            continue
        answering = Answering(colour, [side for side in SIDES if colour in game.encounter.invited[side]])
        yield from window(game, answering)
        if answering.waits:
            queue.append(colour)
        if answering.waits or game.is_ally(colour):
            continue
        side = answering.joins or (yield PickOption(list(answering.sides), optional=True, player=colour, why="ally"))
        if side:
            yield from commit(game, colour, side)
        if answering.sides and not game.is_ally(colour):
            game.tell("stay out", colour)


def commit(game: Game, colour: Colour, side: Side, least: int = 0) -> Steps[None]:
    """With `least`, the player cannot back out, and sends that many ships or as many as it may."""
    if not takes_allies(game, side):
        return
    committing = Committing(colour, side, least=least)
    yield from window(game, committing)
    if committing.later:
        _enlist(game, colour, side, 0)
        return
    ships = committable(game, committing)
    # Optional, so that picking a side can be taken back until the ships are confirmed.
    fleet: Fleet = yield PickShips(
        colour,
        ships,
        [FLEETS[side]],
        committing.least or 1,
        committing.limit,
        optional=not committing.least,
        player=colour,
        why=f"ally {side}",
    )
    yield from join(game, colour, side, fleet)


def join(game: Game, colour: Colour, side: Side, fleet: Fleet) -> Steps[None]:
    if fleet.moves:
        _enlist(game, colour, side, fleet.size)
        yield from move_ships(game, colour, fleet.moves, "ally")


def _enlist(game: Game, colour: Colour, side: Side, ships: int) -> None:
    encounter = game.encounter
    if game.side_of(colour) in (None, side):
        encounter.allies[colour] = encounter.joined[colour] = side
    else:
        encounter.second_fleets[colour] = side
    game.tell("join" if ships else "join later", colour, text=side, count=ships)


def alliances_formed(game: Game) -> Steps[None]:
    yield from window(game, AlliancesFormed())
