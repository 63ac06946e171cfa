import pytest
from msgspec.structs import replace

from engine.bots.levels import make_bot
from engine.bots.selfplay import play_out
from engine.encounter.chronicle import Viewer
from engine.encounter.invariants import BrokenInvariant, Checker
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.places import transfer
from engine.encounter.view import EVERY_SEAT

OPTIONS = Options(players=3, variants=("moons", "dreadnaughts", "advancements"))


def test_views_that_are_kept_up_equal_those_made_afresh():
    seats, viewer, matches = ("red", None, EVERY_SEAT), Viewer(("red", None, EVERY_SEAT)), []

    def compare(state):
        for match in matches:
            assert viewer.views(match.game) == [match.view(seat) for seat in seats]
        return state.encounters_played < 5

    matches.append(Match(new_state(OPTIONS, 1), events=False, before_step=compare))
    play_out(matches[0], {colour: make_bot("random", 1, colour) for colour in OPTIONS.colours})
    assert matches[0].state.encounters_played == 5


def board(state, colour, count):
    for number in range(1, count + 1):
        transfer(state.ships[colour], f"{colour} {number}", "dreadnaught 1", 1)


def change(state, **changes):
    state.pieces["dreadnaught 1"] = replace(state.pieces["dreadnaught 1"], **changes)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda state: board(state, "red", 5), "dreadnaught 1 holds"),
        (lambda state: (board(state, "red", 1), board(state, "blue", 1)), "dreadnaught 1 holds"),
        (lambda state: change(state, system=""), "nowhere on the table"),
        (lambda state: change(state, owner="red", rides="blue 1"), "no special ship"),
        (lambda state: change(state, tokens=1), "do not add up"),
        (lambda state: state.counters.update(red={"lucre": -1}), "in debt"),
        (lambda state: state.cards.update(discard=[state.cards["deck"].pop()]), "do not add up"),
    ],
)
def test_a_fault_is_noticed_after_a_check_that_passed(spoil, problem):
    match = Match(new_state(OPTIONS, 1))
    checker = Checker(match)
    checker.check(match.take_events())
    spoil(match.state)
    with pytest.raises(BrokenInvariant, match=problem):
        checker.check([])
