"""Shows a table's events one after another, at a pace that a person can follow."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable

from pygame import Vector2

from client.table.connection import Connection
from client.ui.art.cards import Face
from client.ui.art.palette import LIT
from client.ui.faces import face_of
from client.ui.table import top_bar
from client.ui.table.banner import Banner
from client.ui.table.berths import Berth
from client.ui.table.layout import BAR, HAND, Layout
from client.ui.table.log import LogPanel
from client.ui.table.motion import CardFlight, CardTurn, Flash, Gain, Glow, Motion, PieceFlight, ShipFlight, Zap
from client.ui.table.proceedings import Proceedings
from client.ui.table.veil import VEIL_SECONDS, veil_of
from client.ui.table.verdict import kicker_zones
from client.wording import Words, plain
from client.wording.pieces import is_known, label_of
from engine.bots.expert.memory import Memory
from engine.encounter.cards import DECK, DESTINY, DESTINY_DISCARD, DISCARD, HIDDEN, IN_PLAY, PLAYED, Zone, watchers
from engine.encounter.events import CARDS, FACET, PIECE, PLANET, SHIPS, SYNC, UNSEEN, WINDOW, Event
from engine.encounter.piece import Piece
from engine.encounter.places import REMOVED, SIDES, WARP, Colour, Place, keeper_of
from engine.encounter.prompts import Move

Seat = Colour | None
FLIP_SECONDS = 0.5
ROW_SECONDS = 0.18
_REVEAL_SECONDS = 1.7
_FOR_EVER = 60.0
_QUIET = (WINDOW, SYNC)
_TROUBLE = ("save failed", "inputs dropped")
_PAUSES = {"outcome": 2.2, "both lose": 1.6, "must deal": 1.6, "bonus": 0.8, "card changed": 0.9, "victory": 1.4}
_BANNERS = {"turn": 0.9, "deal": 1.3, "failed deal": 1.3, "aborted": 1.6, "quake": 1.6, "power off": 1.3, "alien": 1.3}
_SOUNDS = {
    "reveal": "hit",
    "aim": "hum",
    "zapped": "zap",
    "cancelled": "zap",
    "bonus": "tick",
    "destiny": "card",
    "deal": "deal",
    "failed deal": "thud",
    "quake": "hit",
    "power off": "fall",
}


class Playback:
    def __init__(self, table: Connection, layout: Layout, play_sound: Callable[[str], None]) -> None:
        self._table, self._layout, self._play_sound = table, layout, play_sound
        seats: tuple[Seat, ...] = (*table.local, None)
        self.views = {seat: table.opening_view(seat) for seat in seats}
        self.words = {seat: Words(table.sitters, seat) for seat in seats}
        self.logs = {seat: LogPanel() for seat in seats}
        self.memories: defaultdict[Seat, Memory] = defaultdict(Memory)
        """What each seat has seen, for the Hint."""
        self.public_events: list[Event] = []
        self.peeks: dict[Seat, list[Event]] = {seat: [] for seat in seats}
        """Cards that a seat has been shown and has not put down yet."""
        self.notices: list[str] = []
        """Trouble that the player should hear of even without reading the log."""
        self.motions: list[Motion] = []
        self.banner: Banner | None = None
        self.announced: Banner | None = None
        """The latest use, kept for as long as someone may respond to it."""
        self.since_reveal = _REVEAL_SECONDS
        self.proceedings = Proceedings()
        self.already_shown: Counter[tuple[Colour, Move]] = Counter()
        """Moves that the player has just made by hand, which need not fly again."""
        self._queue: deque[dict[Seat, Event]] = deque()
        self._wait = 0.0
        self._before: tuple[Piece | None, dict[Place, Berth]] = None, {}
        """The piece that the event being shown names, as it was, and where everything lay."""
        for seen in table.history():
            self._apply(seen)
        for peeks in self.peeks.values():
            peeks.clear()

    @property
    def caught_up(self) -> bool:
        return not self._queue and not self.motions and self._wait <= 0

    @property
    def backlog(self) -> int:
        """How many events that show are still to be shown."""
        return sum(seen[None].kind not in _QUIET for seen in self._queue)

    @property
    def up_to_date(self) -> bool:
        """Every event has been shown, though something may still glow."""
        return not self._queue and self._wait <= 0 and all(isinstance(motion, Glow) for motion in self.motions)

    @property
    def stayed_out(self) -> frozenset[Colour]:
        return self.proceedings.stayed_out(self.views[None].encounter.played)

    def in_flight(self, colour: Colour, place: Place) -> int:
        return sum(isinstance(m, ShipFlight) and (m.colour, m.bound_for) == (colour, place) for m in self.motions)

    def skip(self) -> None:
        self._wait = 0.0
        for motion in self.motions:
            motion.age = motion.seconds

    def glow_bar(self) -> None:
        """Draw the eye to a new question."""
        self.motions.append(Glow(BAR, seconds=0.4))

    def hide_cards(self) -> None:
        """The screen is changing hands, and a card in the air may be one that only the last person could see."""
        for motion in self.motions:
            if isinstance(motion, CardFlight):
                motion.face = face_of(HIDDEN)

    def update(self, seconds: float, speed: float, seat: Seat) -> bool:
        """Returns whether the still picture has changed."""
        self._queue.extend(self._table.take_events())
        passed = min(seconds * speed, _FOR_EVER) if seconds else 0.0
        changed = self.since_reveal < _REVEAL_SECONDS
        self.since_reveal += passed
        self._wait -= passed
        for motion in self.motions:
            motion.age += passed
        changed |= any(motion.over and isinstance(motion, ShipFlight | PieceFlight) for motion in self.motions)
        self.motions[:] = [motion for motion in self.motions if not motion.over]
        if self._wait <= 0:
            self.since_reveal = max(self.since_reveal, _REVEAL_SECONDS)
            if not self._open_to_reaction(seat):
                self.banner = None
        while self._queue and self._wait <= 0 and not self.peeks[seat]:
            seen = self._queue.popleft()
            event = seen[seat]
            changed |= event.kind not in _QUIET or bool(event.encounter or event.seats)
            source = self._stack(event.source, event.player) if event.kind == SHIPS else Vector2()
            self._before = self.views[seat].pieces.get(event.target), self._layout.berths
            self._apply(seen)
            if event.kind not in _QUIET:
                self._layout.follow(self.views[seat])
            if event.kind in _TROUBLE and (line := self.words[seat].log(event, self.views[seat])):
                self.notices.append(plain(line.sentence))
            self._wait = 0.0 if speed == float("inf") else self._animate(event, seat, source)
        return changed

    def _open_to_reaction(self, seat: Seat) -> bool:
        """People who may step in must still see what to. A seat that is asked has it beside its question."""
        asked = seat and self._table.question(seat)
        news = any(seen[None].kind not in _QUIET for seen in self._queue)
        return self.banner is self.announced and bool(self._table.beat()) and not news and not asked

    def _apply(self, seen: dict[Seat, Event]) -> None:
        for seat, view in self.views.items():
            event = seen[seat]
            view.apply(event)
            self.memories[seat].observe(event)
            if line := self.words[seat].log(event, view):
                self.logs[seat].add(line)
            if event.player == seat and (event.kind == FACET or (event.kind in ("look", FACET) and event.cards)):
                self.peeks[seat].append(event)
        event = seen[None]
        self.public_events.append(event)
        self.proceedings = self.proceedings.after(event, self.views[None].encounter.played)
        if event.kind == "encounter":
            self.already_shown.clear()

    def _animate(self, event: Event, seat: Seat, source: Vector2) -> float:
        """Start whatever shows the event; returns how long the next one must wait."""
        view, words, kind = self.views[seat], self.words[seat], event.kind
        veil, mark = veil_of(view)
        if kind in _QUIET or view.encounter.phase == "setup" or event.why == UNSEEN:
            return 0.0
        if mark and kind == mark.key:
            return VEIL_SECONDS[veil]
        if kind in _SOUNDS:
            self._play_sound(_SOUNDS[kind])
        if kind == SHIPS:
            return self._fly_ships(event, source)
        if kind == CARDS:
            return self._fly_cards(event, seat)
        if kind == PIECE:
            return self._show_piece(event, seat)
        if kind == PLANET and (planet := self._layout.planets.get(event.target)):
            self.motions.append(Flash(planet.centre, event.player, seconds=0.6))
        if kind == "counter" and event.count:
            amount = f"{event.count:+} {event.text.title()}".replace("-", "−")
            self.motions.append(Gain(amount, self._player(event.player) + Vector2(90, 0), seconds=0.9))
        line = words.log(event, view)
        if kind == "use":
            self.announced = Banner.of_use(event, words)
            if not line:
                return 0.0
            if event.why.startswith("rule:"):
                self.announced = Banner(event.player, line.sentence)
            self.banner = self.announced
            self._play_sound("power")
            return 1.0 if event.player == seat else 1.6
        if kind in _BANNERS and line:
            self.banner = Banner(event.player, line.sentence, alien=event.text if kind == "alien" else "")
            return _BANNERS[kind]
        if kind == "reveal":
            self.since_reveal = 0.0
            return _REVEAL_SECONDS
        if kind == "destiny":
            self.motions.append(CardTurn(Face("destiny back"), face_of(event.cards[0]), self._layout.warp, seconds=1.3))
            return 1.3
        if kind == "zapped":
            self.motions.append(Zap(self._layout.warp, self._player(event.player), seconds=0.5))
            return 0.6
        if kind == "colony" and self._layout.systems.get(event.target, event.player) != event.player:
            self._play_sound("bell")
            self.motions.append(Flash(self._layout.planets[event.target].centre, event.player, seconds=0.6))
            return 0.5
        return _PAUSES.get(kind, 0.45 if line and event.player != seat else 0.0)

    def _show_piece(self, event: Event, seat: Seat) -> float:
        (was, before), piece, view = self._before, event.piece, self.views[seat]
        lay, berth = before.get(event.target), self._layout.berths.get(event.target)
        for id, now in self._layout.berths.items():  # Others may have to make way.
            if id in view.pieces and id in before and before[id].body.center != now.body.center:
                self.motions.append(PieceFlight(view.pieces[id], view, before[id].body, now.body, seconds=0.8))
        if piece and was and lay and berth and (was.system, was.planet) != (piece.system, piece.planet):
            self._play_sound("whoosh")
            return 0.8
        turned_up = piece is not None and piece.face_up and is_known(piece) and not (was and was.face_up)
        if (there := berth or lay) and (turned_up or not (piece and was)):
            self.motions.append(Flash(Vector2(there.body.center), LIT, 200, seconds=0.6))
        if not (piece and turned_up):
            return 0.0
        self._play_sound("bell")
        self.banner = Banner.of_face(piece.key, self.views[seat].occupant(piece.id) or piece.owner, label_of(piece))
        return 2.6

    def _player(self, colour: Colour) -> Vector2:
        encounter = self.views[None].encounter
        if encounter.phase == "reveal" and any(slot.counts_as for slot in encounter.slots.values()):
            return self._layout.portrait(colour, encounter.offense, encounter.defense)
        return self._layout.plate(colour)

    def _stack(self, place: Place, colour: Colour) -> Vector2:
        view = self.views[None]
        if keeper := keeper_of(place):
            return self._player(keeper)
        return self._layout.stack(place, colour, list(view.at(place)), view.encounter.offense, view.encounter.defense)

    def _fly_ships(self, event: Event, source: Vector2) -> float:
        made = (event.player, Move(event.source, event.target, event.count))
        if self.already_shown[made]:
            self.already_shown[made] -= 1
            return 0.0
        lost = event.target in (WARP, REMOVED)
        seconds, end = 0.7 if lost else 0.5, self._stack(event.target, event.player)
        self._play_sound("fall" if lost else "whoosh")
        for index in range(event.count):
            flight = ShipFlight(event.player, source, end, event.target, lost, seconds=seconds, age=-0.06 * index)
            self.motions.append(flight)
        more_follow = self._queue and self._queue[0][None].kind == SHIPS
        return 0.06 * event.count + (0.1 if more_follow else seconds)

    def _fly_cards(self, event: Event, seat: Seat) -> float:
        if IN_PLAY in (event.source, event.target) or DESTINY in (event.source, event.target):
            return 0.0
        start, end = self._pile(event.source, seat), self._pile(event.target, seat)
        self._play_sound("card")
        shown = (HIDDEN,) * 4 if event.why == "reshuffle" else event.cards[:8]
        self.motions += [CardFlight(face_of(c), start, end, seconds=0.5, age=-0.07 * i) for i, c in enumerate(shown)]
        return 0.3 + 0.07 * len(shown)

    def _pile(self, zone: Zone, seat: Seat) -> Vector2:
        layout, encounter = self._layout, self.views[None].encounter
        if zone in (DECK, DISCARD, DESTINY, DESTINY_DISCARD):
            return Vector2(top_bar.anchor(zone))
        if side := next((side for side in SIDES if PLAYED[side] == zone), None):
            return layout.card_slot(side, encounter.offense, encounter.defense)
        if side := next((side for side in SIDES if zone in kicker_zones(encounter, side)), None):
            return layout.card_slot(side, encounter.offense, encounter.defense) - (0, 90)
        owner = next((colour for colour in watchers(zone) or () if colour in layout.colours), None)
        if owner:
            return Vector2(HAND.center) if owner == seat else self._player(owner)
        planet = layout.body(zone) or layout.body(zone.partition(" by ")[2])
        return planet.centre if planet else layout.warp
