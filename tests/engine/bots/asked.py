"""Playing a written position up to the question that a test wants a bot to answer."""

from functools import partial

from engine.bots.asking import next_prompt
from engine.bots.levels import make_bot
from engine.encounter.match import Match
from engine.encounter.prompts import Act, Fleet, Move, PickShips
from engine.encounter.referee import position
from tests.engine.duel import written

FOUR_COLONIES = {f"yellow {number}": 1 for number in range(1, 5)}


def reach(colour, why, *seats, script=None, **top):
    """The match, stopped at that question. `script` answers earlier ones, by "colour why"; the rest are declined."""
    match, script = Match(position(written(*seats, **top))), script or {}
    while (prompt := match.pending.get(colour)) is None or prompt.why != why:
        assert match.state.encounters_played <= 1 and match.pending, f"{colour} was never asked {why!r}"
        prompt = next_prompt(match.pending.values())
        match.answer(prompt.player, _scripted(prompt, script.get(f"{prompt.player} {prompt.why}")))
    return match


def _scripted(prompt, answer):
    if answer is None:
        return prompt.first_legal()
    if isinstance(prompt, PickShips):
        homes = [place for place in prompt.sources if place.startswith(prompt.player)]
        return Fleet(tuple(Move(place, prompt.targets[0]) for place in homes[:answer]), "".join(prompt.aims[:1]))
    if isinstance(prompt, Act):
        return next(action for action in prompt.actions if action.part == answer)
    return answer


def answers(match, colour, seeds=8):
    """What casual bots with different dice answer to the open question."""
    prompt, look = match.pending[colour], partial(match.view, colour)
    given = [make_bot("casual", seed, colour).answer(prompt, look) for seed in range(seeds)]
    for answer in given:
        prompt.check(answer)
    return given


def choice(colour, why, *seats, **keys):
    """The answer, where it does not depend on the dice."""
    first, *rest = answers(reach(colour, why, *seats, **keys), colour)
    assert all(answer == first for answer in rest), [first, *rest]
    return first
