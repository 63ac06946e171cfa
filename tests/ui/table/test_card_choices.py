"""Cards in the hand are chosen there, and any others from a tray."""

import ast
from pathlib import Path

import engine.encounter
from client.ui.table.choices.cards import CardChoice
from client.wording import MISSING
from engine.core.prompts import PickCards
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down


def questions_about_the_hand():
    """Read from the rules, so that a new effect is noticed. Those that name their zone need no flag."""
    for path in Path(engine.encounter.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if "PickCards(" not in source and "choose_and_discard(" not in source:
            continue
        for rule in (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)):
            nodes = list(ast.walk(rule))
            assigned = [(ast.unparse(n.targets[0]), ast.unparse(n.value)) for n in nodes if isinstance(n, ast.Assign)]
            for call in (node for node in nodes if isinstance(node, ast.Call)):
                name, keys = ast.unparse(call.func), {key.arg: key.value for key in call.keywords}
                if name == "choose_and_discard":
                    yield from (why.value for why in call.args[5:])
                elif name == "PickCards" and isinstance(keys["why"], ast.Constant) and "zone" not in ast.unparse(call):
                    among = ast.unparse(call.args[0]).removesuffix("[:]")
                    among = next((value for target, value in assigned if target == among), among)
                    if f"game.hand({ast.unparse(keys['player'])})" in among and "'zone'" not in ast.unparse(rule):
                        yield keys["why"].value


def test_a_question_about_the_hand_lights_the_hand_and_lays_out_no_copy_of_it(app):
    me = sit_down(app, text=written(seat("A6, A8, N"), seat("A4"), seat("A4")))
    me.wait()

    def lit(why):
        prompt = PickCards(["attack 6", "attack 8"], player="red", why=why, about={"other": "blue", "card": "morph"})
        return {kind for kind, _ in CardChoice(prompt, me.scene.asker()).lit()}

    whys = set(questions_about_the_hand()) - {"cryo.keep"}  # It also lists the flare, which has left the hand.
    assert {"quark_battery.store", "hacker.give", "enigma_device.discard"} < whys
    assert [why for why in sorted(whys) if lit(why) != {"hand"}] == []
    assert lit("delta_scanners.card") == lit("take compensation") == {"tray"}
    assert not MISSING
