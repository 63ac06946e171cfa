"""What experts with different dice make of a written position."""

from functools import partial

from engine.bots.asking import show
from engine.bots.levels import make_bot
from tests.engine.bots.asked import reach

FOUR_SHIPS = {"red launch": 4}


def advice(match, colour, seeds=6, also=()):
    """`also` are events that it saw before the position."""
    prompt, events, given = match.pending[colour], [*also, *match.take_events()], []
    for seed in range(seeds):
        bot = make_bot("expert", seed, colour)
        show({colour: bot}, events)
        given.append(bot.advise(prompt, partial(match.view, colour)))
        prompt.check(given[-1].answer)
    return given


def answers(colour, why, *seats, seeds=6, also=(), **keys):
    return [each.answer for each in advice(reach(colour, why, *seats, **keys), colour, seeds, also)]


def choice(*args, **keys):
    """The answer, where it does not depend on the dice."""
    first, *rest = answers(*args, **keys)
    assert all(answer == first for answer in rest), [first, *rest]
    return first
