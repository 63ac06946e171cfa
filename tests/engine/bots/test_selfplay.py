from collections import Counter
from functools import partial

import msgspec
import pytest

from engine.bots import selfplay
from engine.bots.asking import ask, next_prompt
from engine.bots.bot import Bot
from engine.bots.levels import make_bot
from engine.bots.random_bot import PATIENCE
from engine.bots.selfplay import BotGame, play_game, play_out
from engine.bots.tactics import ANSWERS
from engine.core.shuffle import Shuffler
from engine.encounter.cards import DECK, DESTINY, hand_of
from engine.encounter.invariants import BrokenInvariant
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.phases.steps import Step
from engine.encounter.prompts import Act
from engine.encounter.state import State
from tests.engine.bots.asked import answers, reach
from tests.engine.duel import match_at, seat

THREE = Options(players=3)


class Raising(Bot):
    def answer(self, prompt, look):
        raise RuntimeError("out of ideas")


class Illegal(Bot):
    def answer(self, prompt, look):
        return "no such answer"


def first_encounters(count):
    return Match(new_state(THREE, 1), before_step=lambda state: state.encounters_played <= count)


@pytest.mark.parametrize("faulty", [Raising, Illegal])
def test_a_faulty_bot_is_given_a_legal_answer_unless_the_game_is_checked(faulty):
    bots = dict.fromkeys(THREE.colours, faulty(Shuffler(0)))
    match = first_encounters(3)
    assert play_out(match, bots) > 0 and match.state.encounters_played == 4
    with pytest.raises(BrokenInvariant, match="bot failed at 'alien'"):
        play_out(first_encounters(3), bots, check=True)


def test_in_a_deal_only_the_bot_whose_turn_it_is_speaks():
    pending = reach("blue", "deal", seat("negotiate"), seat("negotiate")).pending
    assert next_prompt([pending["blue"], pending["red"]]) is pending["red"]
    assert next_prompt([pending["blue"]]) is None


def test_a_game_that_nobody_wins_is_cut_off_between_encounters(monkeypatch):
    monkeypatch.setattr(selfplay, "MOST_ENCOUNTERS", 2)
    played = play_game(BotGame(THREE, 1, dict.fromkeys(THREE.colours, "random")))
    assert (played.winners, played.encounters) == ([], 2)


def test_one_casual_bot_wins_three_times_as_often_as_the_average_random_one():
    options, wins = Options(players=5), Counter()
    for seed in range(15):
        levels = dict.fromkeys(options.colours, "random") | {options.colours[seed % 5]: "casual"}
        played = play_game(BotGame(options, seed, levels))
        assert not played.bot_failures
        wins.update(levels[colour] for colour in played.winners)
    assert wins["casual"] >= 3 * wins["random"] / 4 and wins["casual"] >= 8


@pytest.mark.parametrize("variants", [(), ("hidden powers",), ("rotating powers", "freewheeling flares")])
def test_the_casual_bot_has_a_legal_answer_wherever_random_play_leads(variants):
    casual, random = make_bot("casual", 0, "red"), make_bot("random", 0, "red")
    for seed in range(3):
        match = Match(new_state(Options(players=3 + seed, variants=variants), seed), events=False)
        while prompt := next_prompt(match.pending.values()):
            look = partial(match.view, prompt.player)
            assert isinstance(prompt, Act | Negotiate) or prompt.why in ANSWERS
            assert ask(casual, prompt, look).failure is None
            match.answer(prompt.player, random.answer(prompt, look))


def test_cards_that_a_bot_cannot_see_do_not_change_its_choices():
    starts, options = [], Options(players=4, aliens=("Virus", "Zombie", "Macron", "Clone"))

    def keep(state):
        if state.encounters[-1].step in (Step.LAUNCH, Step.INVITE, Step.ALLY, Step.SELECT):
            starts.append(msgspec.msgpack.encode(state))
        return state.encounters_played < 8

    play_game(BotGame(options, 3, dict.fromkeys(options.colours, "casual")), keep)
    compared = 0
    for saved in starts:
        true, altered = (Match(msgspec.msgpack.decode(saved, type=State)) for _ in range(2))
        me, cards = next(iter(true.pending)), altered.state.cards
        zones = [DECK, *(hand_of(colour) for colour in options.colours if colour != me)]
        hidden = [card for zone in zones for card in cards[zone]]
        Shuffler(compared).shuffle(hidden)
        for zone in zones:
            cards[zone] = [hidden.pop() for _ in cards[zone]]
        cards[DESTINY].reverse()
        assert cards != true.state.cards and answers(altered, me, seeds=2) == answers(true, me, seeds=2)
        compared += true.pending[me].has_choice()
    assert compared > 15


def test_a_random_bot_stops_throwing_colonies_away_in_a_game_that_drags():
    match = match_at("launch", seat("A4", planets=[1, 1, 1, 1, 4]), seat("A4"))
    bot = make_bot("random", 0, "red")
    fleets = [bot.answer(match.pending["red"], lambda: match.view("red")) for _ in range(PATIENCE + 20)]
    assert any("red 1" in fleet.ships for fleet in fleets[:PATIENCE])
    assert all(fleet.ships == {"red 5": 1} for fleet in fleets[PATIENCE:])
