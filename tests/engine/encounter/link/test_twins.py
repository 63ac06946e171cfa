"""A jump can bring a second copy of an alien or a flare to a table."""

import pytest

from engine.bots.levels import make_bot
from engine.bots.selfplay import play_out
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.state import Player, Sheet
from tests.engine.encounter.link.pair import Pair, lay


def twins(alien, colours=("red", "yellow"), **changes):
    return Pair(lay("red", ["yellow"], aliens=dict.fromkeys(colours, alien), **changes)).a


def take_every_chance(table):
    """To the end of the first encounter; the players who used something, in order."""
    while table.state.encounters_played == 1:
        prompt = table.prompt
        if hasattr(prompt, "actions"):
            table.say(prompt.player, prompt.why, prompt.actions[0])
        elif prompt.why == "vacuum.victims":
            table.say(prompt.player, prompt.why, ["red"] if "red" in prompt.among else prompt.among[:1])
        else:
            table.pass_once()
    return [event.player for event in table.told("use")]


@pytest.mark.parametrize(
    ("alien", "colours", "first"),
    [
        ("Oracle", ("red", "yellow"), "red"),
        ("Gambler", ("red", "yellow"), "red"),
        ("Healer", ("blue", "green"), "blue"),
        ("Loser", ("red", "yellow"), "red"),
    ],
)
def test_a_claim_goes_to_the_first_twin(alien, colours, first):
    assert set(take_every_chance(twins(alien, colours))) == {first}


def test_only_the_first_dictator_picks():
    table = twins("Dictator", ("blue", "green"))
    table.say("blue", "dictator.destiny", ["destiny yellow"])
    assert table.asking == ("red", "launch")


def test_a_vacuum_does_not_answer_its_twin():
    assert take_every_chance(twins("Vacuum", hands={"red": ["attack 40"]})) == ["yellow"]


@pytest.mark.parametrize("alien", ["Mirror", "Sorcerer", "Trader"])
def test_toggles_cancel(alien):
    table = twins(alien)
    assert take_every_chance(table) == ["red", "yellow"]
    (outcome,) = table.told("outcome")
    assert outcome.player == "yellow" and table.told("reveal")[0].cards == ("attack 6", "attack 10")


def test_each_copy_of_a_flare_works_but_not_both_for_one_player():
    def uses(**hands):
        state = lay("red", ["yellow"], hands=hands)
        state.options = Options(variants=("freewheeling flares",))
        return take_every_chance(Pair(state).a)

    assert uses(red=["attack 6", "flare Macron"], yellow=["attack 8", "flare Macron"]) == ["red", "yellow"]
    assert uses(red=["attack 6", "flare Macron", "flare Macron"]) == ["red"]


@pytest.mark.parametrize("alien", catalog().aliens)
def test_a_table_of_one_alien_plays_on(alien):
    def triplets(state):
        if state.encounters[-1].step == "start turn" and not state.encounters_played:
            tokens = state.players["red"].sheets[0].tokens
            state.players |= {colour: Player([Sheet(alien, tokens)], alien) for colour in ("blue", "green")}
            for colour in state.players:
                state.cards[f"{colour}'s hand"].append(f"flare {alien}")
            return False
        return True

    state = new_state(Options(players=3, aliens=(alien, *[a for a in ("Clone", "Mind", "Void") if a != alien][:2])), 1)
    bots = {colour: make_bot("random", 1, colour) for colour in state.players}
    play_out(Match(state, events=False, before_step=triplets), bots)
    play_out(Match(state, events=False, before_step=lambda state: state.encounters_played <= 12), bots)
    assert state.winners or state.encounters_played > 12
