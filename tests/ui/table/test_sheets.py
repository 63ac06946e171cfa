"""Advancement sheets, techs and stations, used with the mouse."""

import pygame
import pytest

from engine.encounter.catalog import catalog
from engine.encounter.prompts import Act, Fleet, Move
from tests.engine.duel import seat, written
from tests.engine.encounter.variants.advancements.tables import INVEST, marker, station, tech
from tests.ui.table.player import sit_down, small_window
from tests.ui.table.test_pieces import until

HAND = "A6, A8, A10"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One window for them all, since most of a short test goes on making sprites."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        yield from small_window(monkeypatch, tmp_path_factory.mktemp("home"))


def sit(app, red=None, blue=None, start="regroup", offense="red", variant="advancements", people=1, **keys):
    encounter = {"start": start, "offense": offense, "defense": "blue" if offense == "red" else "red"}
    seats = red or seat(HAND), blue or seat("A4, A4, A4"), seat("A12")
    return sit_down(app, text=written(*seats, variants=[variant], encounter=encounter, **keys), people=people)


def count(me, place, colour="red"):
    return me.scene.view.count(colour, place)


def take(me, part):
    for _ in range(30):
        prompt = me.wait()
        if action := next((a for a in getattr(prompt, "actions", ()) if a.part == part), None):
            return me.give(prompt, action)
        me.give(prompt, prompt.first_legal())
    pytest.fail(f"{part} was never offered")


def test_an_advancement_is_invested_in_finished_and_used_by_dragging(app):
    me = sit(app, offense="green", settings={"cost.flagship": 1})
    assert me.wait().why == INVEST
    me.drag(("stack", "red 1", "red"), ("place", "red flagship"))
    me.click("confirm")
    until(me, "StartTurn")
    me.click(("place", "red flagship"))
    me.click(("sheet", "advancements.finish@red flagship"))
    me.wait()
    me.drag(("stack", "red flagship", "red"), ("place", "red 2"))
    me.click("confirm")
    assert me.wait().why == "advancements.marker"
    me.click(("place", "red 2"))
    me.click("confirm")
    target = until(me, "launch").aims[0]
    assert not me.scene.sheets.shown
    me.drag(("place", "marker 1"), ("place", target))
    me.click("confirm")
    me.wait()
    assert me.scene.view.pieces["marker 1"].rides == "gate"
    take(me, "flagship.lead")
    me.wait()
    assert me.scene.table.match.state.used["advancement:Flagship"] == 2


def test_ships_are_dragged_off_the_sheet_and_between_its_slots(app):
    me = sit(app, seat(HAND, aboard={"red flagship": 3}), start="turn")
    assert me.wait().why == "StartTurn"
    me.drag(("stack", "red flagship", "red"), ("place", "red 1"))
    me.wait()
    me.click("confirm")
    until(me, INVEST)
    me.drag(("stack", "red flagship", "red"), ("place", "red slave labor"))
    me.click("confirm")
    me.wait()
    assert [count(me, place) for place in ("red 1", "red flagship", "red slave labor")] == [5, 1, 1]


@pytest.mark.parametrize(
    ("clicks", "invested"), [([("place", "red flagship"), "keep investing"], 3), ([("order", "skip me")], 0)]
)
def test_a_standing_order_saves_being_asked(app, clicks, invested):
    me = sit(app, offense="blue")
    me.wait()
    for id in clicks:
        me.click(id)
    me.wait()
    assert "red order" in me.scene.table.match.state.pieces
    while me.scene.view.encounter.played < 3 or me.scene.view.encounter.phase == "regroup":
        prompt = me.wait()
        assert prompt.why != INVEST
        me.bargain(prompt) if prompt.why == "deal" else me.give(prompt, prompt.first_legal())
    assert count(me, "red flagship") == (invested and me.scene.view.encounter.played)


def test_another_sheet_can_be_read_but_not_its_face_down_tech(app):
    me = sit(app, pieces=tech("Omega Missile", "blue", face_up=False), start="launch")
    me.wait()
    me.key(pygame.K_s)
    me.click(("sheet of", "blue"))
    me.click(("place", "tech 1"))
    assert me.sees(("place", "blue flagship")) and me.sees("our costs") and me.scene.sheets.buttons() == []
    assert "Omega" not in repr(me.scene.words.explain("place", "tech 1", me.scene.view))


def test_an_official_tech_is_completed_in_place_of_researching(app):
    me = sit(app, seat(HAND, aboard={"tech 1": 3}), variant="tech", pieces=tech("Xenon Lasers", face_up=False))
    assert me.wait().why == "tech.research"
    me.click(("sheet", "tech.complete@tech 1"))
    assert me.wait().why == "home" and me.scene.view.pieces["tech 1"].face_up


def test_the_tractor_beam_is_asked_for_at_the_marker_ship(app):
    me = sit(app, pieces=marker("red 2", "salvage vessel"), discard=["A40"], start="launch")
    prompt = me.wait()
    me.key(pygame.K_s)
    me.click(("place", "red salvage vessel"))
    me.click(("sheet", "salvage_vessel.tractor_beam"))
    me.give(prompt, prompt.first_legal())
    me.wait()
    assert "attack 40" in me.scene.view.hand("red")


def test_a_full_sheet_keeps_every_tile_within_reach(app):
    names = list(catalog().variants["advancements"].kinds["tech"].faces)
    pieces = {k: v for n, name in enumerate(names, 1) for k, v in tech(name, number=n, face_up=False).items()}
    me = sit(app, pieces=pieces, settings={"extra_advancements": "on"})
    assert len([me.pixel(("place", slot)) for slot in me.wait().targets]) == 25


def test_no_button_of_a_tech_is_cut_short(app):
    names = list(catalog().variants["advancements"].kinds["tech"].faces)
    for face_up in (False, True):
        pieces = {k: v for n, name in enumerate(names, 1) for k, v in tech(name, number=n, face_up=face_up).items()}
        me = sit(app, pieces=pieces, start="launch")
        me.wait()
        for id in pieces:
            me.scene.view.ships["red"][id] = 9
        me.key(pygame.K_s)
        app.canvas.clipped.clear()
        for id in pieces:
            me.click(("place", id))
            assert not any(button.label.strip().endswith(" to") for button in me.scene.sheets.buttons())
        assert app.canvas.clipped == []


def test_the_sheet_opens_at_a_paid_tech_shows_the_score_and_warns_before_a_discard(app, reading):
    red = seat(HAND, aboard={"tech 1": 3}, colonies={"green 1": 1})
    me = sit(app, red, pieces=tech("Quark Battery", face_up=False), start="launch")
    me.wait()
    me.key(pygame.K_s)
    assert me.scene.sheets.buttons()[0].label == "Complete" and "YOU: 1/5" in reading(app)
    discard = "advancements.give_up@tech 1"
    me.click(("sheet", discard))
    assert discard not in me.scene.table.readied("red")
    me.click("dialog yes")
    assert discard in me.scene.table.readied("red")


ON_DEFENSE = ("Collapsium Hulls", "Gluon Mines", "Plasma Thrusters", "Colony Cloak", "Tactical Array")
ASIDE = ("Observation Platform", "Shield Generator", "Shock Trooper Shuttle Pods")
FROM_REGROUP = ("Shock Trooper Shuttle Pods", "Colony Cloak")
FACES = [face for face in catalog().faces.values() if face.kind in ("tech", "station")]


def position_for(face):
    """Red has the face, paid for or ready to be built, and an encounter in which it can be used."""
    offense = "blue" if face.name in ON_DEFENSE + ASIDE else "red"
    encounter = {"start": "turn", "offense": offense, "defense": "red" if face.name in ON_DEFENSE else "green"}
    keys = {"variants": ["tech"], "pieces": tech(face.name, face_up=False)}
    red = seat("A6, A6, A6", warp=2, aboard={"tech 1": max(4, getattr(face, "cost", 0))})
    if face.name == "Tech Scrambler":
        keys["pieces"] |= tech("Xenon Lasers", "blue", 2)
    if face.name == "Alien Outpost":
        red = seat(HAND, aboard={"red space station": 5})
        keys = {"variants": ["advancements"], "stocks": {"station": [face.name]}}
    elif face.kind == "station":
        encounter["start"] = "regroup" if face.name in FROM_REGROUP else "launch"
        red, keys = seat("A6, A6, A6", warp=2), {"variants": ["advancements"], "pieces": station(face.name, "red 3")}
    if face.name == "Lunar Cannon":
        encounter.pop("defense")
        keys["destiny"] = ["wild"]
    green = seat("A40", "Warpish") if face.name == "Cosmic Field Generator" else seat("A40")
    return written(red, seat("A8"), green, encounter=encounter, discard=["A30"], **keys)


def wish(face, prompt, view):
    """Whatever brings the face into play, and otherwise the least."""
    if isinstance(prompt, Act):
        mine = [a for a in prompt.actions if a.effect == face.key or a.part == "advancements.finish"]
        return mine[0] if mine else prompt.first_legal()
    if prompt.why == "launch" and prompt.special:
        return Fleet((Move(prompt.special["prometheus 1"], "gate"),), prompt.aims[0], (("prometheus 1", "gate"),))
    if prompt.why == "invite":
        return prompt.among[:1] * (face.name == "The Qax")
    if prompt.why == "ally":
        return "offense" if face.name == "Shield Generator" else None
    return ...


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.name)
def test_every_tech_and_station_can_be_used(app, face):
    me = sit_down(app, text=position_for(face))
    match = me.scene.table.match
    for action in face.effects:
        me.scene.table.set_asking("red", action.key, "always")
    for _ in range(40):
        prompt, view = me.wait(), me.scene.view
        if match.state.used.get(face.key) and prompt.cause != face.key:
            return
        if prompt.why == "tech.research" and (face.use != "secret" or face.name == "Tech Scrambler"):
            me.click(("place", "tech 1"))
            me.click(me.scene.sheets.buttons()[0].id)
            if face.use != "secret":
                continue
            me.click("undo")
        answer = wish(face, prompt, view)
        if answer is ...:
            free = prompt.worth_asking() and (prompt.cause == face.key or prompt.why == "ally offense")
            answer = me.mind.answer(prompt, lambda view=view: view) if free else prompt.first_legal()
        me.give(prompt, answer)
    pytest.fail("it was never used")


def test_slave_labor_offers_its_aliens_as_an_addition(app):
    me = sit(app, seat(HAND, "Warrior", aboard={"red slave labor": 8}), start="turn", settings={"minor_draw": 2})
    take(me, "advancements.finish")
    offered = until(me, "alien")
    assert me.scene.alien_choice.heading[0].endswith("gain another alien")
    me.give(offered, offered.among[1])
    me.wait()
    assert [power.alien for power in me.scene.view.players["red"].powers][:2] == ["Warrior", offered.among[1]]
