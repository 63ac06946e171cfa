from tests.engine.duel import duel, score, seat


def test_invitees_answer_clockwise_and_commit_before_the_next_answers():
    both = ["yellow", "green"]
    result = duel(seat("A4", invite=both), seat("A4", invite=both), seat(join="defense"), seat(join="offense"))
    questions = [(prompt.player, prompt.why) for prompt in result.prompts[1:7]]
    assert questions == [
        ("red", "invite"),
        ("blue", "invite"),
        ("green", "ally"),
        ("green", "ally defense"),
        ("yellow", "ally"),
        ("yellow", "ally offense"),
    ]


def test_the_limit_of_four_is_for_each_player_and_a_defense_has_none():
    allies = [seat(join="offense", ships=4)] * 3
    assert score(duel(seat("A0", ships=4), seat("A1", stack=12), *allies)) == ("offense", 16, 13)


def test_a_colony_emptied_by_allying_is_gone():
    green = seat(join="defense", answers=[{"ally defense": "4 from green 1"}])
    assert duel(seat("A4"), seat("A8"), green).players["green"].home_colonies == 4


def test_an_ally_with_no_colony_left_goes_to_the_warp_and_can_only_take_cards():
    green = seat("", "Zombie", planets=[2, 0, 0, 0, 0], join="defense", ships=2, rewards="ships")
    green = duel(seat("A4"), seat("A8"), green).players["green"]
    assert (green.warp, len(green.hand)) == (2, 2)
