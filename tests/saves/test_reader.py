import os

import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from client.saves import journal
from client.saves.journal import BadSave
from client.saves.reader import read, result_of
from client.table.local import resume
from tests.saves.files import FORMAT_1, file_of, items_of, records_of

GOOD = FORMAT_1.read_bytes()
SHORT = file_of(records_of(GOOD)[:8])
quick = settings(max_examples=80, deadline=None, suppress_health_check=list(HealthCheck), database=None)


def edited(kind, **fields):
    records = records_of(SHORT)
    items_of(records, kind)[-1].update(fields)
    return file_of(records)


def with_state(**fields):
    return edited("snapshot", state=items_of(records_of(SHORT), "snapshot")[-1]["state"] | fields)


BAD_FILES = {
    "is empty": b"",
    "is not a Cosmic Table saved game": b"[players.red]\n",
    "ends before the game begins": GOOD[:200],
    r"newer version of Cosmic Table \(format 2;": journal.head(2) + b"anything",
    "format number is not valid": journal.MAGIC + b"\0\0\0\2" + GOOD[16:],
    "record 1 fails its checksum": GOOD[:99] + b"\xff" + GOOD[100:],
    "the length of record 1 fails": GOOD[:20] + b"\x7f" + GOOD[21:],
    "larger than 1 MiB": SHORT + journal.framed(b"\1" * (journal.MOST_RECORD_BYTES + 1)),
    "nested more than 32 deep": SHORT + journal.framed(b"\x91" * 33 + b"\1"),
    r"\(a record is nested": SHORT + journal.framed(b"\x91" * 5000 + b"\1"),
    "cannot be decoded": SHORT + journal.framed(b"\xdd\x05\xf5\xe1\x00\1"),
    "a record is malformed": edited("opening", seats=3),
    r"cannot play \('chess'\)": edited("opening", game="chess", seats=3),
    "needs the alien 'Nobody'": with_state(aliens_met=["Nobody"]),
    "needs the variant 'time travel'": with_state(options={"variants": ["time travel"]}),
    "needs the bot 'oracle'": edited("opening", seats=[{"colour": "red", "name": "", "bot": "oracle"}]),
    "its position is malformed": with_state(ships=[]),
    "its position cannot be played": with_state(encounters=[]),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_named_with_its_fault_and_left_untouched(path, message):
    path.write_bytes(BAD_FILES[message])
    with pytest.raises(BadSave, match=message) as caught:
        resume(path)
    assert str(caught.value).startswith(f"{path} ")
    assert path.read_bytes() == BAD_FILES[message] and list(path.parent.iterdir()) == [path]


def test_what_is_not_a_file_or_is_too_large_is_refused(path, monkeypatch):
    with pytest.raises(BadSave, match="there is no file"):
        read(path)
    with pytest.raises(BadSave, match="is a folder"):
        read(path.parent)
    with pytest.raises(BadSave, match="not an ordinary file"):
        read(type(path)(os.devnull))
    monkeypatch.setattr(journal, "MOST_BYTES", len(GOOD) - 1)
    with pytest.raises(BadSave, match="larger than a saved game may be"):
        read(FORMAT_1)


def test_items_and_fields_from_a_later_version_are_passed_over(path):
    records = records_of(GOOD)
    for record in records:
        record[0]["added later"] = [1, 2]
        record.append({"type": "chat", "text": "hello"})
    path.write_bytes(file_of(records))
    assert read(path).history == read(FORMAT_1).history and result_of(path) == result_of(FORMAT_1)


@quick
@given(cut=st.integers(len(file_of(records_of(SHORT)[:1])), len(SHORT)), zeros=st.sampled_from([0, 1, 13, 9000]))
def test_a_torn_tail_loses_only_the_unfinished_record(path, cut, zeros):
    path.write_bytes(SHORT[:cut] + bytes(zeros))
    ends = [len(file_of(records_of(SHORT)[:count])) for count in range(1, 9)]
    assert read(path).data == SHORT[: max(end for end in ends if end <= cut)]


@quick
@given(place=st.integers(0, len(SHORT) - 2), bit=st.integers(0, 7))
def test_no_flipped_bit_goes_unnoticed(path, place, bit):
    data = bytearray(SHORT)
    data[place] ^= 1 << bit
    path.write_bytes(data)
    with pytest.raises(BadSave, match=r"is damaged|is not a Cosmic"):
        read(path)


@quick
@given(junk=st.binary(max_size=200), wrap=st.sampled_from([bytes, journal.head().__add__, journal.framed]))
def test_junk_is_refused(path, junk, wrap):
    path.write_bytes(journal.head() + wrap(junk) if wrap is journal.framed else wrap(junk))
    for reader in (read, result_of):
        with pytest.raises(BadSave):
            reader(path)


SCALARS = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.binary(max_size=3)
WORDS = st.text(max_size=5) | st.sampled_from(["red", "type", "events", "snapshot", "launch"])
VALUES = st.recursive(SCALARS | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=5)


@quick
@given(data=st.data())
def test_any_value_in_any_place_opens_or_is_refused_cleanly(path, data):
    records = records_of(SHORT)
    parent, key = records, data.draw(st.sampled_from([0, 3, 6, 7]))
    for _ in range(data.draw(st.integers(1, 6))):
        if isinstance(child := parent[key], list | dict) and child:
            parent, key = (
                child,
                data.draw(st.sampled_from(list(child) if isinstance(child, dict) else range(len(child)))),
            )
    parent[key] = data.draw(VALUES)
    before = journal.head() + b"".join(journal.framed(msgpack.packb(record)) for record in records)
    path.write_bytes(before)
    try:
        table = resume(path)
    except BadSave:
        assert path.read_bytes() == before
    else:
        table.close()
        assert path.read_bytes().startswith(before)
