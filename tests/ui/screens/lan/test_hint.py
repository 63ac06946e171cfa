from tests.ui.screens.lan.test_table import joined, my_move


def test_a_guest_gets_a_hint_from_its_own_seats_events_and_can_follow_it(user, lan):
    scene, host = joined(lan)
    question = my_move(lan, scene, host)
    seat = scene.turns.looking
    assert set(scene.playback.memories[seat].trails[f"{seat}'s hand"].known) == set(scene.view.hand(seat))
    user.click("hint")
    lan.until(lambda: user.sees("follow hint"))
    user.click("follow hint")
    lan.until(lambda: scene.question != question)
