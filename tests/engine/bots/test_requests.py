from functools import partial

import pytest

from engine.bots.asking import ask, next_prompt
from engine.bots.levels import make_bot
from engine.bots.random_bot import WHIMS, RandomBot
from engine.bots.selfplay import play_out
from engine.core.shuffle import Shuffler
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Act

EVERYTHING = Options(
    players=4, pool="all", variants=("moons", "dreadnaughts", "lucre", "macroscope", "kickers", "advancements")
)


class Counting(RandomBot):
    offered = taken = 0

    def answer(self, prompt, look):
        answer = super().answer(prompt, look)
        if isinstance(prompt, Act):
            self.offered += any(action.on_request for action in prompt.actions)
            self.taken += bool(answer and answer.on_request)
        return answer


def played(seed, shown_all):
    bots = {colour: Counting(Shuffler.seeded(seed, colour)) for colour in EVERYTHING.colours}
    match = Match(new_state(EVERYTHING, seed), events=False, before_step=lambda state: state.encounters_played <= 15)
    if shown_all:
        while prompt := next_prompt(match.pending.values()):
            match.accept(prompt, ask(bots[prompt.player], prompt, partial(match.view, prompt.player)).answer)
    else:
        play_out(match, bots)
    return match.state, sum(bot.taken for bot in bots.values()), sum(bot.offered for bot in bots.values())


@pytest.mark.parametrize("seed", range(4))
def test_passing_requests_unseen_is_the_same_game_with_far_fewer_questions(seed):
    state, taken, offered = played(seed, shown_all=True)
    same_state, same_taken, fewer = played(seed, shown_all=False)
    assert (same_state, same_taken) == (state, taken)
    assert 0 < taken <= fewer < offered / 5


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_random_bot_comes_round_to_its_requests_on_its_own_turns_without_a_roll(players):
    bot = make_bot("random", players, "red")
    whims = sum(bot.would_request("StartTurn", turn * players) for turn in range(40 * WHIMS))
    assert whims == pytest.approx(40, abs=4)


def test_a_whim_outlasts_a_roll_so_that_a_standing_order_does_not_keep_a_tech_from_being_completed():
    bot = make_bot("random", 1, "red")
    encounter = next(number for number in range(100) if bot.would_request("Regrouping", number))
    bot.dice.below(2)
    assert bot.would_request("Regrouping", encounter)


def test_other_bots_always_consider_their_requests():
    assert all(make_bot("casual", 1, "red").would_request("Regrouping", number) for number in range(WHIMS))
