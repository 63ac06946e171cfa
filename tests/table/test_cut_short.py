import pytest

from tests.table.driving import eager, offered, play, table_at

pytestmark = pytest.mark.usefixtures("prompt_bots")


def cut_short(people):
    def charge(state):
        state.players["green"].sheets[0].tokens = 1

    more = 'start = "regroup"\nnumber = 2\n'
    return table_at(
        people, blue=["flare Lightning"], aliens={"green": "Lightning"}, more=more, bots=eager, adjust=charge
    )


def test_one_person_is_stopped_for_the_last_chance_in_an_encounter_that_is_cut_short():
    table = cut_short(["blue"])
    play(table, until=lambda: table.question("blue"))
    assert (offered(table, "blue"), table.question("blue").prompt.why) == ({"flare Lightning"}, "CuttingShort")


def test_several_people_get_a_beat_for_it():
    table = cut_short(["red", "blue"])
    play(table, until=lambda: table.beat() and table.match.state.players["green"].sheets[0].tokens == 0)
    table.hold("blue", True)
    assert (offered(table, "blue"), table.question("blue").prompt.why) == ({"flare Lightning"}, "CuttingShort")
