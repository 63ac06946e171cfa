import shutil
from pathlib import Path

import pytest

from client.settings import SeatChoice, Settings, TableChoices, home
from engine.encounter.options import Options


@pytest.fixture(autouse=True)
def file(monkeypatch, tmp_path):
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def test_a_file_of_format_1_still_loads(file):
    shutil.copy(Path(__file__).parent / "data" / "settings-format-1.json", file)
    settings = Settings.load()
    assert (settings.speed, settings.volume, settings.full_screen, settings.problem) == (2, 0.45, True, "")
    assert (settings.text_scale, settings.reduced_motion) == (1, False)
    assert settings.table == TableChoices(
        seats=[SeatChoice("Zoë", ""), SeatChoice(bot="random"), SeatChoice(bot="casual")],
        deal_seconds=120,
        options=Options(
            players=3, planets=4, variants=("hidden powers",), banned=("Virus",), alerts=("green", "yellow")
        ),
    )


def test_a_file_with_the_choices_of_a_lan_table_still_loads(file):
    shutil.copy(Path(__file__).parent / "data" / "settings-format-1-lan.json", file)
    lan = Settings.load().lan
    assert (lan.name, lan.address, lan.turn_seconds, lan.beat_length) == ("Zoë", "192.168.1.20:47624", 60, 1.5)
    assert (lan.spectators, lan.table.options.players, lan.table.seats[2].bot) == (False, 3, "random")


def test_changes_come_back_and_leave_one_file(file):
    settings = Settings.load()
    settings.volume = 0.2
    settings.save()
    assert Settings.load() == settings
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"\xff\xfe{", "damaged"),
        (b"[]", "damaged"),
        (b'{"format": 1, "speed": 0}', "damaged"),
        (b'{"format": 1, "text_scale": 9}', "damaged"),
        (b'{"format": 1, "table": {"seats": []}}', "damaged"),
        (b'{"format": 2, "speed": "warp"}', "newer version"),
    ],
)
def test_an_unusable_file_is_reported_and_left_alone(file, content, cause):
    file.write_bytes(content)
    settings = Settings.load()
    settings.save()
    assert cause in settings.problem and str(file) in settings.problem
    assert (settings.speed, file.read_bytes()) == (1, content)


def test_a_folder_that_cannot_be_written_stops_nothing(monkeypatch, file):
    file.write_text("a file where the folder should be")
    monkeypatch.setenv("COSMIC_HOME", str(file / "home"))
    settings = Settings.load()
    settings.save()
    assert "cannot be saved" in settings.problem


def test_a_write_that_fails_keeps_the_old_file(monkeypatch, file):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    settings = Settings.load()
    settings.save()
    monkeypatch.setattr("os.fsync", full_disk)
    settings.speed = 4
    settings.save()
    assert "No space" in settings.problem and Settings.load().speed == 1
    assert list(file.parent.iterdir()) == [file]


def test_without_cosmic_home_the_platform_chooses(monkeypatch):
    monkeypatch.delenv("COSMIC_HOME")
    assert home().is_absolute() and home().name == "cosmic-table"
