"""What happened, as views, the log, the animations, the network and replays hear of it."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.spectrum.cards import HIDDEN, Card, Suit
from engine.spectrum.geometry import Point
from engine.spectrum.setup import Seat

UnitId: TypeAlias = str
Fault: TypeAlias = Literal["", "LOS", "KEYWORD", "RANGE", "DECLINED"]
EVERY_SEAT = "all"
"""Sees both hands and every face-down card, though never the order of a deck."""


class Play(Struct, frozen=True, omit_defaults=True):
    """One use of a line. With neither a suit nor a card, it is declining."""

    suit: Suit | None = None
    card: Card = ""
    edge: bool = False

    def face_down(self) -> "Play":
        return Play(None, HIDDEN, self.edge) if self.card else self


class Order(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A declared action. One without a card is immediate, and open to all."""

    player: Seat
    actor: UnitId
    target: UnitId = ""
    action: Play
    reaction: Play | None = None
    """None until the target has answered."""

    def as_seen_by(self, seat: Seat | None) -> "Order":
        if not self.action.card or seat == EVERY_SEAT:
            return self
        action, reaction = self.action if seat == self.player else self.action.face_down(), self.reaction
        if reaction and seat in (self.player, None):
            reaction = reaction.face_down()
        return replace(self, action=action, reaction=reaction)


class Check(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """How one line fared in its tests, and what its final Skill is made of."""

    fault: Fault = ""
    reason: str = ""
    """For KEYWORD: "simple", "no target", "broken", "engaged" or "only"."""
    printed: int = 0
    card: int = 0
    edge: int = 0
    setbacks: int = 0
    cover: int = 0

    @property
    def skill(self) -> int:
        return self.printed + self.card + self.edge - self.setbacks - self.cover


class Verdict(Struct, frozen=True, omit_defaults=True, kw_only=True):
    action: Check
    reaction: Check | None = None
    """None if there was no target."""
    distance: float = 0
    winner: Literal["action", "reaction", ""] = ""
    solid: bool = False


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """`View.apply` lists the kinds that change anything. The others are only told."""

    kind: str
    player: Seat = ""
    unit: UnitId = ""
    count: int = 0
    text: str = ""
    cards: tuple[Card, ...] = ()
    path: tuple[Point, ...] = ()
    order: Order | None = None
    verdict: Verdict | None = None
    players: tuple[Seat, ...] = ()

    def as_seen_by(self, seat: Seat | None) -> "Event":
        """The one filter between the rules and a seat. A spectator is None."""
        if self.kind == "drew" and seat not in (self.player, EVERY_SEAT):
            return replace(self, cards=(HIDDEN,) * len(self.cards))
        if self.order and self.kind not in ("contest", "cancelled"):
            return replace(self, order=self.order.as_seen_by(seat))
        return self
