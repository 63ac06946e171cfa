"""The Hint's words at the variants' questions."""

from functools import partial

import pytest

from client.wording import hints
from client.wording.book import book
from client.wording.sentence import plain
from client.wording.words import Words
from engine.bots.expert.book import OWN_ANSWERS
from engine.bots.expert.bot import DECLINED
from engine.bots.levels import make_bot
from engine.bots.tactics import ACTIONS, ANSWERS, additions, advancements, moons
from engine.bots.tactics.book import TERMS
from tests.engine.bots.asked import reach
from tests.engine.duel import seat

PHRASES = book().tables.phrases
FOUR_SHIPS = {"red launch": 4}
TURN = {"encounter": {"start": "turn"}}


def hint(why, red, blue=None, **keys):
    match = reach("red", why, red, blue or seat("A8, A8"), **{"script": FOUR_SHIPS} | keys)
    prompt, words = match.pending["red"], Words({}, "red")
    advice = make_bot("expert", 0, "red").advise(prompt, partial(match.view, "red"))
    return plain(hints.suggestion(words, prompt, advice.answer, match.view("red"))), plain(hints.reason(words, advice))


def moon(face, planet="blue 1", **keys):
    return {"variants": ["moons"], "pieces": {"moon 1": {"face": face, "planet": planet, **keys}}}


@pytest.mark.parametrize(
    ("why", "red", "keys", "words"),
    [
        ("lucre.bonus", seat("A8", lucre=12), {"variants": ["lucre"]}, "lifts your chance of winning from about"),
        ("lucre.bonus", seat("N", lucre=12), {"variants": ["lucre"]}, "only with an attack"),
        ("BeforeInvitations", seat("A8", lucre=12), {"variants": ["lucre"]}, "fewer than five cards"),
        ("BeforeInvitations", seat("A8, A8, A20, A20, A6, A6", lucre=12), {"variants": ["lucre"]}, "Lucre keeps"),
        ("kickers.play", seat("A10, x3"), {"variants": ["kickers"]}, "multiplies your attack"),
        ("kickers.play", seat("A10, x0"), {"variants": ["kickers"]}, "No kicker helps"),
        ("moon landing", seat("A40"), moon("Limits", face_up=False), "one more foreign colony"),
        ("moon landing", seat("A40"), moon("Hulk Out", face_up=False), "with this back"),
        ("moon landing", seat("A40"), moon("Streamlined"), "not worth the risk"),
        ("advancements.invest", seat("A8"), {"variants": ["advancements"], **TURN}, "needs 2 more ships"),
        ("advancements.invest", seat("A8", warp=13), {"variants": ["advancements"], **TURN}, "four ships free"),
        ("StartTurn", seat("A8", aboard={"red science labs": 2}), {"variants": ["advancements"], **TURN}, "undoes"),
        (
            "dreadnaughts.support",
            seat("A8", aboard={"dreadnaught 1": 3}),
            {"variants": ["dreadnaughts"], "pieces": {"dreadnaught 1": {"system": "blue"}}},
            "if you win, and adding 3",
        ),
    ],
)
def test_the_reason_speaks_of_the_question(why, red, keys, words):
    assert words in hint(why, red, **keys)[1]


def test_an_offer_is_told_with_its_extra_terms():
    said, reason = hint("deal", seat("N, A4"), seat("N, A4"), **moon("Limits", "blue 4"))
    assert "Blue IV + moon" in said and "moon" in reason
    assert {f"hint.extra.{key}" for key in (*TERMS, "zombie.release")} <= PHRASES.keys()


def test_every_tactic_for_a_variant_has_a_reason():
    modules = {module.__name__ for module in (additions, advancements, moons)}
    keys = {key for shelf in (ACTIONS, ANSWERS) for key, tactic in shelf.items() if tactic.__module__ in modules}
    assert "flagship.drive_in" in keys
    assert {key for key in keys - OWN_ANSWERS.keys() if f"hint.at.{key}" not in PHRASES} == set()


def test_every_reason_is_for_a_real_question_and_fits_one_line():
    topics = {key.removeprefix("hint.at.").removesuffix(DECLINED) for key in PHRASES if key.startswith("hint.at.")}
    assert topics - book().tables.prompts.keys() - book().tables.actions.keys() == {"*.reveal", "*.call"}
    assert [key for key, text in PHRASES.items() if key.startswith("hint.") and len(text) > 104] == []
