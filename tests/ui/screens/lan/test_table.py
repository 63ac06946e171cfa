import pygame
import pytest

from client.net.api import HostSetup, TableRules
from client.ui.controls import LEAST_REACH
from client.ui.screens.lan import opening
from client.ui.screens.lan.table import LanTableScene, LanVictoryScene
from client.ui.screens.menu import MenuScene
from client.ui.table import dock
from client.wording import plain
from engine.encounter.events import Event
from engine.encounter.options import Options
from tests.ui.table.player import Player, sit_down

QUIET_ALIENS = Options(players=3, aliens=("Virus", "Macron", "Zombie"))


@pytest.fixture
def bars(monkeypatch):
    """What the prompt bar has said."""
    said, paint = [], dock.paint_bar

    def noting(c, ctx, bar, asking):
        said.append(f"{plain(bar.title)} / {plain(bar.hint)}")
        paint(c, ctx, bar, asking)

    monkeypatch.setattr(dock, "paint_bar", noting)
    return said


def hosted(lan, fast=True, **rules):
    rules = TableRules(options=QUIET_ALIENS, **rules)
    opening.host(lan.app, HostSetup(name="Hal", rules=rules, port=0, guests=1, seed=3, fast=fast))
    guest = lan.other_guest("Дмитрий")
    return lan.at_table(guest), guest


def joined(lan):
    host = lan.other_host(rules=TableRules(options=QUIET_ALIENS), guests=1, seed=3, fast=True)
    lan.join(host)
    return lan.at_table(host), host


def my_move(lan, scene, other):
    lan.until(lambda: lan.answer(other) or (scene.question and scene.deaf_for <= 0))
    return scene.question


def test_a_screen_that_is_far_behind_hurries_until_it_has_caught_up(user, lan):
    scene, _ = joined(lan)
    user.app.fast = False
    assert scene.haste() == 1
    announcement = dict.fromkeys(scene.playback.views, Event("turn", "red"))
    scene.playback._queue.extend([announcement] * 100)
    for _ in range(300):
        scene.update(0.1)
    # At the usual speed, these thirty seconds would show a third of them.
    assert scene.playback.backlog < 30


def test_typing_does_not_press_the_keys_of_the_table(user, lan):
    scene, guest = hosted(lan)
    question = my_move(lan, scene, guest)
    user.press("t")
    user.type("t")
    for letter in "pail 1t":
        user.press("space" if letter == " " else letter)
        user.type(letter)
    user.press("return", "return")
    lan.until(lambda: guest.chat[-1].name)
    assert guest.chat[-1].text == "pail 1t"
    assert (scene.question, scene.panel.tall, scene.table.holding("red")) == (question, False, False)
    user.press("t", "escape")
    assert not scene.dialogs.open


def test_whispers_and_phrases(user, lan):
    scene, guest = hosted(lan)
    watcher = lan.other_guest("TV", watch=True)
    user.press("t", "tab")
    user.type("psst")
    user.press("return")
    lan.until(lambda: scene.deaf_for <= 0)
    user.click("chat to", "chat to", ("phrase", "invite me"))
    lan.until(lambda: watcher.chat[-1].phrase and guest.chat[-1].phrase)
    assert [(line.text, line.to) for line in guest.chat if line.name] == [("psst", "blue"), ("Invite me!", None)]
    assert [line.text for line in watcher.chat if line.name] == ["Invite me!"]


def test_any_script_and_markup_stay_text_and_are_marked_unread(user, lan):
    scene, guest = hosted(lan)
    said = ["<img src='x'> <b>é</b> {player}", "你好 こんにちは 안녕", "W" * 200]
    user.click(("chat tab", "log"))
    for words in said:
        guest.say(words)
    lan.until(lambda: scene.chat.unread == 3)
    user.click(("chat tab", "chat"))
    assert [plain(line.sentence) for line in scene.chat.talk.lines[-3:]] == [f"Дмитрий: {words}" for words in said]
    assert scene.chat.unread == 0
    assert not any("你好" in plain(line.sentence) for line in scene.panel.lines)


def test_a_game_on_one_computer_has_no_chat(user):
    sit_down(user.app, QUIET_ALIENS).wait()
    assert not user.sees("chat line")


def test_the_host_covers_an_absent_guest_and_gives_the_seat_away(user, lan):
    scene, guest = hosted(lan)
    heir = lan.other_guest("Zoë", watch=True)
    guest.close()
    lan.until(lambda: scene.absences() == {"blue": "OFFLINE"})
    user.click("menu", ("cover", "blue"))
    lan.until(lambda: scene.absences() == {"blue": "BOT PLAYS"})
    user.click(("give", "blue"), ("heir", heir.me.id))
    lan.until(lambda: heir.table().local == ("blue",) and not scene.absences())
    assert scene.words.name("blue") == "Zoë"


def test_a_new_question_does_not_eat_a_click_on_the_menu(user, lan):
    scene, _ = hosted(lan)
    user.click("menu")
    at = {"pos": user.app.canvas.to_pixel(*scene.controls.find("resume").rect.center), "button": pygame.BUTTON_LEFT}
    user.post(pygame.MOUSEBUTTONDOWN, **at)
    scene.gestures.cancel()
    user.post(pygame.MOUSEBUTTONUP, **at)
    assert not scene.dialogs.open


def test_the_host_pauses_for_everyone_and_the_timer_shows(user, lan):
    scene, guest = hosted(lan, turn_seconds=600)
    lan.until(lambda: scene.seconds_left)
    user.click("menu", "pause all", "resume")
    lan.until(lambda: guest.lobby.paused and user.sees("resume all") and scene.deaf_for <= 0)
    user.press("return")
    lan.until(lambda: not guest.lobby.paused)


def test_a_guest_sees_the_pause(user, lan, bars):
    _, host = joined(lan)
    host.pause(True)
    lan.until(lambda: bars[-1].startswith("The host has paused"))
    assert not user.sees("resume all")


def test_a_guest_reconnects_to_the_same_question(user, lan):
    scene, host = joined(lan)
    prompt = my_move(lan, scene, host).prompt
    save, port = host.host.save_path, host.port
    host.close()
    lan.until(lambda: scene.standstill == "Reconnecting…" and user.sees("leave"))
    lan.other_host(resume=save, port=port, fast=True)
    assert lan.until(lambda: user.app.scene.question).prompt == prompt
    assert not user.app.scene.standstill


def test_a_covered_guest_takes_the_seat_back(user, lan):
    scene, host = joined(lan)
    host.cover("blue", True)
    lan.until(lambda: user.sees("take back") and scene.deaf_for <= 0)
    user.click("take back")
    lan.until(lambda: not scene.absences())


def test_a_removed_guest_is_told_why(user, lan):
    scene, host = joined(lan)
    host.kick(scene.room.me.id)
    assert "removed" in lan.until(lambda: scene.failure)
    user.click("dialog close")
    assert isinstance(user.app.scene, MenuScene)


def test_a_beat_offers_hold_and_not_the_plate(user, lan, bars):
    scene, guest = hosted(lan, fast=False, beat_length=4)
    lan.until(lambda: scene.table.beat() and bars[-1].startswith("Anyone may react"))
    user.press("space")
    lan.until(lambda: scene.question or bars[-1].startswith("You are holding"))
    assert guest.table().beat()
    assert not any("plate" in bar for bar in bars)


def test_a_spectator_sees_no_hand_and_takes_a_seat_that_is_given(user, lan):
    host = lan.other_host(rules=TableRules(options=QUIET_ALIENS), guests=1, seed=3, fast=True)
    lan.join(host, watch=True)
    guest = lan.other_guest("Ann")
    scene = lan.at_table(host, guest)
    assert not any(map(user.sees, (("hand", 0), "hold", ("phrase", "join me"))))
    assert user.sees("chat line")
    guest.close()
    lan.until(scene.absences)
    host.give_seat("blue", scene.room.me.id)
    lan.until(lambda: user.sees(("hand", 0)))
    assert user.app.scene.view.seat == "blue"


def test_the_menu_opens_while_an_alien_is_being_chosen(user, lan):
    opening.host(user.app, HostSetup(port=0, guests=0, fast=True))
    lan.until(lambda: getattr(user.app.scene, "alien_choice", None))
    user.press("escape")
    assert user.sees("pause all")


def test_a_rematch_keeps_everyone_at_the_table(user, lan):
    scene, guest = hosted(lan)
    first = guest.table()
    guest.cover_me(True)
    scene.room.cover_me(True)
    lan.until(lambda: isinstance(user.app.scene, LanVictoryScene))
    user.click("go on")
    lan.until(lambda: isinstance(user.app.scene, LanTableScene) and guest.table() is not first)
    assert guest.status == "connected"


def test_people_chat_while_choosing_aliens(user, lan):
    opening.host(user.app, HostSetup(port=0, guests=1, fast=True))
    guest = lan.other_guest("Ann")
    choice = lan.until(lambda: getattr(user.app.scene, "alien_choice", None))
    user.press("t", "1")
    user.type("1 or 2?")
    user.press("return")
    lan.until(lambda: guest.chat[-1].text == "1 or 2?")
    assert user.app.scene.alien_choice is choice and not choice.selected


def test_after_the_game_people_chat_and_the_host_replays_it_without_closing_the_table(user, lan):
    scene, guest = hosted(lan)
    guest.cover_me(True)
    scene.room.cover_me(True)
    lan.until(lambda: isinstance(user.app.scene, LanVictoryScene))
    victory = user.app.scene
    user.press("t", "r")
    user.type("again?")
    user.press("return", "return")
    lan.until(lambda: scene.chat.talk.lines[-1].sentence[-1].text == ": again?")
    user.click("replay")
    assert user.app.scene.reel.recording.winners == tuple(scene.view.encounter.winners)
    user.app.scene.dialogs._leave_replay()
    guest.say("yes")
    lan.until(lambda: scene.chat.talk.lines[-1].sentence[-1].text == ": yes")
    assert user.app.scene is victory and guest.status == "connected"


def test_the_chat_s_small_buttons_are_easy_to_hit_and_reached_by_keys(user, lan):
    scene, guest = hosted(lan)
    my_move(lan, scene, guest)
    spots = [spot for spot in scene.controls.spots if spot.region in ("chat", "log") and spot.click]
    assert len(spots) == 10 and {spot.id for spot in spots} <= user.reachable_by_keys()
    for spot in spots:
        assert min(spot.rect.size) >= LEAST_REACH and scene.controls.at(pygame.Vector2(spot.rect.center)) is spot


def test_closing_the_window_warns_the_host_once(user, lan):
    scene, guest = hosted(lan)
    my_move(lan, scene, guest)
    for running in (True, False):
        pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
        user.post(pygame.QUIT)
        assert user.app.running == running


def test_a_guest_plays_a_whole_game_with_the_mouse(user, lan):
    options = Options(players=3, planets=4, aliens=QUIET_ALIENS.aliens)
    host = lan.other_host(rules=TableRules(options=options, deal_seconds=0), guests=1, seed=3, fast=True)
    lan.join(host)
    scene = lan.at_table(host)
    host.cover_me(True)
    player = Player(user.app)

    def over_or_asked():
        asked = scene.question and getattr(scene.question.prompt, "my_turn", True) and scene.deaf_for <= 0
        return user.app.scene is not scene or asked or scene.dialogs.open

    while lan.until(over_or_asked) and user.app.scene is scene:
        if scene.dialogs.open:
            user.press("escape")
        else:
            player.play(most=1)
    assert isinstance(user.app.scene, LanVictoryScene)
    assert scene.view.encounter.winners == host.table().view.encounter.winners
    assert {"launch", "encounter card"} <= player.asked
