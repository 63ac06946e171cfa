import pytest

from client.table.connection import Sitter
from client.wording import MISSING, Span, Words, plain
from client.wording.sentence import fill
from engine.core.prompts import PickOption
from engine.encounter.events import Event
from engine.encounter.options import Options
from engine.encounter.piece import Piece
from engine.encounter.prompts import Act, Action, PickShips
from engine.encounter.state import Line, Mark
from engine.encounter.status import EncounterStatus, PlayerStatus, PowerStatus, SlotStatus
from engine.encounter.view import View

WORDS = Words({"red": Sitter("Ann"), "blue": Sitter("Bo", "casual")}, "red")


def view_with(powers=(), **encounter):
    return View(
        seat="red",
        options=Options(players=3),
        planets={"red 1": "red", "blue 2": "blue"},
        players={"red": PlayerStatus(powers, 2, 4), "blue": PlayerStatus(), "green": PlayerStatus()},
        ships={"red": {"warp": 1}, "blue": {"blue 2": 3}, "green": {"blue 2": 1}},
        cards={"red's hoard": ["attack 4", "morph"], "citadels by blue 2": ["attack 8"]},
        encounter=EncounterStatus(offense="red", defense="blue", planet="blue 2", phase="reveal", **encounter),
    )


def logged(event, view=None):
    line = WORDS.log(event, view or view_with())
    return line and plain(line.sentence)


@pytest.mark.parametrize(
    ("template", "values", "expected"),
    [
        ("{a}'s turn", {"a": "red"}, "Your turn"),
        ("{a}'s turn", {"a": "blue"}, "Bo's turn"),
        ("{a} is here. {b} has won", {"a": "blue", "b": "red"}, "Bo is here. You have won"),
        ("{a} answer(s) {b}", {"a": "blue", "b": "red"}, "Bo answers you"),
        ("{a} answer(s) {b}", {"a": "red", "b": "green"}, "You answer Green"),
        ("{a} ships, {b} more cards", {"a": 1, "b": 1}, "1 ship, 1 more card"),
        ("{a} home colonies, {b} ships", {"a": 1, "b": 11}, "1 home colony, 11 ships"),
        ("{a} is less", {"a": 1}, "1 is less"),
        ("{a} to {b}", {"a": "warp", "b": "blue 2"}, "The warp to Blue II"),
        ("{a} in {b}", {"a": "flare Zombie", "b": "red's hand"}, "Zombie flare in your hand"),
    ],
)
def test_blanks_are_named_and_the_grammar_agrees(template, values, expected):
    assert plain(fill(template, WORDS.blanks(values))) == expected


def test_a_name_is_tinted_and_never_read_as_a_template():
    words = Words({"blue": Sitter("{count} (s)")}, None)
    assert words.log(Event("stay out", "blue"), view_with()).sentence[0] == Span("{count} (s)", "blue", True)


@pytest.mark.parametrize(
    "event",
    [
        Event("window", why="WrapUp"),
        Event("sync"),
        Event("cards", source="red's hand", target="in play", cards=("plague",), why="played"),
        Event("cards", source="in play", target="red's hand", cards=("flare Void",), why="played"),
        Event("cards", source="played offense", target="discard", cards=("morph",), why="encounter card"),
    ],
)
def test_bookkeeping_has_no_line(event):
    assert logged(event) is None


def test_cards_are_named_only_for_those_who_saw_them():
    cards = ("attack 4", "attack 4", "quash")
    event = Event("cards", source="blue's hand", target="green's hand", cards=cards, why="compensation", seen_by=())
    assert logged(event) == "Green got Attack 4 ×2 and Quash from Bo as compensation"
    assert logged(event.as_seen_by("red")) == "Green got 3 cards from Bo as compensation"


@pytest.mark.parametrize(
    ("cards", "totals", "more", "winner", "expected"),
    [
        (("attack 9", "attack 4"), (12, 7), {}, "offense", "You won the attack, 12 to 7"),
        (("attack 4", "attack 9"), (7, 12), {}, "defense", "Bo held off the attack, 12 to 7"),
        (("attack 4", "attack 4"), (7, 7), {}, "defense", "Bo held on at 7 each: a tie goes to the defense"),
        (("attack 1", "attack 4"), (-3, 7), {"low_wins": True}, "offense", "You won with the lower total, −3 to 7"),
        (("negotiate", "attack 4"), (), {}, "defense", "Bo won: an attack beats a negotiate"),
        (("negotiate", "attack 4"), (), {}, "offense", "You won with Negotiate against Attack 4"),
        (
            ("attack 4", "attack 9"),
            (7, 12),
            {"marks": (Mark("loser.upset", "red"),)},
            "offense",
            "You won by an upset, 7 to 12",
        ),
    ],
)
def test_the_outcome_gives_the_totals_or_the_reason(cards, totals, more, winner, expected):
    sides = ("offense", "defense")
    view = view_with(
        slots={side: SlotStatus(card, True, counts_as=card) for side, card in zip(sides, cards, strict=True)},
        totals={side: [Line("card", total)] for side, total in zip(sides, totals, strict=False)},
        **more,
    )
    assert logged(Event("outcome", view.encounter.main(winner), text=winner), view) == expected


def test_ship_moves_share_a_line_only_for_one_player_and_reason():
    def launch(source, player="red", why="launch"):
        return WORDS.log(Event("ships", player, source=source, target="gate", count=1, why=why), view_with())

    two = launch("red 1").merged(launch("red 2"))
    assert plain(two.sentence) == "You launched 2 ships from Red I and Red II"
    assert plain(two.merged(launch("red 3")).sentence) == "You launched 3 ships from 3 planets"
    assert two.merged(launch("red 3", player="blue")) is None
    assert two.merged(launch("red 3", why="power:Zombie")) is None


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (
            Event("ships", "blue", source="gate", target="removed", count=2, why="defeat"),
            "Bo lost 2 ships for good in the defeat",
        ),
        (Event("look", "green", "blue", count=2, cards=("?", "?")), "Green looked at 2 of Bo's cards"),
        (Event("terms", "blue", "red", target="blue 2"), "Bo agreed to give you a colony on Blue II"),
        (Event("cards", source="deck", target="blue's hoard", cards=("?",)), "Bo drew a card into the hoard"),
        (
            Event("use", "blue", target="red", text="plague.infect", cards=("plague",), why="artifact:Plague"),
            "Bo played Plague on you: the victim loses 3 ships and a card of each kind",
        ),
    ],
)
def test_a_line_says_what_happened(event, expected):
    assert logged(event) == expected


def test_a_generic_prompt_names_its_cause():
    def title(view, cause=""):
        prompt = PickShips("red", {"red 1": 4}, ["warp"], 3, 3, player="red", why="lose", cause=cause)
        return plain(WORDS.prompt(prompt, view).title)

    assert title(view_with(), "artifact:Plague") == "Plague: lose 3 ships"
    assert title(view_with(result="failed deal")) == "No deal: lose 3 ships"


def test_an_announcement_says_who_is_using_what():
    about = {"player": "blue", "effect": "power:Oracle", "part": "oracle.foresee", "target": ""}
    zap = Action("artifact:Cosmic Zap", "cosmic_zap.stop_power", "cosmic zap")
    text = WORDS.prompt(Act([zap], player="red", why="Announced", about=about), view_with())
    assert (plain(text.title), plain(text.hint)) == ("Bo is using Oracle's power", WORDS.does("oracle.foresee"))


def test_a_power_that_must_be_used_mentions_a_flare_only_if_there_is_one():
    def hint(*actions):
        return plain(WORDS.prompt(Act(list(actions), must=True, player="red", why="Revealed"), view_with()).hint)

    power = Action("power:Virus", "virus.multiply")
    assert "flare" in hint(power, Action("super:Virus", "virus.multiply_with_allies", "flare Virus"))
    assert "flare" not in hint(power)


@pytest.mark.parametrize(("on", "side"), [(True, "Super"), (False, "Wild")])
def test_a_flare_marks_the_side_that_the_seat_would_play(on, side):
    assert WORDS.explain("card", "flare Void", view_with((PowerStatus("Void", on),))).applies.startswith(side)


def test_a_player_is_explained_with_why_the_power_is_off():
    sections = WORDS.explain("player", "red", view_with((PowerStatus("Void", on=False, tokens=1),))).sections
    assert sections[0][0] == "Void · Power off · 1 token"
    assert "fewer than 3 home colonies" in sections[0][1]
    assert {"1 ship in the warp", "2 cards in the hoard"} <= set(sections[1][1].splitlines())


def test_a_planet_is_explained_with_its_ships_and_cards():
    assert WORDS.explain("place", "blue 2", view_with()).sections == [
        ("Ships here", "Bo: 3 ships, a home colony\nGreen: 1 ship, a foreign colony"),
        ("Citadels", "Attack 8"),
        ("", "Landing here would give you the last colony you need."),
    ]


def test_missing_wording_reads_as_its_key_and_is_noted():
    view = view_with()
    assert plain(WORDS.prompt(PickOption(["x"], player="red", why="moon.pick_one"), view).title) == "Pick one"
    assert logged(Event("moon.rose", "red")) == "Rose"
    assert WORDS.option("go_on") == "Go on"
    assert WORDS.action(Action("power:Moon", "moon.shine")).label == "Shine"
    assert WORDS.explain("alien", "Moon", view).title == "Moon"
    assert sorted(MISSING) == [
        "action moon.shine",
        "alien moon",
        "log moon.rose",
        "option go_on",
        "prompt moon.pick_one",
    ]
    MISSING.clear()


@pytest.mark.parametrize(
    ("face_up", "seat", "name"),
    [
        (True, "blue", "Genesis Bomb"),
        (False, "red", "Genesis Bomb"),
        (False, "blue", "Tech 1"),
        (False, None, "Tech 1"),
    ],
)
def test_the_log_names_a_tech_to_those_who_know_it(face_up, seat, name):
    view = view_with()
    tech = Piece("tech 1", "tech", "Genesis Bomb", owner="red", face_up=face_up, known_to=("red",))
    view.pieces = {"tech 1": tech.as_seen_by(seat)}
    assert f"from {name} to Red I" in logged(Event("ships", "red", source="tech 1", target="red 1", count=2), view)


def test_the_second_encounter_s_hint_tells_of_techs_only_if_they_are_offered():
    def hint(*among):
        return plain(WORDS.prompt(PickOption(list(among), player="red", why="second encounter"), view_with()).hint)

    assert "draw techs" in hint("another encounter", "draw techs", "end turn")
    assert "tech" not in hint("another encounter", "end turn")


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"source": "", "target": "deck"}, "Morph from outside the game joined the deck"),
        ({"source": "", "target": "blue's hand"}, "Bo got Morph"),
        ({"source": "blue's freezer", "target": "blue's hand"}, "Bo took Morph from the freezer"),
        ({"source": "discard", "target": "scrap heap by red"}, "Morph went to your scrap heap"),
    ],
)
def test_both_ends_of_a_card_s_move_are_named_rightly(fields, line):
    assert logged(Event("cards", cards=("morph",), **fields)) == line


def test_a_devoured_planet_is_not_logged_again_as_a_count():
    assert logged(Event("counter", "blue", text="devoured", count=1, why="power:Locust")) is None
