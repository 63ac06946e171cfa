"""The game as rules see it: the state, the questions they keep asking of it, and the voice they report with."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from engine.encounter.cards import MORPH, Card, Zone, flare, hand_of, is_attack, is_encounter_card
from engine.encounter.effects import Hook, Use
from engine.encounter.events import Event
from engine.encounter.geography import Geography
from engine.encounter.happenings import Happening
from engine.encounter.piece import Piece
from engine.encounter.places import (
    DEFENSE,
    FLEETS,
    OFFENSE,
    Colour,
    Place,
    Ships,
    Side,
    other_side,
    total,
    without,
)
from engine.encounter.queries import CountsAs, Query, Score
from engine.encounter.rulebook import Catalog, Rulebook
from engine.encounter.state import Encounter, Line, Mark, Sheet, Slot, State

Q = TypeVar("Q", bound=Query)
SHELVED = "shelved"
"""A secret mark whose `text` is an alien that is out of action while its player has another in its place."""


class Game(Geography):
    def __init__(self, state: State, catalog: Catalog) -> None:
        self.state = state
        self.catalog = catalog
        self.options = state.options
        self.colours = list(state.players)
        self.hands = [(colour, hand_of(colour), None) for colour in self.colours]
        """The zones that cards are played from without the help of a power."""
        self.encounter: Encounter = state.encounters[-1]
        self.listener: Callable[[Event], None] | None = None
        self.requesters: Callable[[str], list[Colour]] = lambda moment: self.colours
        """Who might take a request at that moment. Nobody else's are worked out: see requests.py."""
        self.cause = ""
        """The effect that is resolving. It is the reason given for whatever moves meanwhile."""
        self.uses: list[Use] = []
        self.aftermath: list[Happening] = []
        """Triggers that wait until the move that caused them is complete."""
        self.interrupted = False
        """The running step has been cut short, so its window closes."""
        self.unasked = 0
        """Windows since a player was last asked anything."""
        self._clockwise = {c: self.colours[i:] + self.colours[:i] for i, c in enumerate(self.colours)}
        self._variants = [catalog.variants[name] for name in self.options.variants]
        self.rulebook = Rulebook()
        super().__init__(state, catalog.kinds(self.options.variants) | catalog.alien_kinds)
        self.has_special_ships = any(kind.is_ship for kind in self.kinds.values())
        self.bound: dict[Place, Place] = {}
        """Where each special ship that has been picked in this step is to go."""
        self.reindex()

    def reindex(self) -> None:
        """Call after sheets or flares enter the game or change hands."""
        catalog, state = self.catalog, self.state
        variants = [*self._variants, *(catalog.linked if state.link else ())]
        aliens, faces = (
            (catalog.aliens[name] for name in state.aliens_met),
            map(catalog.faces.__getitem__, state.faces_met),
        )
        sources = [*variants, *aliens, *catalog.cards, *faces]
        self.rulebook.read(sources)
        self._standing: dict[type, list[Hook]] = {}
        self.scores_adjusted = bool(self.rulebook[Score])
        self.holders: dict[str, list[tuple[Colour, Sheet]]] = {}
        for colour, player in state.players.items():
            for sheet in player.sheets:
                self.holders.setdefault(sheet.alien, []).append((colour, sheet))
        self.shelved = {(mark.player, mark.text) for mark in self.encounter.marks if mark.key == SHELVED}

    # Reporting

    def tell(self, kind: str, player: Colour = "", **fields: Any) -> None:
        """Report an event, after the change that it describes. The fields are Event's."""
        if self.listener:
            fields["why"] = fields.get("why") or self.cause
            if "cards" in fields:
                fields["cards"] = tuple(fields["cards"])
            if "players" in fields:
                fields["players"] = tuple(fields["players"])
            self.listener(Event(kind, player, **fields))

    # Effects

    @property
    def using(self) -> Use:
        """The use that is resolving."""
        return self.uses[-1]

    def twin_is_acting(self, colour: Colour, alien: str) -> bool:
        """Whether what is happening is the doing of another player's copy of the same power."""
        use = self.uses[-1] if self.uses else None
        return use is not None and use.player != colour and use.sheet is not None and use.sheet.alien == alien

    def is_resolving(self, name: str) -> bool:
        """Whether an effect of that alien or card has led to what is happening."""
        return any(use.effect.name == name for use in self.uses)

    def value(self, query: Q) -> Q:
        for hook in self.standing(type(query)):
            if hook.held_by == "piece":  # As below, which is slow for what a score asks so often.
                for colour, _ in self.held(hook.name, face_up=None if hook.even_face_down else True):
                    hook.run(self, colour, query)
            elif hook.held_by != "mark" or self.encounter.marks:
                for holder, _cause in self.holding(hook):
                    hook.run(self, *holder, query)
        return query

    def decide(self, query: Q) -> Q:
        """Like `value`, for an answer that is acted on: each piece that changes it is counted as used."""
        for hook in self.standing(type(query)):
            for holder, cause in self.holding(hook):
                before = repr(query) if hook.held_by == "piece" else ""
                hook.run(self, *holder, query)
                if before and before != repr(query):
                    self.credit(cause)
        return query

    def standing(self, query: type[Query]) -> list[Hook]:
        """The hooks of a query, in order, less those whose sheet or face is not on the table."""
        if (standing := self._standing.get(query)) is None:
            hooks = [hook for tier in self.rulebook[query] for hook in tier.hooks]
            standing = self._standing[query] = list(filter(self._is_on_table, hooks))
        return standing

    def could_hold(self, hook: Hook) -> bool:
        """A quick test that spares most calls of `holding`."""
        return bool(self.encounter.marks) if hook.held_by == "mark" else self._is_on_table(hook)

    def _is_on_table(self, hook: Hook) -> bool:
        if hook.held_by == "piece":
            return hook.name in (self._unspent if hook.even_face_down else self._face_up)
        return hook.held_by != "sheet" or hook.name in self.holders

    def credit(self, key: str) -> None:
        """Count one time that an effect has really taken effect."""
        self.state.used[key] = self.state.used.get(key, 0) + 1

    def holding(self, hook: Hook) -> Iterator[tuple[tuple[Colour | Mark, ...], str]]:
        """Each time that a hook applies now: the argument that says for whom, and the effect to credit."""
        if hook.held_by == "mark":
            for mark in self.encounter.marks[:]:
                if mark.key == hook.mark and (not hook.needs_power or self._keeps(mark.player, hook.name)):
                    yield (mark,), mark.cause
        elif hook.held_by == "sheet":
            for colour, sheet in self.holders.get(hook.name, ()):
                if self.is_on(colour, sheet, hook.even_zapped):
                    yield (colour,), f"power:{hook.name}"
        elif hook.held_by == "piece":
            for colour, _ in self.held(hook.name, face_up=None if hook.even_face_down else True):
                yield (colour,), hook.name
        else:
            yield (), f"{'power' if hook.name in self.catalog.aliens else 'rule'}:{hook.name}"

    def mark(self, key: str, player: Colour, **fields: Any) -> Mark:
        """Leave a mark for the rest of the encounter. The fields are Mark's."""
        mark = Mark(key, player, self.cause, **fields)
        self.encounter.marks.append(mark)
        return mark

    def marked(self, key: str, player: Colour = "") -> Mark | None:
        for mark in self.encounter.marks:
            if mark.key == key and player in ("", mark.player):
                return mark
        return None

    def unmark(self, *keys: str) -> None:
        self.encounter.marks[:] = [mark for mark in self.encounter.marks if mark.key not in keys]

    def add_bonus(self, side: Side, amount: int, player: Colour) -> None:
        """A flat amount on a side's total, never multiplied or negated."""
        self.encounter.bonuses.setdefault(side, []).append(Line(self.cause, amount, player))
        self.tell("bonus", player, count=amount, text=side)

    def skip_to(self, step: str) -> None:
        """Go there once the running step returns, and close its window."""
        self.encounter.next_step = step
        self.interrupted = True

    # Players

    @property
    def offense(self) -> Colour:
        return self.encounter.offense

    @property
    def defense(self) -> Colour:
        return self.encounter.defense

    def clockwise(self, first: Colour) -> list[Colour]:
        return self._clockwise[first]

    def priority(self) -> list[Colour]:
        """Offense, defense, then the rest clockwise."""
        offense, defense = self.encounter.offense, self.encounter.defense
        return [offense, defense, *self.non_main()] if defense else self._clockwise[offense]

    def others(self, colour: Colour) -> list[Colour]:
        return [other for other in self.priority() if other != colour]

    def non_main(self) -> list[Colour]:
        defense = self.encounter.defense
        return [colour for colour in self._clockwise[self.encounter.offense][1:] if colour != defense]

    def main(self, side: Side) -> Colour:
        return self.encounter.offense if side == OFFENSE else self.encounter.defense

    def is_main(self, colour: Colour) -> bool:
        return colour == self.encounter.offense or colour == self.encounter.defense

    def is_ally(self, colour: Colour) -> bool:
        return colour in self.encounter.allies

    def opponent(self, colour: Colour) -> Colour:
        """The main player of the other side."""
        return self.main(other_side(self.side(colour)))

    def side_of(self, colour: Colour) -> Side | None:
        encounter = self.encounter
        if colour == encounter.offense:
            return OFFENSE
        return DEFENSE if colour == encounter.defense else encounter.allies.get(colour)

    def side(self, colour: Colour) -> Side:
        """The side of a player who is known to have one."""
        return self.side_of(colour) or self.encounter.joined[colour]

    def allies(self, side: Side) -> list[Colour]:
        allies = self.encounter.allies
        return [colour for colour in self.non_main() if allies.get(colour) == side] if allies else []

    def won(self, colour: Colour) -> bool:
        return self.side_of(colour) == self.encounter.result

    def won_or_dealt(self, colour: Colour) -> bool:
        """As a main player."""
        return self.is_main(colour) and (self.won(colour) or self.encounter.result == "deal")

    def lost(self, colour: Colour) -> bool:
        side = self.side_of(colour)
        return side is not None and self.encounter.result in (other_side(side), "both lose")

    # Powers

    def sheet(self, colour: Colour, alien: str) -> Sheet | None:
        for holder, sheet in self.holders.get(alien, ()):
            if holder == colour:
                return sheet
        return None

    def holder(self, alien: str) -> Colour | None:
        """Who is that alien, with its power on or off; the first in priority order if two are."""
        return next((c for c in self.priority() if (sheet := self.sheet(c, alien)) and not sheet.face_down), None)

    def is_on(self, colour: Colour, sheet: Sheet, even_zapped: bool = False) -> bool:
        if sheet.face_down or (sheet.zapped and not even_zapped) or (colour, sheet.alien) in self.shelved:
            return False
        giver = sheet.granted_by and self.state.pieces.get(sheet.granted_by)
        if giver and not self.kinds[giver.kind].holders(self, giver):
            return False
        return self.has_homes(colour) or self.catalog.aliens[sheet.alien].never_lost

    def has_power(self, colour: Colour, alien: str) -> bool:
        sheet = self.sheet(colour, alien)
        return sheet is not None and self.is_on(colour, sheet)

    def has_homes(self, colour: Colour) -> bool:
        enough = self._held_at_home(colour) >= self.options.homes_for_power
        if enough or not self.standing(Score):
            return enough
        score = self.score(colour)
        return score.keeps_power or score.home >= self.options.homes_for_power

    def _keeps(self, colour: Colour, alien: str) -> bool:
        sheet = self.sheet(colour, alien)
        return sheet is not None and self.is_on(colour, sheet, even_zapped=True)

    # Ships

    def home_colonies(self, colour: Colour) -> int:
        return self.score(colour).home if self.scores_adjusted else self._held_at_home(colour)

    def foreign_colonies(self, colour: Colour) -> int:
        return self.score(colour).foreign

    def colonies_abroad(self, colour: Colour) -> int:
        """For comparing players: the foreign colonies, less those that count only towards victory."""
        score = self.score(colour)
        return score.foreign - score.honorary

    def score(self, colour: Colour) -> Score:
        return self.value(self._plain_score(colour)) if self.scores_adjusted else self._plain_score(colour)

    def credit_score(self, colour: Colour) -> None:
        if self.scores_adjusted:
            self.decide(self._plain_score(colour))

    @property
    def at_planet(self) -> bool:
        """Whether the gate is aimed at a planet, where colours can mix."""
        return self.encounter.planet in self.state.planets

    @property
    def allies_allowed(self) -> bool:
        piece = self.state.pieces.get(self.encounter.planet)
        assault = self.kinds[piece.kind].assault if piece else None
        return assault is None or assault.allies

    @property
    def target_system(self) -> Colour:
        """Empty before the gate is aimed, and once its target has left the game."""
        return self.system_of(self.encounter.planet)

    def station(self, colour: Colour) -> Place:
        """Where ships that join a main player or an ally in the encounter go."""
        return self.encounter.planet if colour == self.defense else FLEETS[self.side(colour)]

    def engaged_ships(self, colour: Colour) -> Ships:
        return self.colony(colour, self.station(colour)) if self.side_of(colour) else {}

    def engaged(self, colour: Colour) -> int:
        """Ships in the encounter now. From the outcome on, effects use `encounter.engaged`."""
        if self._annexes:
            return total(self.engaged_ships(colour))
        return self.count(colour, self.station(colour)) if self.side_of(colour) else 0

    def unengaged(self, colour: Colour) -> Ships:
        """A player's colonies, less the one that it is defending."""
        colonies = self.colonies(colour)
        return without(colonies, self.engaged_ships(colour)) if colour == self.defense else colonies

    # Pieces

    def held(self, key: str, *, face_up: bool | None = True) -> list[tuple[Colour, Piece]]:
        """Each holder of an unspent piece with that face that lies that way up, or either way for None."""
        held = []
        for piece in self._unspent.get(key, ()):
            if face_up is None or face_up == piece.face_up:
                for colour in self.kinds[piece.kind].holders(self, piece):
                    held.append((colour, piece))
        return held

    def piece_of(self, colour: Colour, key: str) -> Piece | None:
        """The unspent piece with that face that a player holds."""
        return next((piece for holder, piece in self.held(key, face_up=None) if holder == colour), None)

    def index_pieces(self) -> None:
        before = self._unspent.keys(), self._face_up
        super().index_pieces()
        if (self._unspent.keys(), self._face_up) != before:
            self._standing = {}
        met = self.state.faces_met
        if new := [key for key in self._keys if key not in met and key in self.catalog.faces]:
            met += new
            self.reindex()

    # Cards

    def zone(self, zone: Zone) -> list[Card]:
        """The live list: change it only through hands.move_cards."""
        return self.state.cards.get(zone) or []

    def hand(self, colour: Colour) -> list[Card]:
        return self.state.cards.get(hand_of(colour)) or []

    def hand_besides(self, colour: Colour, alien: str) -> list[Card]:
        """The hand as it will be while that alien's flare is being played."""
        return [card for card in self.hand(colour) if card != flare(alien)]

    def holds_encounter_card(self, colour: Colour) -> bool:
        return any(map(is_encounter_card, self.hand(colour)))

    def slot(self, colour: Colour) -> Slot:
        return self.encounter.slots[self.side(colour)]

    def card(self, side: Side) -> Card:
        """What a side's encounter card counts as now; empty before the reveal."""
        card = self.encounter.slots[side].counts_as
        return self.value(CountsAs(side, card)).card if self.rulebook[CountsAs] else card

    def card_of(self, colour: Colour) -> Card:
        return self.card(self.side(colour))

    def both_attack(self) -> bool:
        return is_attack(self.card(OFFENSE)) and is_attack(self.card(DEFENSE))

    def change_card(self, side: Side, card: Card) -> None:
        """Make a revealed card count as another."""
        slot = self.encounter.slots[side]
        before, slot.counts_as = slot.counts_as, card
        if before != card:
            self.tell("card changed", self.main(side), cards=(before, card))
            # A morph that faced another morph at last has something to copy.
            if self.encounter.slots[other_side(side)].counts_as == MORPH:
                self.change_card(other_side(side), card)
