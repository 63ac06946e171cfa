"""Nothing hides what a choice depends on, and no prompt leads a hasty player astray."""

import pygame
import pytest
from pygame import Vector2

from client.ui.art import cards, chrome
from client.ui.faces import face_of
from client.ui.table import plate_parts
from client.ui.table.banner import Banner
from client.ui.table.bar_spec import BarButton
from client.ui.table.dock import button_width
from client.ui.table.layout import BAR, BOARD, STACK_SIZE, centred
from client.ui.table.motion import CardFlight, Zap
from client.wording import plain
from engine.encounter.cards import HIDDEN
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.options import Options
from engine.encounter.places import GATE
from tests.engine.duel import seat, written
from tests.ui.table.player import STEP, sit_down
from tests.ui.table.test_minor_aliens import answer_until


def table(red, blue='hand = ["attack 8"]'):
    return f"""
    players.red = {{ {red} }}
    players.blue = {{ {blue} }}
    players.green = {{ hand = ["attack 4"] }}
    encounter = {{ offense = "red", defense = "blue", planet = 2 }}
    """


def reach(me, why):
    """Play on, taking up every power that is offered, until that question is asked."""
    for _ in range(12):
        prompt = me.wait()
        if prompt.why == why:
            return prompt
        me.give(prompt, prompt.actions[0]) if hasattr(prompt, "actions") else me.play(most=1)
    pytest.fail(f"{why} was never asked")


FIVE = "players.yellow = {}\nplayers.purple = {}\nplayers.green"
ZAP = table('hand = ["attack 6", "cosmic zap"]', 'alien = "Virus", hand = ["attack 8"]')


def test_enter_lets_a_power_through_and_keeps_the_zap(app):
    me = sit_down(app, text=ZAP)
    asked = reach(me, "Announced")
    me.key(pygame.K_RETURN)
    assert not me.scene.question or me.scene.question.prompt != asked
    assert "cosmic zap" in me.scene.table.match.game.hand("red")


def test_enter_zaps_once_the_card_is_picked_and_the_bolt_finds_the_portrait(app):
    me = sit_down(app, text=ZAP)
    reach(me, "Announced")
    app.fast = False
    me.click(me.card("cosmic zap"))
    me.key(pygame.K_RETURN)
    for _ in range(40):
        app.frame(0.2)
        if bolts := [motion for motion in me.scene.playback.motions if isinstance(motion, Zap)]:
            break
    assert me.scene.controls.find(("plate", "blue")).rect.collidepoint(bolts[0].end)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_an_announcement_fits_its_banner_and_hides_no_home_stack(app, monkeypatch, players):
    scene, panels = sit_down(app, Options(players=players)).scene, []
    layout = scene.layout
    monkeypatch.setattr(chrome, "panel", lambda c, rect, *_: panels.append(rect))
    for alien in list(catalog().aliens.values())[players % 3 :: 3]:
        for effect in alien.effects:
            if effect.kind in ("wild", "super"):
                use = Event("use", "blue", text=effect.part, target="red", why=effect.key, cards=(effect.card,))
                banner = Banner.of_use(use, scene.words)
                banner.paint(app.canvas, layout.warp.y - 10)
    stacks = [centred(layout.stack(p, owner, [], "red", "blue"), STACK_SIZE) for p, owner in layout.systems.items()]
    assert plain(banner.title).endswith(" on you")
    assert (app.canvas.clipped, [rect for rect in panels if rect.collidelist(stacks) >= 0]) == ([], [])


def test_the_beam_passes_behind_other_planets(app):
    me = sit_down(app, text=table('hand = ["attack 6"]'))
    me.wait()
    layout, shown = me.scene.layout, app.canvas.surface.copy()
    assert "blue 3" in layout.between(layout.disc(GATE, "red", "blue").centre, "blue 2")
    me.scene.choice.draft.aim = ""
    me.scene.repaint()
    app.frame(STEP)
    passed = app.canvas.to_pixel(*layout.planets["blue 3"].centre + Vector2(0, 14))
    assert tuple(shown.get_at(passed)) == pytest.approx(tuple(app.canvas.surface.get_at(passed)), abs=4)


def test_a_tray_of_cards_leaves_the_fleets_and_the_played_cards_in_view(app):
    me = sit_down(app, text=table('alien = "Gambler", hand = ["attack 6"]'))
    reach(me, "gambler.claim")
    tray = [spot.rect for spot in me.scene.controls.spots if spot.region == "tray"]
    for id in (("played", "offense"), ("played", "defense"), ("place", GATE)):
        assert me.scene.controls.find(id).rect.collidelist(tray) == -1


def test_a_click_on_the_hand_points_to_the_tray(app):
    me = sit_down(app, text=table('alien = "Miser", hand = ["attack 6"], hoard = ["attack 40", "morph"]'))
    reach(me, "encounter card")
    me.click(me.card("attack 6"))
    assert me.scene.toast == "Choose from the cards laid out above your hand."


def test_an_invitation_names_whom_to_join(app):
    me = sit_down(app, Options(players=4), seed=1)
    prompt = reach(me, "ally")
    hosts = [me.scene.view.encounter.main(side).title() for side in prompt.among]
    assert [button.label for button in me.scene.choice.options()] == [f"Join {host}" for host in hosts]


def test_ships_saved_from_the_warp_are_called_so(app):
    text = table('alien = "Zombie", hand = ["attack 1"]', 'hand = ["attack 40"]')
    me = sit_down(app, text=text.replace('offense = "red", defense = "blue"', 'offense = "blue", defense = "red"'))
    reach(me, "home")
    assert plain(me.scene.choice.bar().title) == "Send home 4 ships that escaped the warp"


def test_the_bar_sums_up_the_terms_of_a_deal(app):
    me = sit_down(app, text=table('hand = ["negotiate", "plague", "quash"]', 'hand = ["negotiate"]'))
    for _ in range(12):
        if me.wait().why == "deal":
            break
        me.play(most=1)
    me.click(("quick", "Cards for colony"))
    assert me.scene.deal._draft.summary == "You give 2 cards; you get a colony."


def test_cards_in_the_air_turn_face_down_when_the_screen_changes_hands(app):
    playback = sit_down(app, text=ZAP, people=2).scene.playback
    playback.motions.append(CardFlight(face_of("attack 40"), Vector2(), Vector2(), seconds=1))
    playback.hide_cards()
    assert playback.motions[0].face == face_of(HIDDEN)


@pytest.mark.parametrize(("hand", "line"), [("blue", "Human flare passed from you to Blue"), ("red", None)])
def test_a_flare_is_logged_only_if_it_changes_hands(app, hand, line):
    scene, flare = sit_down(app, text=ZAP).scene, ("flare Human",)
    part = next(effect.part for effect in catalog().aliens["Human"].effects if effect.kind == "wild")
    scene.words.log(Event("use", "red", text=part, why="wild:Human", cards=flare), scene.view)
    put_away = Event("cards", source="in play", target=f"{hand}'s hand", cards=flare, why="played")
    logged = scene.words.log(put_away, scene.view)
    assert (logged and plain(logged.sentence)) == line


def test_an_announcement_stays_up_while_people_may_step_in(app):
    me = sit_down(app, text=table('hand = ["attack 6"]').replace("green = {", 'green = { alien = "Mind",'), people=2)
    prompt = me.wait()
    app.fast = False
    me.give(prompt, me.mind.answer(prompt, lambda: me.scene.view))
    playback, beats = me.scene.playback, []
    for _ in range(60):
        app.frame(0.1)
        if playback.announced and playback.caught_up and me.scene.table.beat():
            beats.append(playback.banner)
        elif beats:
            break
    assert beats[0] is playback.announced
    assert playback.banner is None


def test_a_shared_screen_says_whose_hand_is_up(app, monkeypatch):
    tags = []
    monkeypatch.setattr(chrome, "tag", lambda c, label, *_, **__: tags.append(label) or 100)
    sit_down(app, text=ZAP, people=2).wait()
    assert "RED'S HAND" in tags


def test_a_button_is_wide_enough_for_its_key_hint(app):
    me = sit_down(app, text=ZAP)
    button = BarButton("undo", "Undo", lambda: None, hint="Their offer")
    rect = pygame.FRect(0, 0, button_width(app.canvas, button), 51)
    me.scene.controls.button(app.canvas, button.id, rect, button.label, button.click, hint=button.hint)
    assert app.canvas.clipped == []


def test_the_rewards_button_says_what_it_will_take(app):
    text = """
    players.red = { hand = ["attack 6"], planets = [4, 4, 4, 4, 2], warp = 2 }
    players.blue = { hand = ["attack 0"] }
    players.green = { hand = ["attack 10"] }
    encounter = { offense = "blue", defense = "green", planet = 1 }
    """
    me = sit_down(app, text=text)
    me.give(reach(me, "ally"), "defense")
    rewards = reach(me, "rewards").about["count"]
    assert me.scene.choice.bar().buttons[-1].label == f"Take {rewards} cards"
    me.drag(("stack", "warp", "red"), ("place", "red 1"))
    assert me.scene.choice.bar().buttons[-1].label.startswith(f"Take 1 ship, {rewards - 1} card")


def test_the_destiny_tray_leaves_the_scores_in_view(app):
    text = table('alien = "Dictator", hand = ["attack 6"]').replace(
        'offense = "red", defense = "blue", planet = 2', 'offense = "blue", start = "turn"'
    )
    me = sit_down(app, text=text)
    reach(me, "dictator.destiny")
    tray = [spot.rect for spot in me.scene.controls.spots if spot.region == "tray"]
    assert [me.scene.controls.find(("plate", colour)).rect.collidelist(tray) for colour in ("blue", "green")] == [
        -1,
        -1,
    ]


def test_reading_a_card_in_the_hand_leaves_the_prompt_in_view(app):
    me = sit_down(app, text=ZAP)
    me.wait()
    me.click(me.card("cosmic zap"), pygame.BUTTON_RIGHT)
    assert me.scene.controls.find("explanation").rect.bottom <= BAR.top


@pytest.mark.parametrize("players", [4, 5])
def test_the_top_bar_hides_no_plates_badges(app, players):
    me = sit_down(app, Options(players=players, aliens=("Macron",)))
    me.wait()
    tops = [me.scene.controls.find(("plate", colour)).rect.top for colour in me.scene.layout.plates]
    assert min(tops) - 12 >= BOARD.top


def test_a_refusal_hides_no_ship_card_or_button(app):
    me = sit_down(app, text=table('hand = ["attack 6"]'))
    me.wait()
    before = app.canvas.surface.copy()
    me.scene.refuse("An encounter card is played in Planning, when you are the offense or the defense.")
    app.frame(0.001)
    changed = pygame.mask.from_threshold(app.canvas.surface, 0, (1, 1, 1, 255), before)
    changed.invert()
    first, *rest = changed.get_bounding_rects()
    spots = [app.canvas.to_pixels(spot.rect) for spot in me.scene.controls.spots]
    assert (first.unionall(rest).collidelist(spots), app.canvas.clipped) == (-1, [])


def test_the_tray_of_invitations_leaves_the_warp_in_view(app):
    me = sit_down(
        app, text=table('hand = ["attack 6"], planets = [1, 4, 4, 4, 4], warp = 3').replace("players.green", FIVE)
    )
    reach(me, "invite")
    buttons = [spot.rect.inflate(40, 40) for spot in me.scene.controls.spots if spot.region == "tray"]
    assert (len(buttons), me.scene.controls.find(("stack", "warp", "red")).rect.collidelist(buttons)) == (3, -1)


def test_nobody_is_shown_as_deciding_until_the_animations_have_caught_up(app, monkeypatch):
    me, badges = sit_down(app, text=table('hand = ["attack 6"]')), []
    me.give(prompt := me.wait(), prompt.first_legal())
    monkeypatch.setattr(me.scene.table, "waiting_for", lambda: ("blue",))
    monkeypatch.setattr(plate_parts, "tag", lambda c, label, *_: badges.append(label))
    me.scene.playback.motions.append(Zap(Vector2(), Vector2(9, 9), seconds=1))
    me.scene.repaint()
    me.scene.picture.refresh()
    assert "DECIDING" not in badges
    app.frame(STEP)
    assert "DECIDING" in badges


def test_a_flare_shows_its_initials_only_when_it_is_overlapped(app, monkeypatch):
    marks = []
    monkeypatch.setattr(cards, "condensed", lambda c, run, *_, **__: marks.append(run.text))
    sit_down(app, text=table('hand = ["attack 6", "flare Clone"]')).wait()
    assert "Clo" not in marks
    sit_down(app, text=table('hand = ["attack 6", "flare Clone"' + ', "negotiate"' * 8 + "]")).wait()
    assert "Clo" in marks


def test_coming_out_of_hiding_is_one_plain_line(app):
    me = sit_down(app, Options(players=3, aliens=("Clone",), variants=("hidden powers",)))
    while "reveal_alien" not in str(prompt := me.wait()):
        me.play(most=1)
    me.give(prompt, next(action for action in prompt.actions if "reveal_alien" in action.part))
    me.wait()
    lines = [plain(line.sentence) for line in me.scene.playback.logs["red"].lines]
    assert [line for line in lines if "Clone" in line or "Hidden powers" in line] == ["You came out of hiding as Clone"]


@pytest.mark.parametrize(("rival", "gold"), [(None, True), ("Anti-Matter", False)])
def test_enter_adds_to_your_own_total_only_when_more_is_better(app, rival, gold):
    me = sit_down(app, text=written(seat("A6, +3"), seat("A4", rival), seat("A8")))
    answer_until(me, "Reinforcing")
    assert any(button.primary for button in me.scene.choice.options()) == gold
