"""Lucre, moon landings and the Hub moons' terms in the bots' deals."""

from functools import partial

import pytest
from msgspec.structs import replace

from engine.bots.asking import next_prompt
from engine.bots.levels import make_bot
from engine.encounter.offers import RANDOM_CARD, Accept, Propose, Terms, WalkAway
from tests.engine.bots.asked import reach
from tests.engine.duel import seat

HAND = "N, A4, A6, A8"
LEVELS = ("casual", "expert")
LUCRE = {"variants": ["lucre"]}


def moons(*placed, also=()):
    pieces = {f"moon {n}": {"face": face, "planet": planet} for n, (face, planet) in enumerate(placed, 1)}
    return {"variants": ["moons", *also], "pieces": pieces}


def colonies(count):
    return {f"yellow {n}": 1 for n in range(1, count + 1)}


def talks(red=None, blue=None, **keys):
    seats = [seat(**{"hand": HAND} | (own or {})) for own in (red, blue)]
    return reach("blue", "deal", *seats, seat(), seat(), **keys)


def says(level, match, colour, **changes):
    prompt = replace(match.pending[colour], **changes)
    said = make_bot(level, 0, colour).answer(prompt, partial(match.view, colour))
    prompt.check(said)
    return said


def insisting(level, match, red_gives, blue_gives):
    """All that blue says to a red who repeats one offer."""
    said = []
    while not said or isinstance(said[-1], Propose):
        match.answer("red", Propose({"red": red_gives, "blue": blue_gives}))
        said.append(says(level, match, "blue"))
        match.answer("blue", said[-1])
    return said


def agreed(match, **levels):
    while isinstance(
        said := says(levels[(prompt := next_prompt(match.pending.values())).player], match, prompt.player), Propose
    ):
        match.answer(prompt.player, said)
    assert isinstance(said, Accept)
    return prompt.offer


@pytest.mark.parametrize("level", LEVELS)
def test_it_asks_for_the_colony_that_has_a_good_moon_and_for_the_moon(level):
    asked = says(level, talks(**moons(("Limits", "blue 4"))), "red").offer["blue"]
    assert (asked.colony, asked.extras) == ("blue 4", {"moon:blue 4": 1})


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_ask_for_a_moon_that_harms(level):
    assert not says(level, talks(**moons(("Streamlined", "blue 1"))), "red").offer["blue"].extras


@pytest.mark.parametrize("level", LEVELS)
def test_it_throws_in_no_lucre_when_there_is_nothing_to_pay_for(level):
    match = talks({"lucre": 12}, {"lucre": 12, "hand": "N"}, **LUCRE)
    offers = [says(level, match, "red", number=number).offer for number in (0, 2, 4, 6)]
    assert not any(offer["red"].extras for offer in offers if offer["red"].colony or level == "casual")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("blue", "keys", "extras"),
    [
        ({"lucre": 12}, LUCRE, {"lucre:red": 12}),
        ({"lucre": 4}, LUCRE | {"settings": {"lucre": "eon"}}, {"lucre:red": 2}),
        ({}, moons(("Limits", "blue 3")), {"moon:blue 3": 1}),
        ({"aboard": {"moon 1": 1}}, moons(("Card Deal", "blue 5")), {"card_deal.term:red": 2}),
    ],
)
def test_insisting_gets_no_extras_on_top_of_an_even_swap(level, blue, keys, extras):
    *counters, last = insisting(level, talks(blue=blue, **keys), Terms("red 2"), Terms("blue 3", extras=extras))
    assert counters and last == WalkAway()


@pytest.mark.parametrize("level", LEVELS)
def test_it_sells_a_moon_landing_for_its_price(level):
    match = talks({"lucre": 12}, {"lucre": 2}, **moons(("Hulk Out", "blue 3"), also=["lucre"]))
    said = insisting(
        level, match, Terms("red 2", extras={"lucre:blue": 10}), Terms("blue 3", extras={"moon:blue 3": 1})
    )
    assert isinstance(said[-1], Accept)


@pytest.mark.parametrize("level", LEVELS)
def test_it_pays_all_its_lucre_for_a_share_in_the_win(level):
    match = talks({"colonies": colonies(4)}, {"lucre": 20, "colonies": colonies(4)}, **LUCRE)
    assert isinstance(insisting(level, match, Terms("red 2"), Terms("blue 3", extras={"lucre:red": 20}))[-1], Accept)


@pytest.mark.parametrize("level", LEVELS)
def test_no_price_buys_a_colony_a_base_and_a_way_out_that_add_up_to_the_game(level):
    red = {"hand": "N" + ", A40" + ", A8" * 6, "colonies": colonies(2), "warp": 2, "lucre": 99}
    keys = moons(("Warp Out", "blue 5"), ("Limits", "blue 3"), also=["lucre"])
    match = talks(red, {"aboard": {"moon 1": 1}, "lucre": 0}, **keys)
    three = Terms("blue 3", extras={"moon:blue 3": 1, "warp_out.term:blue 5": 1})
    assert insisting(level, match, Terms("red 2", (RANDOM_CARD,) * 7, {"lucre:blue": 99}), three)[-1] == WalkAway()


@pytest.mark.parametrize("level", LEVELS)
def test_it_takes_a_colony_with_the_base_that_wins_at_any_price(level):
    match = talks(blue={"colonies": colonies(3), "lucre": 30}, **moons(("Limits", "red 2"), also=["lucre"]))
    price = Terms("blue 3", (RANDOM_CARD,) * 3, {"lucre:red": 30})
    assert insisting(level, match, Terms("red 2", extras={"moon:red 2": 1}), price) == [Accept(1)]


def test_the_expert_pays_lucre_for_a_colony_when_it_dare_not_give_one():
    offer = says(
        "expert", talks({"lucre": 30, "hand": "N, A40"}, {"lucre": 0, "colonies": colonies(4)}, **LUCRE), "red"
    ).offer
    assert offer["blue"].colony and not offer["red"].colony and offer["red"].extras["lucre:blue"] > 3


def test_the_expert_counters_with_a_price_in_lucre_for_its_moon():
    match = talks(
        {"lucre": 20, "hand": "N"}, {"lucre": 0, "hand": "N"}, **moons(("Hulk Out", "blue 3"), also=["lucre"])
    )
    counters = insisting("expert", match, Terms("red 2"), Terms("blue 3", extras={"moon:blue 3": 1}))[:-1]
    sales = [said.offer for said in counters if "moon:blue 3" in said.offer["blue"].extras]
    assert sales and all(offer["red"].extras["lucre:blue"] >= 4 for offer in sales)


@pytest.mark.parametrize(
    ("face", "key"), [("Card Deal", "card_deal"), ("Flare Up", "flare_up"), ("Garbage Day", "garbage_day")]
)
def test_experts_use_a_hub_moon_for_both(face, key):
    offer = agreed(talks({"aboard": {"moon 1": 1}}, **moons((face, "red 5"))), red="expert", blue="expert")
    assert f"{key}.term:red" in offer["blue"].extras and f"{key}.term:blue" in offer["red"].extras


@pytest.mark.parametrize("red", LEVELS)
@pytest.mark.parametrize("blue", LEVELS)
def test_haggling_over_extras_still_ends_in_a_swap(red, blue):
    keys = moons(("Limits", "blue 4"), ("Hulk Out", "red 2"), also=["lucre"])
    assert all(terms.colony for terms in agreed(talks({"lucre": 3}, {"lucre": 9}, **keys), red=red, blue=blue).values())
