from copy import deepcopy
from unittest.mock import patch

import pytest

from client.saves.journal import BadSave
from client.saves.reader import read
from client.ui.replay.recording import Recording
from client.ui.table.log import LogPanel
from client.wording import Words
from engine.encounter.cards import HIDDEN, watchers
from engine.encounter.game import Game
from engine.encounter.view import EVERY_SEAT, View
from tests.saves.files import FORMAT_1, file_of, items_of, records_of


def unordered(view):
    return view.players, view.ships, view.encounter, {zone: sorted(pile) for zone, pile in view.cards.items()}


def test_every_view_ends_as_the_rules_left_it_though_none_are_run(finished):
    path, match = finished
    with patch.object(Game, "__init__", side_effect=AssertionError):
        recording = Recording(path)
        views = {seat: recording.track(seat).view_after(recording.steps[-1].events) for seat in recording.seats}
    assert list(views) == [EVERY_SEAT, *match.state.players, None]
    for seat, view in views.items():
        assert unordered(view) == unordered(match.view(seat))


def test_any_moment_is_as_if_it_had_been_watched_from_the_start(finished):
    recording = Recording(finished[0])
    track, words, log = recording.track("blue"), Words(recording.sitters, "blue"), LogPanel()
    view = deepcopy(next(view for view in read(finished[0]).opening.views if view.seat == "blue"))
    for count, event in enumerate(track.events, 1):
        view.apply(event)
        if line := words.log(event, view):
            log.add(line)
        assert (track.view_after(count), track.log_after(count)) == (view, log.lines)


def test_seeking_follows_only_a_few_events_wherever_it_goes(finished):
    track = Recording(finished[0]).track(None)
    with patch.object(View, "apply", autospec=True, side_effect=View.apply) as applied:
        track.view_after(len(track.events))
    assert applied.call_count < 64 < len(track.events) / 5


def test_the_marks_add_up_to_the_game(finished):
    path, match = finished
    recording, end = Recording(path), match.view(None)
    assert [recording.steps[step].encounter for step in recording.encounters] == [*range(1, end.encounter.played + 1)]
    assert len(recording.turns) == sum(event.kind == "turn" for event in recording.track(None).events)
    for colour, status in end.players.items():
        marks = [1 if mark.gained else -1 for mark in recording.colonies if mark.colour == colour]
        assert sum(marks) == status.foreign_colonies


def test_an_unfinished_game_gives_up_no_secret(unfinished):
    recording, saved = Recording(unfinished[0]), read(unfinished[0])
    for seat in (EVERY_SEAT, "blue"):
        with pytest.raises(ValueError, match="not on offer"):
            recording.track(seat)
    track = recording.track(None)
    secrets = [index for index, event in enumerate([*saved.history, *saved.recent]) if event.seen_by is not None]
    assert {card for index in secrets for card in track.events[index].cards} == {HIDDEN}
    for step in recording.steps:
        view = track.view_after(step.events)
        assert {card for zone, pile in view.cards.items() if watchers(zone) is not None for card in pile} == {HIDDEN}
        assert all(slot.face_up or slot.card == HIDDEN for slot in view.encounter.slots.values())


def test_the_first_format_can_be_replayed():
    assert Recording(FORMAT_1).steps[-1].encounter == 4


def ships_from_nowhere(records):
    items_of(records, "events")[-1]["events"].append({"kind": "ships", "player": "mauve", "count": 1})


def no_views(records):
    items_of(records, "opening")[0]["views"].clear()


def a_seat_missing(records):
    items_of(records, "opening")[0]["seats"].pop()


@pytest.mark.parametrize("spoil", [ships_from_nowhere, no_views, a_seat_missing])
def test_sound_records_that_make_no_sense_are_damage(tmp_path, spoil):
    records, path = records_of(FORMAT_1.read_bytes()), tmp_path / "odd.cosmic"
    spoil(records)
    path.write_bytes(file_of(records))
    with pytest.raises(BadSave, match=r"odd\.cosmic is damaged \(its events cannot be followed"):
        Recording(path)
