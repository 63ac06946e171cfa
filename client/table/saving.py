"""A table that records every input, and can be opened again from that record."""

from copy import deepcopy
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from client.reports import Game, reporter
from client.saves.items import SKIRMISH, Events, Input, Item, Opening, Readied, Rewind, Score, Seat, Snapshot, Standing
from client.saves.journal import BadSave, damaged
from client.saves.reader import SavedGame, blaming, read
from client.saves.shelf import save_named
from client.saves.writer import Writer
from client.table.connection import Sitter
from client.table.plan import GamePlan, skirmish_plan
from client.table.stepwise import StepwiseMatch, StepwiseSkirmish, shows
from client.table.table import BOT_FAILED, Table
from engine.bots.levels import LEVELS
from engine.core.prompts import IllegalAnswer, Prompt
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.outside import HALT
from engine.encounter.places import Colour
from engine.encounter.state import State
from engine.encounter.view import View
from engine.spectrum.state import State as SkirmishState

T = TypeVar("T")
SAVE_FAILED = "save failed"
INPUTS_DROPPED = "inputs dropped"
_READIED_SECONDS = 1.0
"""The least time between records that hold no input, so that a guest cannot swell the file by changing its mind."""


class SavingTable(Table):
    linked = False
    """Whether it plays one half of a wormhole game."""

    def __init__(self, plan: GamePlan, save_to: Path | None = None, *, saved: SavedGame | None = None) -> None:
        """A file at `save_to` is replaced, unless `saved` was read from it."""
        self.save_path = save_to
        self._saved = saved
        self._writer = Writer(save_to, saved.data, saved.size) if saved else Writer(save_to)
        self._warned = False
        self._readied = saved.readied if saved else {}
        self._since_readied = 0.0
        self.earlier: list[Event] = []
        """The unfiltered events from before the game was resumed."""
        self.opening_views: dict[Colour | None, View] = {}
        super().__init__(plan)
        reporter.game = Game(self._writer, self.linked)

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Go on from a save, and keep saving there. Raises BadSave, leaving the file as it is."""
        saved = read(path)
        with blaming(path):
            plan = _plan_of(saved, cls.linked)
            try:
                return cls(plan, path, saved=saved)
            except Exception as error:  # The rules assume a sound position, so a broken one fails in any way at all.
                raise damaged(f"its position cannot be played: {type(error).__name__}: {error}") from error

    def tick(self, seconds: float, caught_up: bool) -> None:
        super().tick(seconds, caught_up)
        self._since_readied += seconds
        if self._since_readied >= _READIED_SECONDS:
            self._keep_readied()
        if self._writer.problem and not self._warned:
            self._warned = True
            self.feed.notify(self.game.event(SAVE_FAILED, text=self._writer.problem))

    def save_copy(self, name: str) -> Path:
        """Keep the game so far under a name of its own. Raises BadInput if that cannot be done."""
        self._keep_readied()
        return save_named(name, self._writer.contents())

    def tally(self) -> dict[str, int]:
        """Whatever this kind of table adds to a game's result."""
        return {}

    def goes_on(self) -> bool:
        """Whether the save is needed to play on, even once this table has its winners."""
        return False

    def visitors(self) -> dict[Colour, Sitter]:
        """Those who began at another table."""
        return {}

    def flush(self) -> None:
        """Wait until every input so far is on the disk, or has failed to get there."""
        self._writer.flush()

    def close(self) -> None:
        super().close()
        self._keep_readied()
        self.flush()

    def _open(self) -> None:
        if saved := self._saved:
            self._saved = None
            self._reopen(saved)
            return
        self.opening_views = self.match.opening_views
        views = list(self.opening_views.values())
        items = [
            Opening(self.game.name, str(self.plan.seed), _seats(self.sitters), self.plan.deal_seconds, views),
            *_progress(self.match),
        ]
        self._record(items)
        self.feed.add(_events(items))

    def _give(self, seat: Colour, answer: Any, notices: list[Event]) -> list[Event]:
        asked = (HALT, "") if seat == HALT else _question(self.match.pending[seat])
        dice = self.bots[seat].bot.dice.state if seat in self.bots else None
        given = Input(seat, *asked, answer, dice)
        try:
            self.match.answer(seat, answer)
        except IllegalAnswer:
            raise
        except Exception:
            reporter.game = Game(self._writer, self.linked, given)
            raise
        items: list[Item] = [given]
        items += [Events(notices)] if notices else []
        items += _progress(self.match)
        self._record(items)
        return _events(items)

    def _record(self, items: list[Item]) -> None:
        # With the input that carries out a request, so that a crash cannot have it carried out twice.
        if (readied := self._readied_now()) != self._readied:
            self._readied, self._since_readied = readied, 0.0
            items = [*items, Readied(readied)]
        self._writer.append([*items, self._standing()])

    def _standing(self) -> Standing:
        match = self.match
        if isinstance(match, StepwiseSkirmish):
            return Standing({}, {}, 0, list(match.state.board.winners), skirmish=Score.of(match.state.board))
        state = match.state
        return Standing(
            aliens={c: p.sheets[0].alien for c, p in state.players.items() if p.sheets and not p.sheets[0].face_down},
            foreign_colonies={colour: match.game.foreign_colonies(colour) for colour in state.players},
            encounters=state.encounters_played,
            winners=state.winners,
            tally=self.tally(),
            goes_on=self.goes_on(),
            visitors=_seats(self.visitors()),
        )

    def _readied_now(self) -> dict[Colour, list[str]]:
        return {seat: sorted(wishes.readied) for seat, wishes in self._wishes.items() if wishes.readied}

    def _keep_readied(self) -> None:
        if self._readied_now() != self._readied:
            self._record([])

    def _reopen(self, saved: SavedGame) -> None:
        self.opening_views = {view.seat: view for view in saved.opening.views}
        _check_history(saved, [*self.sitters, None])
        for seat, wishes in self._wishes.items():
            wishes.readied = set(saved.readied.get(seat, ()))
        for seat, bot_seat in self.bots.items():
            bot_seat.bot.dice.state = saved.dice.get(seat, bot_seat.bot.dice.state)
        items = _replay(self.match, saved.inputs)
        if items is None:
            self.match = self.game.open(self.plan)
            items = _progress(self.match)
            self.feed.notify(self.game.event(INPUTS_DROPPED, count=len(saved.inputs)))
        recent = _events(items)
        as_saved = recent == [event for event in saved.recent if event.kind != BOT_FAILED]
        if as_saved and [item for item in items if isinstance(item, Input)] == saved.inputs:
            recent = saved.recent
        else:
            self._record([Rewind(), *items])
        # A window that is still open gets its beat again.
        self.earlier = [*saved.history, *recent]
        still_open: list[Event] = []
        while self.earlier and not shows(self.earlier[-1]):
            still_open.insert(0, self.earlier.pop())
        self.feed.story[:] = self.earlier
        self.feed.add(still_open)


def _progress(match: StepwiseMatch) -> list[Item]:
    earlier, later = match.take_progress()
    items: list[Item] = [] if earlier is None else [Events(earlier), Snapshot(msgspec.Raw(match.snapshot))]
    return [*items, Events(later)] if later else items


def _events(items: list[Item]) -> list[Event]:
    return [event for item in items if isinstance(item, Events) for event in item.events]


def _question(prompt: Prompt) -> tuple[str, str]:
    return type(prompt).__name__, prompt.why


def _seats(sitters: dict[Colour, Sitter]) -> list[Seat]:
    return [Seat(colour, s.name.encode(errors="replace").decode(), s.bot) for colour, s in sitters.items()]


def _replay(match: StepwiseMatch, inputs: list[Input]) -> list[Item] | None:
    """What these inputs bring about under today's rules; None if any of them no longer fits."""
    items = _progress(match)
    for given in inputs:
        prompt = match.pending.get(given.player)
        if given.player != HALT and (prompt is None or _question(prompt) != (given.prompt, given.why)):
            return None
        try:
            match.answer(given.player, given.answer)
        except IllegalAnswer:
            return None
        items += [given, *_progress(match)]
    return items


def _check_history(saved: SavedGame, seats: list[Colour | None]) -> None:
    """Follow the events as a screen will, so that a fault in them is met here."""
    views = {view.seat: view for view in deepcopy(saved.opening.views)}
    for seat in seats:
        view = views[seat]
        for event in saved.history:
            view.apply(event.as_seen_by(seat))


def _position(saved: SavedGame, kind: type[T]) -> T:
    try:
        return msgspec.convert(saved.snapshot, kind)
    except msgspec.ValidationError as error:
        raise damaged(f"its position is malformed: {str(error)[:200]}") from None


def _plan_of(saved: SavedGame, linked: bool) -> GamePlan:
    opening = saved.opening
    sitters = {seat.colour: Sitter(seat.name, seat.bot) for seat in opening.seats}
    if opening.game == SKIRMISH and not linked:
        return skirmish_plan(_position(saved, SkirmishState), int(opening.seed), sitters)
    if opening.game == SKIRMISH:
        raise BadSave("is a game of Spectrum Cosmos, so it cannot be linked")
    state = _position(saved, State)
    if state.link and not linked:
        raise BadSave("is one table of a wormhole game: choose Continue, or use 'cosmic host' with its link flags")
    if linked and not state.link:
        raise BadSave("is not a wormhole game, so it cannot be linked")
    lacking = [
        *(f"the alien {n!r}" for n in (*state.aliens_met, *state.unused_aliens) if n not in catalog().aliens),
        *(f"the variant {name!r}" for name in state.options.variants if name not in catalog().variants),
        *(f"the bot {seat.bot!r}" for seat in opening.seats if seat.bot not in ("", *LEVELS)),
    ]
    if lacking:
        raise BadSave(f"needs {lacking[0][:60]}, which this version of Cosmic Table does not have")
    return GamePlan(state.options, int(opening.seed), sitters, opening.deal_seconds, state)
