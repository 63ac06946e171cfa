"""What must hold after every answer. `cosmic simulate --check` and the tests run this."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain

import msgspec
from msgspec.msgpack import encode

from engine.core.prompts import Prompt
from engine.encounter.cards import HIDDEN, PLAYED, Zone, cosmic_deck, destiny_deck, of_kind, unmarked, watchers
from engine.encounter.chronicle import Viewer
from engine.encounter.events import CARDS, PIECE, PLANET, SHIPS, Event
from engine.encounter.match import Match
from engine.encounter.offers import Negotiate
from engine.encounter.phases.suspension import is_suspended
from engine.encounter.piece import Piece, special_ships
from engine.encounter.places import FROZEN, GATE, GUARD, REMOVED, WARP, Colour, Place, on_sheet, total
from engine.encounter.prompts import Act
from engine.encounter.queries import Layout
from engine.encounter.view import View

_MOVES = (CARDS, SHIPS, PIECE, PLANET)


class BrokenInvariant(AssertionError):
    pass


class Checker:
    """Follows a match through its events alone, as each seat would, and compares that with the truth."""

    def __init__(self, match: Match) -> None:
        self._match = match
        state = match.state
        seats = (*state.players, None)
        self._views = {seat: msgspec.convert(msgspec.to_builtins(match.opening_views[seat]), View) for seat in seats}
        self._ships = {colour: total(ships) for colour, ships in state.ships.items()}
        self._places = {WARP, GATE, GUARD, REMOVED, *FROZEN.values()}
        self._cards = sorted(cosmic_deck() + match.game.value(Layout()).cards + destiny_deck(list(state.players)))
        self._flares_dealt = False
        self._viewer = Viewer(seats)
        self._board = self._piles = b""
        self._pieces: dict[Place, Piece] = {}
        self._check_cards()
        for seat, view in self._views.items():
            _check_zones(seat, view, view.cards)
            _check_aliens(seat, view)
            for piece in view.pieces.values():
                _check_face(seat, piece)

    def check(self, events: list[Event]) -> None:
        """Give it every event of the match, in order, after each answer."""
        state = self._match.state
        news = [event for event in events if event.kind in _MOVES or event.encounter or event.seats]
        # Views change only through events, so after a pass that changed nothing there is nothing new to compare.
        board, piles = encode((state.ships, state.players, state.planets, state.counters)), encode(state.cards)
        board_changed = board != self._board or state.pieces != self._pieces
        changed = board_changed or piles != self._piles
        if changed:
            if state.link or state.faces_met:
                self._count_crossings(events)
            self._check_ships()
        if piles != self._piles or (changed and any(event.kind == CARDS for event in news)):
            self._check_cards()
        if board_changed:
            self._check_pieces()
            self._pieces = state.pieces.copy()
        if news or changed:
            self._check_views(news)
        self._board, self._piles = board, piles
        for prompt in self._match.pending.values():
            self._check_prompt(prompt)

    def _check_views(self, news: list[Event]) -> None:
        zones = {zone for event in news if event.kind == CARDS for zone in (event.source, event.target)}
        seats_changed = any(event.seats for event in news)
        for (seat, view), truth in zip(self._views.items(), self._viewer.views(self._match.game), strict=True):
            for event in news:
                seen = event.as_seen_by(seat)
                if seen.seen_by is not None and seen.kind == CARDS:
                    _check_cards_seen(seat, seen)
                if seen.piece:
                    _check_face(seat, seen.piece)
                view.apply(seen)
            if view != truth:
                raise BrokenInvariant(f"the events do not add up to {seat}'s view")
            if zones:
                _check_zones(seat, view, zones)
            if seats_changed:
                _check_aliens(seat, view)
            if view.encounter.slots:
                self._check_slots(seat, view)

    def _count_crossings(self, events: list[Event]) -> None:
        """Only a link or a piece may make anything come or go. The link's own checker balances its two tables."""
        for event in events:
            if event.kind == SHIPS:
                self._ships[event.player] += event.count * (bool(event.target) - bool(event.source))
            elif event.kind == CARDS and event.why != "setup":
                if not event.source:
                    self._flares_dealt = True
                    self._cards = sorted([*self._cards, *event.cards])
                elif not event.target:
                    self._cards = sorted((Counter(self._cards) - Counter(event.cards)).elements())

    def _check_ships(self) -> None:
        state = self._match.state
        places = self._places.union(state.planets, [piece.id for piece in state.pieces.values() if piece.berth])
        for alien, holders in self._match.game.holders.items():
            if brig := self._match.game.catalog.aliens[alien].brig:
                places.update(on_sheet(holder, brig) for holder, _ in holders)
        for colour, ships in state.ships.items():
            if total(ships) != self._ships[colour] or min(ships.values()) < 1 or not places.issuperset(ships):
                raise BrokenInvariant(f"{colour} has {total(ships)} ships, of {self._ships[colour]}: {ships}")
            if GUARD in ships and state.encounters[-1].phase in ("start", "regroup", "destiny", "launch"):
                raise BrokenInvariant(f"{colour} left ships beside the last encounter's planet")
            if state.link and ships.keys() & FROZEN.values() and not any(map(is_suspended, state.encounters)):
                raise BrokenInvariant(f"{colour} has frozen ships, and no encounter is suspended")
            if GATE in ships and colour != state.encounters[-1].offense and not state.encounters[-1].planet:
                raise BrokenInvariant(f"{colour} left ships in the last encounter's gate")

    def _check_pieces(self) -> None:
        game = self._match.game
        pieces, planets = game.state.pieces, game.state.planets
        manned = [place for ships in game.state.ships.values() for place in ships if place in pieces]
        for id_ in manned:
            if manned.count(id_) > 1 or game.room(id_) < 0:
                raise BrokenInvariant(f"{id_} holds {game.at(id_)}")
        for id_, piece in pieces.items():
            if not (planets.get(piece.planet) == piece.system if piece.planet else piece.system or piece.owner):
                raise BrokenInvariant(f"{id_} is nowhere on the table")
        for colour in dict.fromkeys([piece.owner for piece in pieces.values() if piece.rides and piece.owner]):
            for place, count in Counter(special_ships(pieces, colour).values()).items():
                _require(count <= game.count(colour, place), f"{colour} has no special ship at {place}")
        for colour, counters in game.state.counters.items():
            if min(counters.values(), default=0) < 0:
                raise BrokenInvariant(f"{colour} is in debt: {counters}")

    def _check_cards(self) -> None:
        held = sorted(map(unmarked, chain.from_iterable(self._match.state.cards.values())))
        if not self._flares_dealt and (flares := of_kind(held, "flare")):
            self._cards, self._flares_dealt = sorted(self._cards + flares), True
        if held != self._cards:
            lost, made = Counter(self._cards) - Counter(held), Counter(held) - Counter(self._cards)
            raise BrokenInvariant(f"cards lost: {dict(lost)}; cards made: {dict(made)}")

    def _check_slots(self, seat: Colour | None, view: View) -> None:
        for side, shown in view.encounter.slots.items():
            slot = self._match.game.encounter.slots[side]
            if shown.card != HIDDEN and not slot.face_up and seat not in slot.known_to:
                raise BrokenInvariant(f"{seat} can see the {side}'s card")

    def _check_prompt(self, prompt: Prompt) -> None:
        prompt.check(prompt.first_legal())
        if isinstance(prompt, Act):
            own = all(watchers(action.zone) == (prompt.player,) for action in prompt.actions if action.zone)
            _require(own, f"{prompt.player} is offered another player's card")
            pieces = self._match.state.pieces
            known = all(prompt.player in pieces[action.piece].known_to for action in prompt.actions if action.secret)
            _require(known, f"{prompt.player} is offered a face that it does not know")
        elif isinstance(prompt, Negotiate):
            _require(prompt.hand == self._match.game.hand(prompt.player), f"{prompt.player} deals from another hand")


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise BrokenInvariant(problem)


@cache
def _is_secret(seat: Colour | None, zone: Zone) -> bool:
    """Worked out from the zone's name, apart from the filter that is being checked."""
    return zone in ("deck", "destiny", *PLAYED.values()) or ("'s " in zone and not zone.startswith(f"{seat}'"))


def _check_cards_seen(seat: Colour | None, event: Event) -> None:
    both_secret = _is_secret(seat, event.source or "deck") and _is_secret(seat, event.target or "deck")
    if both_secret and event.cards.count(HIDDEN) != len(event.cards):
        raise BrokenInvariant(f"{seat} saw cards go from {event.source} to {event.target}")


def _check_zones(seat: Colour | None, view: View, zones: Iterable[Zone]) -> None:
    for zone in zones:
        if _is_secret(seat, zone) and (pile := view.zone(zone)).count(HIDDEN) != len(pile):
            raise BrokenInvariant(f"{seat} can see into {zone}")


def _check_face(seat: Colour | None, piece: Piece) -> None:
    if piece.face != HIDDEN and not piece.face_up and seat not in piece.known_to:
        raise BrokenInvariant(f"{seat} can see the face of {piece.id}")


def _check_aliens(seat: Colour | None, view: View) -> None:
    for colour, status in view.players.items():
        for power in status.powers:
            if power.face_down and power.alien != HIDDEN and colour != seat:
                raise BrokenInvariant(f"{seat} can see {colour}'s face-down alien")
