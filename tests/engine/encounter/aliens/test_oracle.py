from tests.engine.duel import asked, duel, each, hand_sizes, seat


def test_the_opponent_plays_first_and_face_up():
    result = duel(seat("A4, A20", "Oracle"), seat("A8, A6"))
    assert [prompt.player for prompt in asked(result, "encounter card")] == ["blue", "red"]
    assert [(event.player, event.cards) for event in result.events if event.kind == "face up"] == [
        ("blue", ("attack 8",))
    ]


def test_zapped_it_sees_nothing():
    result = duel(seat("A4", "Oracle"), seat("A8, cosmic zap", use=["cosmic zap"]))
    assert "face up" not in [event.kind for event in result.events]


def test_wild_redeals_both_hands_at_their_sizes_and_is_not_shuffled_in():
    red, blue = seat("A6, A6, A6, flare Oracle", use=["flare Oracle"]), seat("A8, A8, A8, A8, A8")
    hands = [each(duel(red, blue, encounter={"stop": "select"}, seed=seed), "hand") for seed in range(6)]
    for mine, theirs, _ in hands:
        assert (len(mine), len(theirs), mine[-1]) == (4, 5, "flare Oracle")
        assert sorted(mine[:3] + theirs) == ["attack 6"] * 3 + ["attack 8"] * 5
    assert any("attack 8" in mine for mine, _, _ in hands)


def test_super_ends_the_encounter_as_a_deal():
    red = seat("A4, flare Oracle", "Oracle", ships=4, use=["flare Oracle"])
    result = duel(red, seat("A40"), seat(join="defense", ships=2))
    assert (result.outcome, each(result, "warp"), hand_sizes(result)) == ("deal", [0, 0, 0], [2, 1, 0])
    assert not any("gate" in ships or "guard" in ships for ships in each(result, "ships"))
    assert asked(result, "second encounter")


def test_the_supers_deal_can_be_quashed():
    result = duel(seat("A4, flare Oracle", "Oracle", use=["flare Oracle"]), seat("A40, quash", use=["quash"]))
    assert (result.outcome, each(result, "warp")) == ("failed deal", [3, 3, 0])
