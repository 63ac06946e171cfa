"""What must hold after every answer."""

from engine.spectrum.cards import DECK, HIDDEN
from engine.spectrum.match import Match
from engine.spectrum.setup import SEATS, rival
from engine.spectrum.state import State
from engine.spectrum.view import MOST_EDGES, View

_WHOLE_DECK = sorted(DECK)


class BrokenInvariant(AssertionError):
    pass


def _require(holds: object, what: str) -> None:
    if not holds:
        raise BrokenInvariant(what)


def check_state(state: State) -> None:
    board = state.board
    for seat in SEATS:
        side = board.sides[seat]
        plays = (order.action if order.player == seat else order.reaction for order in board.orders.values())
        cards = [*state.decks[seat], *side.hand, *side.discards, *(play.card for play in plays if play and play.card)]
        _require(sorted(cards) == _WHOLE_DECK and side.deck == len(state.decks[seat]), f"{seat}'s cards do not add up")
        _require(len(side.hand) <= board.setup.roster(seat).hand_size, f"{seat} holds too many cards")
        for unit in board.force(seat):
            profile = board.profile(unit)
            _require(0 < unit.wounds <= profile.wounds, f"{unit.name} has {unit.wounds} wounds")
            _require(-profile.resolve <= unit.morale <= MOST_EDGES, f"{unit.name} has morale {unit.morale}")
            _require(not board.mover(unit, 0).no_room(unit.at), f"{unit.name} stands where it may not")
    _require(board.round <= board.setup.scenario.rounds, "the game has run past its last round")
    _require(all(order.player == board.active for order in board.orders.values()), "an order outlasted its turn")


def _check_secrets(view: View) -> None:
    for seat in SEATS:
        _require(seat == view.seat or set(view.sides[seat].hand) <= {HIDDEN}, f"{view.seat} sees {seat}'s hand")
    for order in view.orders.values():
        for owner, play in ((order.player, order.action), (rival(order.player), order.reaction)):
            if order.action.card and play and play.card and owner != view.seat:
                _require(play.card == HIDDEN and not play.suit, f"{view.seat} sees a face-down card")


class Checker:
    """Also follows each seat's events, which must add up to its true view and hold no secret."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._views = [match.opening_views[seat].as_seen_by(seat) for seat in (*SEATS, None)]

    def check(self) -> None:
        match, events = self._match, self._match.take_events()
        check_state(match.state)
        _require(bool(match.pending) != bool(match.state.board.winners), "the game is neither waiting nor over")
        for view in self._views:
            for event in events:
                view.apply(event.as_seen_by(view.seat))
                if event.order or event.cards:
                    _check_secrets(view)
            _require(view == match.view(view.seat), f"{view.seat}'s events do not add up to its view")
