from functools import partial

from engine.bots.asking import ask, next_prompt
from engine.bots.levels import make_bot
from engine.encounter.match import Match
from tests.engine.duel import hand, warps
from tests.engine.moons import from_turn, play, player, proves


def breach(name, plea, green, yellow, accused="blue"):
    """Red calls; green and yellow vote as given, with None for a bot."""
    vote = lambda answer: [{"moons.vote": answer or "pass"}] if plea == "contest it" else []  # noqa: E731
    red = player("A1", use=[f"{name} on {accused}"], answers=vote("uphold the call"), on=name)
    blue = player("A8", answers=[{"moons.plea": plea}] if plea else [])
    return play(red, blue, player(answers=vote(green)), player(answers=vote(yellow)))


@proves("Mind Blank", "Tongues")
def test_a_breach_that_is_admitted_costs_a_ship():
    for name in ("Mind Blank", "Tongues"):
        assert warps(breach(name, "admit it", None, None), "blue") == [1]
    assert warps(breach("Tongues", None, None, None, accused="red"), "red") == [2]


@proves("Tongues")
def test_a_contested_call_needs_a_majority_of_the_people_and_two_votes():
    yes, no = "uphold the call", "dismiss the call"
    votes = [(yes, no), (yes, None), (no, no), (no, None), (None, None)]
    assert [warps(breach("Tongues", "contest it", *others), "blue")[0] for others in votes] == [1, 1, 0, 0, 0]


def test_a_bot_is_exempt_and_each_player_calls_once_an_encounter():
    red = player("A1", on="Tongues", use=["Tongues on blue"] * 2)
    result = play(red, player("A8", answers=[{"moons.plea": "pass"}]), unused=["Tongues on blue"])
    assert warps(result, "blue") == [0]


def song(answer, *verdicts):
    others = [player(answers=[{"tune.object": a}, *([{"tune.vote": b}] if b else [])]) for a, b in verdicts]
    result = from_turn(player("A6", on="Tune", answers=[{"tune.sing": answer}]), *others or [player()])
    return len(hand(result, "red")) - 1


@proves("Tune")
def test_a_song_earns_a_reward_unless_an_objection_is_upheld():
    against, content = ("object", "uphold the call"), ("applaud", "dismiss the call")
    assert song("no song") == 0
    assert song("sang", *[("applaud", None)] * 3) == 1
    assert song("sang", against, content, content) == 1
    assert song("sang", against, against, content) == 0


def test_bots_sing_a_couplet_and_never_call_or_vote():
    state = from_turn(player("A6", "Clone", on=["Tune", "Tongues"]), player(), stop="regroup").state
    state.encounters[-1].step = "start turn"
    match = Match(state, before_step=lambda state: state.encounters_played < 10)
    bot = make_bot("random", 1, "everyone")
    while prompt := next_prompt(match.pending.values()):
        match.answer(prompt.player, ask(bot, prompt, partial(match.view, prompt.player)).answer)
    kinds = {event.kind for event in match.take_events()}
    assert {kind for kind in kinds if kind.startswith(("tune.", "moons."))} == {"tune.couplet"}
