from tests.engine.duel import asked, cards, hand, heard_of, looks, seat, strict_duel


def test_sees_one_main_players_hand_in_private():
    result = strict_duel(seat("A4, A30"), seat("A8, A40"), seat("", "Mind", use=["power on blue"]))
    assert looks(result, "green") == [("blue", cards("A8, A40"))]
    assert not heard_of(result, "red", "attack 40")


def test_as_a_main_player_sees_the_opponents():
    assert looks(strict_duel(seat("A4", "Mind", use=["power"]), seat("A8")), "red") == [("blue", cards("A8"))]


def test_the_look_is_a_snapshot():
    result = strict_duel(
        seat("A4", "Mind", use=["power"]), seat("A8, flare Chosen", use=["flare Chosen"]), deck=["A40"]
    )
    assert "attack 40" in hand(result, "blue") and not heard_of(result, "red", "attack 40")


def test_wild_needs_no_role_and_covers_that_draw_and_later_ones():
    red = seat("A20, flare Chosen", "Kamikaze", use=["flare Chosen", "power"])
    result = strict_duel(red, seat("A4"), seat("flare Mind", use=["flare Mind"]), deck=["A1", "A30", "A40"])
    assert looks(result, "green") == [("red", cards("A1")), ("red", cards("A30, A40"))]
    assert not heard_of(result, "blue", "attack 40")


def test_super_sees_both_hands():
    result = strict_duel(seat("A4"), seat("A8"), seat("flare Mind", "Mind", use=["flare Mind"]))
    assert looks(result, "green") == [("red", cards("A4")), ("blue", cards("A8"))]


def test_a_stopped_super_leaves_the_choice_of_one_hand():
    green = seat("flare Mind", "Mind", use=["flare Mind"])
    result = strict_duel(seat("A4, card zap", use=["card zap"]), seat("A8"), green)
    (choice,) = [prompt for prompt in asked(result, "BeforeInvitations") if prompt.must]
    assert ([action.target for action in choice.actions], len(looks(result, "green"))) == (["red", "blue"], 1)
