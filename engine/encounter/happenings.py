"""The moments at which effects act. An effect may change a happening's fields to change what follows.

The codes (S2, G1, ...) are the steps of docs/rules.md.
"""

from typing import TYPE_CHECKING

from msgspec import Struct

from engine.encounter.cards import Card, Zone
from engine.encounter.offers import Offer
from engine.encounter.places import FLEETS, Colour, Place, Ships, Side, add, from_largest, total, without
from engine.encounter.prompts import Move, moves_to
from engine.encounter.state import Sheet

if TYPE_CHECKING:
    from engine.encounter.effects import Use


class Happening(Struct):
    pass


class Window(Happening):
    """A named pause in the turn. An effect that is `on` this class itself can be used at any of them."""


class ChoosingAliens(Happening):
    """Setup: any player who is not in `chosen` afterwards is dealt some aliens to pick from."""

    chosen: dict[Colour, str]


class GameStart(Happening):
    """Aliens are revealed and hands are dealt."""


class TurnOpening(Happening):
    """The turn has passed to the offense, which has not yet looked for an encounter card (before S1)."""


class TurnBeginning(Happening):
    """The offense has a playable hand and has not acted yet (after S1)."""


class StartTurn(Window):
    """S2."""


class Regrouping(Happening):
    """An encounter has begun, and G1 is about to open."""


class EncounterStart(Window):
    """G1."""


class CuttingShort(Window):
    """In place of G1: an effect is about to end the encounter that has just begun."""


class EncounterStarted(Happening):
    """G1 has closed."""


class Retrieval(Happening):
    """G2: `player` is about to retrieve `count` ships."""

    player: Colour
    count: int = 1


class DestinyDraw(Happening):
    """D1: setting `card` picks it from the pile in place of the top one. It may not be one of `barred`."""

    card: Card = ""
    barred: list[Card] = []


class DestinyDrawn(Window):
    """D2. `names` is the colour on the card or the player that a special picks; empty for a wild."""

    card: Card
    names: Colour
    redraw: bool = False


class FixingDefense(Happening):
    """D3: an effect may settle the encounter's `defense` and `aims` itself, and then sets `fixed`."""

    names: Colour
    fixed: bool = False


class AfterDestiny(Window):
    """D4."""


class Aiming(Happening):
    """L1: an effect may change the encounter's `aims`, even to a target that is no planet.

    `prompt` is how the offense is then asked. If the gate is `loaded`, it is aimed with the ships that it holds.
    """

    prompt: str
    loaded: bool = False


class Committing(Happening):
    """L2 or A3: `player` is about to commit ships, of which `from_warp` may come from the warp."""

    player: Colour
    side: Side
    limit: int = 4
    from_warp: int = 0
    least: int = 0
    """Above 0, it has no choice but to join, with that many if it can."""
    later: bool = False
    """It takes its place in the encounter now, and an effect brings its ships later."""


class AfterLaunch(Window):
    """L3."""


class BeforeInvitations(Window):
    """A1."""


class Invited(Happening):
    """A2: both main players have named their guests, and nobody has answered."""


class Answering(Happening):
    """A3: `player` is about to answer the `sides` that invited it. Setting `joins` answers for it."""

    player: Colour
    sides: list[Side]
    joins: Side | None = None
    waits: bool = False
    """It is asked again once the others have answered."""


class AlliancesFormed(Window):
    """A4."""


class PlanningStart(Happening):
    """The sides are fixed, and the defense has not yet looked for an encounter card (before P1)."""


class BeforeSelection(Window):
    """P2."""


class ChoosingFrom(Happening):
    """P3: `player` will take its encounter card from `zone`."""

    player: Colour
    zone: Zone


class Selection(Happening):
    """P3: the cards are chosen together, unless `shows_first` must commit its card openly beforehand."""

    shows_first: Colour = ""


class Showing(Happening):
    """P3: `player` must turn its committed card face up, unless its slot gets a claim."""

    player: Colour


class Shown(Happening):
    """P3: `player` has shown or named its card, and its opponent has not chosen yet."""

    player: Colour


class AfterSelection(Window):
    """P4."""


class Flipping(Happening):
    """V1: the cards are about to be turned over. A slot that is already `revealed` is left as it is."""


class CardValues(Happening):
    """V2: attack cards change their values, in the order that the effects give."""


class Revealed(Happening):
    """V3: mandatory powers. List Reinforcing too, for a condition that only comes true there."""


class Reinforcing(Window):
    """V4."""


class TermsAgreed(Window):
    """A deal is about to be carried out, unless it `fails`."""

    fails: bool = False
    emptied: bool = False
    """It counts as a deal, but none of its terms is carried out."""


class Granting(Happening):
    """`player` is about to let its opponent settle on `planet`, as a term of their deal."""

    player: Colour
    planet: Place


class DealMade(Happening):
    """The cards and colonies of `offer` have changed hands; its extra terms are due."""

    offer: Offer


class DealFailing(Happening):
    """Each main player is about to lose this many ships."""

    losses: dict[Colour, int]


class OutcomeKnown(Window):
    """R1."""


class Defeat(Happening):
    """R2: `player` is about to lose `ships`, which are its ships on the losing side."""

    player: Colour
    ships: Ships


class Penalties(Happening):
    """R3."""


class Landing(Happening):
    """R4: the gate's ships are about to land. Those of a player in `instead` go to that planet, or home for ""."""

    instead: dict[Colour, Place] = {}


class BeforePayouts(Window):
    """R5."""


class Compensation(Happening):
    """R6: `player` is about to take `count` cards from `payer`: at random, unless a `picker` chooses them."""

    player: Colour
    payer: Colour
    count: int
    picker: Colour = ""


class Collected(Happening):
    """R6: `player` has taken `cards`, as compensation from `payer`, or as rewards if that is empty."""

    player: Colour
    payer: Colour
    cards: list[Card]


class Discarding(Happening):
    """R7: the encounter cards still on the table are about to be discarded."""


class CardsDiscarded(Window):
    """R7."""


class WrapUp(Window):
    """R8."""


class PhaseEnded(Happening):
    """The next step is in another phase, or is the victory check."""


class Scoring(Happening):
    """R9, or a win out of turn: `victors` are about to win, if there are any."""

    victors: list[Colour]


class SafePoint(Happening):
    """Between two steps, with no card committed and no encounter suspended. The encounter's `step` comes next."""


class EncounterOver(Happening):
    """After R9: the last moment at which this encounter's marks are read."""


class Interlude(Window):
    """R10: an extra encounter may be slipped in."""


class TurnEnding(Happening):
    """R10: the offense has earned no further encounter. Setting `again` gives it one."""

    again: bool = False
    earned: bool = False
    """It had earned one, but holds no encounter card."""


class Announced(Happening):
    """A power or a card is about to take effect. It gets at most one response, which can be answered in turn."""

    use: "Use"


class Zapped(Happening):
    player: Colour
    alien: str
    use: "Use"


class Resolved(Happening):
    """A card has taken effect and is about to go to `use.card_goes_to`."""

    use: "Use"


class Used(Happening):
    """`player`'s power or card is done with, whether it took effect or not. `as_power`: a power did take effect."""

    player: Colour
    use: "Use"
    as_power: bool


class ShipLoss(Happening):
    """`ships` are bound for the warp. Ships bound out of the game are not among them."""

    player: Colour
    ships: Ships
    casualties: bool
    """They are the losing side's engaged ships (R2)."""
    doomed: bool = False
    """The place where they are is leaving the game."""
    going_home: Ships = {}
    landing: list[Move] = []

    def divert(self, ships: Ships | int, to: Place = "") -> None:
        """Send some home, or to one place. A bare number takes them from the largest stack."""
        ships = from_largest(self.ships, ships) if isinstance(ships, int) else ships
        self.ships = without(self.ships, ships)
        if to:
            self.landing += [move for move in moves_to(to, ships) if move.source != to]
        else:
            for place, count in ships.items():
                add(self.going_home, place, count)

    def spare(self, ships: Ships) -> None:
        """Those on a planet or a piece stay where they are, and those in a fleet go home."""
        self.divert({place: count for place, count in ships.items() if place in FLEETS.values()})
        self.ships = without(self.ships, {place: n for place, n in ships.items() if place not in FLEETS.values()})

    @property
    def count(self) -> int:
        return total(self.ships)


class ShipsLost(Happening):
    player: Colour
    warped: int
    removed: int
    barred: Place = ""
    """The planet that a beaten defense cannot take these ships back to."""
    powers: list[str] = []
    """The powers that `player` had just before the ships left."""
    restored: bool = False


class Retrieved(Happening):
    player: Colour
    count: int


class ColonyLost(Happening):
    """`player`'s last ship has left `planet`, for whatever reason."""

    player: Colour
    planet: Place


class ColoniesFounded(Happening):
    """All the colonies founded by one action."""

    colonies: list[tuple[Colour, Place]]


class Boarded(Happening):
    """`player` has ships on a piece where it had none."""

    player: Colour
    piece: Place


class Vacated(Happening):
    """`player`'s last ship has left a piece."""

    player: Colour
    piece: Place


class PlanetLeaving(Happening):
    """A planet is about to move to `system`, or to leave the game if that is empty."""

    planet: Place
    system: Colour


class PowerLost(Happening):
    """`player` has just dropped below the home colonies that a power needs."""

    player: Colour


class Drew(Happening):
    player: Colour
    cards: list[Card]


class Discarded(Happening):
    """`player` has discarded `cards`. An effect that takes one removes it from this list."""

    player: Colour
    cards: list[Card]


class RandomDiscard(Happening):
    """`player` is about to discard `count` cards at random, unless `cards` is set."""

    player: Colour
    count: int
    cards: list[Card] = []


class NewHand(Happening):
    """`player` is about to discard its hand, less `keeps`, and draw `size` cards."""

    player: Colour
    keeps: list[Card] = []
    size: int = 8


class Rebuilding(Happening):
    """A new deck is about to be made of the discards, and in a `quake` of the hands too."""

    quake: bool = False


class Reshuffled(Happening):
    """The discards have become the deck."""


class SheetLeaving(Happening):
    """`player`'s sheet is about to leave the game."""

    player: Colour
    sheet: Sheet
