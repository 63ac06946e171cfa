from client.net.api import TableRules
from engine.encounter.options import Options
from tests.ui.screens.lan.test_table import my_move

OPTIONS = Options(players=3, aliens=("Virus", "Macron", "Zombie"), variants=("advancements",))


def test_a_guests_standing_order_is_kept_by_the_host(user, lan):
    host = lan.other_host(rules=TableRules(options=OPTIONS), guests=1, seed=3, fast=True)
    lan.join(host)
    scene = lan.at_table(host)
    seat, slot = scene.view.seat, f"{scene.view.seat} flagship"
    assert my_move(lan, scene, host).prompt.why == "advancements.invest"
    user.click(("place", slot), "keep investing")
    asked = []

    def play_on():
        lan.answer(host)
        if question := scene.question:
            asked.append(question.prompt.why)
            scene.answer(question.prompt.first_legal())
        return scene.view.count(seat, slot) == 2

    lan.until(lambda: not scene.question or scene.question.prompt.why != "advancements.invest")
    lan.until(play_on)
    assert "advancements.invest" not in asked and scene.sheets.order == slot
