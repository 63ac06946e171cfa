from engine.encounter.referee import position
from tests.engine.duel import seat, written
from tests.net.wired import least, seated


def test_a_guest_calls_a_breach_and_the_others_vote_against_the_clock(monkeypatch):
    pieces = {"moon 1": {"face": "Mind Blank", "planet": "red 5"}}
    text = written(seat("A10", aboard={"moon 1": 1}), seat("A8"), variants=["moons"], pieces=pieces)
    monkeypatch.setattr("tests.net.wired.position", lambda _: position(text))
    wired, ann, bob, cy = seated()
    wired.start_at()
    cy.table().ready("green", "mind_blank.call@blue", True)
    wired.play(lambda: bob.question and bob.question.prompt.why == "moons.plea", least)
    bob.answer("contest it")
    wired.wait(0.5)
    assert (bob.question, ann.table().deal_clock().total) == (None, 20)
    for voter in (ann, cy):
        voter.answer("uphold the call")
    wired.play(lambda: wired.table.match.game.in_warp("blue"), least)
    assert wired.table.match.state.encounters[-1].result == ""
