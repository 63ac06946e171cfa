"""When the only person at a table is stopped for a chance to interrupt."""

from collections import Counter
from math import inf
from statistics import median

import pytest

from client.table.connection import Countdown
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.bots.levels import make_bot
from engine.encounter.cards import DECK, hand_of, is_encounter_card
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Act, Fleet, Move
from tests.table.driving import eager, encounter_over, first_legal, kinds, offered, play, say, sitters, table_at

pytestmark = pytest.mark.usefixtures("prompt_bots")
VIRUS = {"red": "Virus"}


def chances(table, until=None):
    """Decline everything for an encounter: the moment of each chance, and how it was put."""
    (seat,) = table.local
    seen = {}
    over = until or encounter_over(table)

    def note():
        if offered(table, seat) and not over():
            question = table.question(seat)
            seen[question.number] = (question.prompt.why, "soft" if question.soft else "firm")
        return over()

    play(table, first_legal, until=note)
    return list(seen.values())


@pytest.mark.parametrize(
    ("seat", "position", "expected"),
    [
        ("blue", {"blue": ["cosmic zap"], "aliens": VIRUS}, [("Announced", "firm")]),
        ("green", {"green": ["cosmic zap"], "aliens": VIRUS}, [("Announced", "soft")]),
        ("red", {"red": ["cosmic zap"], "aliens": VIRUS}, []),
        ("red", {"red": ["reinforcement +2"]}, [("Reinforcing", "firm")]),
        ("blue", {"blue": ["reinforcement +2"]}, []),
        ("blue", {"blue": ["negotiate", "reinforcement +2"]}, []),
        ("red", {"red": ["ionic gas"]}, [("OutcomeKnown", "firm")]),
        ("green", {"green": ["ionic gas"]}, []),
        ("green", {"green": ["emotion control"]}, [("Reinforcing", "soft")]),
        ("blue", {"aliens": {"blue": "Clone"}}, [("Discarding", "firm")]),
        ("red", {"red": ["flare Virus"], "aliens": VIRUS}, [("Revealed", "firm")]),
    ],
)
def test_what_matters(seat, position, expected):
    assert chances(table_at([seat], **position)) == expected


def test_a_zap_on_ones_own_side_is_only_offered_softly():
    def invite(prompt):
        return ["green"] if prompt.why == "invite" else prompt.first_legal()

    table = table_at(["green"], green=["cosmic zap"], aliens=VIRUS, bots=invite)
    play(table, until=lambda: table.question("green"))
    say(table, "green", "offense")
    say(table, "green", Fleet((Move("green 1", "gate"),)))
    assert chances(table) == [("Announced", "soft")]


def test_a_bystander_is_stopped_when_it_is_the_target():
    def plague_green(prompt):
        on_green = [action for action in getattr(prompt, "actions", ()) if action.target == "green"]
        return on_green[0] if on_green else prompt.first_legal()

    table = table_at(["green"], red=["plague"], green=["card zap"], more='start = "turn"', bots=plague_green)
    assert chances(table) == [("Announced", "firm")]


def test_a_bystander_is_stopped_when_someone_is_about_to_win():
    def one_short(state):
        state.ships["red"] = {"red 1": 8, "red 2": 4, "red 3": 4} | {f"green {n}": 1 for n in range(1, 5)}

    table = table_at(["green"], red=["attack 40"], green=["emotion control"], adjust=one_short)
    assert chances(table, until=lambda: table.match.state.winners) == [("Reinforcing", "firm")]


def test_a_card_for_the_start_of_every_encounter_does_not_nag():
    table = table_at(["green"], green=["plague", "attack 6", "attack 6", "attack 6", "attack 6"])
    seen = chances(table, until=lambda: table.match.state.encounters_played > 12)
    manners = Counter(manner for why, manner in seen if why == "EncounterStart")
    assert 1 <= manners["firm"] <= 2 and manners.total() <= 6


def test_a_power_for_every_window_stops_a_main_player_once():
    def face_down(state):
        state.players["blue"].sheets[0].face_down = True
        state.options = Options(players=3, variants=("hidden powers",))

    table = table_at(["blue"], aliens={"blue": "Zombie"}, adjust=face_down)
    assert chances(table) == [("AlliancesFormed", "firm")]


def soft_zap():
    table = table_at(["green"], green=["cosmic zap"], aliens=VIRUS)
    play(table, until=lambda: table.question("green"))
    return table


def test_a_soft_question_passes_by_itself_once_it_has_been_seen():
    table = soft_zap()
    table.tick(60, False)
    table.tick(1, True)
    assert (table.beat(), table.waiting_for(), table.idle()) == (Countdown(0.5, 1.5), (), False)
    table.tick(0.5, True)
    assert table.question("green") is None and "outcome" in kinds(table.take_events())


def test_hold_makes_a_soft_question_firm_and_then_clears():
    table = soft_zap()
    number = table.question("green").number
    table.hold("green", True)
    table.tick(60, True)
    question = table.question("green")
    assert (question.number, question.soft, table.beat(), table.idle()) == (number, False, None, True)
    say(table, "green", question.prompt.actions[0])
    assert "zapped" in kinds(table.take_events()) and not table.holding("green")


def test_hold_catches_a_silent_chance_that_is_still_on_the_screen():
    table = table_at(["red"], red=["cosmic zap"], aliens=VIRUS)
    play(table, first_legal, until=lambda: isinstance(table.match.pending.get("red"), Act))
    table.tick(5, False)
    assert table.question("red") is None
    table.hold("red", True)
    assert offered(table, "red") == {"cosmic zap"}


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        (lambda table: table.hold("green", True), ["OutcomeKnown"]),
        (lambda table: table.ready("green", "ionic gas", True), ["OutcomeKnown"]),
        (lambda table: table.ready("green", "attack 4", True), []),
        (lambda table: table.set_asking("green", "ionic gas", "always"), ["OutcomeKnown", "BeforePayouts"]),
    ],
)
def test_wishes_make_chances_firm(wish, expected):
    table = table_at(["green"], green=["ionic gas"])
    wish(table)
    assert chances(table) == [(why, "firm") for why in expected]
    assert not table.holding("green") and "ionic gas" not in table.readied("green")


def test_a_readied_card_is_forgotten_when_it_leaves_the_hand():
    table = table_at(["red"])
    table.ready("red", "attack 10", True)
    assert table.readied("red") == {"attack 10"}
    chances(table)
    assert not table.readied("red")


@pytest.mark.parametrize(
    ("about", "position"),
    [
        ("power:Clone", {"aliens": {"red": "Clone"}}),
        ("reinforcement +2", {"red": ["reinforcement +2"]}),
        ("flare Virus", {"red": ["flare Virus"], "aliens": VIRUS}),
    ],
)
def test_never_passes_silently(about, position):
    table = table_at(["red"], **position)
    table.set_asking("red", about, "never")
    assert (chances(table), table.asking("red", about)) == ([], "never")


def test_a_declined_card_is_offered_again_when_the_totals_change():
    table = table_at(["red"], red=["reinforcement +2"], blue=["reinforcement +3"], bots=eager)
    assert chances(table) == [("Reinforcing", "firm")] * 2


def test_there_are_no_soft_questions_at_infinite_speed():
    table = table_at(["green"], green=["cosmic zap"], aliens=VIRUS)
    table.speed = inf
    assert chances(table) == []


def every_playable_card(seed):
    """A new game in which Red holds each artifact, reinforcement and flare of the deck."""
    match = Match(new_state(Options(players=5), seed), before_step=lambda state: not state.aliens_met)
    while match.pending:
        match.answer(*next((seat, prompt.first_legal()) for seat, prompt in match.pending.items()))
    cards = match.state.cards
    cards[hand_of("red")] += [card for card in cards[DECK] if not is_encounter_card(card)]
    cards[DECK] = list(filter(is_encounter_card, cards[DECK]))
    return match.state


def test_over_whole_games_nobody_is_pestered_whatever_they_hold():
    clicks = {"bystander": [], "ally": [], "main": []}
    for seed in range(5):
        state = every_playable_card(seed)
        table = LocalTable(GamePlan(state.options, seed, sitters(["red"], 5, "casual"), position=state))
        game, mind, stops, roles = table.match.game, make_bot("casual", seed, "red"), Counter(), {}

        def hoard(prompt, table=table, mind=mind, stops=stops):
            if not isinstance(prompt, Act):
                return mind.answer(prompt, lambda: table.match.view("red"))
            stops[table.match.state.encounters_played] += 1
            return prompt.first_legal()

        def note_role(game=game, roles=roles):
            if game.defense:
                role = "main" if game.is_main("red") else "ally" if "red" in game.encounter.joined else "bystander"
                roles[game.state.encounters_played] = role
            return game.state.winners or game.state.encounters_played > 60

        play(table, hoard, until=note_role, seconds=2)
        for encounter, role in roles.items():
            clicks[role].append(stops[encounter])
    assert min(map(len, clicks.values())) >= 5
    assert median(clicks["bystander"]) <= 1
    assert median(clicks["ally"]) <= 3 and median(clicks["main"]) <= 4
