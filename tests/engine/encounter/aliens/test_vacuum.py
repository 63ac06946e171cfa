from tests.engine.duel import asked, duel, seat, ships, warps

THREE_LOST = {"planets": [4, 4, 4, 4, 1], "warp": 3}


def test_case_59_it_shares_its_losses_among_any_other_players():
    result = duel(seat("A4", "Vacuum", ships=3, answers=[["blue", "green"], 2]), seat("A20"))
    assert (warps(result), asked(result, "vacuum.victims")[0].among) == ([3, 2, 1], ["blue", "green"])
    assert [prompt.player for prompt in asked(result, "lose")] == ["blue", "green"]


def test_it_may_take_nobody():
    assert warps(duel(seat("A4", "Vacuum", ships=3, answers=[{"vacuum.victims": []}]), seat("A20"))) == [3, 0, 0]


def test_removed_ships_do_not_trigger_it():
    assert warps(duel(seat("A4", "Vacuum", ships=3), seat("A20", "Void"))) == [0, 0, 0]


def test_it_triggers_even_if_it_is_healed():
    assert warps(
        duel(
            seat("A4", invite=["green"]),
            seat("A20", "Healer", use=["power on green"]),
            seat(alien="Vacuum", join="offense", ships=2),
        )
    ) == [3, 0, 0]


def test_it_answers_the_loss_that_costs_it_its_power():
    assert warps(duel(seat("A20"), seat("A4", "Vacuum", planets=[4, 4, 4, 0, 0]))) == [4, 4, 0]


def test_it_does_not_answer_a_loss_once_its_power_is_gone():
    assert warps(duel(seat("A20"), seat("A4", "Vacuum", planets=[4, 4, 0, 0, 0]))) == [0, 4, 0]


def test_a_zap_stops_it_and_it_does_not_try_again():
    assert warps(duel(seat("A20, cosmic zap", use=["cosmic zap"]), seat("A4", "Vacuum"))) == [0, 4, 0]


def test_super_picks_the_ships():
    red = seat("A4, flare Vacuum", "Vacuum", ships=4, use=["flare Vacuum"], answers=[{"vacuum.ships": "4 from blue 5"}])
    assert ships(duel(red, seat("A20")), "blue", "blue 5") == 0


def test_wild_frees_a_ship_for_each_attack_card_that_is_not_its_own():
    holder = {"use": ["flare Vacuum"], **THREE_LOST}
    assert warps(duel(seat("A20"), seat("A4"), seat("flare Vacuum", **holder)))[2] == 1
    assert warps(duel(seat("A20, flare Vacuum", **holder), seat("A4")))[0] == 2
    assert warps(duel(seat("A20, flare Vacuum", **holder), seat("N")))[0] == 3
