from benchmarks.sweep import EVERYTHING
from engine.encounter.options import Options
from tests.net.wired import seated


def test_with_every_variant_a_guest_comes_back_to_each_kind_of_question():
    wired, *_ = seated(fast=True, options=Options(players=3, pool="all", variants=EVERYTHING))
    wired.start()
    met = set()

    def newly_asked():
        return next((m for m in wired.members if m.question and m.question.prompt.why not in met), None)

    while True:
        wired.play(until=lambda: newly_asked() or wired.table.match.state.encounters_played > 6)
        if not (before := newly_asked()):
            break
        met.add(before.question.prompt.why)
        wired.drop(before)
        after = wired.join(before.name)
        assert after.question.prompt == before.question.prompt
        assert after.table().view == wired.table.match.view(after.me.seat)
    assert {"moon draft", "dreadnaughts.crew", "advancements.invest", "lucre.bonus"} <= met
