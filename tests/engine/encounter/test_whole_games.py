from copy import deepcopy
from functools import partial

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bots.random_bot import RandomBot
from engine.core.prompts import IllegalAnswer
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DECK
from engine.encounter.catalog import catalog
from engine.encounter.invariants import BrokenInvariant, Checker
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.state import State

encode = msgspec.msgpack.encode


def questions(match, bot):
    """Yields before each random answer."""
    while match.pending:
        prompt = next(iter(match.pending.values()))
        yield prompt
        match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))


@settings(max_examples=12, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 2**32), st.lists(st.sampled_from(list(catalog().aliens)), min_size=3, max_size=5, unique=True))
def test_random_play_keeps_every_invariant(seed, aliens):
    state = new_state(Options(players=len(aliens), aliens=tuple(aliens)), seed)
    match = Match(state, before_step=lambda now: now.encounters_played <= 8)
    checker = Checker(match)
    for _ in questions(match, RandomBot(Shuffler.seeded(seed))):
        checker.check(match.take_events())
    checker.check(match.take_events())
    assert state.winners or state.encounters_played > 8


@pytest.mark.parametrize("seed", range(3))
def test_a_state_saved_between_steps_plays_on_to_the_same_end(seed):
    bot, saves = RandomBot(Shuffler.seeded(seed)), []

    def save(state):
        saves.append((encode(state), deepcopy(bot)))
        return True

    match = Match(new_state(Options(players=3 + seed % 3), seed), events=False, before_step=save)
    list(questions(match, bot))
    assert match.state.winners
    for saved, bot_then in Shuffler(seed).sample(saves, 6):
        resumed = Match(msgspec.msgpack.decode(saved, type=State), events=False)
        list(questions(resumed, bot_then))
        assert resumed.state == match.state


def test_late_and_illegal_answers_leave_a_game_as_it_was():
    match = Match(new_state(Options(), 3), before_step=lambda now: now.encounters_played < 10)
    nonsense = ("nonsense", ["nonsense"], -1, {"moves": [["red 1", "nowhere", 1]]}, {"moves": [["warp", "gate", -1]]})
    for prompt in questions(match, RandomBot(Shuffler(3))):
        match.take_events()
        before = encode([match.state, match.pending, match.numbers])
        late = (prompt.first_legal(), match.numbers[prompt.player] - 1)
        for answer, number in (late, *((wrong, None) for wrong in nonsense)):
            with pytest.raises(IllegalAnswer):
                match.answer(prompt.player, answer, number)
        assert (encode([match.state, match.pending, match.numbers]), match.take_events()) == (before, [])


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda state: state.ships["red"].pop("red 1"), "red has 16 ships"),
        (lambda state: state.cards[DECK].append("morph"), "cards made"),
        (lambda state: state.cards[DECK].pop(), "cards lost"),
        (lambda state: state.ships["red"].update({"red 1": 3, "red 2": 5}), "do not add up"),
    ],
)
def test_the_checker_notices(spoil, problem):
    match = Match(new_state(Options(), 1))
    checker = Checker(match)
    spoil(match.state)
    with pytest.raises(BrokenInvariant, match=problem):
        checker.check(match.take_events())
