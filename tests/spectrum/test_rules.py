"""The effects and scenarios that the numbered cases leave out, and whole games."""

import json

import pytest
from msgspec.structs import replace

from client.cli.main import main
from client.spectrum.library import rosters, scenarios, usual_setup
from engine.bots.spectrum.selfplay import make_bot, play_game
from engine.core.prompts import IllegalAnswer
from engine.core.shuffle import Shuffler
from engine.spectrum.cards import SUITS
from engine.spectrum.checks import lines_of
from engine.spectrum.invariants import BrokenInvariant, check_state
from engine.spectrum.match import Match
from engine.spectrum.notation import read_line
from engine.spectrum.profiles import Roster
from engine.spectrum.setup import BLUE, RED, SEATS, Setup
from engine.spectrum.state import new_state
from tests.spectrum.position import PROFILES, SAMPLE, Skirmish, contest, laid


def armed(line, x=10, y=12):
    guy = PROFILES["Guy"]
    return replace(guy, actions=guy.actions | {"sun": read_line(f"Test - {line}")}), x, y


@pytest.mark.parametrize(
    ("others", "terrain", "x"),
    [
        ({}, {"rough": (21, 0, 30, 24)}, 24),
        ({}, {"barricades": (22, 10, 22.5, 14)}, 21.5),
        ({}, {"pits": (23, 10, 25, 14)}, 22.5),
        ({"B2": (23, 12)}, {}, 22),
        ({"B": (34, 12)}, {}, 35.5),
    ],
)
def test_a_push_stops_at_what_is_in_the_way(others, terrain, x):
    assert contest("sun", units={"A": armed("Skill 3. Push 4"), **others}, **terrain)["B"].at == pytest.approx((x, 12))


def test_indirect_needs_no_sight_and_ignores_cover():
    line = armed("Attack, Indirect: Skill 3. Damage 1")
    assert contest("sun", units={"A": line}, blocks=(14, 10, 16, 14), rough=(19, 10, 23, 14))["B"].wounds == 1


@pytest.mark.parametrize(("target", "fault"), [("Guy", ""), ("Slag Golem", "KEYWORD")])
def test_only(target, fault):
    assert contest("sun", units={"A": armed("Only living: Skill 3"), "B": (target, 20, 12)}).faults[0] == fault


def test_allies_effects_reach_the_other_friends_in_range_and_keep_to_the_caps():
    units = {"A": armed("Simple: Skill 1. Allies 2 Gain 3 Edges. Allies 2 Heal 5"), "A2": (13, 12), "A3": (10, 15.1)}
    game = Skirmish(units | {"B": (10, 10)}, morale={"A2": 1}).act("sun")
    assert ([game[id].morale for id in ("A", "A2", "A3", "B")], game["A2"].wounds) == ([0, 2, 0, 0], 2)


def test_an_invalid_line_keeps_only_the_failure_effects_on_itself():
    line = "Range 9, Skill 0. On failure: Fear 1. Self Fear 1"
    for x, morale in ((20, -1), (21, 0)):
        game = contest("sun", units={"A": armed(line), "B": (x, 12)})
        assert (game["A"].morale, game["B"].morale) == (-1, morale)


def test_a_contested_order_without_a_target_is_a_legal_bluff():
    game = Skirmish(red=["sun 1"]).act("sun 1")
    assert (game.verdict.action.fault, game.verdict.winner) == ("KEYWORD", "")


def test_the_last_two_units_can_fall_together():
    assert contest("sun", units={"A": armed("Attack: Skill 3. Damage 2. Recoil 2. Move 3")}).board.winners == SEATS


def test_a_commander_is_worth_three_and_the_rout_that_follows_counts_too():
    units = {"A": armed("Attack: Skill 9. Damage 9"), "B": ("Captain Marsh", 12, 14), "B2": (30, 1), "B3": (30, 3)}
    game = contest("sun", units=units, morale={"B2": -3}, scenario=scenarios()["Glass Flats"])
    assert (game.board.sides[RED].points, game["B2"].present) == (4, False)


def test_the_observatory():
    siege = {"scenario": scenarios()["The Observatory"]}
    game = Skirmish({"A": (26, 12), "B": (35, 1)}, round=2, **siege).act()
    assert (game.board.sides[RED].points, game.act(unit="B").act().board.winners) == (1, (RED,))
    assert Skirmish({"A": (26, 12)}, round=2, west=BLUE, **siege).act().board.sides[RED].points == 0
    assert Skirmish({"A": (1, 1)}, round=7, **siege).act().board.winners == (BLUE,)


def test_west_deploys_first_and_east_holds_a_hand_to_react_with():
    match = Match(new_state(Setup(scenarios()["The Observatory"], rosters(), BLUE), 1))
    prompt = match.pending[BLUE]
    for point, problem in (((4.6, 12), "zone"), (prompt.first_legal()[prompt.units[1]], "another")):
        with pytest.raises(IllegalAnswer, match=problem):
            match.answer(BLUE, prompt.first_legal() | {prompt.units[0]: point})
    for seat in (BLUE, RED):
        match.answer(seat, match.pending[seat].first_legal())
    board = match.state.board
    assert [len(board.sides[seat].hand) for seat in SEATS] == [roster.hand_size for roster in rosters()]
    assert [{unit.morale for unit in board.force(seat)} for seat in SEATS] == [{0}, {1}]
    assert {new_state(usual_setup(), seed).board.setup.west for seed in range(8)} == set(SEATS)


def test_the_invariants_notice_a_lost_card():
    state = laid()
    state.decks[RED].pop()
    with pytest.raises(BrokenInvariant, match="cards"):
        check_state(state)


@pytest.mark.parametrize("scenario", scenarios())
def test_whole_games_keep_the_invariants_and_the_bot_beats_chance(scenario):
    setup = Setup(scenarios()[scenario], rosters())
    assert play_game(setup, 0, ("random", "random"), check=True).winners
    assert play_game(setup, 1, ("random", "casual"), check=True).winners == (BLUE,)
    assert play_game(setup, 2, ("casual", "random"), check=True).winners == (RED,)
    assert play_game(setup, 3, check=True) == play_game(setup, 3)


def test_the_bot_gives_real_orders_and_bluffs_and_answers_with_cards():
    orders = []
    for seed in range(8):
        match = Match(new_state(usual_setup(), seed))
        bots = {seat: make_bot("casual", seed, seat) for seat in SEATS}
        while match.pending:
            ((seat, prompt),) = match.pending.items()
            match.answer(seat, bots[seat].answer(prompt, lambda match=match, seat=seat: match.view(seat)))
        orders += [event.order for event in match.take_events() if event.verdict and event.order.target]
    assert {lines_of(match.state.board, order)[0].simple for order in orders if order.action.card} == {False, True}
    assert any(order.reaction.card for order in orders)


def test_simulate_takes_the_first_players_roster(capsys):
    assert main(["spectrum", "simulate", "--games", "3", "--seed", "5", "--roster", str(SAMPLE), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], result["finished"], result["wins_by_seat"]) == (3, 3, [0, 3])
    assert result["rosters"][0] == "Sample"


def odd_roster(dice):
    """Legal, with any mixture of extremes."""
    own = ["Move 48", "Recoil 1", "Self Fear 2", "Calm 9", "Allies 48 Heal 1", "Gain 2 Edges"]
    hostile = ["Fear 2", "Push 48", "Retreat 3"]
    heads = {
        "Attack: Range M,": ["Damage 0"],
        "Attack, Indirect, Pierce:": ["Damage 1"],
        "Only Robot: Range 9,": [],
        "": [],
    }

    def line(acting):
        head = dice.choice([*heads, *["Simple:"] * acting])
        effects = own if head == "Simple:" else own + hostile + heads[head] * 4
        first, second, failure = (dice.choice(effects) for _ in range(3))
        return read_line(f"{'W' * 32} - {head} Skill {dice.below(10)}. {first}. {second}. On failure: {failure}")

    def profile(number):
        actions, reactions = ({suit: line(acting) for suit in SUITS} for acting in (True, False))
        reactions["moon"] = replace(reactions["moon"], default=True)
        stats = {"speed": dice.choice((0, 1, 12)), "resolve": dice.choice((1, 9)), "wounds": dice.choice((1, 9))}
        traits = {"fly": dice.chance(0.3), "command": 9 * (number == 0), "name": f"{'W' * 31}{number}"}
        return replace(PROFILES["Guy"], actions=actions, reactions=reactions, **stats, **traits)

    return Roster("W" * 32, tuple(map(profile, range(dice.choice((1, 8))))))


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_roster_can_be_played(seed):
    dice = Shuffler.seeded(seed)
    setup = Setup(dice.choice(list(scenarios().values())), (odd_roster(dice), odd_roster(dice)))
    assert play_game(setup, seed, ("casual", "random"), check=True).winners
