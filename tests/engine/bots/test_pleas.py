from collections import Counter
from functools import cache, partial

import pytest
from msgspec.structs import replace

from engine.bots.asking import next_prompt
from engine.bots.levels import make_bot
from engine.bots.pleas import INVITE_ME, JOIN_ME, LAST_OFFER, STAY_OUT, Plea
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.offers import Negotiate, Propose, Terms
from engine.encounter.options import Options


@cache
def questions():
    """What casual bots are asked in a few games, each with its view."""
    asked = []
    for seed in range(4):
        match, bot = Match(new_state(Options(), seed), events=False), make_bot("casual", seed, "")
        while prompt := next_prompt(match.pending.values()):
            if prompt.why in ("invite", "ally") or isinstance(prompt, Negotiate):
                asked.append((prompt, match.view(prompt.player)))
            match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))
    return asked


def answer(prompt, view, speaker="", phrase="", ago=0):
    bot = make_bot("casual", 0, prompt.player)
    bot.hear(Plea(speaker, phrase, view.encounter.played - ago))
    return bot.answer(prompt, lambda: view)


def changes(why, phrase, speaker_of, granted):
    """How often the speaker gets their way, as (without asking, with)."""
    counts = Counter()
    for prompt, view in questions():
        if prompt.why == why:
            speaker = speaker_of(prompt, view)
            usual = answer(prompt, view)
            assert answer(prompt, view, speaker, phrase, ago=1) == usual
            counts[granted(prompt, usual), granted(prompt, answer(prompt, view, speaker, phrase))] += 1
    return counts


def inviter(prompt, view):
    return view.encounter.main(prompt.among[0])


@pytest.mark.parametrize(
    ("why", "phrase", "speaker", "granted"),
    [
        ("invite", INVITE_ME, lambda prompt, view: prompt.among[0], lambda prompt, said: prompt.among[0] in said),
        ("ally", JOIN_ME, inviter, lambda prompt, said: said == prompt.among[0]),
        ("ally", STAY_OUT, inviter, lambda prompt, said: said is None),
    ],
)
def test_a_plea_tips_close_choices_for_one_encounter_but_not_all(why, phrase, speaker, granted):
    counts = changes(why, phrase, speaker, granted)
    assert counts[False, True] and counts[False, False] and not counts[True, False]


def test_a_last_offer_is_taken_or_left():
    def greedy(talks):
        offer = {talks.player: Terms(cards=tuple(talks.hand)), talks.other: Terms()}
        return replace(talks, offer=offer, offered_by=talks.other, number=1)

    offers = [(greedy(prompt), view) for prompt, view in questions() if isinstance(prompt, Negotiate)]
    assert any(isinstance(answer(p, view), Propose) for p, view in offers)
    assert not any(isinstance(answer(p, view, p.other, LAST_OFFER), Propose) for p, view in offers)
