from engine.core.prompts import PickCards, PickOption, Steps
from engine.encounter.cards import Card
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard, forfeited, give
from engine.encounter.happenings import AfterLaunch, AlliancesFormed
from engine.encounter.phases.ending import end_early
from engine.encounter.phases.resolution import land_gate
from engine.encounter.places import Colour, Side, other_side
from engine.encounter.ships import dismiss

mite = Alien("Mite", "yellow")
CARDS_LEFT = 3


def _surplus(game: Game) -> int:
    return max(0, len(game.hand(game.defense)) - CARDS_LEFT)


def _demand(game: Game, me: Colour) -> Steps[list[Card]]:
    """Put the choice to the defense; returns the cards that it must give up."""
    if not (count := _surplus(game)):
        return []
    about: dict[str, str | int] = {"other": me, "count": count, "place": game.encounter.planet}
    if (
        yield PickOption(["discard down", "concede"], player=game.defense, why="mite.demand", about=about)
    ) != "concede":
        game.tell("mite.defied", game.defense, other=me)
        return (yield from forfeited(game, game.defense, count))
    game.tell("mite.conceded", game.defense, other=me, target=game.encounter.planet)
    yield from land_gate(game)
    end_early(game, "conceded")
    return []


@mite.power(
    AfterLaunch, when=lambda game, me, _: me == game.offense and game.at_planet and _surplus(game) > 0, mandatory=True
)
def bluster(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    yield from discard(game, game.defense, (yield from _demand(game, me)))


@mite.super_with(bluster)
def scavenge(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    cards = sorted((yield from _demand(game, me)))
    kept = yield PickCards(cards[:], 0, len(cards), player=me, why="mite.keep", about={"other": game.defense})
    give(game, game.defense, kept, me)
    for card in kept:
        cards.remove(card)
    yield from discard(game, game.defense, cards)


def _allied_ships(game: Game, side: Side) -> int:
    return sum(map(game.engaged, game.allies(side)))


def outnumbered(game: Game, me: Colour, _: AlliancesFormed) -> bool:
    return game.is_main(me) and _allied_ships(game, other_side(game.side(me))) > _allied_ships(game, game.side(me))


@mite.wild(AlliancesFormed, when=outnumbered)
def scare_off_allies(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for colour in game.non_main():
        if game.is_ally(colour):
            yield from dismiss(game, colour)
