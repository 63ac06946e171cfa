from tests.engine.duel import ACCEPT, DEAL, cards, discards, each, hand, hand_sizes, ships, totals, warps
from tests.engine.moons import from_turn, land, play, player, proves


@proves("Discard Deal (Cheesy)")
def test_the_discards_are_dealt_round_unseen():
    result = from_turn(player("A6", on="Discard Deal (Cheesy)"), player(), discard=["A0", "A1", "N", "N", "N", "N"])
    dealt = [event.as_seen_by(None).cards for event in result.events if event.target.endswith("hand")]
    assert (hand_sizes(result), discards(result), {card for some in dealt for card in some}) == (
        [3, 2, 1, 1],
        [],
        {"?"},
    )


@proves("Deal Deck")
def test_the_deck_is_dealt_round_with_no_reshuffle():
    result = from_turn(player("A6", on="Deal Deck"), player(), deck=["N"] * 5, rest="discard")
    assert (hand_sizes(result), result.state.cards["deck"]) == ([3, 1, 1, 1], [])


@proves("Reboot")
def test_every_alien_is_replaced():
    result = from_turn(player("A6", "Clone", on="Reboot"), player("", "Fido"), unused_aliens=["Virus", "Zombie"])
    assert sorted(each(result, "aliens", "red", "blue")) == [["Virus"], ["Zombie"]]


@proves("Atrophy")
def test_everyone_discards_a_card():
    assert hand_sizes(from_turn(player("A6, A8"), player("N", on="Atrophy"), player("N, N, N"))) == [1, 0, 2, 0]


@proves("Game Over")
def test_the_most_colonies_win_at_once_unless_barred():
    two = {"colonies": {"blue 2": 1, "blue 3": 1}}
    assert land("Game Over", player(), player(), player(colonies={"blue 2": 1})).winners == ["red", "green"]
    assert land("Game Over", player(), player(), player(**two)).winners == ["green"]
    barred = player(**two, on="Home Strong", planets=[0, 4, 4, 4, 4])
    assert land("Game Over", player(), player(), barred).winners == ["red"]


@proves("Planetless")
def test_a_player_on_no_planet_wins():
    assert play(player("A1"), player("A8"), player(on="Planetless", planets=[0] * 5)).winners == ["green"]


@proves("That's No Moon!")
def test_a_sky_city_takes_the_moons_place():
    result = land("That's No Moon!")
    (city,) = result.state.pieces.values()
    assert (city.kind, city.planet, ships(result, "red", "blue 1")) == ("sky city", "blue 1", 1)


# Sky cities


def city(name, planet):
    return {"sky city 1": {"face": name, "planet": planet}}


@proves("Big Sky Laser")
def test_the_laser_counts_its_planets_colonists():
    red, green = player("A6", use=["Big Sky Laser"]), player(colonies={"red 5": 1})
    assert totals(play(red, player("A8"), green, pieces=city("Big Sky Laser", "red 5"))) == (13, 12)


@proves("Exhortation")
def test_exhortation_hits_those_who_are_not_there():
    pieces = city("Exhortation", "red 5")
    assert warps(play(player("N"), player("N"), pieces=pieces), "red", "blue") == [3, 6]
    assert hand_sizes(play(player("N"), player("A8, N, N, N, N", card="A8"), pieces=pieces), "red") == [3]


@proves("Golden City")
def test_a_deal_earns_two_rewards():
    result = play(player("N, A4", card="N", **DEAL), player("N", **ACCEPT), pieces=city("Golden City", "red 5"))
    assert hand_sizes(result, "red", "blue") == [2, 1]


@proves("Hand Additor")
def test_a_colonists_new_hand_is_bigger():
    assert hand_sizes(from_turn(player(), player(), pieces=city("Hand Additor", "red 5")), "red") == [10]


@proves("Icy Optimization")
def test_a_discard_replaces_the_retrieval():
    result = from_turn(
        player("A6, A8", warp=1, use=["Icy Optimization"]), player(), pieces=city("Icy Optimization", "red 1")
    )
    assert (hand_sizes(result, "red"), warps(result, "red")) == ([1], [1])


@proves("Recycler")
def test_an_ally_takes_a_random_discard():
    green = player(join="offense", use=["Recycler"])
    assert hand(
        play(player("A1"), player("A8"), green, pieces=city("Recycler", "green 5"), discard=["N"]), "green"
    ) == cards("N")


@proves("Warp Harvester")
def test_an_allys_reinforcement_adds_its_ships_in_the_warp():
    green = player("+2", join="offense", warp=3, use=["+2"])
    assert totals(play(player("A6"), player("A8"), green, pieces=city("Warp Harvester", "green 1"))) == (13, 12)


@proves("Zaptimizer")
def test_any_artifact_is_a_card_zap_for_a_colonist():
    red, blue = player("A6, quash", use=["quash"]), player("A8, emotion control", use=["emotion control"])
    assert play(red, blue, pieces=city("Zaptimizer", "red 5")).outcome == "defense"
    assert play(red, blue, pieces=city("Zaptimizer", "green 5"), unused=["quash"]).outcome == "failed deal"
