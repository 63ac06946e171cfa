import pytest

from engine.bots.asking import next_prompt
from engine.bots.bargaining import ROUNDS
from engine.encounter.offers import ANY_CARD, Accept, Propose, Terms, WalkAway
from tests.engine.bots.asked import FOUR_COLONIES, answers, reach
from tests.engine.duel import seat

HAND = "negotiate, attack 4, attack 6, attack 8"


def talks(red=None, blue=None):
    seats = seat(HAND, colonies=red or {}), seat(HAND, colonies=blue or {}), seat(), seat()
    return reach("blue", "deal", *seats)


def reply(match, red_gives, blue_gives):
    """What blue, a bot, says to red's offer."""
    match.answer("red", Propose({"red": red_gives, "blue": blue_gives}))
    return answers(match, "blue", seeds=1)[0]


def test_it_opens_with_a_colony_for_a_colony():
    assert answers(talks(), "red")[0] == Propose({"red": Terms("red 1"), "blue": Terms("blue 1")})


@pytest.mark.parametrize(
    ("red_gives", "blue_gives"),
    [(Terms("red 2"), Terms("blue 3")), (Terms("red 2"), Terms("", (ANY_CARD, ANY_CARD)))],
)
def test_it_accepts_a_reasonable_offer(red_gives, blue_gives):
    assert reply(talks(), red_gives, blue_gives) == Accept(1)


def test_it_counters_a_one_sided_offer_by_asking_for_the_same():
    said = reply(talks(), Terms(), Terms("blue 3"))
    assert said.offer["blue"] == Terms("blue 3") and said.offer["red"].colony.startswith("red")


def test_it_gives_up_on_someone_who_will_not_budge():
    match, said = talks(), []
    while WalkAway() not in said:
        said.append(reply(match, Terms(), Terms("blue 3")))
        match.answer("blue", said[-1])
    assert len(said) == ROUNDS + 1 and not any(isinstance(say, Accept) for say in said)


def test_no_price_buys_the_winning_colony_and_it_never_offers_one():
    match = talks(red=FOUR_COLONIES)
    everything = Terms("red 2", ("attack 4", "attack 6", "attack 8"))
    while (said := reply(match, everything, Terms("blue 3"))) != WalkAway():
        assert isinstance(said, Propose) and not said.offer["blue"].colony
        match.answer("blue", said)


def test_it_grants_the_winning_colony_for_its_own():
    assert reply(talks(red=FOUR_COLONIES, blue=FOUR_COLONIES), Terms("red 2"), Terms("blue 3")) == Accept(1)


@pytest.mark.parametrize("red", [{}, FOUR_COLONIES])
def test_two_bots_come_to_terms_without_deciding_the_game(red):
    match = talks(red=red)
    while (prompt := next_prompt(match.pending.values())).why == "deal":
        said = answers(match, prompt.player, seeds=1)[0]
        match.answer(prompt.player, said)
    assert isinstance(said, Accept) and not (red and prompt.why == "settle" and "red" in match.pending)
