"""What the wormhole rules share: the markers, and the one question that they put to the link."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.prompts import IllegalAnswer, Prompt, Steps
from engine.encounter.cards import Card
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.outside import OUTSIDE
from engine.encounter.places import Colour, Place
from engine.encounter.state import FarTable, Link, Player

wormholes = Variant("wormholes", linked=True)

MARKERS = 2
TEAM_GOAL = 8
FEWEST_SHIPS = 5
"""A seat keeps this many in its game."""
BEFORE_ALL, AFTER_ALL = -10_000, 10_000

SAFE = "wormholes.safe"
"""A jumper could arrive now."""
JUMP = "wormholes.jump"
"""The offense has entered a wormhole. A jumper could arrive first."""
SCORE = "wormholes.score"
"""A team game's victory check."""


class Traveller(Struct, frozen=True):
    """A player, with all that goes along."""

    colour: Colour
    player: Player
    cards: dict[str, list[Card]]
    """By the name of the private zone, such as "hand"."""
    ships: int = 0
    """Only a jumper has any."""


class Word(Struct, frozen=True, omit_defaults=True):
    """The link's answer. With nothing but `far`, play goes on, and a jump that was asked for is off."""

    far: FarTable = FarTable()
    jumper: Traveller | None = None
    displaced: Traveller | None = None
    """The offense's jump is made, and this player takes the seat."""
    winners: tuple[Colour, ...] = ()


class AskLink(Prompt):
    answer_type: ClassVar[Any] = Word

    claims: list[Colour] = []
    """At SCORE, those who win by something other than colonies."""

    def check(self, answer: Word) -> None:
        fits = {SCORE: not answer.jumper, JUMP: not answer.winners, SAFE: not answer.winners}[self.why]
        if not fits or (answer.displaced and (self.why != JUMP or answer.jumper)):
            raise IllegalAnswer("That cannot come through the wormhole now.")

    def first_legal(self) -> Word:
        return Word()

    def has_choice(self) -> bool:
        return False

    def worth_asking(self) -> bool:
        return True


def link_of(game: Game) -> Link:
    assert game.state.link is not None
    return game.state.link


def is_over(link: Link) -> bool:
    return link.far.status in ("finished", "severed")


def wormhole_in(system: Colour) -> Place:
    return f"{system} wormhole"


def is_wormhole(place: Place) -> bool:
    return place.endswith(" wormhole")


def move_marker(game: Game, source: Colour | None, target: Colour | None) -> None:
    """None is the other table."""
    markers = list(link_of(game).markers)
    if source is not None:
        markers.remove(source)
    game.state.link = replace(link_of(game), markers=tuple(markers if target is None else [*markers, target]))


def ask_link(game: Game, why: str, claims: list[Colour] | None = None) -> Steps[Word]:
    word: Word = yield AskLink(claims or [], player=OUTSIDE, why=why)
    return word


def take_news(game: Game, far: FarTable) -> None:
    before = link_of(game)
    link = game.state.link = replace(before, far=far)
    if far.status == before.far.status:
        return
    if is_over(link):
        game.state.link = replace(link, markers=(), team_goal=0)
    if far.status == "severed":
        game.tell("wormholes.severed")
    elif far.status == "finished":
        game.tell("wormholes.finished")
    else:
        game.tell("wormholes.up" if far.status == "up" else "wormholes.down")
