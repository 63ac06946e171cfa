import os

import pytest

from client.saves.shelf import FINISHED_KEPT, list_saves, new_autosave_path
from client.table.local import LocalTable, resume
from engine.core.names import BadInput
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.state import Link
from tests.saves.files import FORMAT_1, file_of, items_of, records_of, saved_game
from tests.table.driving import new_plan


def test_saves_are_listed_latest_first_with_their_standing(home):
    assert list_saves() == []
    auto = new_autosave_path()
    table, _ = saved_game(auto)
    named = table.save_copy("  Friday   night ")
    broken = named.with_name("broken.cosmic")
    broken.write_text("hello")
    for second, path in enumerate((broken, auto, named)):
        os.utime(path, (1e9 + second, 1e9 + second))
    first, second, third = list_saves()
    assert auto.is_relative_to(home)
    assert [(info.path, info.name) for info in (first, second)] == [(named, "Friday night"), (auto, "")]
    view = table.match.view(None)
    assert first.players == {"red": "Red", "blue": "Blue", "green": "Green", "yellow": "Yellow"}
    assert first.aliens == {colour: status.powers[0].alien for colour, status in view.players.items()}
    assert first.scores == {colour: status.foreign_colonies for colour, status in view.players.items()}
    assert (first.encounters, first.finished, first.problem) == (view.encounter.played, False, "")
    assert "not a Cosmic Table saved game" in third.problem


def test_the_list_does_not_give_away_hidden_aliens():
    plan = new_plan(1, ["red"])
    plan.options = type(plan.options)(aliens=("Clone", "Virus", "Void", "Zombie"), variants=("hidden powers",))
    table = LocalTable(plan, new_autosave_path())
    table.close()
    assert table.match.state.players["blue"].sheets and list_saves()[0].aliens == {}


def test_the_list_knows_a_game_s_variants_and_whether_it_is_linked():
    plan = new_plan(1, ["red"])
    plan.position = new_state(Options(variants=("dreadnaughts",)), 1)
    for link in (None, Link(("red", "blue"))):
        plan.position.link = link
        LocalTable(plan, new_autosave_path()).close()
    variants = ("dreadnaughts", "lucre")
    assert sorted((info.linked, info.variants) for info in list_saves()) == [(False, variants), (True, variants)]


def test_only_old_finished_autosaves_are_pruned():
    records = records_of(FORMAT_1.read_bytes())[:2]
    unfinished = file_of(records)
    items_of(records, "standing")[-1]["winners"] = ["red"]
    folder = new_autosave_path().parent
    folder.mkdir(parents=True)
    kept = {folder / "unfinished.cosmic": unfinished, folder / "damaged.cosmic": b"?"}
    kept[folder.parent / "named.cosmic"] = file_of(records)
    finished = [folder / f"{number}.cosmic" for number in range(FINISHED_KEPT + 2)]
    for second, (path, data) in enumerate((kept | dict.fromkeys(finished, file_of(records))).items()):
        path.write_bytes(data)
        os.utime(path, (1e9 + second, 1e9 + second))
    assert new_autosave_path() != new_autosave_path()
    assert {info.path for info in list_saves()} == {*kept, *finished[2:]}


def test_a_copy_never_overwrites_another_and_needs_no_autosave():
    table = LocalTable(new_plan(1, ["red"]))
    first, second = table.save_copy("Zoë's game"), table.save_copy("Zoë's game")
    assert (first.stem, second.stem) == ("Zoë's game", "Zoë's game (2)")
    assert resume(second).question("red") == table.question("red")


@pytest.mark.parametrize("name", ["", " ", "../up", "a/b", "a\\b", ".hidden", "a\0", "x" * 51, "NUL", "a\ud800"])
def test_a_name_that_is_no_file_name_is_refused(name, home):
    with pytest.raises(BadInput, match="a save"):
        LocalTable(new_plan(1)).save_copy(name)
    assert not home.exists()


def test_a_copy_that_cannot_be_written_says_why(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(BadInput, match="cannot be saved in"):
        LocalTable(new_plan(1)).save_copy("game")
    assert list_saves() == []
