from tests.engine.duel import each, hand, hand_sizes, totals, warps
from tests.engine.moons import from_turn, limit, play, player, proves

SECOND = "Home +1/+2"


def alone_and_paired(name):
    return [name], [name, SECOND]


@proves("Failed Deal -1/-2")
def test_a_failed_deal_costs_one_or_two_fewer():
    results = [play(player("N", on=on), player("N")) for on in alone_and_paired("Failed Deal -1/-2")]
    assert [warps(result, "red", "blue") for result in results] == [[2, 3], [1, 3]]


@proves("Reinforce +2/+4")
def test_each_reinforcement_adds_more_whichever_side_it_goes_to():
    for on, expected in zip(alone_and_paired("Reinforce +2/+4"), [(11, 17), (13, 19)], strict=True):
        assert totals(play(player("A6, +2, +3", on=on, use=["+2", "+3 on blue"]), player("A8"))) == expected


def test_reserves_attack_cards_are_reinforcements_too():
    red = player("A10, A4", "Reserve", on="Reinforce +2/+4", card="A10", use=["A4"])
    assert totals(play(red, player("A8"))) == (17, 12)


@proves("New Hand +1/+2")
def test_a_new_hand_is_bigger():
    assert [hand_sizes(from_turn(player(on=on), player()), "red") for on in alone_and_paired("New Hand +1/+2")] == [
        [9],
        [10],
    ]


@proves("Rewards +1/+2")
def test_a_batch_of_rewards_is_bigger_unless_it_is_gassed():
    for on, expected in zip(alone_and_paired("Rewards +1/+2"), (3, 4), strict=True):
        assert hand_sizes(play(player("A1"), player("A8"), player(on=on, join="defense", ships=2)), "green") == [
            expected
        ]
    gassed = play(player("A1, ionic gas", use=["ionic gas"]), player("A8"), player(on="Rewards +1/+2", join="defense"))
    assert hand(gassed, "green") == []


@proves("Retrieval +1/+2")
def test_more_ships_may_be_retrieved():
    results = [from_turn(player("A6", on=on, warp=5), player()) for on in alone_and_paired("Retrieval +1/+2")]
    assert [limit(result, "regroup") for result in results] == [2, 3]


@proves("Gate +1/+2")
def test_more_ships_may_be_launched_but_not_by_macron():
    assert [limit(play(player("A6", on=on), player("A8")), "launch") for on in alone_and_paired("Gate +1/+2")] == [5, 6]
    assert limit(play(player("A6", "Macron", on="Gate +1/+2"), player("A8")), "launch") == 1


@proves("Flare +1/+2")
def test_a_second_flare_may_be_played():
    red = player("A6, flare Macron, flare Virus", on="Flare +1/+2", use=["flare Macron", "flare Virus"])
    assert play(red, player("A8")).state.used["moon:Flare +1/+2"] == 1


@proves("Compensation +1/+2")
def test_compensation_is_added_to_after_the_kicker():
    blue = player("A8, A6, A6, A6, A6, A6, A4, A4", card="A8")
    assert [hand_sizes(play(player("N", on=on), blue), "red") for on in alone_and_paired("Compensation +1/+2")] == [
        [2],
        [3],
    ]
    red = player("N, kicker x2", on="Compensation +1/+2", ships=2, answers=[{"kickers.play": ["kicker x2"]}])
    assert hand_sizes(play(red, blue, variants=["kickers"]), "red") == [5]


@proves("Home +1/+2")
def test_it_counts_as_home_colonies_and_keeps_a_power_on():
    red = {"hand": "A10", "alien": "Virus", "planets": [0, 0, 0, 4, 4], "ships": 2}
    assert totals(play(player(**red, on=SECOND), player("A8"))) == (20, 12)
    assert each(play(player(**red, on=[SECOND, "Gate +1/+2"]), player("A8")), "home_colonies", "red") == [4]


def test_the_negotiate_of_a_wild_mirage_is_a_reinforcement_too():
    red = player("A10, N, flare Mirage", on="Reinforce +2/+4", card="A10", use=["flare Mirage"])
    assert totals(play(red, player("A8"))) == (16, 12)
