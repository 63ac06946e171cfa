from tests.engine.duel import cards, discards, each, hand, heard_of, ships
from tests.engine.moons import land, player, proves, seen


@proves("Peace Move")
def test_peace_move_deals_negotiates_from_the_deck_until_it_has_none():
    result = land("Peace Move", deck=["N", "A6", "N", "N"], rest="discard")
    assert each(result, "hand") == [["negotiate"]] * 3 + [[]]


@proves("Zap Grab")
def test_zap_grab_takes_every_copy_held_or_else_one_from_the_deck():
    held = land("Zap Grab", player(), player("card zap"), player("card zap, cosmic zap"), answers=["card zap"])
    assert (hand(held, "red"), hand(held, "green")) == (["card zap"] * 2, ["cosmic zap"])
    assert hand(land("Zap Grab", answers=["cosmic zap"]), "red") == ["cosmic zap"]


@proves("Emergence")
def test_emergence_adds_an_alien_without_setup():
    result = land("Emergence", player("", "Clone"), unused_aliens=["Miser", "Virus"])
    assert result.players["red"].aliens == ["Clone", "Virus"]


@proves("+4 Then -4")
def test_four_cards_are_drawn_and_any_four_discarded():
    answers = [{"discard": ["N", "A4", "A5", "A6"]}]
    assert hand(land("+4 Then -4", player("N"), deck=["A4", "A5", "A6", "A7"], answers=answers), "red") == cards("A7")


@proves("Metamorph")
def test_metamorph_replaces_an_alien_which_rejoins_the_pool():
    result = land("Metamorph", player("", "Clone"), unused_aliens=["Virus"])
    assert (result.players["red"].aliens, result.state.unused_aliens) == (["Virus"], ["Clone"])


@proves("Metamorph")
def test_a_player_with_two_aliens_picks_the_one_to_give_up():
    pieces = {"moon 8": {"face": "Metamorph", "planet": "green 1", "face_up": False}}
    red, green = player("A30", "Clone", ships=2), player("A0")
    keys = {"encounter": {"encounters": 2, "defense": "blue"}, "destiny": ["green"], "unused_aliens": ["Virus", "Fido"]}
    result = land("Emergence", red, player(), green, answers=[{"moon landing": 1}, "Clone"], pieces=pieces, **keys)
    assert sorted(result.players["red"].aliens) == ["Fido", "Virus"]


@proves("Attack Preview")
def test_attack_preview_is_private_even_in_its_counts():
    result = land("Attack Preview", player(), player("A4, A8, A30"), player("A6, N"))
    assert seen(result, "red") == {"blue": (cards("A4, A30"), 0), "green": (cards("A6"), 0), "yellow": ([], 0)}
    assert list(seen(result, "yellow").values()) == [([], 0)] * 3


@proves("Migration")
def test_migration_moves_a_ship_of_each_player_who_has_two_colonies():
    green, yellow = player(planets=[1, 4, 0, 0, 0]), player(planets=[4, 0, 0, 0, 0])
    moves = ["1 from red 2 to red 3", "1 from blue 2 to blue 3", "1 from green 1 to green 2"]
    result = land("Migration", player(), player(), green, yellow, answers=[{"migration.move": move} for move in moves])
    assert [ships(result, colour, f"{colour} 3") for colour in ("red", "blue")] == [5, 5]
    assert each(result, "ships", "green", "yellow") == [{"green 2": 5}, {"yellow 1": 4}]


def test_migration_cannot_just_drop_a_moon_ship_onto_its_planet():
    result = land("Migration", answers=["1 from moon 9 to blue 1"], red=player(ships=2))
    assert (ships(result, "red", "moon 9"), ships(result, "red", "blue 1")) == (0, 1)


@proves("Treasure Hunt")
def test_treasure_hunt_keeps_one_card_of_the_haul():
    result = land("Treasure Hunt", player(), player("A30"), player("N"), answers=["A30"])
    assert (each(result, "hand"), "negotiate" in discards(result)) == ([["attack 30"], [], [], []], True)


@proves("Flare Magnet", "Ascetic")
def test_flare_magnet_and_ascetic_take_every_card_of_their_kind():
    others = player("flare Fido, N, A6"), player("N, flare Mind")
    assert hand(land("Flare Magnet", player(), *others), "red") == cards("flare Fido, flare Mind")
    assert hand(land("Ascetic", player(), *others), "red") == cards("N, N")


@proves("Alms")
def test_alms_are_picked_by_their_givers():
    result = land("Alms", player(), player("A6, A8", answers=["A8"]), player("N"))
    assert (hand(result, "red"), heard_of(result, "yellow", "attack 8")) == (cards("A8, N"), False)


@proves("Sad Revelations")
def test_sad_revelations_shows_artifacts_and_flares_to_the_lander_alone():
    result = land("Sad Revelations", player(), player(), player("plague, flare Fido, A6"))
    assert (seen(result, "red")["green"], seen(result, "blue")["green"]) == ((cards("plague, flare Fido"), 0), ([], 0))
