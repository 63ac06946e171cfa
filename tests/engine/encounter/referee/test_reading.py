import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.names import BadInput
from engine.encounter.referee import position, referee
from tests.engine.duel import inline

EXAMPLE = Path(__file__).with_name("example.toml").read_text(encoding="utf-8")
quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def test_the_example_in_the_docs_gives_the_result_in_the_docs():
    page = (Path(__file__).parents[4] / "docs" / "referee.md").read_text(encoding="utf-8")
    text, expected = (re.search(f"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("toml", "json"))
    result = referee(text).as_json()
    assert list(result["players"]) == ["red", "blue", "green"]
    assert result | {"players": {"red": result["players"]["red"]}} == json.loads(expected)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.upper(),
        re.sub(r'"(.*?)"', r"“\1”", EXAMPLE),
        EXAMPLE.replace(" ", "\u00a0"),
        EXAMPLE.replace("attack 6", "Attack 06").replace("cosmic zap", "Cosmic-Zap").replace("green 2", "Green-2"),
        EXAMPLE.replace("attack 6", "A6").replace("reinforcement +3", "+3").replace("flare Zombie", "zombie flare"),
        EXAMPLE.replace("reinforcement +3", "Reinforcement+3").replace("flare Zombie", "FlareZombie"),
        EXAMPLE.replace("attack 6", "Attack - 06").replace("reinforcement +3", "reinforcement-+3"),
        EXAMPLE.replace("offense", "offence").replace("defense", "Defence"),
        changed('["green"]', '"green"').replace("ships = 4", 'ships = "4"') + "challenge = False",
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_is_typed(text):
    assert referee(text).as_json() == referee(EXAMPLE).as_json()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Virus"', '"Virsu"', "players.red.alien: there is no alien called 'Virsu'; did you mean 'Virus'?"),
        ("flare Zombie", "flare Zomby", "did you mean 'Zombie'?"),
        ("cosmic zap", "cosmic zip", "did you mean 'cosmic zap'?"),
        ("attack 8", "attack 41", "did you mean 'attack 40'?"),
        ("attack 8", "attack 4.0", "no card called 'attack 4.0'"),
        ("attack 8", "attack -8", "no card called 'attack -8'"),
        ("warp =", "wrap =", "did you mean 'warp'?"),
        ("warp = 4", "warp = 4\nWarp = 4", "warp is given twice"),
        ("warp = 4", "warp = 5", "red has 21 ships (15 on home planets, 1 on other planets, 5 in the warp)"),
        ("warp = 4", "warp = -1", "players.red.warp: expected a whole number"),
        ("warp = 4", "warp = true", "not true"),
        ("warp = 4", "warp = ", "not valid TOML"),
        ("warp = 4", "warp = " + "9" * 5000, "far too long"),
        ("warp = 4", "warp = [0x" + "f" * 5000 + "]", "far too long"),
        ("warp = 4", "warp = " + "[" * 2000, "nests more than 10"),
        ("warp = 4", "a." * 20_000 + "a = 1", "nests more than 10"),
        ("warp = 4", "#" * 100_000, "longer than 100,000"),
        ("warp = 4", "tokens = 2", "Virus keeps no tokens"),
        ("warp = 4", 'hoard = ["negotiate"]', "Virus keeps no hoard"),
        ("4, 3, 0]", "4]", "expected 5 numbers"),
        ("green 2", "red 5", "one of red's home planets"),
        ("green 2", "green 6", "no planet called 'green 6'"),
        ("attack 8", "attack 40", "2 copies of attack 40, but the game has only 1"),
        ("attack 8", "flare Zombie", "2 copies of flare Zombie"),
        ("[players.blue]", '[players.blue]\nalien = "virus"', "Virus is named twice"),
        ('[players.green]\nhand = ["attack 4"]', "", "3 to 5 players, not 2"),
        ("[choices.green]", "[choices.yellow]", "yellow is not one of the players"),
        ('defense = "blue"', "", "encounter.defense is missing"),
        ('defense = "blue"', 'defense = "red"', "both the offense and the defense"),
        ("planet = 1", "planet = 6", "from 1 to 5, not 6"),
        ("planet = 1", 'system = "red"', "blue has no colony on red 1"),
        ('card = "attack 6"', 'card = "attack 8"', "red does not hold attack 8"),
        ('card = "attack 6"', 'card = "cosmic zap"', "not an encounter card"),
        ('card = "attack 6"', 'join = "defense"', "red is a main player"),
        ("ships = 2", 'card = "attack 4"', "green is not one"),
        ("ships = 4", "ships = 5", "red may send 1 to 4, not 5"),
        ("ships = 2", "ships = 0", "green may send 1 to 4, not 0"),
        ('["green"]', '["blue"]', "blue is a main player"),
        ('join = "offense"', 'join = "defense"', "the defense did not invite green"),
        ('hand = ["attack 4"]', "planets = [0, 0, 0, 0, 0]", "green has no ships to send"),
        ('use = ["reinforcement +3"]', 'use = ["cosmic zap on gren"]', "did you mean 'green'?"),
        ('use = ["reinforcement +3"]', 'use = ["powr"]', "did you mean 'power'?"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_refused_with_its_cause(old, new, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        referee(changed(old, new))


def test_default_planets_leave_no_ships_for_the_warp():
    with pytest.raises(BadInput, match=r"blue has 23 ships.*lower its `planets`"):
        referee(changed("[players.blue]", "[players.blue]\nwarp = 3"))


def test_players_sit_in_the_files_order_whatever_their_colours():
    state = position(EXAMPLE.replace("red", "purple"))
    assert list(state.players) == ["purple", "blue", "green"]
    assert sum(map(len, state.cards.values())) == 72 + 2 + 14


WORDS = [
    *("players", "encounter", "choices", "red", "blue", "green", "alien", "hand", "planets", "colonies", "warp", "use"),
    *("answers", "give", "get", "launch", "home", "card", "ships", "join", "offense", "claim", "start", "turn", "N"),
    *(
        "attack 6",
        "power",
        "Gambler",
        "Miser",
        "blue 1",
        "2 from red 1",
        "to red 9",
        "0 to red 1",
        "accept",
        "pass",
        "",
    ),
]
KEYS = st.sampled_from(WORDS)
VALUES = st.recursive(
    KEYS | st.integers(-2, 25) | st.booleans() | st.text(st.characters(codec="ascii"), max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=5,
)
TABLES = st.sampled_from([(), ("encounter",), *((a, b) for a in ("players", "choices") for b in ("red", "green"))])


def plays_or_is_refused(text):
    try:
        return referee(text).outcome in ("offense", "defense", "deal", "failed deal", "none")
    except BadInput as problem:
        return "\n" not in str(problem) and len(str(problem)) < 400


@quick
@given(TABLES, KEYS, VALUES)
def test_any_value_in_any_place_plays_or_is_refused_in_one_line(path, key, value):
    table = document = tomllib.loads(EXAMPLE)
    for name in path:
        table = table[name]
    table[key] = value
    assert plays_or_is_refused("\n".join(f"{json.dumps(name)} = {inline(item)}" for name, item in document.items()))


@quick
@given(st.lists(VALUES, max_size=4))
def test_any_answers_play_or_are_refused_in_one_line(answers):
    text = changed('"attack 8"', '"negotiate"').replace('card = "attack 6"', f'card = "N"\nanswers = {inline(answers)}')
    assert plays_or_is_refused(text)


@quick
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 5), st.text(max_size=4))
def test_any_slip_of_the_fingers_plays_or_is_refused_in_one_line(at, dropped, typed):
    assert plays_or_is_refused(EXAMPLE[:at] + typed + EXAMPLE[at + dropped :])
