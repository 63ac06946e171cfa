from client.net.api import HostSetup, LinkSetup
from client.net.link.host import AT_THIS_SCREEN
from client.net.link.room import open_linked_table
from client.ui.screens.lan.link.table import LinkedTableScene


def test_someone_at_the_hosts_screen_is_seated_from_the_lobby_and_takes_turns_behind_the_curtain(user, lan):
    user.menu()
    user.click("Wormholes", "neighbour")
    user.type("Di")
    user.press("return")
    lan.until(lambda: len(user.app.scene.visit.lobby.members) == 2)
    user.click("go on")
    unseen = {"red", "blue"}
    while unseen:
        lan.until(lambda: user.sees("lift curtain") and user.app.scene.deaf_for <= 0)
        scene = user.app.scene
        assert scene.turns.looking is None
        unseen.remove(scene.turns.curtain)
        user.click("lift curtain")
        lan.until(lambda scene=scene: scene.alien_choice and scene.deaf_for <= 0)
        user.click(("alien", scene.question.prompt.first_legal()), "go on")


def test_one_of_two_at_a_screen_jumps_and_the_screen_goes_to_whoever_is_asked(user, example):
    example.lay(at_a_too=[("green", "Di")])
    laid = open_linked_table(HostSetup(name="Ann", bind="127.0.0.1", port=0, resume=example.saves["A"]), LinkSetup())
    laid.close()
    table = type(laid.host.game.table).resume(example.saves["A"])
    laid.host.roster.add("Di", AT_THIS_SCREEN, "green")
    table.follow(laid.host.roster)
    table.close()

    def lifted(seat):
        def comes():
            scene = user.app.scene
            return isinstance(scene, LinkedTableScene) and user.sees("lift curtain") and scene.deaf_for <= 0

        example.until(comes)
        assert user.app.scene.turns.curtain == seat and not user.app.scene.view.seat
        user.click("lift curtain")
        return user.app.scene

    cy = example.host("B", "Cy", address=example.host("A", "Ann", window=True).link_address)
    example.guest(cy, "Bob")
    example.until(lambda: example.question(cy))
    lifted("blue")
    example.drag_in()
    user.click("confirm")
    example.launch_red(cy)
    seen = {}
    for _ in range(6):
        example.until(lambda: user.sees("lift curtain"))
        scene = lifted(user.app.scene.turns.curtain)
        seen[scene.seat] = scene.away
        if len(seen) == 2:
            break
        example.until(lambda scene=scene: scene.question and scene.deaf_for <= 0)
        while scene.turns.looking:
            if scene.question and scene.deaf_for <= 0:
                prompt = scene.question.prompt
                example.hands.give(prompt, example.hands.mind.answer(prompt, lambda scene=scene: scene.view))
            example.until(lambda: True)
    assert seen == {"blue": True, "green": False}
