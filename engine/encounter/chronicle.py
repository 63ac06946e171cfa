"""Turning the state into views, and keeping the events that let a view follow it."""

from collections.abc import Iterable, Iterator

from msgspec.msgpack import encode
from msgspec.structs import replace

from engine.encounter.cards import HIDDEN
from engine.encounter.events import PIECE, PLANET, SHIPS, SYNC, WINDOW, Event
from engine.encounter.game import Game
from engine.encounter.places import OFFENSE, SIDES, Colour
from engine.encounter.queries import DealLoss, Lineup
from engine.encounter.state import Encounter, Result
from engine.encounter.status import EncounterStatus, PlayerStatus, PowerStatus, SlotStatus
from engine.encounter.totals import itemised, outcome, totals
from engine.encounter.view import EVERY_SEAT, View, may_look


def views_of(game: Game, seats: Iterable[Colour | None]) -> Iterator[View]:
    state = game.state
    players = {colour: _player_status(game, colour) for colour in game.colours}
    public = {colour: status.public() for colour, status in players.items()}
    encounter = _encounter_status(game)
    options = replace(state.options, aliens=()) if game.value(Lineup()).face_down else state.options
    piles = [(zone, pile) for zone, pile in state.cards.items() if pile]
    for seat in seats:
        known = players if seat == EVERY_SEAT else {seat: players[seat]} if seat else {}
        yield View(
            seat=seat,
            options=options,
            planets=state.planets.copy(),
            players=public | known,
            ships={colour: ships.copy() for colour, ships in state.ships.items()},
            cards={zone: pile[:] if may_look(seat, zone) else [HIDDEN] * len(pile) for zone, pile in piles},
            encounter=encounter if seat == EVERY_SEAT else encounter.as_seen_by(seat),
            pieces={id_: p if seat == EVERY_SEAT else p.as_seen_by(seat) for id_, p in state.pieces.items()},
        )


def _player_status(game: Game, colour: Colour) -> PlayerStatus:
    powers = tuple(
        PowerStatus(
            sheet.alien,
            on=game.is_on(colour, sheet),
            zapped=sheet.zapped,
            face_down=sheet.face_down,
            tokens=sheet.tokens if game.catalog.aliens[sheet.alien].tokens else None,
        )
        for sheet in game.state.players[colour].sheets
    )
    counters = dict(game.state.counters.get(colour, ()))
    return PlayerStatus(powers, game.home_colonies(colour), game.foreign_colonies(colour), counters)


def _encounter_status(game: Game) -> EncounterStatus:
    encounter = game.encounter
    lines, low_wins = encounter.totals, False
    leading: Result = encounter.result
    if all(slot.counts_as for slot in encounter.slots.values()):
        if not encounter.engaged:
            leading = outcome(game).result
        if game.both_attack():
            summed = totals(game)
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
        marks=tuple(replace(mark, players=mark.players[:]) for mark in encounter.marks if not mark.secret),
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
