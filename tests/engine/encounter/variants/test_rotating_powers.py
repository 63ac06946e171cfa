from tests.engine.duel import asked, opening, seat


def rotated(answer, variants=()):
    red = seat("A4", "Virus", answers=[{"alien": answer}])
    unused = ["Tick-Tock", "Miser", "Zombie"]
    return opening(red, seat("A8"), variants=["rotating powers", *variants], unused_aliens=unused)


def test_the_offense_may_swap_for_an_alien_that_needs_no_setup():
    result = rotated("Zombie")
    assert asked(result, "alien")[0].among == ["Virus", "Zombie"]
    assert (result.players["red"].aliens, result.state.discarded_aliens) == (["Zombie"], ["Virus"])


def test_or_keep_its_own_and_discard_the_new_one():
    result = rotated("Virus")
    assert (result.players["red"].aliens, result.state.discarded_aliens) == (["Virus"], ["Zombie"])


def test_with_hidden_powers_the_new_alien_is_face_down():
    result = rotated("Zombie", ["hidden powers"])
    assert result.state.players["red"].sheets[0].face_down
    assert "Zombie" not in repr([event.as_seen_by("blue") for event in result.events])
