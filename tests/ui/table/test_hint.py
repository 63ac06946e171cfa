import re

import pygame

from client.table import hints as advising
from client.wording import hints, plain
from client.wording.book import MISSING
from engine.encounter.new_game import checked
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from tests.real_window import until
from tests.ui.table.player import STEP, sit_down

DUEL = """
players.red = { hand = ["attack 40", "attack 1"], planets = [4, 4, 4, 2, 2], colonies = COLONIES }
players.blue = { hand = ["attack 8"] }
players.green = { hand = ["attack 4"] }
encounter = { offense = "red", defense = "blue", planet = 1 }
""".replace("COLONIES", '{ "green 1" = 1, "green 2" = 1, "green 3" = 1, "green 4" = 1 }')


def next_question(player):
    scene = player.scene
    until(lambda: scene.update(STEP) or scene.question or player.app.scene is not scene, "a question")
    player.app.frame(STEP)
    return scene.question


def press(player, key):
    player.post(pygame.KEYDOWN, key=key, mod=0, unicode="")


def consult(player):
    scene = player.scene
    press(player, pygame.K_h)
    until(lambda: scene.update(0) or not scene.hint.thinking, "the hint")
    player.app.frame(0.001)
    advice = scene.hint._asked.advice
    if advice:
        what = hints.suggestion(scene.words, scene.question.prompt, advice.answer, scene.view)
        return plain(what), plain(hints.reason(scene.words, advice))
    return None


def test_a_hint_names_the_answer_and_why_and_can_be_followed(app):
    player = sit_down(app, text=DUEL)
    while (question := next_question(player)).prompt.why != "encounter card":
        assert consult(player)
        press(player, pygame.K_d)
    first = consult(player)
    assert first[0] == "Play Attack 40" and "wins about 95%" in first[1]
    press(player, pygame.K_h)
    assert not player.scene.controls.find("follow hint") and player.scene.question == question
    assert consult(player) == first
    press(player, pygame.K_d)
    assert "attack 40" not in player.scene.table.match.game.hand("red")
    assert player.scene.hint._asked is None


def test_a_hint_that_fails_leaves_the_question_open(app, monkeypatch):
    monkeypatch.setattr(advising, "advise", lambda *_: 1 / 0)
    player = sit_down(app, text=DUEL)
    question = next_question(player)
    assert consult(player) is None
    press(player, pygame.K_d)
    assert player.scene.question == question


def test_every_hint_of_a_game_is_legal_and_has_words(app):
    player = sit_down(app, Options(players=3), seed=3)
    scene, reasons, missing = player.scene, set(), set(MISSING)
    while app.scene is scene:
        scene.update(STEP)
        for peeks in scene.playback.peeks.values():
            peeks.clear()
        if question := app.scene is scene and scene.question:
            advice = advising.advise(question.prompt, scene.view, scene.playback.memories["red"])
            assert plain(hints.suggestion(scene.words, question.prompt, advice.answer, scene.view))
            reasons.add(plain(hints.reason(scene.words, advice)))
            scene.dialogs.close()
            scene.answer(advice.answer)
    assert len(reasons) > 8 and not any("{" in reason for reason in reasons) and missing == MISSING


def test_a_hint_in_the_moon_draft_names_the_moon_and_its_planet(app):
    player = sit_down(app, checked(Options(players=3, aliens=("Virus", "Macron", "Zombie"), variants=("moons",))))
    assert next_question(player).prompt.why == "moon draft"
    assert re.fullmatch(r"Put [^:@]+ at Red [IV]+", consult(player)[0])


def test_an_offer_made_by_the_hint_stands(app, monkeypatch):
    text = DUEL.replace('"attack 40", "attack 1"', '"negotiate"').replace('"attack 8"', '"negotiate", "plague"')
    player = sit_down(app, text=text)
    while not isinstance(prompt := player.wait(), Negotiate):
        player.give(prompt, []) if prompt.why == "invite" else player.play(most=1)
    assert consult(player)[0].startswith("Offer")
    advised = player.scene.hint._asked.advice.answer.offer
    table = player.scene.table
    monkeypatch.setattr(table, "tick", lambda *_: None)  # The bot is slow to reply.
    press(player, pygame.K_d)
    app.frame(STEP)
    standing = table.question("red").prompt
    assert (standing.offered_by, standing.offer) == ("red", advised)
