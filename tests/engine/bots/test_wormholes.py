import pytest

from engine.bots.levels import make_bot
from engine.bots.linked_play import JUMPS, play_linked
from engine.bots.selfplay import BotGame
from engine.core.names import BadInput
from engine.encounter.catalog import catalog
from engine.encounter.new_game import checked
from engine.encounter.options import Options
from engine.encounter.variants.wormholes.leaving import ENTER, STAY
from tests.engine.encounter.link.pair import Pair, at_a, at_b, homes

AHEAD = {"blue": homes("blue", 4, 4, 3, 3, 3, red_1=1, red_2=1, red_3=1)}
FULL = {"blue": homes("blue", 3, 3, 3, 3, 3, green_1=1, green_2=1, green_3=1, green_4=1, green_5=1)}


@pytest.mark.parametrize(
    ("here", "there", "teams", "choice"),
    [
        ({}, AHEAD, False, ENTER),
        (AHEAD, {}, False, STAY),
        ({}, {}, False, STAY),
        ({}, AHEAD, True, STAY),
        (FULL, {}, True, ENTER),
    ],
)
def test_a_casual_bot_jumps_when_it_pays(here, there, teams, choice):
    pair = Pair(at_a(ships=here, teams=teams, aliens={"red": "Dictator"}), at_b(ships=there, teams=teams))
    pair.a.say("red", "dictator.destiny", ["destiny green"])
    prompt = pair.a.until("blue", "wormholes.enter")
    assert make_bot("casual", 1, "blue").answer(prompt, lambda: pair.a.match.view("blue")) == choice


@pytest.mark.parametrize("teams", [False, True])
def test_a_linked_game_is_the_same_from_the_same_seed(teams):
    options = Options(players=3)
    game = BotGame(options, 4, dict.fromkeys(options.colours, "random"))
    played = play_linked(game, teams)
    assert played.winners and played.used[JUMPS] and played == play_linked(game, teams)


def test_one_table_cannot_choose_wormholes():
    assert "wormholes" not in catalog().variants
    with pytest.raises(BadInput):
        checked(Options(variants=("wormholes",)))
