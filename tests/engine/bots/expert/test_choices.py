import re
from importlib.resources import files

import pytest
from msgspec.structs import replace

from client.wording.book import book
from engine.bots.expert.talks import SHARES
from engine.bots.selfplay import BotGame, play_game
from engine.core.prompts import PickCards
from engine.encounter.events import Event
from engine.encounter.new_game import checked
from engine.encounter.offers import RANDOM_CARD, Accept, Propose, Terms, WalkAway
from engine.encounter.options import Options
from tests.engine.bots.asked import FOUR_COLONIES, reach
from tests.engine.bots.expert.advised import FOUR_SHIPS, advice, answers, choice
from tests.engine.duel import seat

MIDDLING = "attack 4, attack 6, attack 8, attack 10, negotiate"
AT_DESTINY = {"destiny": ["blue"], "encounter": {"start": "destiny"}}
BOTH_TALK = FOUR_SHIPS | {"red encounter card": ["negotiate"], "blue encounter card": ["negotiate"]}


def looked_at(colour, *cards):
    return [Event("show", colour, cards=cards)]


def test_it_spends_just_enough_against_a_hand_that_it_has_seen():
    red, keys = seat("attack 4, attack 14, attack 30, attack 6"), {"script": FOUR_SHIPS}
    weak, strong = ("attack 1", "attack 4"), ("attack 20", "attack 20")
    for hand, card in ((weak, "attack 14"), (strong, "attack 30")):
        blue = seat(", ".join(hand), colonies=FOUR_COLONIES)
        played = answers("red", "encounter card", red, blue, seat(), seat(), also=looked_at("blue", *hand), **keys)
        assert max(played, key=lambda cards: int(cards[0].split()[1])) == [card]


def test_it_mixes_its_cards_but_not_when_the_game_hangs_on_the_best():
    hand = "attack 6, attack 8, attack 10, attack 12"
    mixed = answers("blue", "encounter card", seat(MIDDLING), seat(hand), script=FOUR_SHIPS, seeds=30)
    assert len({card for (card,) in mixed}) > 1
    seats = seat(MIDDLING, colonies=FOUR_COLONIES), seat(f"{hand}, attack 40"), seat(), seat()
    assert choice("blue", "encounter card", *seats, script=FOUR_SHIPS) == ["attack 40"]


def test_it_invites_a_player_who_needs_one_colony_only_to_win_with_it():
    others = seat(MIDDLING), seat(MIDDLING, colonies=FOUR_COLONIES), seat()
    assert "green" not in choice("red", "invite", seat("attack 4"), *others, script=FOUR_SHIPS)
    assert "green" in choice("red", "invite", seat("attack 6", colonies=FOUR_COLONIES), *others, script=FOUR_SHIPS)


@pytest.mark.parametrize(("colonies", "side"), [({}, "defense"), (FOUR_COLONIES, "offense")])
def test_it_blocks_an_attack_for_the_game_unless_it_wins_too(colonies, side):
    seats = seat(MIDDLING, colonies=FOUR_COLONIES), seat(MIDDLING), seat(colonies=colonies), seat()
    script = FOUR_SHIPS | {"red invite": ["green"], "blue invite": ["green"]}
    assert choice("green", "ally", *seats, script=script) == side
    assert choice("green", f"ally {side}", *seats, script=script | {"green ally": side}).size == 4


def test_it_sides_with_the_hand_that_it_knows_to_be_stronger():
    script = FOUR_SHIPS | {"red invite": ["green"], "blue invite": ["green"]}
    for red, blue, side in (("attack 40", "attack 4", "offense"), ("attack 4", "attack 40", "defense")):
        seen = looked_at("red", red) + looked_at("blue", blue)
        assert choice("green", "ally", seat(red), seat(blue), seat(MIDDLING), script=script, also=seen) == side


def test_it_keeps_a_reinforcement_that_it_knows_would_be_answered():
    red = seat("attack 10, attack 6, attack 8, reinforcement +2", colonies={"blue 1": 1})
    seats = red, seat("attack 10, reinforcement +5")
    script = FOUR_SHIPS | {"red encounter card": ["attack 10"]}
    assert choice("red", "Reinforcing", *seats, script=script).card == "reinforcement +2"
    seen = looked_at("blue", "reinforcement +5")
    assert choice("red", "Reinforcing", *seats, script=script, also=seen) is None


@pytest.mark.parametrize(("terms", "quashed"), [(Terms("blue 2"), True), (Terms("", ("any card",)), False)])
def test_it_quashes_the_deal_that_would_end_the_game(terms, quashed):
    seats = seat("negotiate", colonies=FOUR_COLONIES), seat("negotiate, attack 4"), seat("quash, attack 6"), seat()
    script = BOTH_TALK | {"red deal": Propose({"red": Terms(), "blue": terms}), "blue deal": Accept(1)}
    assert bool(choice("green", "TermsAgreed", *seats, script=script)) == quashed


def reply_to(offer, red=None, number=1):
    blue = seat("attack 30, attack 20, attack 8, card zap, negotiate")
    match = reach("blue", "deal", red or seat(MIDDLING), blue, seat(), seat(), script=BOTH_TALK)
    match.answer("red", Propose(offer))
    match.pending["blue"] = replace(match.pending["blue"], number=number)
    return advice(match, "blue", seeds=1)[0].answer


def test_it_counters_a_mean_offer_on_the_same_planets_and_gives_way_by_steps():
    mean = {"red": Terms("red 3"), "blue": Terms("blue 4", (RANDOM_CARD,) * 4)}
    first, last = (reply_to(mean, number=number).offer for number in (1, 2 * len(SHARES) - 1))
    assert (
        (first["red"].colony, first["blue"].colony) == (last["red"].colony, last["blue"].colony) == ("red 3", "blue 4")
    )
    assert len(first["red"].cards) > len(last["red"].cards)
    assert reply_to({"red": Terms("red 3"), "blue": Terms("blue 4")}, number=2 * len(SHARES) - 1) == Accept(7)


def test_no_price_buys_the_last_colony():
    bribe = {"red": Terms("red 3", (RANDOM_CARD,) * 4), "blue": Terms("blue 4")}
    for number in range(1, 2 * len(SHARES) + 2, 2):
        said = reply_to(bribe, seat(MIDDLING, colonies=FOUR_COLONIES), number)
        assert said == WalkAway() or not said.offer["blue"].colony


def test_masochist_throws_its_last_ships_away_and_a_rival_will_not_beat_them():
    red = seat("attack 1, attack 30", "Masochist", planets=[1, 1, 1, 0, 0], warp=17)
    assert choice("red", "launch", red, seat(MIDDLING)).size == 3
    assert choice("red", "encounter card", red, seat(MIDDLING), script={"red launch": 3}) == ["attack 1"]
    blue = seat("attack 23, attack 20, negotiate")
    assert choice("blue", "encounter card", red, blue, script={"red launch": 3}) == ["negotiate"]


def test_anti_matter_plays_low_and_so_does_its_opponent():
    hand, leader = "attack 1, attack 12, attack 30", {"colonies": FOUR_COLONIES}
    seats = seat(hand, "Anti-Matter", **leader), seat(hand.replace("1,", "0,").replace("30", "40")), seat(), seat()
    assert choice("red", "encounter card", *seats, script=FOUR_SHIPS) == ["attack 1"]
    assert choice("blue", "encounter card", *seats, script=FOUR_SHIPS) == ["attack 0"]


def test_will_strikes_at_the_leaders_lone_ship():
    seats = seat("attack 20, attack 6", "Will"), seat(MIDDLING), seat(MIDDLING, colonies=FOUR_COLONIES), seat(MIDDLING)
    assert choice("red", "will.defense", *seats, **AT_DESTINY) == ["green"]
    launch = choice("red", "launch", *seats, **AT_DESTINY, script={"red will.defense": ["green"]})
    assert launch.aim in FOUR_COLONIES


def test_dictator_sends_the_leader_against_the_hand_that_can_stop_it():
    seats = seat(MIDDLING, colonies=FOUR_COLONIES), seat("attack 1"), seat("attack 40"), seat("attack 4", "Dictator")
    seen = looked_at("blue", "attack 1") + looked_at("green", "attack 40")
    assert choice("yellow", "dictator.destiny", *seats, **AT_DESTINY, also=seen) == ["destiny green"]


@pytest.mark.parametrize("variants", [("moons", "dreadnaughts", "advancements"), ("classic moons", "kickers", "tech")])
def test_experts_finish_a_game_with_the_variants_on(variants):
    options = checked(Options(players=3, planets=4, pool="all", variants=variants))
    played = play_game(BotGame(options, 1, dict.fromkeys(options.colours, "expert")))
    assert played.winners and not played.bot_failures


def test_every_reason_has_words():
    words = book().tables.phrases
    source = "".join(file.read_text() for file in files("engine.bots.expert").iterdir() if file.name.endswith(".py"))
    calls = re.sub(
        r'f"join \{best\}"|\w+=|\["\w+"\]|number\("\w+"\)', "", " ".join(re.findall(r"s\.because\((.*)", source))
    )
    reasons = set(re.findall(r'"([a-z -]+)"', calls))
    assert len(reasons) > 25 and {f"hint.why.{reason}" for reason in reasons} <= words.keys()


def test_hate_can_show_any_kind_of_card():
    match = reach("red", "launch", seat("attack 4", "Hate"), seat(MIDDLING))
    match.pending["red"] = PickCards(["attack 4", "kicker x2"], player="red", why="hate.show")
    assert advice(match, "red")[0].answer == ["kicker x2"]
