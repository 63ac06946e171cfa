"""Everything in the catalog has wording, within the room that the screen gives it."""

import ast
import importlib
import inspect
import pkgutil
import re
from importlib.resources import files

import pytest

import engine.encounter
from client.table.saving import INPUTS_DROPPED, SAVE_FAILED
from client.table.table import BOT_FAILED
from client.wording import MISSING, AlienText, Words, alien_text, card_text, variant_text
from client.wording.book import Tables, VariantText, book, read_folder
from engine.encounter import happenings
from engine.encounter.cards import HIDDEN, cosmic_deck, destiny_deck, flare
from engine.encounter.catalog import catalog
from engine.encounter.phases.turn import PHASES
from engine.encounter.places import COLOURS

SOURCES = [*catalog().aliens.values(), *catalog().cards, *catalog().variants.values(), *catalog().faces.values()]
ROOT = files("assets").joinpath("wording")
TABLES = book().tables


def too_long(limits, entries):
    """A blank counts as five letters, the length of a colour."""
    return [
        (key, text)
        for key, entry in entries.items()
        for field, limit in limits.items()
        if len(re.sub(r"\{\w+\}", "Green", text := getattr(entry, field))) > limit
    ]


def strings(node, module):
    """The strings that an argument can be, as far as the source shows."""
    match node:
        case ast.Constant(str(value)):
            return [value]
        case ast.Name(name) if isinstance(getattr(module, name, None), str):
            return [getattr(module, name)]
        case ast.IfExp(_, first, second) | ast.BinOp(first, _, second):
            return strings(first, module) + strings(second, module)
        case ast.List(items):
            return [value for item in items for value in strings(item, module)]
    return []


def written_keys():
    """The prompts, options and event kinds that are spelled out anywhere in the rules."""
    found = {"prompts": set(), "options": set(), "log": set()}
    for info in pkgutil.walk_packages(engine.encounter.__path__, "engine.encounter."):
        module = importlib.import_module(info.name)
        for call in ast.walk(ast.parse(inspect.getsource(module))):
            if not isinstance(call, ast.Call):
                continue
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            keywords = {keyword.arg: keyword.value for keyword in call.keywords}
            asked = [keywords.get("prompt")]
            if name.startswith("Pick") or name in ("Negotiate", "choose_and_move", "choose_and_discard"):
                asked += [keywords.get("why"), *call.args[5:]]
            found["prompts"].update(key for node in asked for key in strings(node, module))
            if name in ("tell", "PickOption") and call.args:
                found["log" if name == "tell" else "options"].update(strings(call.args[0], module))
    found["log"] -= {"window"}
    found["log"] |= {BOT_FAILED, INPUTS_DROPPED, SAVE_FAILED}
    return found


@pytest.mark.parametrize(
    ("table", "known"), [("prompts", "gambler.claim"), ("options", "challenge"), ("log", "invite nobody")]
)
def test_every_key_in_the_rules_has_wording(table, known):
    keys = written_keys()[table]
    assert known in keys
    assert keys - getattr(TABLES, table).keys() == set()


def test_every_moment_has_wording():
    moments = {
        name for name, kind in vars(happenings).items() if getattr(kind, "__module__", "") == happenings.__name__
    }
    moments |= {on.__name__ for source in SOURCES for effect in source.effects for on in effect.on}
    assert moments - {"Happening", "Window"} - TABLES.prompts.keys() == set()


def test_the_actions_are_exactly_the_effects():
    assert TABLES.actions.keys() == {effect.part for source in SOURCES for effect in source.effects}


def test_every_file_can_be_read_and_no_two_word_a_key_differently():
    folders = ((ROOT, Tables), (ROOT / "aliens", AlienText), (ROOT / "variants", VariantText))
    for name, tables in (file for folder, kind in folders for file in read_folder(folder, kind)):
        for table in ("prompts", "options", "log", "marks"):
            assert all(getattr(TABLES, table)[key] == entry for key, entry in getattr(tables, table).items()), name


def test_every_alien_is_described():
    fields = ("tagline", "summary", "role", "phases", "power", "wild", "super", "wild_short", "super_short")
    for name, alien in catalog().aliens.items():
        text = alien_text(name)
        assert (text.name, text.alert) == (name, alien.alert)
        assert all(getattr(text, field) for field in fields), name


def test_every_variant_card_and_phase_is_described():
    assert all(variant_text(name).text for name in catalog().variants)
    cards = [*cosmic_deck(), *destiny_deck(list(COLOURS)), *map(flare, catalog().aliens), HIDDEN]
    assert all(card_text(card).title and card_text(card).text for card in cards)
    assert all(Words({}, None).explain("phase", phase, None).sections[0][1] for phase in PHASES)


@pytest.mark.parametrize(
    ("entries", "limits"),
    [
        (book().aliens, {"tagline": 34, "summary": 90, "wild_short": 28, "super_short": 28}),
        (TABLES.actions, {"label": 20, "does": 62}),
        (TABLES.prompts, {"title": 44, "hint": 66, "confirm": 15, "decline": 9}),
        (TABLES.marks, {"label": 18}),
    ],
    ids=["aliens", "actions", "prompts", "marks"],
)
def test_wording_keeps_to_its_limits(entries, limits):
    assert too_long(limits, entries) == []


def test_option_labels_fit_a_button():
    assert [label for label in TABLES.options.values() if len(label) > 20] == []


def test_a_broken_file_is_noted_and_left_out(tmp_path):
    (tmp_path / "good.toml").write_text('name = "Good"')
    (tmp_path / "torn.toml").write_text("name = ")
    (tmp_path / "wrong.toml").write_text("name = 3")
    assert [name for name, _ in read_folder(tmp_path, AlienText)] == ["good"]
    assert sorted(note.partition(":")[0] for note in MISSING) == ["file torn.toml", "file wrong.toml"]
    MISSING.clear()
