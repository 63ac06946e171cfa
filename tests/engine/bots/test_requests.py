import pytest

from engine.bots.levels import make_bot
from engine.bots.random_bot import WHIM, RandomBot
from engine.bots.selfplay import play_out
from engine.core.shuffle import Shuffler
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Act

EVERYTHING = Options(
    players=4, pool="all", variants=("moons", "dreadnaughts", "lucre", "macroscope", "kickers", "advancements")
)


class Content(RandomBot):
    """Plays at random, but passes every request."""

    shown = 0

    def __init__(self, dice, looks):
        super().__init__(dice)
        self.looks = looks

    def would_request(self):
        return self.looks

    def answer(self, prompt, look):
        if not isinstance(prompt, Act):
            return super().answer(prompt, look)
        actions = [action for action in prompt.actions if not action.on_request]
        self.shown += len(prompt.actions) - len(actions)
        return self.dice.choice(actions if prompt.must else [*actions, None]) if actions else None


def played(seed, looking):
    bots = {colour: Content(Shuffler.seeded(seed, colour), colour in looking) for colour in EVERYTHING.colours}
    match = Match(new_state(EVERYTHING, seed), events=False, before_step=lambda state: state.encounters_played <= 12)
    assert play_out(match, bots) == 0
    return match.state, [colour for colour, bot in bots.items() if bot.shown]


@pytest.mark.parametrize("seed", range(3))
def test_passing_requests_unseen_is_the_same_game_and_only_those_who_look_are_offered_any(seed):
    state, shown = played(seed, EVERYTHING.colours)
    assert shown == list(EVERYTHING.colours)
    assert played(seed, ["blue"]) == (state, ["blue"])
    assert played(seed, []) == (state, [])


def test_the_random_bot_looks_at_its_requests_now_and_then_and_the_others_always():
    random, casual = (make_bot(level, 1, "red") for level in ("random", "casual"))
    assert sum(random.would_request() for _ in range(20_000)) == pytest.approx(20_000 * WHIM, rel=0.1)
    assert all(casual.would_request() for _ in range(100))
