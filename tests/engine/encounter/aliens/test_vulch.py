from tests.engine.duel import cards, discards, hand, hand_sizes, heard_of, seat, strict_duel


def test_collects_a_played_artifact_after_it_resolves():
    result = strict_duel(seat("A4, emotion control", use=["emotion control"]), seat("A8"), seat("", "Vulch"))
    assert (result.outcome, hand(result, "green")) == ("failed deal", cards("emotion control"))


def test_collects_a_cancelled_artifact_and_its_zap():
    red = seat("A4, emotion control", use=["emotion control"])
    result = strict_duel(red, seat("A8, card zap", use=["card zap"]), seat("", "Vulch"))
    assert hand(result, "green") == cards("emotion control, card zap")


def test_collects_unplayed_artifacts():
    assert hand(strict_duel(seat("A4"), seat("quash, plague, +2"), seat("", "Vulch")), "green") == cards(
        "quash, plague"
    )


def test_does_not_collect_its_own():
    assert hand(strict_duel(seat("A4, emotion control", "Vulch", use=["emotion control"]), seat("A8")), "red") == []


def test_does_not_collect_the_zap_that_hits_it():
    result = strict_duel(seat("A4, cosmic zap", use=["cosmic zap"]), seat("quash"), seat("", "Vulch"))
    assert hand(result, "green") == [] and {"quash", "cosmic zap"} <= set(discards(result))


def test_shows_and_keeps_artifacts_through_a_full_new_hand():
    result = strict_duel(seat("A4"), seat("quash, +2", "Vulch"), encounter={"stop": "select"})
    assert (hand_sizes(result, "blue"), discards(result)) == ([9], cards("+2"))
    assert heard_of(result, "red", "quash")


def test_wild_discards_in_the_opponents_order_until_one_is_kept():
    red = seat("A20, flare Vulch", use=["flare Vulch"], answers=["pass"])
    result = strict_duel(red, seat("A4, A40, A6, A1", answers=["A1", "A6"]))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A6, flare Vulch"), cards("A40"))
    assert not heard_of(result, "red", "attack 40")


def test_wild_ends_even_against_vulch():
    red = seat("A20, flare Vulch", use=["flare Vulch"], answers=["pass"])
    assert hand(strict_duel(red, seat("A4, quash", "Vulch")), "blue") == []


def test_super_collects_a_flare_too():
    result = strict_duel(seat("A4"), seat("quash, flare Void"), seat("flare Vulch", "Vulch", use=["flare Vulch"]))
    assert hand(result, "green") == cards("quash, flare Void, flare Vulch")


def test_super_keeps_flares_through_a_new_hand():
    result = strict_duel(
        seat("A4"), seat("flare Void, flare Vulch, +2", "Vulch", use=["flare Vulch"]), encounter={"stop": "select"}
    )
    assert (hand_sizes(result, "blue"), discards(result)) == ([10], cards("+2"))
