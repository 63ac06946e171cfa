from tests.engine.duel import asked, cards, discards, each, hand, hand_sizes, heard_of, ships, totals, warps
from tests.engine.moons import play, player, proves


def using(name, hand="", alien=None, **keys):
    return player(hand, alien, on=name, use=[*keys.pop("first", ()), name, *keys.pop("then", ())], **keys)


@proves("Hulk Out")
def test_hulk_out_triples_ships_once_in_the_game():
    result = play(using("Hulk Out", "A6", ships=2), player("A8"))
    moon = result.state.pieces["moon 1"]
    assert (totals(result), moon.face_up, moon.spent, result.state.used["moon:Hulk Out"]) == ((12, 12), True, True, 1)
    assert totals(play(using("Hulk Out", "A6", "Virus", ships=2), player("A8"))) == (36, 12)
    assert hand_sizes(play(using("Hulk Out", "N"), player("A8, A6, A6, A6, A6", card="A8")), "red") == [3]


def test_no_zap_touches_a_moon():
    blue = player("A8, cosmic zap, card zap", use=["cosmic zap", "card zap"])
    assert totals(play(using("Hulk Out", "A6"), blue, unused=["cosmic zap", "card zap"])) == (9, 12)


@proves("Hearth Fire")
def test_hearth_fire_fetches_the_flare_from_a_hand_or_the_discards_but_not_the_deck():
    red = using("Hearth Fire", "A6", "Fido")
    assert hand(play(red, player("A8"), player("flare Fido")), "red") == ["flare Fido"]
    assert hand(play(red, player("A8"), discard=["flare Fido"]), "red") == ["flare Fido"]
    assert hand(play(red, player("A8"), deck=["flare Fido"]), "red") == []


@proves("Hearth Fire")
def test_a_player_with_two_aliens_names_one():
    red = using("Hearth Fire", "A40", "Reincarnator", extra_alien="Fido", answers=["Fido"])
    assert hand(play(red, player("A8"), player("flare Fido, flare Reincarnator")), "red") == ["flare Fido"]


@proves("Threeinforce")
def test_threeinforce_triples_allies_reinforcements_after_what_a_half_moon_adds():
    green = player("+3", on=["Threeinforce", "Reinforce +2/+4"], join="offense", use=["+3", "Threeinforce"])
    assert totals(play(player("A6, +2", use=["+2"]), player("A8"), green)) == (6 + 1 + 1 + 2 + 15, 12)


@proves("Moon Boom")
def test_moon_boom_destroys_a_moon_unseen():
    result = play(using("Moon Boom", "A6", answers=["moon 2"]), player("A8"), player(hidden="Hubris"))
    assert (list(result.state.pieces), warps(result, "green"), heard_of(result, "red", "Hubris")) == (
        ["moon 1"],
        [1],
        False,
    )


@proves("Inertia")
def test_inertia_makes_a_leader_leave_a_foreign_colony():
    green = player(colonies={"blue 2": 2, "blue 3": 1}, answers=["blue 2"])
    result = play(using("Inertia", "A6"), player("A8"), green, player(colonies={"blue 2": 1}))
    assert (each(result, "foreign_colonies"), warps(result, "green")) == ([0, 0, 1, 1], [0])
    play(using("Inertia", "A6"), player("A8"), unused=["Inertia"])
    tied = [player(colonies={"blue 2": 1})] * 2
    assert each(play(using("Inertia", "A6", answers=[["yellow"]]), player("A8"), *tied), "foreign_colonies") == [
        0,
        0,
        1,
        0,
    ]


@proves("Loner")
def test_loner_keeps_even_parasite_from_the_offense():
    green, yellow = player("", "Parasite", use=["power on offense"]), player(join="defense")
    result = play(player("A6"), using("Loner", "A8"), green, yellow, unused=["power on offense"])
    assert (totals(result), [prompt.player for prompt in asked(result, "invite")]) == ((7, 13), ["blue"])


@proves("Zap Rod")
def test_zap_rod_stops_a_zap_which_is_discarded():
    result = play(using("Zap Rod", "A6", "Virus", ships=3), player("A8, cosmic zap", use=["cosmic zap"]))
    assert (totals(result), "cosmic zap" in discards(result)) == ((18, 12), True)


@proves("Blue Shift")
def test_blue_shift_counts_the_moons_of_others():
    assert totals(play(using("Blue Shift", "A6"), player("A8", on="Limiter"), player(hidden="Hubris"))) == (13, 12)


@proves("Displace")
def test_displace_is_a_real_landing():
    result = play(using("Displace", "A1", answers=["moon 2"]), player("A8"), player(on="Tentative"), player(on="404"))
    assert (ships(result, "red", "moon 2"), warps(result, "green"), result.players["red"].foreign_colonies) == (
        1,
        [1],
        2,
    )


@proves("Deal Breaker")
def test_deal_breaker_shifts_the_loss():
    assert warps(play(using("Deal Breaker", "N"), player("N")), "red", "blue") == [0, 6]


@proves("Multiplier")
def test_multiplier_doubles_an_attack_or_a_morph():
    assert [totals(play(using("Multiplier", card), player("A8"))) for card in ("A6", "morph")] == [(13, 12), (17, 12)]


@proves("Replay")
def test_replay_takes_a_discarded_card_that_is_no_encounter_card():
    assert hand(play(player("A6, +5", use=["+5"]), player("A8"), using("Replay")), "green") == cards("+5")


@proves("Fully Commit")
def test_allies_must_match_the_fleet_even_past_four_but_macron_stays_at_one():
    allies = player(join="defense"), player("", "Macron", join="defense")
    result = play(player("A6"), using("Fully Commit", "A8", stack=6), *allies)
    assert totals(result) == (7, 8 + 6 + 6 + 4)


@proves("Just Rewards")
def test_rewards_become_losses_for_others():
    answers = [["yellow"], {"lose": 1}, ["blue"], {"lose": 2}]
    result = play(player("A1"), player("A8"), using("Just Rewards", join="defense", ships=3, answers=answers))
    assert (warps(result), hand(result, "green")) == ([1, 2, 0, 1], [])


@proves("Harvest")
def test_harvest_gives_a_new_hand():
    result = play(player("A6"), player("A8"), using("Harvest", "A0"))
    assert (hand_sizes(result, "green"), "attack 0" in discards(result)) == ([8], True)


def test_multiplier_doubles_a_card_that_takes_the_first_ones_place():
    red = using("Multiplier", "A6, A10", card="A6", then=["Quark Battery as discharge"], aboard={"tech 1": 3})
    red["answers"] = [{"quark_battery.store": "A10"}]
    pieces = {"tech 1": {"face": "Quark Battery", "owner": "red", "face_up": False}}
    assert totals(play(red, player("A8"), variants=["advancements"], pieces=pieces)) == (21, 12)
