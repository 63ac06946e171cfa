from tests.engine.encounter.aliens.skirmish import asked, plain, play, seat, ships, warps

THREE_LOST = {"planets": [4, 4, 4, 4, 1], "warp": 3}


def test_case_59_it_shares_its_losses_among_any_other_players():
    result = play(seat("Vacuum", "A4", ships=3, answers=[["blue", "green"], 2]), plain("A20"))
    assert (warps(result), asked(result, "vacuum.victims")[0].among) == ((3, 2, 1), ["blue", "green"])
    assert [prompt.player for prompt in asked(result, "lose")] == ["blue", "green"]


def test_it_may_take_nobody():
    assert warps(play(seat("Vacuum", "A4", ships=3, answers=[{"vacuum.victims": []}]), plain("A20"))) == (3, 0, 0)


def test_removed_ships_do_not_trigger_it():
    assert warps(play(seat("Vacuum", "A4", ships=3), seat("Void", "A20"))) == (0, 0, 0)


def test_it_triggers_even_if_it_is_healed():
    assert warps(
        play(
            plain("A4", invite=["green"]),
            seat("Healer", "A20", use=["power on green"]),
            seat("Vacuum", join="offense", ships=2),
        )
    ) == (3, 0, 0)


def test_it_answers_the_loss_that_costs_it_its_power():
    assert warps(play(plain("A20"), seat("Vacuum", "A4", planets=[4, 4, 4, 0, 0]))) == (4, 4, 0)


def test_it_does_not_answer_a_loss_once_its_power_is_gone():
    assert warps(play(plain("A20"), seat("Vacuum", "A4", planets=[4, 4, 0, 0, 0]))) == (0, 4, 0)


def test_a_zap_stops_it_and_it_does_not_try_again():
    assert warps(play(plain("A20", "cosmic zap", use=["cosmic zap"]), seat("Vacuum", "A4"))) == (0, 4, 0)


def test_super_picks_the_ships():
    red = seat(
        "Vacuum", "A4", "flare Vacuum", ships=4, use=["flare Vacuum"], answers=[{"vacuum.ships": "4 from blue 5"}]
    )
    assert ships(play(red, plain("A20")), "blue", "blue 5") == 0


def test_wild_frees_a_ship_for_each_attack_card_that_is_not_its_own():
    holder = {"use": ["flare Vacuum"], **THREE_LOST}
    assert warps(play(plain("A20"), plain("A4"), plain("flare Vacuum", **holder)))[2] == 1
    assert warps(play(plain("A20", "flare Vacuum", **holder), plain("A4")))[0] == 2
    assert warps(play(plain("A20", "flare Vacuum", **holder), plain("N")))[0] == 3
