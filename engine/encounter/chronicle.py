"""Turning the state into views, and keeping the events that let a view follow it."""

from collections.abc import Iterable

from msgspec.msgpack import encode
from msgspec.structs import replace

from engine.encounter.cards import HIDDEN, Card, Zone
from engine.encounter.events import PIECE, PLANET, SHIPS, SYNC, WINDOW, Event
from engine.encounter.game import Game
from engine.encounter.piece import Piece
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, Place
from engine.encounter.queries import DealLoss, Lineup
from engine.encounter.state import Encounter, Result
from engine.encounter.status import EncounterStatus, PlayerStatus, PowerStatus, SlotStatus
from engine.encounter.totals import itemised, outcome, totals
from engine.encounter.view import EVERY_SEAT, View, may_look


def view_of(game: Game, seat: Colour | None) -> View:
    view = Viewer((seat,)).views(game)[0]
    view.planets, view.ships = view.planets.copy(), {colour: ships.copy() for colour, ships in view.ships.items()}
    return view


class Viewer:
    """Gives the views of some seats as often as asked, filtering only the piles and pieces that have changed."""

    def __init__(self, seats: Iterable[Colour | None]) -> None:
        self._piles: dict[Zone, list[Card]] = {}
        self._pieces: dict[Place, Piece] = {}
        self._piles_seen: dict[Colour | None, dict[Zone, list[Card]]] = {seat: {} for seat in seats}
        self._pieces_seen: dict[Colour | None, dict[Place, Piece]] = {seat: {} for seat in self._piles_seen}

    def views(self, game: Game) -> list[View]:
        """They share their parts with the state, so they are true only until it changes, and are not to be changed."""
        state = game.state
        if state.cards != self._piles:
            self._see_piles(state.cards)
        if state.pieces != self._pieces:
            self._see_pieces(state.pieces)
        players = {colour: _player_status(game, colour) for colour in game.colours}
        public = {colour: status.public() for colour, status in players.items()}
        encounter = _encounter_status(game)
        options = replace(state.options, aliens=()) if game.value(Lineup()).face_down else state.options
        return [
            View(
                seat=seat,
                options=options,
                planets=state.planets,
                players=players if seat == EVERY_SEAT else public | {seat: players[seat]} if seat else public,
                ships=state.ships,
                cards=piles,
                encounter=encounter if seat == EVERY_SEAT else encounter.as_seen_by(seat),
                pieces=self._pieces_seen[seat],
            )
            for seat, piles in self._piles_seen.items()
        ]

    def _see_piles(self, piles: dict[Zone, list[Card]]) -> None:
        before, self._piles = self._piles, {zone: pile[:] for zone, pile in piles.items()}
        changed = [(zone, pile) for zone, pile in piles.items() if pile and pile != before.get(zone)]
        emptied = [zone for zone, pile in before.items() if pile and not piles.get(zone)]
        for seat, seen in self._piles_seen.items():
            for zone, pile in changed:
                seen[zone] = pile[:] if may_look(seat, zone) else [HIDDEN] * len(pile)
            for zone in emptied:
                del seen[zone]

    def _see_pieces(self, pieces: dict[Place, Piece]) -> None:
        before, self._pieces = self._pieces, pieces.copy()
        changed = [(id_, piece) for id_, piece in pieces.items() if piece is not before.get(id_)]
        gone = before.keys() - pieces.keys()
        for seat, seen in self._pieces_seen.items():
            for id_, piece in changed:
                seen[id_] = piece if seat == EVERY_SEAT else piece.as_seen_by(seat)
            for id_ in gone:
                del seen[id_]


def _player_status(game: Game, colour: Colour) -> PlayerStatus:
    powers = []
    for sheet in game.state.players[colour].sheets:
        tokens = sheet.tokens if game.catalog.aliens[sheet.alien].tokens else None
        powers.append(PowerStatus(sheet.alien, game.is_on(colour, sheet), sheet.zapped, sheet.face_down, tokens))
    score = game.score(colour)
    return PlayerStatus(tuple(powers), score.home, score.foreign, dict(game.state.counters.get(colour, ())))


def _encounter_status(game: Game) -> EncounterStatus:
    encounter = game.encounter
    lines, low_wins = encounter.totals, False
    leading: Result = encounter.result
    if encounter.slots[OFFENSE].counts_as and encounter.slots[DEFENSE].counts_as:
        summed = totals(game) if game.both_attack() else None
        if not encounter.engaged:
            leading = outcome(game, summed).result
        if summed:
            low_wins = summed.low_wins
            lines = lines if encounter.engaged else itemised(game, summed)
    return EncounterStatus(
        offense=encounter.offense,
        phase=encounter.phase,
        number=encounter.number,
        played=game.state.encounters_played,
        destiny=encounter.destiny,
        defense=encounter.defense,
        planet=encounter.planet,
        invited={side: tuple(colours) for side, colours in encounter.invited.items()},
        allies=dict(encounter.allies),
        slots={
            side: SlotStatus(slot.card, slot.face_up, tuple(slot.known_to), slot.claim, game.card(side))
            for side in SIDES
            if (slot := encounter.slots[side]).card
        },
        totals=lines,
        low_wins=low_wins,
        leading=leading,
        deal_losses=_deal_losses(game) if game.rulebook[DealLoss] and _is_dealing(encounter, leading) else {},
        result=encounter.result,
        marks=tuple([replace(mark, players=mark.players[:]) for mark in encounter.marks if not mark.secret]),
        winners=tuple(game.state.winners),
        link=game.state.link,
    )


def _is_dealing(encounter: Encounter, leading: Result) -> bool:
    return leading == "deal" or (bool(encounter.engaged) and encounter.result in ("", "failed deal"))


def _deal_losses(game: Game) -> dict[Colour, int]:
    return {colour: game.value(DealLoss(colour)).count for colour in (game.offense, game.defense)}


class Chronicle:
    """Collects a game's events. Each carries whatever status has changed, so no rule can forget to report one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._events: list[Event] = []
        self._encounter = _encounter_status(game)
        self._players = {colour: _player_status(game, colour) for colour in game.colours}
        self._powers = self._record_seen = b""
        game.listener = self._record

    def take(self) -> list[Event]:
        """The unfiltered events since the last call."""
        self._record(Event(SYNC))
        events, self._events = self._events, []
        return events

    def _record(self, event: Event) -> None:
        # Working out a status costs ten times as much as seeing that nothing it depends on has changed.
        state, encounter = self._game.state, self._game.encounter
        powers = encode((state.players, encounter.marks, state.counters))
        record = encode((encounter, state.encounters_played, state.winners, state.link))
        totals_moved = (encounter.slots[OFFENSE].counts_as or encounter.engaged) and (
            event.kind != WINDOW or powers != self._powers
        )
        if record != self._record_seen or totals_moved:
            status = _encounter_status(self._game)
            if status != self._encounter:
                event.encounter = self._encounter = status
        reshaped = event.kind in (PIECE, PLANET) or (event.kind == SHIPS and self._game.scores_adjusted)
        moved = (event.player,) if event.kind == SHIPS else ()
        for colour in self._players if reshaped or powers != self._powers else moved:
            player = _player_status(self._game, colour)
            if player != self._players[colour]:
                self._players[colour] = player
                event.seats = (event.seats or {}) | {colour: player}
        self._powers, self._record_seen = powers, record
        if event.kind != SYNC or event.encounter or event.seats:
            self._events.append(event)
