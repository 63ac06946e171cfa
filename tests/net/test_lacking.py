"""A player whose cards leave no choice is asked all the same, so that nobody learns of them from a skip."""

import pytest

from client.net.lan_table import LanTable
from engine.bots.asking import Reply, ask
from engine.bots.levels import LEVELS, make_bot
from engine.core.prompts import LACKING
from engine.encounter.cards import hand_of
from engine.encounter.referee import position
from tests.net.wired import least, seated

CASES = {
    # The question; then the aliens, the hands of Red and Blue, and the card that gives Red a choice.
    "second encounter": ({}, ["attack 10"], ["attack 1", "attack 40"], "attack 6"),
    "TurnEnding": ({"red": "Machine"}, ["attack 10"], ["attack 40", "attack 30"], "attack 6"),
    "AfterDestiny": ({"red": "Citadel"}, ["attack 10"], ["attack 40", "attack 30"], "attack 6"),
    "hate.match": ({"blue": "Hate"}, ["attack 10"], ["attack 40", "attack 4", "attack 1"], "attack 6"),
    "Reinforcing": ({"red": "Reserve"}, ["attack 10"], ["attack 1", "attack 40"], "attack 6"),
}


def declining(prompt):
    return "end turn" if prompt.why == "second encounter" else least(prompt)


@pytest.fixture
def begun(monkeypatch):
    """A table at which Red holds `card` besides the case's own, and a spectator."""
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)

    def begin(why, card, people=3, watched=True):
        aliens, red, blue, _ = CASES[why]

        def dealt(text):
            state = position(text)
            state.cards |= {hand_of("red"): [*red, card], hand_of("blue"): blue[:]}
            return state

        monkeypatch.setattr("tests.net.wired.position", dealt)
        wired, *members = seated(people)
        members += [wired.join("Fan", watch=True)] if watched else []
        wired.start_at(aliens=aliens)
        return wired, *members

    return begin


def put_to(member, why):
    member.wired.play(until=lambda: member.question and member.question.prompt.why == why, answer=declining)
    return member.question.prompt


@pytest.mark.parametrize("why", CASES)
def test_the_others_receive_the_same_with_and_without_the_card(begun, why):
    def heard(card):
        wired, ann, _, cy, fan = begun(why, card)
        prompt = put_to(ann, why)
        wired.wait(1)
        assert fan.table().waiting_for() == ("red",)
        ann.answer(declining(prompt))
        assert ann.table().acknowledged
        return prompt.worth_asking(), cy.received, fan.received

    real, sham = heard(CASES[why][-1]), heard("quash")
    assert (real[0], sham[0]) == (True, False) and real[1:] == sham[1:]


@pytest.mark.parametrize("why", CASES)
def test_bots_of_every_level_and_a_resumed_table_cope_with_it(begun, why):
    wired, ann, *_ = begun(why, "quash")
    prompt = put_to(ann, why)
    for level in LEVELS:
        assert ask(make_bot(level, 1, "red"), prompt, lambda: ann.table().view) == Reply(prompt.first_legal())
    wired.table.flush()
    assert LanTable.resume(wired.table.save_path).match.pending == {"red": prompt}
    ann.answer(prompt.first_legal())
    wired.table.close()
    assert LanTable.resume(wired.table.save_path).match.pending == wired.table.match.pending


@pytest.mark.parametrize("watched", [False, True])
def test_a_lone_person_is_asked_only_if_someone_is_watching(begun, watched):
    wired, *_ = begun("Reinforcing", "quash", people=1, watched=watched)
    asked = []
    wired.play(
        until=lambda: wired.table.match.state.encounters[-1].offense != "red",
        answer=lambda prompt: asked.append(LACKING in prompt.about) or declining(prompt),
    )
    assert any(asked) == watched
