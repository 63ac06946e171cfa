"""A question says what is asking and what each button does, and Enter takes nothing that its player would regret."""

import re

import pygame
import pytest

from client.ui.table import dock
from client.ui.table.asker_tags import paint_tags, tag_of
from client.ui.table.choices.act import ActChoice
from client.ui.table.choices.simple import NumberChoice, OptionChoice
from client.ui.table.layout import BAR
from client.wording import MISSING, plain
from client.wording.askers import works_once
from client.wording.book import book
from engine.core.prompts import PickNumber, PickOption
from engine.encounter.catalog import catalog
from engine.encounter.prompts import Act, Action, PickShips
from tests.engine.duel import seat, written
from tests.engine.encounter.variants.advancements.tables import tech
from tests.ui.table.player import sit_down, small_window
from tests.ui.table.test_minor_aliens import answer_until
from tests.ui.table.test_pieces import until

EFFECTS = {
    effect.part: effect
    for source in (*catalog().aliens.values(), *catalog().cards, *catalog().faces.values())
    for effect in source.effects
}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield from small_window(monkeypatch, tmp_path_factory.mktemp("home"))


@pytest.fixture
def asker(app):
    """Red is the offense, and is researching a tech."""
    red = seat("A6", aboard={"tech 1": 2})
    pieces = tech("Energy Cloak", face_up=False)
    return sit_down(app, text=written(red, seat("A8"), variants=["tech"], pieces=pieces)).scene.asker()


def offer(asker, *parts, why="Reinforcing", must=False, **fields):
    actions = [Action(EFFECTS[part].key, part, **fields) for part in parts]
    return ActChoice(Act(actions, must, player="red", why=why), asker)


def on_enter(choice):
    return [button.label for button in choice.buttons() + choice.options() if pygame.K_RETURN in button.keys]


def on_moon(app, name, people=1):
    pieces = {"moon 1": {"face": name, "planet": "red 5", "face_up": False}}
    red = seat("A6, A8", aboard={"moon 1": 1})
    return sit_down(app, text=written(red, seat("A10"), variants=["moons"], pieces=pieces), people=people)


def test_a_moon_that_asks_is_named_and_explained_and_enter_does_not_use_it_up(app):
    me = on_moon(app, "Multiplier")
    answer_until(me, "Reinforcing")
    (tag,) = me.scene.choice.bar().askers
    assert (tag.name, tag.note) == ("Multiplier", "moon, works once")
    me.click(("asker", 0), pygame.BUTTON_RIGHT)
    assert me.scene.controls.explained.topic == ("face", "moon:Multiplier")
    assert me.scene.controls.explained.rect.bottom <= BAR.top
    me.key(pygame.K_RETURN)
    me.wait()
    assert not me.scene.view.pieces["moon 1"].face_up


def test_every_effect_s_tag_fits_and_can_be_explained(app, asker):
    controls = app.scene.controls
    for key in {effect.key for effect in EFFECTS.values() if effect.kind != "reinforcement"}:
        tag = tag_of(asker.words, key, on_offer=True)
        controls.begin()
        paint_tags(app.canvas, controls, [tag], clear_of=720)
        assert controls.spots and asker.words.explain(*tag.topic, asker.view).sections, key
    assert not MISSING


def test_a_question_within_an_effect_names_it_but_a_variant_s_own_does_not(asker):
    def named(cause, **about):
        prompt = PickOption(["red", "blue"], player="red", why="cloak.card_to", cause=cause, about=about)
        return [tag.name for tag in OptionChoice(prompt, asker).bar().askers]

    assert (named("wild:Cloak"), named("rule:tech"), named("")) == (["Cloak's wild flare"], [], [])
    assert named("advancement:Space Station", station="station:Colony Cloak") == ["Colony Cloak"]


def test_the_bar_says_what_the_button_under_the_pointer_does(app, monkeypatch):
    me = sit_down(app, text=written(seat("A6, A8, flare Porcupine", "Porcupine"), seat("A10")))
    tripled = next(a for a in answer_until(me, "Reinforcing").actions if a.card)
    said = []
    monkeypatch.setattr(dock, "rich", lambda c, runs, *_, **__: said.append("".join(run.text for run in runs)))
    me.move(me.pixel(("action", tripled)))
    assert said[-1] == "Discard cards to add 3 each to this side's total."


@pytest.mark.parametrize(
    ("part", "fields", "label"),
    [
        ("omega_missile.destroy", {}, "Pass"),
        ("hubris.reveal_in_time", {"secret": True}, "Pass"),
        ("cryo.thaw", {}, "Pass"),
        ("big_space_laser.fire", {}, "Fire the laser"),
        ("vox.turn_it_up", {"target": "offense"}, "11 for the offense"),
        ("vox.turn_it_up", {"target": "defense"}, None),
        ("poison.taint", {"target": "red"}, None),
    ],
)
def test_enter_takes_only_what_is_free_and_helps(asker, part, fields, label):
    assert on_enter(offer(asker, part, **fields)) == [label] * bool(label)


def test_whatever_says_that_it_has_a_price_is_costly():
    priced = re.compile(r"Lose (?!nothing|one of these)|Spend |Discard (the hand|an attack|cards)")
    actions = book().tables.actions
    offered = [part for part, effect in EFFECTS.items() if not (effect.mandatory or works_once(effect.key))]
    assert [part for part in offered if priced.match(actions[part].does) and not actions[part].costly] == []


def test_enter_adds_nothing_to_a_total_in_an_upset(app):
    me = sit_down(app, text=written(seat("A6, A8, +3", "Loser"), seat("A4, A10")))
    me.scene.table.set_asking("red", "reinforcement +3", "always")
    upset = until(me, "BeforeSelection")
    me.give(upset, upset.actions[0])
    until(me, "Reinforcing")
    assert on_enter(me.scene.choice) == on_enter(offer(me.scene.asker(), "big_space_laser.fire")) == []


def test_enter_does_not_choose_the_alien_to_give_up(asker):
    prompt = PickOption(["Clone", "Fido"], player="red", why="metamorph.which", cause="moon:Metamorph")
    assert on_enter(OptionChoice(prompt, asker)) == []


@pytest.mark.parametrize(("why", "start"), [("yin_yang.keep", 4), ("yin_yang.take", 4), ("pirate.ships", 0)])
def test_a_number_that_is_pure_gain_starts_at_its_highest(asker, why, start):
    assert NumberChoice(PickNumber(0, 4, player="red", why=why, about={"other": "blue"}), asker).number == start


def test_moons_that_fall_due_together_are_offered_by_name_as_a_choice_of_order(asker):
    choice = offer(asker, "atrophy.wither", "moon_shine.shine", why="PhaseEnded", must=True)
    assert plain(choice.bar().title) == "Choose which of these comes first"
    assert [button.label for button in choice.options()] == ["Atrophy: Wither", "Moon Shine: Shine"]


def test_a_button_calls_a_tech_by_its_name_and_its_player_yourself(asker):
    actions = [
        Action("rule:tech", "tech.abandon", target="tech 1"),
        Action("power:Poison", "poison.taint", target="red"),
    ]
    choice = ActChoice(Act(actions, player="red", why="Regrouping"), asker)
    assert [button.label for button in choice.options()] == ["Abandon Energy Cloak", "Poison yourself"]


@pytest.mark.parametrize(
    ("source", "cause", "title"),
    [
        ("blue 1", "moon:Inertia", "Move 2 ships to your other colonies"),
        ("tech 1", "rule:research", "Take back 2 ships that you invested"),
    ],
)
def test_ships_that_were_never_in_danger_are_not_said_to_have_escaped(asker, source, cause, title):
    prompt = PickShips("red", {source: 2}, ["red 1", "red 2"], 2, 2, player="red", why="home", cause=cause)
    assert plain(asker.words.prompt(prompt, asker.view).title) == title


def test_a_secret_moon_s_menu_tells_its_two_ways_apart(app):
    me = on_moon(app, "Hubris")
    me.wait()
    me.scene.errands.menu = "moon 1"
    assert [button.label for button in me.scene.errands._buttons()] == ["Turn it face up", "Ask when it matters"]
