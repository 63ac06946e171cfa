"""The part of a view that is worked out by the rules: roles, powers, scores and totals."""

from msgspec import Struct
from msgspec.structs import replace

from engine.encounter.cards import HIDDEN, Card
from engine.encounter.offers import FAILED_DEAL_LOSS
from engine.encounter.places import DEFENSE, OFFENSE, Colour, Place, Side
from engine.encounter.state import Line, Link, Mark, Result


class PowerStatus(Struct, frozen=True, omit_defaults=True):
    alien: str
    """HIDDEN on another player's face-down sheet."""
    on: bool = True
    zapped: bool = False
    face_down: bool = False
    tokens: int | None = None
    """None for an alien that keeps no tokens."""


class PlayerStatus(Struct, frozen=True, omit_defaults=True):
    powers: tuple[PowerStatus, ...] = ()
    home_colonies: int = 0
    foreign_colonies: int = 0
    counters: dict[str, int] = {}
    """Public amounts, such as Lucre."""

    def public(self) -> "PlayerStatus":
        for power in self.powers:
            if power.face_down:
                hidden = PowerStatus(HIDDEN, on=False, face_down=True)
                return replace(self, powers=tuple(hidden if each.face_down else each for each in self.powers))
        return self


class SlotStatus(Struct, frozen=True, omit_defaults=True):
    card: Card = ""
    """Empty before one is played; HIDDEN to a seat that does not know it."""
    face_up: bool = False
    known_to: tuple[Colour, ...] = ()
    claim: Card = ""
    counts_as: Card = ""
    """Empty until it is revealed."""


class EncounterStatus(Struct, frozen=True, kw_only=True, omit_defaults=True):
    offense: Colour
    phase: str
    number: int = 1
    played: int = 0
    """Encounters begun in the whole game."""
    destiny: Card = ""
    defense: Colour = ""
    planet: Place = ""
    invited: dict[Side, tuple[Colour, ...]] = {}
    allies: dict[Colour, Side] = {}
    slots: dict[Side, SlotStatus] = {}
    totals: dict[Side, list[Line]] = {}
    """Itemised, from the reveal on, while two attacks face each other."""
    low_wins: bool = False
    leading: Result = ""
    """From the reveal on: the outcome if nothing more were played."""
    result: Result = ""
    marks: tuple[Mark, ...] = ()
    winners: tuple[Colour, ...] = ()
    link: Link | None = None
    deal_losses: dict[Colour, int] = {}
    """While a deal is due, in a game where its price can vary."""

    def deal_loss(self, colour: Colour) -> int:
        return max(0, self.deal_losses.get(colour, FAILED_DEAL_LOSS))

    def main(self, side: Side) -> Colour:
        return self.offense if side == OFFENSE else self.defense

    def side_of(self, colour: Colour) -> Side | None:
        return OFFENSE if colour == self.offense else DEFENSE if colour == self.defense else self.allies.get(colour)

    def total(self, side: Side) -> int:
        return sum(line.amount for line in self.totals.get(side, ()))

    def as_seen_by(self, seat: Colour | None) -> "EncounterStatus":
        seen = self
        for side, slot in self.slots.items():
            if slot.card and not slot.face_up and seat not in slot.known_to:
                seen = replace(seen, slots=seen.slots | {side: replace(slot, card=HIDDEN)})
        return seen
