"""Beats, clocks and pauses, on a clock that the tests turn."""

import pytest

from client.net.lan_table import HOLD_SECONDS
from client.net.messages import Answer
from client.table.beats import Beats
from engine.core.prompts import IllegalAnswer
from engine.encounter.events import WINDOW, Event
from engine.encounter.offers import Negotiate
from tests.net.wired import TICK, least, seated


def encounter_over(wired):
    return lambda: any(event.kind == "encounter" for event in wired.host.game.log)


def at_first_beat(**more):
    wired, ann, bob, cy = seated(**more)
    wired.start_at(green=["attack 4", "cosmic zap"], aliens={"red": "Virus"})
    wired.play(until=wired.table.beat, answer=least)
    return wired, ann, bob, cy


def in_a_deal(**more):
    wired, ann, bob, cy = seated(**more)
    wired.start_at(red=["negotiate"], blue=["negotiate"])
    wired.play(until=lambda: ann.question and isinstance(ann.question.prompt, Negotiate), answer=least)
    return wired, ann, bob, cy


@pytest.mark.parametrize("card", ["cosmic zap", "card zap", "plague"])
@pytest.mark.parametrize("people", [3, 2], ids=["held by a person", "held by a bot that passes"])
def test_a_card_in_one_hand_changes_nothing_that_the_others_receive(card, people, monkeypatch):
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)
    monkeypatch.setattr("engine.bots.expert.bot.ExpertBot.answer", lambda _, prompt, look: prompt.first_legal())

    def received(card):
        wired, ann, bob, *_ = seated(people)
        fan = wired.join("Fan", watch=True)
        # With a card to spare, Blue draws nothing from the two different decks.
        wired.start_at(blue=["attack 1"], green=["attack 4", card], aliens={"red": "Virus", "blue": "Zombie"})
        wired.play(until=encounter_over(wired), answer=least)
        assert any(event.kind == "use" for event in wired.host.game.log)
        return ann.received, bob.received, fan.received

    assert received(card) == received("attack 6")


@pytest.mark.parametrize("length", [0.5, 1, 2])
def test_the_length_of_beats_is_the_table_s_choice(length):
    usual = at_first_beat()[1].table().beat().total
    assert at_first_beat(beat_length=length)[1].table().beat().total == pytest.approx(usual * length)


def test_however_busy_the_aliens_a_quiet_encounter_has_eight_seconds_of_beats():
    beats = Beats()
    powers = [Event("use"), Event(WINDOW, why="Announced")] * 30
    seconds = [beats.after(event) for event in (*powers, Event("reveal"), Event(WINDOW, why="Reinforcing"))]
    assert sum(seconds) == pytest.approx(8) and seconds[-1] > 1


def test_hold_stops_the_beat_tells_nobody_who_and_lets_a_zap_in():
    wired, ann, _, cy = at_first_beat()
    wired.play(until=lambda: wired.host.game.log[-1].why == "Announced", answer=least)
    cy.table().hold("green", True)
    wired.wait(10)
    assert ann.table().beat().left > 0 and not ann.table().waiting_for() and not ann.table().holding("red")
    (zap,) = cy.question.prompt.actions
    cy.answer(zap)
    wired.play(until=lambda: ann.table().view.players["red"].powers[0].zapped, answer=least)
    assert [answer for _, answer in cy.table().acknowledged] == [zap]


def test_an_answer_given_in_a_beat_is_not_acknowledged_before_its_turn():
    wired, _, bob, cy = at_first_beat()
    wired.play(until=lambda: wired.host.game.log[-1].why == "Announced", answer=least)
    cy.table().hold("green", True)
    bob.table().hold("blue", True)
    wired.step()
    cy.answer(cy.question.prompt.actions[0])
    wired.wait(3)
    assert not cy.table().acknowledged
    bob.table().hold("blue", False)
    wired.step()
    assert len(cy.table().acknowledged) == 1


@pytest.mark.parametrize("how", ["hold", "ready"])
def test_nobody_stalls_the_table_for_ever_unnamed(how):
    wired, _, _, cy = at_first_beat()
    cy.table().hold("green", True) if how == "hold" else cy.table().ready("green", "cosmic zap", True)
    wired.members.remove(cy)
    wired.play(until=encounter_over(wired), answer=least)
    assert HOLD_SECONDS < wired.now < HOLD_SECONDS + 30


def test_a_beat_waits_for_a_screen_that_is_still_showing_its_moment():
    wired, ann, bob, _ = seated()
    wired.start_at()
    bob.watching = False
    wired.play(until=wired.table.beat, answer=least)
    wired.wait(1)
    assert ann.table().beat().left == ann.table().beat().total
    bob.watching = True
    wired.wait(3 * TICK)
    assert wired.table.beat().left < wired.table.beat().total


def test_a_screen_that_never_catches_up_costs_a_bounded_wait_and_an_open_dialog_none():
    def seconds(trouble):
        wired, _, _, cy = seated()
        wired.start_at()
        cy.watching, cy.table().paused = not trouble, trouble == "dialog"
        wired.play(until=encounter_over(wired), answer=least)
        return wired.now

    assert seconds("dialog") == seconds("") < seconds("frozen") < seconds("") + 22


def test_the_host_s_pause_stops_the_deal_clock_and_answers():
    wired, ann, *_ = in_a_deal(deal_seconds=10)
    wired.wait(2)
    wired.host.pause(True)
    wired.wait(20)
    assert ann.lobby.paused and ann.table().deal_clock().left == pytest.approx(8, abs=0.2)
    with pytest.raises(IllegalAnswer, match="paused"):
        ann.answer(ann.question.prompt.first_legal())
    ann.request(Answer("run/red", ann.question.number, {"type": "WalkAway"}))
    wired.host.pause(False)
    wired.wait(7)
    assert ann.take_notices() == ["The host has paused the game."] and ann.table().deal_clock()
    wired.wait(2)
    assert any(event.kind == "failed deal" for event in wired.host.game.log)


def test_the_deal_clock_waits_a_while_for_a_dealer_who_has_dropped():
    wired, ann, bob, _ = in_a_deal(deal_seconds=10)
    wired.drop(bob)
    wired.wait(55)
    assert ann.table().deal_clock().left == pytest.approx(10, abs=0.2)
    wired.wait(16)
    assert not ann.table().deal_clock()


def test_when_the_turn_timer_runs_out_a_bot_makes_that_one_decision():
    wired, ann, bob, _ = seated(turn_seconds=5)
    wired.start_at()
    launch = ann.question
    wired.wait(4)
    assert ann.question == launch and bob.turn_clock().total == 5
    wired.wait(3)
    assert ann.question.prompt.why == "invite" and not bob.lobby.seats[0].covered


def test_a_spectator_cannot_tell_a_lone_person_s_zap_from_the_waits(monkeypatch):
    monkeypatch.setattr("client.table.table.WORK_SECONDS", 60)
    monkeypatch.setattr("engine.bots.expert.bot.ExpertBot.answer", lambda _, prompt, look: least(prompt))

    def received(card):
        wired, _ = seated(1, turn_seconds=30)
        fan = wired.join("Fan", watch=True)
        wired.start_at(red=["attack 10", card], blue=["attack 1"], green=["attack 4"], aliens={"blue": "Virus"})
        wired.play(until=fan.turn_clock, answer=lambda prompt: wired.step() or least(prompt))
        wired.play(until=fan.table().beat, answer=least)
        wired.play(until=lambda: any(event.kind == "outcome" for event in wired.host.game.log), answer=least)
        return fan.received

    assert received("cosmic zap") == received("attack 6")


def test_a_lone_person_has_beats_only_while_someone_watches():
    wired, _ = seated(1, beat_length=2)
    wired.start_at()
    assert not wired.table.discreet
    fan = wired.join("Fan", watch=True)
    wired.play(until=wired.table.beat, answer=least)
    assert fan.table().beat().total == 2 * at_first_beat()[1].table().beat().total
    wired.drop(fan)
    assert wired.table.beat()
    wired.play(until=lambda: not wired.table.discreet, answer=least)
    wired.play(until=encounter_over(wired), answer=lambda prompt: wired.table.beat() or least(prompt))


def test_pace_allows_one_answer_in_that_time():
    wired, ann, bob, cy = seated(fast=True, pace=1)
    wired.start()
    wired.play(until=lambda: wired.now > 20)
    assert 18 <= sum(len(member.table().acknowledged) for member in (ann, bob, cy)) <= 23
