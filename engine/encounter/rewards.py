"""Rewards, from whatever source: each is a ship from the warp or a card."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import Collected, Happening
from engine.encounter.places import Colour
from engine.encounter.queries import Payout
from engine.encounter.ships import retrieve
from engine.encounter.windows import window


class RewardsDue(Happening):
    """All the rewards of one step are about to be paid. An effect that pays some itself takes them out of `due`."""

    due: dict[Colour, int] = {}
    for_outcome: bool = False
    """They are those of R6, which comes even if nobody has earned any yet."""
    doubled: list[Colour] = []
    """Players who get both a card and a ship for each."""

    def earn(self, game: Game, colour: Colour, ships: int) -> None:
        """Add what that many ships earn in the encounter."""
        if count := game.decide(Payout(colour, ships)).count:
            self.due[colour] = self.due.get(colour, 0) + count

    def cards_for(self, colour: Colour, ships: int) -> int:
        return self.due[colour] - (0 if colour in self.doubled else ships)


class RewardCards(Happening):
    """`player` is about to draw `count` cards as rewards."""

    player: Colour
    count: int


def reward(game: Game, colour: Colour, count: int) -> Steps[None]:
    if count:
        yield from pay_rewards(game, RewardsDue({colour: count}))


def pay_rewards(game: Game, rewards: RewardsDue) -> Steps[None]:
    yield from window(game, rewards)
    for colour in rewards.due:
        count = yield from cards_to_draw(game, colour, (yield from take_ships(game, rewards, colour)))
        if cards := (yield from draw(game, colour, count, why="rewards")):
            yield from window(game, Collected(colour, "", cards))


def take_ships(game: Game, rewards: RewardsDue, colour: Colour) -> Steps[int]:
    """Ships come first, so the mix is fixed before a card is seen. Returns how many cards are left to take."""
    if colour in rewards.doubled:
        ships = yield from retrieve(game, colour, rewards.due[colour], why="rewards")
    else:
        ships = yield from retrieve(game, colour, rewards.due[colour], least=0, prompt="rewards", why="rewards")
    return rewards.cards_for(colour, ships)


def cards_to_draw(game: Game, colour: Colour, count: int) -> Steps[int]:
    drawing = RewardCards(colour, count)
    if count:
        yield from window(game, drawing)
    return drawing.count
