"""The worked cases of a jump, by their numbers, and the rulings around them."""

import pytest

from engine.encounter.cards import DESTINY_DISCARD, DESTINY_HELD, DISCARD, HIDDEN, board_zone
from engine.encounter.offers import WalkAway
from engine.encounter.places import FROZEN, GATE, GUARD, WARP
from engine.encounter.prompts import Fleet, moves_to
from engine.encounter.state import Sheet
from engine.encounter.variants.wormholes.arrival import COME_HOME, DRAW_AGAIN
from engine.encounter.variants.wormholes.leaving import ENTER, STAY
from tests.engine.encounter.link.pair import Pair, at_a, at_b, homes, lay


def use(table, player, why, effect):
    action = next(action for action in table.until(player, why).actions if action.effect == effect)
    table.say(player, why, action)


def jump_after_alliances(pair, ships):
    """B's invitations are under way, so its next safe point is before Planning."""
    pair.a.enter(ships)
    pair.talk()
    while not pair.b.link.is_waiting():
        pair.b.pass_once()
    pair.talk()
    pair.check()
    assert pair.b.link.ledger.jumps[0].step == "before selection"


def test_1_the_published_example():
    invaded = {"green": homes("green", 4, 4, 4, 4, 3, blue_2=1)}
    pair = Pair(
        at_a(aliens={"blue": "Clone"}, hands={"blue": ["attack 20", "morph"]}),
        at_b(aliens={"blue": "Zombie"}, hands={"blue": ["attack 1"]}, ships=invaded),
    )
    a, b = pair.a, pair.b
    pair.jump()
    assert (b.aliens("blue"), b.game.hand("blue")) == (["Clone"], ["attack 20", "morph"])
    assert (a.aliens("blue"), a.game.hand("blue")) == (["Zombie"], ["attack 1"])
    assert [event.player for event in a.told("turn")] == ["green"]
    assert (b.game.count("red", FROZEN[GATE]), b.game.at(GATE)) == (2, {"blue": 3})
    assert b.game.zone(DESTINY_HELD) == ["destiny yellow"]
    b.say("blue", "wormholes.home", DRAW_AGAIN)
    assert [event.cards[0] for event in b.told("wormholes.skipped")] == ["destiny most cards", "destiny blue"]
    assert (b.prompt.most, b.prompt.aims) == (0, b.game.home_planets("green"))
    b.aim("blue", "green 1")
    assert (b.asking, b.prompt.among) == (("blue", "invite"), ["yellow", "red"])
    b.play(blue="attack 20", green="attack 4")
    b.until("red", "invite")
    assert (b.game.at(GATE), b.game.encounter.planet, b.game.encounter.phase) == ({"red": 2}, "yellow 1", "alliance")
    assert b.game.colonies("blue") == homes("blue", 4, 4, 4, 4, 4, green_1=3)
    assert (a.ships("blue"), b.ships("blue"), a.markers, b.markers) == (17, 23, ["red"], ["green", "green", "red"])
    assert "destiny yellow" in b.game.zone(DESTINY_DISCARD)
    pair.check()


def test_only_the_seat_sees_the_cards_that_cross():
    pair = Pair()
    pair.jump()
    crossing = [event for table in (pair.a, pair.b) for event in table.told("cards") if event.why == "jump"]
    assert len(crossing) == 4
    assert {card for event in crossing for seat in ("red", None) for card in event.as_seen_by(seat).cards} == {HIDDEN}


def test_15_sheets_take_their_tokens_and_hoards_and_the_seat_decides_the_power():
    pair = Pair(
        at_a(aliens={"blue": Sheet("Warrior", tokens=5)}, ships={"blue": homes("blue", 4, 4, 4, 4, 3, warp=1)}),
        at_b(
            aliens={"blue": "Miser"},
            hands={"blue hoard": ["attack 30", "quash"]},
            ships={"blue": homes("blue", 7, 7, warp=6)},
        ),
    )
    pair.jump()
    (warrior,), (miser,) = (table.match.view(None).players["blue"].powers for table in (pair.b, pair.a))
    assert (warrior.alien, warrior.tokens, warrior.on, miser.alien, miser.on) == ("Warrior", 5, False, "Miser", True)
    assert (pair.a.game.zone("blue's hoard"), pair.b.game.zone("blue's hoard")) == (["attack 30", "quash"], [])
    assert (pair.a.game.in_warp("blue"), pair.b.game.in_warp("blue")) == (1, 6)


def test_16_the_jumper_plays_on_for_a_displaced_offense():
    hand = ["attack 20", "attack 30", "attack 1"]
    hands = {"blue": ["attack 0"]}
    pair = Pair(at_a(hands={"blue": hand}), at_b("blue", ["yellow", "green"], hands=hands))
    b = pair.b
    b.launch("blue", 4, "yellow 1")
    jump_after_alliances(pair, 2)
    assert pair.a.game.offense == "green"
    b.aim("blue", "green 1")
    b.play(blue="attack 20", green="attack 4")
    b.play(blue="attack 30", yellow="attack 10")
    assert (b.game.count("blue", "green 1"), b.game.count("blue", "yellow 1")) == (2, 4)
    assert b.asking == ("blue", "second encounter")


def test_17_the_jumper_defends_with_a_new_hand():
    pair = Pair(b=at_b(draws=["blue", "green"]))
    pair.jump(target="blue 1")
    b = pair.b
    b.aim("blue", "green 1")
    b.play(blue="attack 8", green="attack 4")
    assert b.game.hand("blue") == []
    b.until("red", "encounter card")
    assert (b.game.defense, [event.player for event in b.told("new hand")]) == ("blue", ["blue"])


def test_18_an_ally_ship_is_worth_what_the_newcomer_makes_it():
    pair = Pair(at_a(aliens={"blue": "Clone"}), at_b(draws=["yellow", "green"], aliens={"blue": "Macron"}))
    b = pair.b
    b.launch("red", 2, "yellow 1")
    b.say("yellow", "invite", ["blue"])
    b.say("blue", "ally", "defense")
    pair.a.enter(3)
    pair.talk()
    b.say("blue", "ally defense", Fleet(moves_to(GUARD, {"blue 1": 1})))
    pair.talk()
    assert b.game.count("blue", FROZEN[GUARD]) == 1
    b.play(blue="attack 8", green="attack 4")
    b.play(red="attack 6", yellow="attack 10")
    assert [line.amount for line in b.game.encounter.totals["defense"] if line.why == "allies"] == [1]
    b.until("blue", "launch")
    assert [event.count for event in b.told("cards") if event.why == "rewards"] == [1]


def test_19_a_request_waits_out_a_deal():
    pair = Pair(b=at_b(hands={"red": ["negotiate"], "yellow": ["negotiate"]}))
    b = pair.b
    b.until("red", "encounter card")
    pair.a.enter(3)
    pair.talk()
    b.play(red="negotiate", yellow="negotiate")
    pair.talk()
    assert pair.a.link.is_waiting() and not b.link.ledger.ready
    b.say("red", b.prompt.why, WalkAway())
    while not b.link.is_waiting():
        b.pass_once()
    pair.talk()
    assert [jump.step for jump in b.link.ledger.jumps] == ["start turn"]
    pair.check()


def test_19_a_table_that_ends_first_calls_the_jump_off():
    four = homes("red", 4, 3, 3, 3, 3, blue_1=1, blue_2=1, green_1=1, green_2=1)
    pair = Pair(b=at_b(hands={"red": ["attack 40"]}, ships={"red": four}))
    a, b = pair.a, pair.b
    b.until("red", "encounter card")
    a.enter(3)
    pair.talk()
    b.play(red="attack 40", yellow="attack 10")
    pair.talk()
    assert (b.state.winners, a.state.winners, a.markers) == (["red"], [], [])
    assert (a.asking, a.prompt.aims, a.game.at(GATE)) == (
        ("blue", "wormholes.aim"),
        a.game.home_planets("green"),
        {"blue": 3},
    )
    assert a.game.defense == "green"


def test_20_frozen_ships_are_out_of_reach_and_the_defenders_are_not():
    pair = Pair(
        at_a(aliens={"blue": "Machine"}, hands={"blue": ["attack 40", "attack 1"]}),
        at_b(draws=["green", "green"], aliens={"yellow": "Shadow"}, hands={"green": ["attack 4", "attack 5"]}),
    )
    b = pair.b
    pair.jump(attackers=3, target="green 5")
    assert b.game.colonies("red") == homes("red", 1, 4, 4, 4, 4) and not b.game.engaged("red")
    b.aim("blue", "green 5")
    before = b.game.in_warp("green")
    b.play(blue="attack 40", green="attack 4")
    assert (b.asking, b.game.in_warp("green") - before) == (("red", "invite"), 4)
    b.play(red="attack 6", green="attack 5")
    assert b.game.at("green 5") == {"red": 3, "blue": 3}


def test_21_duplicate_cards_and_a_flare_whose_alien_is_elsewhere():
    pair = Pair(
        at_a(aliens={"red": "Human"}, hands={"blue": ["attack 40", "flare Human"]}),
        at_b(draws=["yellow", "green"], hands={"green": ["attack 40"]}),
    )
    b = pair.b
    pair.jump()
    b.play(blue="attack 40", green="attack 40")
    use(b, "blue", "Reinforcing", "wild:Human")
    b.until("red", "invite")
    assert sorted(b.game.zone(DISCARD)) == ["attack 40", "attack 40", "flare Human"]
    pair.check()


def test_21_twin_remoras_each_draw_once():
    pair = Pair(
        at_a(aliens={"blue": "Remora"}), at_b(draws=["yellow", "green"], aliens={"red": "Remora"}, hands={"green": []})
    )
    b = pair.b
    pair.jump()
    use(b, "blue", "Drew", "power:Remora")
    use(b, "red", "Drew", "power:Remora")
    assert b.prompt.why != "Drew" and (len(b.game.hand("blue")), len(b.game.hand("red"))) == (2, 2)


def test_morph_against_morph_loses_for_both():
    pair = Pair(at_a(hands={"blue": ["morph"]}), at_b(draws=["yellow", "green"], hands={"green": ["morph"]}))
    pair.jump()
    pair.b.play(blue="morph", green="morph")
    assert pair.b.game.at(WARP) == {"blue": 3, "green": 4}


@pytest.mark.parametrize("renews", [True, False])
def test_22_requests_that_cross_go_to_a(renews):
    hand = {"blue": ["attack 20", "attack 1"]}
    pair = Pair(at_a(hands=hand), lay("blue", ["green", "yellow"]))
    a, b = pair.a, pair.b
    a.enter(3)
    b.enter(2)
    pair.talk()
    assert (a.game.hand("blue"), b.game.at(GATE), b.game.count("blue", FROZEN[GATE])) == (["attack 8"], {"blue": 3}, 2)
    b.play(blue="attack 20", yellow="attack 10")
    assert b.asking == ("blue", "wormholes.enter")
    assert (a.ships("blue"), b.ships("blue"), len(a.markers), len(b.markers)) == (17, 23, 1, 3)
    b.say("blue", "wormholes.enter", ENTER if renews else STAY)
    if renews:
        pair.talk()
        while not a.link.is_waiting():
            a.pass_once()
        pair.talk()
        assert (a.game.hand("blue"), a.ships("blue"), len(a.markers)) == (["attack 1"], 19, 2)
    else:
        b.aim("blue", "green 2")
        assert (b.game.defense, b.game.at(GATE)) == ("green", {"blue": 2})
    pair.check()


def test_23_a_table_without_markers_can_only_be_arrived_at():
    pair = Pair(at_a(markers=()), lay("blue", ["green"], markers=("green",) * 4))
    assert pair.a.asking == ("blue", "launch")
    pair.b.enter(1)
    pair.talk()
    pair.a.launch("blue", 1, "green 1")
    pair.talk()
    assert (pair.a.markers, len(pair.b.markers)) == (["red"], 3)


def test_23_five_ships_stay_in_the_game():
    a = Pair(at_a(ships={"blue": homes("blue", 4, 1, warp=2, removed=13)})).a
    a.say("blue", "wormholes.enter", ENTER)
    assert a.prompt.most == 2
    assert Pair(at_a(ships={"blue": homes("blue", 4, 1, removed=15)})).a.asking == ("blue", "launch")


def test_a_jump_needs_an_encounter_card_and_macron_takes_one_ship():
    assert Pair(at_a(hands={"blue": ["quash"]})).a.asking == ("blue", "launch")
    a = Pair(at_a(aliens={"blue": "Macron"})).a
    a.say("blue", "wormholes.enter", ENTER)
    assert a.prompt.most == 1


def test_a_wormhole_at_home_can_be_entered_and_if_called_off_destiny_is_drawn_again():
    pair = Pair(lay("blue", ["blue", "yellow"], markers=("blue", "red")))
    a = pair.a
    a.enter(2, system="blue")
    pair.cut()
    a.link.elapse(30)
    a.until("blue", "launch")
    assert (a.game.defense, a.game.at(GATE), a.prompt.most, a.state.encounters_played) == ("yellow", {}, 4, 1)


def test_will_reaches_only_the_marker_that_destiny_named():
    a = Pair(lay("blue", ["yellow"], aliens={"blue": "Will"})).a
    a.say("blue", "will.defense", ["green"])
    assert a.asking == ("blue", "launch")


def test_the_jumper_may_arrive_at_home_and_dictator_is_kept_to_cards_that_count():
    pair = Pair(b=at_b(ships={"blue": homes("blue", 5, 5, 5, 5)}))
    pair.jump()
    pair.b.say("blue", "wormholes.home", COME_HOME)
    assert (pair.b.game.count("blue", "blue 5"), pair.b.asking) == (3, ("red", "invite"))
    assert "blue" in pair.b.markers
    pair = Pair(b=at_b(aliens={"green": "Dictator"}))
    pair.b.say("green", "dictator.destiny", ["destiny yellow"])
    pair.jump()
    assert set(pair.b.prompt.among) == {"destiny red", "destiny green", "destiny yellow", "destiny wild"}


def test_an_encounter_whose_target_has_gone_starts_again_at_destiny():
    invader = {"green": homes("green", 4, 4, 4, 4, 3, red_2=1)}
    pair = Pair(
        at_a(aliens={"blue": "Will"}, hands={"blue": ["attack 40"]}),
        at_b(draws=["red", "green", "yellow"], ships=invader, markers=("green", "green")),
    )
    b = pair.b
    b.say("red", "own colour", "drive out")
    pair.jump(target="red 2")
    b.say("blue", "will.defense", ["green"])
    b.aim("blue", "red 2")
    b.play(blue="attack 40", green="attack 4")
    b.until("red", "launch")
    assert (b.game.defense, b.game.encounter.number, b.game.at(GATE), b.prompt.most) == ("yellow", 1, {}, 4)


def test_a_win_on_arrival_ends_the_table():
    four = homes("blue", 4, 3, 3, 3, 3, red_1=1, red_2=1, red_3=1, red_4=1)
    pair = Pair(at_a(hands={"blue": ["attack 40"]}), at_b(draws=["yellow", "green"], ships={"blue": four}))
    pair.jump()
    pair.b.play(blue="attack 40", green="attack 4")
    assert (pair.b.state.winners, pair.b.match.pending, pair.a.state.winners) == (["blue"], {}, [])


def test_citadels_fall_when_their_builder_leaves():
    state = at_b(aliens={"blue": "Citadel"})
    state.cards["deck"].remove("attack 30")
    state.cards[board_zone("citadel", "blue 1")] = ["attack 30"]
    pair = Pair(b=state)
    pair.jump()
    assert pair.b.game.zone(DISCARD) == ["attack 30"]


def test_grudges_lapse_when_grudge_leaves():
    pair = Pair(b=at_b("blue", ["yellow", "green"], aliens={"blue": "Grudge"}))
    pair.b.say("blue", "invite", ["red"])
    jump_after_alliances(pair, 2)
    assert pair.b.told("grudge.marked")
    assert "grudge.marked" not in [mark.key for mark in pair.b.state.encounters[0].marks]


@pytest.mark.parametrize(("lender", "after"), [("blue", []), ("green", ["Virus"])])
def test_a_lent_power_leaves_with_its_owner_or_else_waits_with_its_encounter(lender, after):
    hands = {lender: ["attack 4", "flare Philanthropist"]}
    pair = Pair(b=at_b(draws=["yellow", "green"], aliens={lender: "Virus"}, hands=hands, step="start encounter"))
    b = pair.b
    actions = b.until(lender, "EncounterStart").actions
    b.say(lender, "EncounterStart", next(action for action in actions if action.target == "red"))
    b.until("red", "launch")
    assert b.aliens("red") == ["Virus"]
    pair.jump()
    assert (b.aliens("red"), (pair.a if lender == "blue" else b).aliens(lender)) == ([], ["Virus"])
    b.until("red", "invite")
    assert b.aliens("red") == after
