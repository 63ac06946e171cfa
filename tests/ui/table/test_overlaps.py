"""What different additions put on the screen keeps out of each other's way."""

from client.ui.table.plates import DOCK
from client.ui.table.seating import EFFECTS_STRIP
from client.wording.pieces import face_text
from engine.encounter.catalog import catalog
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down
from tests.ui.table.test_minor_aliens import answer_until


def test_table_wide_effects_keep_to_their_strip_and_the_rest_are_listed(app):
    moons = catalog().variants["moons"].kinds["moon"].faces.values()
    faces = [face for face in moons if face.back == "Full"][:5]
    pieces = {f"moon {n}": {"face": f.name, "planet": f"red {n}", "face_up": True} for n, f in enumerate(faces, 1)}
    red = seat("A6", aboard=dict.fromkeys(pieces, 1))
    me = sit_down(app, text=written(red, seat("A4"), seat("A4"), variants=["moons"], pieces=pieces))
    me.wait()
    chips = [spot for spot in me.scene.controls.spots if spot.id[0] == "in force"]
    assert all(EFFECTS_STRIP.inflate(1, 1).contains(chip.rect) for chip in chips) and 1 < len(chips) < len(faces)
    assert not EFFECTS_STRIP.colliderect(me.scene.controls.find("look up").rect)
    listed = me.scene.words.explain(*chips[-1].topic, me.scene.view).sections
    assert [title for title, _ in listed] == [face_text(face.key).title for face in faces]
    me.click(chips[-1].id)
    assert me.scene.dialogs.open


def test_the_sheets_button_hides_no_count_on_the_plate_and_no_player_at_the_reveal(app):
    red = seat("A6, A8, reinforcement 2", "Warrior", lucre=12, tokens=11)
    me = sit_down(app, text=written(red, *[seat("A4")] * 4, variants=["advancements", "lucre"]))
    me.wait()
    tab = me.scene.controls.find("sheet").rect
    assert DOCK.contains(tab) and me.scene.controls.find(("count", "red", "lucre")).rect.right < tab.left - 30
    answer_until(me, "Reinforcing")
    assert me.scene.picture.stage == "reveal" and not DOCK.colliderect(me.scene.controls.find("sheet").rect)
    me.click("sheet")
    assert me.scene.sheets.shown
