from functools import partial

import pytest
from msgspec.structs import replace

from engine.bots.expert.reading import Reading
from engine.bots.levels import make_bot
from engine.encounter.cards import DECK, HIDDEN
from engine.encounter.events import FACET, Event
from engine.encounter.offers import RANDOM_CARD, Propose, Terms, WalkAway
from tests.engine.bots.asked import reach
from tests.engine.bots.expert.advised import FOUR_SHIPS, advice, answers, choice
from tests.engine.bots.expert.test_choices import BOTH_TALK
from tests.engine.bots.expert.test_memory import BLUE, counted, moved
from tests.engine.duel import seat

LENS = {"variants": ["macroscope"], "pieces": {"macroscope": {"system": "blue"}}}
ABOARD = {"aboard": {"macroscope": 1}}
LOOK = FOUR_SHIPS | {"red BeforeSelection": "macroscope.look_in_time", "red macroscope.facet": "attacks"}
UNAIMED = {"encounter": {"start": "destiny"}, "destiny": ["blue"]}


def saw(facet, *cards, looker="red"):
    return Event(FACET, looker, other="blue", cards=cards, text=facet)


def test_a_look_tells_what_is_there_and_what_is_not():
    count = counted(saw("attacks", "attack 6"))
    assert (count.chance_of("blue", "attack 6"), count.chance_of("blue", "attack 40")) == (1, 0)
    assert sum(count.hand("blue").values()) == pytest.approx(4)


def test_a_look_fades_as_cards_are_drawn():
    later = counted(saw("attacks", "attack 6"), moved(DECK, BLUE, HIDDEN))
    assert 0 < later.chance_of("blue", "attack 40") < counted().chance_of("blue", "attack 40")


def test_finding_nothing_tells_only_the_seat_that_looked():
    assert counted(saw("negotiates")).chance_of("blue", "negotiate") == 0
    assert counted(saw("negotiates", looker="green")).hand("blue") == counted().hand("blue")


def test_a_look_at_the_best_and_worst_attacks_leaves_room_for_others():
    count = counted(saw("lowest and highest attacks", "attack 4", "attack 20"))
    assert count.hand("blue")["attack 20"] >= 1 > count.chance_of("blue", "attack 8") > 0


def test_it_plays_to_the_attacks_that_the_macroscope_showed():
    def played(blue):
        seats = seat("A10, A40", **ABOARD), seat(f"{blue}, quash, plague, force field")
        return choice("red", "encounter card", *seats, script=LOOK, **LENS)

    assert (played("A1"), played("A30")) == (["attack 10"], ["attack 40"])


def test_it_does_not_look_for_what_it_knows():
    seats = seat("A10", **ABOARD), seat("A6, +3")
    facet = partial(choice, "red", "macroscope.facet", *seats, script=LOOK, **LENS)
    assert (facet(), facet(also=[saw("attacks", "attack 6")])) == ("attacks", "reinforcements")


def base_at(planet):
    return {"variants": ["moons"], "pieces": {"moon 1": {"face": "Limits", "planet": planet, "face_up": False}}}


def test_it_aims_at_the_planet_with_a_moon_base():
    fleets = answers("red", "launch", seat("A20"), seat("A8"), **base_at("blue 4"), **UNAIMED)
    assert {fleet.aim for fleet in fleets} == {"blue 4"}


def test_it_does_not_help_a_rival_whom_the_moon_base_would_give_the_game():
    seats = seat("A8", colonies={f"yellow {n}": 1 for n in (1, 2, 3)}), seat("A8"), seat("A8"), seat("A8")
    script = FOUR_SHIPS | {"red invite": ["green"]}
    joined = [choice("green", "ally", *seats, script=script, **base_at(planet)) for planet in ("blue 1", "blue 4")]
    assert joined == [None, "offense"]


def test_it_takes_a_dreadnaught_when_the_planets_are_out_of_reach():
    def aims(ships):
        blue = seat("A10", aboard={"dreadnaught 2": ships}, lucre=10 * ships)
        seats = seat("A12", lucre=0), blue, seat("A10", aboard={"dreadnaught 3": 1}, lucre=0)
        keys = {"variants": ["dreadnaughts"], "pieces": {"dreadnaught 3": {"system": "blue"}}}
        return {fleet.aim for fleet in answers("red", "launch", *seats, **keys, **UNAIMED)}

    assert aims(4) == {"dreadnaught 3"} and "dreadnaught 3" not in aims(0)


def hopes(red, blue, **keys):
    """Red's chance of winning with its attack 10, as it invites."""
    match, bot = reach("red", "invite", red, blue, script=FOUR_SHIPS, **keys), make_bot("expert", 0, "red")
    s = Reading(match.pending["red"], partial(match.view, "red"), bot.dice, (), bot.memory)
    return s.playing(s.battle, "offense", ["attack 10"])["attack 10"][0]


def test_it_fears_lucre_that_is_yet_to_be_bid():
    poor, rich = (hopes(seat("A10", lucre=0), seat("A8, A8", lucre=n), variants=["lucre"]) for n in (0, 20))
    assert poor > rich + 0.2


@pytest.mark.parametrize("name", ["Hulk Out", "Blue Shift"])
def test_it_counts_on_its_own_hidden_moon(name):
    def holding(face):
        pieces = {"moon 1": {"face": face, "planet": "red 5", "face_up": False}}
        pieces |= {"moon 2": {"face": "Limiter", "planet": "blue 5"}}
        seats = seat("A10", aboard={"moon 1": 1}), seat("A8, A8", aboard={"moon 2": 1})
        return hopes(*seats, variants=["moons"], pieces=pieces)

    assert holding(name) > holding("Replay")


def colonies(count):
    return {f"yellow {n}": 1 for n in range(1, count + 1)}


def moon(face, planet):
    return {"variants": ["moons"], "pieces": {"moon 1": {"face": face, "planet": planet}}}


@pytest.mark.parametrize(("face", "welcome"), [("Limiter", True), ("Omega Base", False)])
def test_it_knows_that_a_colony_by_omega_base_counts_twice(face, welcome):
    seats = seat("A4", colonies={"blue 2": 1}), seat("A8"), seat("A8", colonies=colonies(3)), seat(aboard={"moon 1": 1})
    match = reach("red", "invite", *seats, script=FOUR_SHIPS, **moon(face, "blue 1"))
    assert match.view("red").would_win("green", "blue 1") != welcome
    assert welcome or not any("green" in each.answer for each in advice(match, "red"))


@pytest.mark.parametrize(("face", "side"), [("Limiter", "offense"), ("Moon Mandate", "defense")])
def test_it_does_not_count_on_sharing_a_win_that_it_has_no_moon_for(face, side):
    red, green = seat("A8", colonies=colonies(4), aboard={"moon 1": 1}), seat("A8", colonies=colonies(4))
    script = FOUR_SHIPS | {"red invite": ["green"], "blue invite": ["green"]}
    assert choice("green", "ally", red, seat("A8"), green, seat(), script=script, **moon(face, "red 5")) == side


@pytest.mark.parametrize(("first_planet", "side"), [(2, "offense"), (0, "defense")])
def test_nor_on_one_that_home_strong_bars(first_planet, side):
    green = seat("A8", planets=[first_planet, 3, 3, 3, 3], colonies=colonies(3), aboard={"moon 1": 1})
    seats = seat("A8", colonies=colonies(4)), seat("A8"), green, seat()
    script = FOUR_SHIPS | {"red invite": ["green"], "blue invite": ["green"]}
    assert choice("green", "ally", *seats, script=script, **moon("Home Strong", "green 5")) == side


@pytest.mark.parametrize(("held", "lands"), [(2, True), (3, False)])
def test_it_leaves_omega_base_vacant_if_that_would_give_a_rival_the_game(held, lands):
    seats = seat("A40"), seat("A1"), seat(colonies=colonies(held) | {"blue 1": 1}), seat()
    assert choice("red", "moon landing", *seats, script=FOUR_SHIPS, **moon("Omega Base", "blue 1")).size == lands


def test_it_does_not_grant_the_last_two_colonies_in_one_deal():
    red, blue = seat("N" + ", A6" * 7, colonies=colonies(3), warp=2), seat("N", aboard={"moon 1": 1})
    match = reach("blue", "deal", red, blue, seat(), seat(), script=BOTH_TALK, **moon("Warp Out", "blue 5"))
    both = Terms("blue 4", extras={"warp_out.term:blue 5": 1})
    match.answer("red", Propose({"red": Terms("red 3", (RANDOM_CARD,) * 7), "blue": both}))
    match.pending["blue"] = replace(match.pending["blue"], number=9)
    assert advice(match, "blue", seeds=1)[0].answer == WalkAway()


def test_a_main_player_never_backs_its_opponent_to_deny_its_allies_their_rewards():
    allies = ("green", "yellow", "purple")
    seats = seat("A10, A10, A6, A6, A12"), seat("A8", aboard={"dreadnaught 2": 4}, stack=1)
    script = {"red launch": 4, "blue invite": list(allies)}
    script |= {f"{c} ally": "defense" for c in allies} | {f"{c} ally defense": 4 for c in allies}
    match = reach("blue", "dreadnaughts.support", *seats, *[seat("A8")] * 3, variants=["dreadnaughts"], script=script)
    assert advice(match, "blue", seeds=1)[0].answer != "offense"


def test_it_burdens_the_other_side_when_the_lower_total_wins():
    seats = seat("A8, A10"), seat("A6", "Anti-Matter", aboard={"dreadnaught 2": 4})
    given = advice(reach("blue", "dreadnaughts.support", *seats, variants=["dreadnaughts"]), "blue", seeds=1)[0]
    assert (given.answer, given.reason, given.figures["other"]) == ("offense", "burden", "blue")
