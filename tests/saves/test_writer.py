import errno
import os
import threading
from statistics import mean

from client.saves import journal
from client.saves.reader import read
from client.table.local import LocalTable, resume
from tests.saves.files import items_of, records_of, saved_game
from tests.table.driving import first_legal, new_plan, play, say


def go_on(table, encounters=1):
    """Play on, and then let the table hear how its writes went. The warnings."""
    goal = table.match.state.encounters_played + encounters
    events = play(table, first_legal, until=lambda: table.match.state.encounters_played >= goal, seconds=2)
    table.flush()
    table.tick(0, False)
    table.flush()
    return [event[None].text for event in (*events, *table.take_events()) if event[None].kind == "save failed"]


def test_every_input_is_saved(path):
    table = LocalTable(new_plan(1, ["red", "blue", "green"], players=3), path)
    for count, seat in enumerate(table.local, 1):
        say(table, seat, table.question(seat).prompt.first_legal())
        table.flush()
        assert len(items_of(records_of(path.read_bytes()), "input")) == count


def test_a_late_input_costs_no_more_than_an_early_one(path):
    table = LocalTable(new_plan(2, players=5), path)
    go_on(table)
    file, start = path.stat().st_ino, path.read_bytes()
    state = table.match.state
    play(table, until=lambda: state.encounters_played >= 60 or state.winners, seconds=2)
    table.close()
    sizes = [len(payload) for payload in journal.split(path.read_bytes())[0]]
    assert path.stat().st_ino == file and path.read_bytes().startswith(start)
    assert len(sizes) > 150 and mean(sizes[-60:]) < 1.25 * mean(sizes[10:70])


def test_play_does_not_wait_for_the_disk(path, monkeypatch):
    spun_up = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda file: spun_up.wait())
    try:
        table = LocalTable(new_plan(1), path)
        play(table, until=lambda: table.match.state.encounters_played > 2)
        assert not path.exists()
    finally:
        spun_up.set()
    table.close()
    assert resume(path).match.state == table.match.state


def test_a_full_disk_warns_once_and_nothing_is_lost_when_it_clears(path, monkeypatch):
    def full(file):
        os.ftruncate(file, os.fstat(file).st_size - 7)
        raise OSError(errno.ENOSPC, "No space left on device")

    table = LocalTable(new_plan(1), path)
    assert go_on(table) == []
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert go_on(table) == ["No space left on device"]
        assert go_on(table) == []
        assert read(path).history
    table.close()
    assert resume(path).match.state == table.match.state


def test_a_folder_that_cannot_be_written_warns_and_a_copy_can_still_be_kept(path):
    path.write_text("a file where the folder should be")
    table = LocalTable(new_plan(1), path / "game.cosmic")
    assert len(go_on(table)) == 1
    assert resume(table.save_copy("rescued")).match.state == table.match.state


def test_what_is_not_an_ordinary_file_is_never_replaced(path):
    os.mkfifo(path)
    assert go_on(LocalTable(new_plan(1), path)) == ["it is not an ordinary file"]
    assert path.is_fifo()


def test_a_save_goes_through_a_link(path):
    link = path.with_name("link")
    link.symlink_to(path)
    LocalTable(new_plan(1), link).close()
    assert link.is_symlink() and read(path).snapshot


def test_a_deleted_save_comes_back(path):
    table = LocalTable(new_plan(1), path)
    go_on(table)
    path.unlink()
    assert go_on(table) == []
    assert resume(path).match.state == table.match.state


def test_two_tables_on_one_file_do_not_spoil_it(path):
    saved_game(path)
    first, second = resume(path), resume(path)
    assert go_on(first) == []
    assert go_on(second, 2) == ["another program has changed the file"]
    assert resume(path).match.state == first.match.state
