"""Nothing hides what a choice depends on, and no prompt leads a hasty player astray."""

import pygame
import pytest
from pygame import Vector2

from client.ui.art import chrome
from client.ui.faces import face_of
from client.ui.table.banner import Banner
from client.ui.table.layout import STACK_SIZE, centred
from client.ui.table.motion import CardFlight, Zap
from client.wording import plain
from engine.encounter.cards import HIDDEN
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.options import Options
from engine.encounter.places import GATE
from tests.ui.table.player import STEP, sit_down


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
