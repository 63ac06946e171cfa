from tests.engine.duel import adjusted, cards, each, hand, hand_sizes, heard_of, seat, totals
from tests.engine.moons import from_turn, land, legal, limit, play, player, proves


def under(name, red, blue, green=None, **keys):
    """Yellow, who takes no part, holds the moon."""
    return play(red, blue, green or player(), player(on=name), **keys)


@proves("Offence", "Defence")
def test_a_side_adds_the_occupied_moons_hidden_ones_included():
    duel = player("A6"), player("A8"), player(hidden="Jubba Cloak")
    assert (totals(under("Offence", *duel)), totals(under("Defence", *duel))) == ((9, 12), (7, 14))


def test_a_vacant_moon_does_nothing():
    assert totals(play(player("A6"), player("A8"), pieces={"moon 9": {"face": "Offence", "planet": "red 1"}})) == (
        7,
        12,
    )


@proves("Limiter")
def test_limiter_and_a_half_moon_add_up():
    assert hand_sizes(from_turn(player(on="New Hand +1/+2"), player(on="Limiter")), "red") == [6]


@proves("404")
def test_404_exchanges_the_cards_after_a_morph_has_copied_and_before_mirror():
    assert totals(under("404", player("A40"), player("A4"))) == (5, 44)
    assert totals(under("404", player("morph"), player("A4"))) == (41, 44)
    assert totals(under("404", player("A40", "Mirror", use=["power"]), player("A10"))) == (41, 5)


@proves("Gate Version 1.1", "Gate Version 0.9")
def test_the_gate_versions_change_only_the_offenses_limit():
    for name, most in (("Gate Version 1.1", 5), ("Gate Version 0.9", 3)):
        result = under(name, player("A6"), player("A8"), player(join="offense"))
        assert (limit(result, "launch"), limit(result, "ally offense")) == (most, 4)


@proves("Omega Base")
def test_foreign_colonies_on_its_planet_score_twice():
    result = land("Omega Base", player(), player(), player(colonies={"blue 1": 1, "blue 2": 1}))
    assert each(result, "foreign_colonies") == [2, 0, 3, 0]


def encounters_in_a_turn(red, *others, **keys):
    red = {**red, "hand": "A40, A30, A23, A20, A20", "ships": 4}
    encounter = {"encounters": 4, "stop": "wrap up", "defense": "blue"}
    result = play(red, player("A1, A0, A4, A4"), *others, encounter=encounter, destiny=["blue"] * 3, **keys)
    turns = [event.kind for event in result.events if event.kind in ("turn", "reveal")]
    return [*turns, "turn"].index("turn")


@proves("Deceleration", "Acceleration")
def test_turns_are_shorter_or_longer():
    moons = ([], ["Deceleration"], ["Acceleration"], ["Deceleration", "Acceleration"])
    assert [encounters_in_a_turn(player(), player(on=on)) for on in moons] == [2, 1, 3, 2]


@proves("Challenge Limitation", "Challenge Extension")
def test_the_classic_moons_do_the_same():
    moons = ("Challenge Limitation", "Challenge Extension")
    assert [encounters_in_a_turn(player(), player(on=on), classic=True) for on in moons] == [1, 3]


@proves("Limits")
def test_machine_ignores_deceleration_but_not_limits():
    machine = {"alien": "Machine", "use": ["power"]}
    assert encounters_in_a_turn(player(**machine), player(on="Deceleration")) == 2
    assert encounters_in_a_turn(player(**machine, on="Limits"), unused=["power"]) == 1


@proves("Compassion")
def test_compassion_forces_a_negotiate_unless_there_is_an_upset():
    result = under("Compassion", player("A6, N, morph"), player("A8, A4"))
    assert (legal(result, "red"), legal(result, "blue")) == (cards("N"), cards("A4, A8"))
    assert legal(under("Compassion", player("A6, N", "Loser", use=["power"]), player("A8")), "red") == cards("A6")


@proves("Bribery")
def test_a_bribe_that_is_taken_makes_an_ally():
    green = player("A30", answers=[{"bribery.whom": ["red"]}])
    taken = under("Bribery", player("A6", answers=["take the bribe"], card="A6"), player("A8"), green)
    assert (totals(taken), hand(taken, "red"), heard_of(taken, "blue", "attack 30")) == ((8, 12), ["attack 30"], False)
    refused = under("Bribery", player("A6", answers=["refuse the bribe"]), player("A8"), green)
    assert (totals(refused), hand(refused, "green")) == ((7, 12), ["attack 30"])


@proves("Moon Shine")
def test_all_but_the_offense_draw():
    assert hand_sizes(from_turn(player("A6"), player(on="Moon Shine"))) == [1, 1, 1, 1]


@proves("Moon Mandate")
def test_a_colony_victory_needs_a_moon():
    four = {"colonies": {f"green {n}": 1 for n in range(1, 5)}}
    assert under("Moon Mandate", player("A40", **four), player("A1")).winners == []
    assert under("Moon Mandate", player("A40", hidden="Jubba Cloak", **four), player("A1")).winners == ["red"]


@proves("Eclipse")
def test_destiny_cards_leave_the_game_and_then_all_destiny_is_wild():
    result = from_turn(player("A6"), player(on="Eclipse"))
    assert (result.state.cards["eclipsed"], result.state.cards["destiny discard"]) == (["destiny blue"], [])


def test_destiny_is_wild_once_no_card_that_is_left_names_a_rival_even_with_the_moon_vacant():
    def use_up(state):
        state.cards["eclipsed"] = [card for card in state.cards["destiny"] if card != "destiny red"]
        state.cards["destiny"] = ["destiny red"] * 3

    keys = {"variants": ["moons"], "pieces": {"moon 1": {"face": "Eclipse", "planet": "red 1"}}}
    result = adjusted(use_up, seat("A6"), seat(), encounter={"start": "destiny", "stop": "launch"}, **keys)
    assert (result.state.encounters[-1].destiny, result.state.cards["destiny"]) == ("destiny wild", ["destiny red"] * 3)
    assert result.state.cards["destiny discard"] == []
