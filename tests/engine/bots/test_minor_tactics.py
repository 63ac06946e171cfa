import pytest

from tests.engine.bots.asked import FOUR_COLONIES, choice
from tests.engine.duel import seat


def part_played(*seats, moment="Reinforcing", by="red", **keys):
    action = choice(by, moment, *seats, **keys)
    return action and (action.part, action.target)


def test_vox_raises_its_own_card_only_if_that_wins():
    assert part_played(seat("A4", "Vox"), seat("A6")) == ("vox.turn_it_up", "offense")
    assert part_played(seat("A4", "Vox"), seat("A30")) is None


def test_porcupine_sheds_just_enough_of_its_worst_cards():
    red, script = seat("A6, A0, A1, A40", "Porcupine"), {"red Reinforcing": "porcupine.bristle"}
    assert choice("red", "porcupine.quills", red, seat("A4"), script=script) == ["attack 0", "attack 1"]


def test_poison_strikes_from_behind():
    assert part_played(seat("A6", "Poison"), seat("A8")) == ("poison.strike", "")


def test_mirage_picks_its_largest_colony():
    assert choice("red", "mirage.colony", seat("A6", "Mirage", planets=[2, 2, 9, 2, 2]), seat("A8")) == "red 3"


def test_bully_takes_foreign_colonies_first():
    blue, script = seat("A4", stack=2, colonies={"green 1": 1, "green 2": 1}), {"red OutcomeKnown": "bully.pick_on"}
    assert choice("red", "bully.ships", seat("A20", "Bully"), blue, script=script).ships == {"green 1": 1, "green 2": 1}


def test_pirate_keeps_a_ship_to_land():
    script = {"red launch": 3, "red ShipLoss": "pirate.take_prisoners"}
    assert choice("red", "pirate.capture", seat("A20", "Pirate"), seat("A4"), script=script) == 2


@pytest.mark.parametrize(("colonies", "said"), [({}, "grant the colony"), (FOUR_COLONIES, "lose two ships")])
def test_a_bully_is_never_handed_the_game(colonies, said):
    red, blue = seat("A4, flare Bully", colonies=colonies), seat("N", warp=10, planets=[2, 2, 2, 2, 2])
    script = {"red Reinforcing": "bully.shake_down"}
    assert choice("blue", "bully.demand", red, blue, seat(), seat(), script=script) == said


def test_lightning_stops_only_a_player_who_is_about_to_win():
    def stops(colonies):
        seats = seat("A4", colonies=colonies), seat("A8"), seat(alien="Lightning", tokens=2), seat()
        return part_played(*seats, moment="Regrouping", by="green", encounter={"start": "regroup", "number": 2})

    assert (stops({}), stops(FOUR_COLONIES)) == (None, ("lightning.cut_short", ""))


def test_a_force_field_is_weighed_against_a_lunatics_other_fleet():
    red, script = seat("A4", "Lunatic"), {"red AlliancesFormed": "lunatic.fight_myself"}
    assert part_played(red, seat("A8, force field"), moment="AlliancesFormed", by="blue", script=script) is None
