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


def test_the_random_bot_considers_requests_now_and_then_and_the_others_always():
    random, casual = (make_bot(level, 1, "red") for level in ("random", "casual"))
    whims = 0
    for _ in range(10_000):
        random.dice.below(2)
        whims += random.would_request("Regrouping", 1)
    assert whims == pytest.approx(10_000 / WHIMS, rel=0.1)
    assert casual.would_request("Regrouping", 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_bot_with_nothing_else_to_decide_still_comes_round_to_its_requests(seed):
    bot = make_bot("random", seed, "red")
    assert sum(bot.would_request("Regrouping", encounter) for encounter in range(4 * WHIMS)) == 4
