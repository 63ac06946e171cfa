"""What the table says to someone who has no rulebook."""

import pygame
import pytest

from client.ui.table.verdict import stakes_of, verdict_of
from client.wording import Words, alien_text, plain
from engine.core.prompts import PickOption
from engine.encounter.match import Match
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.prompts import Act
from engine.encounter.referee import position
from tests.real_window import until
from tests.ui.table.player import STEP, sit_down

ATTACK = """
players.red = { hand = ["attack 40", "force field", "mobius tubes"], planets = [4, 4, 4, 4, 2], warp = 2 }
players.blue = { hand = ["attack 8"] }
players.green = { alien = "Virus", hand = ["attack 4"] }
encounter = { offense = "red", defense = "blue", planet = 1 }
"""


@pytest.mark.parametrize("variants", [(), ("first game",)])
def test_the_choice_of_an_alien_shows_flares_only_if_the_game_has_them(app, reading, variants):
    sit_down(app, Options(players=3, variants=variants)).wait()
    shown = reading(app)
    assert "POWER" in shown and ("WILD FLARE" in shown) == (not variants)


@pytest.mark.parametrize(("side", "prize"), [("offense", "colony"), ("defense", "reward")])
def test_an_invitation_names_what_that_side_wins(side, prize):
    prompt = PickOption([side], player="green", why="ally", optional=True)
    assert prize in plain(Words({}, "green").prompt(prompt, Match(position(ATTACK)).view("green")).hint)


def test_a_hint_says_that_it_is_one(app, reading):
    player = sit_down(app, text=ATTACK)
    player.wait()
    player.key(pygame.K_h)
    until(lambda: player.scene.update(0) or not player.scene.hint.thinking, "the hint")
    assert "Hint: " in reading(app)


@pytest.mark.parametrize("picked", [False, True])
def test_enter_spends_an_artifact_only_once_it_is_picked(app, picked):
    player = sit_down(app, text=ATTACK.replace("planet = 1", 'start = "regroup"'))
    while not isinstance(prompt := player.wait(), Act):
        player.play(most=1)
    assert [action.card for action in prompt.actions] == ["mobius tubes"]
    if picked:
        player.click(player.card("mobius tubes"))
    player.key(pygame.K_RETURN)
    player.wait()
    assert ("mobius tubes" in player.scene.view.hand("red")) != picked


def test_a_rival_in_the_dock_is_not_called_you(app, reading):
    player = sit_down(app, text=ATTACK.replace('"force field", "mobius tubes"', '"reinforcement +2"'))
    while (prompt := player.wait()).why != "Reinforcing":
        player.give(prompt, []) if prompt.why == "invite" else player.play(most=1)
    shown, virus = reading(app), alien_text("Virus")
    assert virus.tagline in shown and virus.summary not in shown


def test_ten_cards_lie_side_by_side_with_their_names_whole(app):
    hand = '"cosmic zap", "card zap", "emotion control", "ionic gas", "reinforcement +2", "negotiate", "flare Clone"'
    player = sit_down(app, text=ATTACK.replace('"attack 40"', f'"attack 40", {hand}'))
    player.wait()
    boxes = [player.scene.controls.find(("hand", index)).rect for index in range(10)]
    assert all(box.collidelistall(boxes) == [index] for index, box in enumerate(boxes))
    assert app.canvas.clipped == []


def test_an_empty_hand_says_when_cards_come(app, reading):
    player = sit_down(app, text=ATTACK.replace('"attack 40", "force field", "mobius tubes"', ""))
    player.wait()
    assert "when you next need an encounter card" in reading(app)


def test_the_curtain_does_not_pass_the_screen_to_whoever_has_it(app, reading):
    player = sit_down(app, text=ATTACK, people=2)
    until(lambda: app.frame(STEP) or player.sees("lift curtain"), "the curtain")
    assert "Pass to Red" in reading(app)
    turns = player.scene.turns
    turns.lift_curtain()
    turns.looking, turns.curtain = None, "red"
    assert "Red again" in reading(app)


def test_two_negotiates_are_still_shown_as_talks_when_these_begin(app):
    text = ATTACK.replace('"attack 40", "force field", "mobius tubes"', '"negotiate"').replace("attack 8", "negotiate")
    player = sit_down(app, text=text)
    while not isinstance(prompt := player.wait(), Negotiate):
        player.give(prompt, []) if prompt.why == "invite" else player.play(most=1)
    view = player.scene.view
    assert not view.encounter.leading and verdict_of(view.encounter).headline == "TALKS"
    assert stakes_of(view, player.scene.words, "offense").heading == "If a deal is made"


def test_a_plate_stops_saying_invited_once_its_player_has_stayed_out(app, reading):
    text = ATTACK.replace('alien = "Virus", ', "") + 'players.yellow = { hand = ["attack 6"] }'
    player = sit_down(app, text=text.replace(', "force field", "mobius tubes"', ""), people=4)
    table, playback = player.scene.table, player.scene.playback

    def answer(colour, why, reply=None):
        question = until(lambda: app.frame(STEP) or table.question(colour), why)
        assert question.prompt.why == why
        table.answer(colour, question.number, question.prompt.first_legal() if why == "launch" else reply)

    answer("red", "launch")
    answer("red", "invite", ["green", "yellow"])
    answer("blue", "invite", ["green"])
    until(lambda: app.frame(STEP) or (table.question("green") and playback.caught_up), "Green's answer")
    player.wait()
    assert "BOTH INVITE" in reading(app)
    answer("green", "ally")
    until(lambda: app.frame(STEP) or (table.question("yellow") and playback.caught_up), "Yellow's answer")
    player.wait()
    shown = reading(app)
    assert "STAYS OUT" in shown and "INVITED" in shown and "BOTH INVITE" not in shown
