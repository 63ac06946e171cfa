import shutil
from math import dist

import pygame
import pytest

from client.net.api import TableRules
from client.saves.shelf import new_autosave_path
from client.spectrum.library import usual_setup
from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import skirmish_plan
from client.ui.spectrum import measures
from client.ui.spectrum.ground import BOARD, on_screen, on_table
from client.ui.spectrum.lan import LanSkirmishScene, SkirmishLobby
from client.ui.spectrum.replay import SkirmishReplay
from client.ui.spectrum.scene import SkirmishScene
from engine.spectrum.cards import HIDDEN
from engine.spectrum.events import Play
from engine.spectrum.profiles import Line
from engine.spectrum.setup import BLUE, RED
from tests.spectrum.position import GUYS, SAMPLE, laid
from tests.spectrum.test_table import KEPT


def words(sentence):
    return "".join(span.text for span in sentence)


def sit(mouse, state, blue="casual"):
    plan = skirmish_plan(state, 0, {RED: Sitter("Rae"), BLUE: Sitter("Bea", blue)})
    scene = mouse.show(SkirmishScene(mouse.app, LocalTable(plan)))
    mouse.wait()
    return scene


def test_a_whole_game_by_mouse_from_the_menu_and_then_its_replay(mouse, monkeypatch):
    monkeypatch.setattr("client.ui.spectrum.opening.fresh_seed", lambda: 3)
    mouse.menu()
    mouse.click("Spectrum Cosmos", ("scenario", "Glass Flats"), ("west", BLUE), "go on")
    asked = set()
    while mouse.wait() or not mouse.scene.over:
        asked.add(mouse.answer())
    assert asked >= {"deploy", "activate", "react", "move", "resolve"}
    table = mouse.scene.table
    assert mouse.scene.view == table.match.view(BLUE)
    mouse.click("replay")
    reel = mouse.scene.reel
    mouse.click("next encounter", "step forward", ("view", RED))
    assert (reel.playback.views[RED].round, set(reel.playback.views[RED].sides[BLUE].hand)) == (2, {HIDDEN})
    mouse.press("end")
    assert reel.playback.views[RED] == table.match.view(RED)
    mouse.click("menu", "leave", "rematch")
    assert mouse.scene.view.setup.west == RED


def test_the_tape_goes_round_a_block_stops_at_the_reach_and_sends_nothing(mouse):
    scene = sit(mouse, laid({"A2": (1, 1)}, blocks=(12, 11, 13, 13)))
    mouse.drag("A", (14, 12), drop=False)
    tape = scene.draft.tape
    assert len(tape.path) > 1 and tape.spent == pytest.approx(6 - tape.left) and 5 < tape.spent < 6
    mouse.press("escape")
    assert (tape.path, scene.overlay) == ((), None)
    mouse.click_at(mouse.app.canvas.to_pixel(*on_screen((10, 23))))
    assert tape.end == pytest.approx((10, 18), abs=0.06)
    mouse.press("w", "w")
    assert tape.end == pytest.approx((10, 17), abs=0.06)
    assert scene.table.match.state.board.units["A"].at == (10, 12)


def test_a_unit_is_picked_moved_and_aimed_by_keys_alone(mouse):
    scene = sit(mouse, laid({"A2": (10, 20), "B": (18, 8)}))
    mouse.press("tab")
    assert scene.controls.focused == ("unit", "A")  # Though the enemy stands nearer the top.
    mouse.press("return", "d", "d", "right", "return", "escape")
    assert (scene.draft.opponent, scene.controls.focused, scene.overlay) == ("B", None, None)
    mouse.press("return")
    assert scene.table.match.state.board.units["A"].at == (11, 12)
    mouse.wait()
    mouse.press("escape")
    assert scene.overlay


def test_the_bar_forecasts_cover_range_and_a_bluff(mouse):
    scene = sit(mouse, laid(red=["mars 1", "venus 2"], rough=(19, 10, 23, 14)))
    mouse.click(("unit", "B"))
    assert words(scene.bar().hint).startswith("Skill 2 after cover against Evade 3")
    mouse.click(("hand", 0))
    assert words(scene.bar().hint) == 'A bluff, as things stand: its range is 1", and the foe is 9" away.'
    mouse.click(("line", "A", "venus", True))
    assert "Wild" in scene.toast
    mouse.click(("hand", 1), ("line", "A", "moon", True))
    assert scene.draft.play == Play("moon", "venus 2")


def test_a_curtain_covers_each_hand_over_and_a_contest_counts_in(mouse):
    mouse.app.fast = False
    scene = sit(mouse, laid(red=["sun 1"], blue=["venus 2"]), blue="")
    assert scene.turns.curtain == RED and not mouse.sees(("hand", 0))
    mouse.click("lift curtain")
    mouse.wait()
    mouse.click(("hand", 0), ("unit", "B"), "go on")
    mouse.wait()
    assert scene.turns.curtain == BLUE and not mouse.sees(("hand", 0))
    assert scene.view.orders["A"].action == Play(None, HIDDEN)
    mouse.click("lift curtain")
    mouse.wait()
    assert scene.view.orders["A"].action == Play(None, HIDDEN)
    mouse.click(("hand", 0), "go on")
    mouse.wait()
    assert mouse.sees("contest")
    told = [words(line.sentence) for line in scene.playback.logs[None].lines]
    assert told[:2] == ["Guy lays an order on Guy.", "Guy answers with a face-down card."]
    assert told[2] == "Guy: Gun 4 against Guy: Dodge 7. Dodge succeeds."


def test_a_roster_is_loaded_by_dropping_it_and_a_wrong_one_changes_nothing(mouse, tmp_path):
    mouse.menu()
    mouse.click("Spectrum Cosmos")
    choices = mouse.scene.choices
    mouse.post(pygame.DROPFILE, file=str(SAMPLE))
    assert choices.setup.roster(RED) == GUYS
    (tmp_path / "bad.txt").write_text("Roster: Mine\nSpeed: 3")
    mouse.post(pygame.DROPFILE, file=str(tmp_path / "bad.txt"))
    mouse.click("dialog close", ("profile", BLUE, 4), "more", "back", "learn", *["go on"] * 4)
    assert choices.setup.roster(RED) == GUYS
    mouse.click("go on")
    assert mouse.scene.view.setup.roster(RED) == GUYS


def test_continue_and_replay_from_the_saved_games(mouse):
    path = new_autosave_path()
    path.parent.mkdir(parents=True)
    shutil.copy(KEPT, path)
    mouse.menu()
    mouse.click("Continue", ("replay", 0))
    assert isinstance(mouse.scene, SkirmishReplay)
    mouse.click("menu", "leave", "go on")
    mouse.wait()
    assert (mouse.scene.view.round, mouse.scene.question.prompt.why) == (3, "react")
    mouse.click(("discards", RED), "dialog close", "menu", "resume")
    assert mouse.answer() == "react"


def test_hosting_from_the_window_with_chat_and_a_guest_who_drops_out(mouse, lan):
    mouse.menu()
    mouse.click("Spectrum Cosmos", "host", ("scenario", "Glass Flats"), ("west", RED))
    guest = lan.other_guest("Gus")
    lan.until(lambda: guest.lobby.rules.skirmish.west == RED)
    guest.set_ready(True)
    lan.until(lambda: mouse.sees("go on"))
    mouse.click("go on")
    lan.until(lambda: isinstance(mouse.scene, LanSkirmishScene) and mouse.scene.draft and guest.table())
    assert guest.table().view.setup.scenario.name == "Glass Flats"
    mouse.press("t")
    mouse.type("good luck")
    mouse.press("return")
    lan.until(lambda: guest.chat[-1].text == "good luck" and mouse.scene.deaf_for <= 0)
    mouse.answer()
    guest.close()
    lan.until(lambda: mouse.sees("cover") and mouse.scene.deaf_for <= 0)
    mouse.click("cover")
    lan.until(lambda: mouse.scene.draft)
    assert (mouse.scene.view.round, mouse.scene.stage().absences) == (1, {BLUE: "BOT PLAYS"})


def test_joining_leads_to_its_own_lobby_and_table(mouse, lan):
    host = lan.other_host(rules=TableRules(skirmish=usual_setup()), seated=False, fast=True)
    assert isinstance(lan.join(host), SkirmishLobby)
    assert not mouse.sees(("scenario", "Glass Flats"))
    mouse.click("go on")
    lan.until(lambda: not host.lobby.unready and len(host.lobby.members) == 2)
    host.start()
    lan.until(lambda: getattr(mouse.scene, "draft", None))
    assert mouse.answer() == "deploy"
    lan.until(lambda: mouse.scene.view.force(RED))
    mouse.click("menu", "resume")


def test_the_rules_are_one_click_from_a_question_and_the_log_and_take_the_typing(mouse):
    scene = sit(mouse, laid({"A2": (1, 1)}))
    mouse.click(("unit", "A"), "look up")
    assert scene.overlay.selected.title == "Activating a unit"
    mouse.press("d")
    mouse.type("pierce")
    assert [entry.title for entry in scene.overlay.shown] == ["Keywords"]
    mouse.press("escape", "escape")
    assert (scene.overlay, scene.draft.unit, scene.draft.tape.path) == (None, "A", ())
    mouse.click("go on")
    mouse.wait()
    mouse.click(("log", len(scene.playback.logs[RED].lines) - 1))
    assert scene.overlay.selected.title == "Activating a unit"
    mouse.press("escape")
    mouse.post(pygame.MOUSEMOTION, pos=mouse.app.canvas.to_pixel(*scene.controls.find(("unit", "A")).rect.center))
    mouse.press("r")
    assert scene.overlay.selected.title == "Reading a profile"


def test_the_rules_can_be_searched_before_a_game_and_from_the_main_menu(mouse):
    menu = mouse.menu()
    mouse.click("Rules", ("shelf", "Spectrum"), ("see", ("spectrum", "contest")))
    assert menu.overlay.selected.title == "Contests"
    mouse.press("escape")
    mouse.click("Spectrum Cosmos", "learn", "rules")
    mouse.type("observatory")
    assert mouse.sees(("rule", ("scenario", "The Observatory")))


def test_a_range_s_label_moves_off_a_unit_and_nothing_covers_the_table(mouse, monkeypatch):
    labels, lance = [], {"sun": Line("Lance", 3, range=8)}
    scene = sit(mouse, laid({"A2": (1, 1)}))
    monkeypatch.setattr(measures, "label", lambda c, words, at, *_: labels.append(at))
    units = scene.view.units
    measures.paint_range_labels(mouse.app.canvas, scene.view, units["A"], lance)
    units["A2"].at = on_table(*labels[0])
    measures.paint_range_labels(mouse.app.canvas, scene.view, units["A"], lance)
    assert dist(*labels) > 60
    assert not scene.controls.find("look up").rect.colliderect(BOARD)


def test_the_labels_of_close_ranges_keep_off_each_other(mouse, monkeypatch):
    scene, tags = sit(mouse, laid({"A2": (1, 1)})), []
    monkeypatch.setattr(measures.chrome, "tag", lambda c, words, x, y, *_: tags.append(pygame.FRect(x, y, 130, 25)))
    lines = {"sun": Line("Falling Spark", 2, range=14), "moon": Line("Whisper", 2, range=16)}
    unit = scene.view.units["A"]
    for unit.at in [(x, y) for x in range(2, 36, 5) for y in range(2, 24, 4)]:
        tags.clear()
        measures.paint_range_labels(mouse.app.canvas, scene.view, unit, lines)
        assert not tags[0].colliderect(tags[1])


def test_no_line_is_drawn_over_a_label(mouse, monkeypatch):
    scene, drawn = sit(mouse, laid()), []
    mouse.drag("A", (12, 12))
    mouse.click(("unit", "B"))
    monkeypatch.setattr(measures, "label", lambda *_, **__: drawn.append("label"))
    monkeypatch.setattr(measures, "stroke", lambda *_, **__: drawn.append("line"))
    scene.draw(mouse.app.canvas)
    assert drawn[drawn.index("label") :] == ["label"] * 3  # The range, the tape and the sight.
