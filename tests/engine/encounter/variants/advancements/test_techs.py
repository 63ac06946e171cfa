"""Each tech card, under both sets of rules where it is in both decks."""

import pytest

from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import asked, discards, each, hand, hand_sizes, heard_of, score, seat, ships, totals, warps
from tests.engine.encounter.variants.advancements.tables import DONE, faces, marker, offered, play, regroup, tech

both = pytest.mark.parametrize("variant", ["tech", "advancements"])


def fired(face, variant, red=None, blue=None, **keys):
    result = regroup(
        (red or seat("A4")) | {"use": [face]}, blue or seat("A4"), variant=variant, pieces=tech(face), **keys
    )
    assert faces(result, "tech") == [] and result.state.used[f"tech:{face}"] == 1
    return result


def completed(face, cost, variant, red=None, *more, pieces=None, **keys):
    red = seat("A4, A20", aboard={"tech 1": cost}, **{"use": ["complete"], **(red or {})})
    pieces = tech(face, face_up=False) | (pieces or {})
    return play(red, *more or [seat("A10")], variant=variant, pieces=pieces, start="regroup", **keys)


@both
def test_coldsleep_ship(variant):
    result = fired("Coldsleep Ship", variant, seat("A4", answers=["green 3", {"coldsleep_ship.ships": 4}]))
    assert ships(result, "red", "green 3") == 4
    stranded = completed("Coldsleep Ship", 9, variant, {"planets": [0] * 5, "answers": ["green 3"]}, stop="destiny")
    assert (stranded.players["red"].ships, faces(stranded, "tech")) == ({"green 3": 9}, [])


@pytest.mark.parametrize(("attack", "stays"), [("A13", 1), ("A14", 0)])
def test_collapsium_hulls(attack, stays):
    blue, unused = seat("A8", use=["Collapsium Hulls"]), ["Collapsium Hulls"] * (not stays)
    result = play(seat(attack, ships=4), blue, variant="tech", pieces=tech("Collapsium Hulls", "blue"), unused=unused)
    assert (ships(result, "blue", "blue 1"), faces(result, "tech", "blue")) == (stays, ["Collapsium Hulls"])


@both
def test_cosmic_field_generator_is_no_artifact(variant):
    red, blue = seat("A4", use=["Cosmic Field Generator"]), seat("A10, card zap", "Virus", use=["card zap"])
    result = play(red, blue, variant=variant, pieces=tech("Cosmic Field Generator"), unused=["card zap"])
    assert totals(result) == (5, 14)


@both
def test_delta_scanners(variant):
    result = fired("Delta Scanners", variant, seat("A4", answers=["A40"]), discard=["A6", "A40", "N"])
    assert hand(result, "red") == ["attack 4", "attack 40"]


@both
def test_energy_cloak_stops_invitations_but_not_a_parasite(variant):
    red, green = seat("A4", use=["Energy Cloak"]), seat("", "Parasite", join="defense")
    result = play(red, seat("A4", invite=[]), green, variant=variant, pieces=tech("Energy Cloak"))
    assert ([prompt.player for prompt in asked(result, "invite")], totals(result)) == (["red"], (5, 9))


@both
def test_enigma_device(variant):
    red, blue = seat("A4, A40", answers=[["A4"]]), seat(", ".join(["N"] * 11))
    result = fired("Enigma Device", variant, red, blue)
    assert hand_sizes(result) == [8] * 4 and discards(result) == ["attack 4"] + ["negotiate"] * 3


@both
@pytest.mark.parametrize(("end", "index"), [("red 1", 0), ("red 5", 5)])
def test_genesis_bomb(variant, end, index):
    red = seat("A4", aboard={"tech 1": 5}, use=["Genesis Bomb"], answers=[end, {"settle": 3}, {"home": "to red 2"}])
    result = regroup(red, seat("A4"), variant=variant, pieces=tech("Genesis Bomb", face_up=False))
    assert [planet for planet, system in result.state.planets.items() if system == "red"].index("red 6") == index
    assert (ships(result, "red", "red 6"), each(result, "home_colonies", "red"), warps(result, "red")) == (3, [6], [0])


@both
def test_gluon_mines(variant):
    def mined(count):
        red, green = seat("A40", ships=2), seat(join="offense", ships=2)
        blue = seat("N", aboard={"tech 1": count}, use=["Gluon Mines"])
        yellow = seat(join="defense", ships=2)
        return play(red, blue, green, yellow, variant=variant, pieces=tech("Gluon Mines", "blue", face_up=False))

    won, lost = mined(4), mined(3)
    assert (won.outcome, warps(won), hand_sizes(won)) == ("defense", [2, 0, 2, 0], [0, 0, 0, 2])
    assert (lost.outcome, sum(warps(lost, "red", "green"))) == ("offense", 3)


@both
def test_infinity_drive_slips_in_an_encounter(variant):
    green = seat("A20, A6", use=["Infinity Drive"])
    keys = {"pieces": tech("Infinity Drive", "green"), "destiny": ["red"], "encounter": {"defense": "blue"}}
    result = play(seat("A4, A4"), seat("A10"), green, variant=variant, encounters=3, stop="destiny", **keys)
    assert [event.player for event in result.events if event.kind == "encounter"] == ["green", "blue"]
    assert each(result, "foreign_colonies", "green") == [1]


@both
def test_lunar_cannon_is_placed_and_fires_for_two_planets(variant):
    placed = completed("Lunar Cannon", 5, variant, {"answers": ["red 2", "red 3"]}, stop="destiny")
    assert (placed.state.pieces["cannon 1"].planet, placed.state.pieces["cannon 1"].note) == ("red 2", "red 3")
    pieces = tech("Lunar Cannon", "blue") | {"cannon 1": {"owner": "blue", "planet": "blue 2", "note": "blue 1"}}
    blue, keys = seat("A4", use=["Lunar Cannon"]), {"variant": variant, "pieces": pieces}
    assert totals(play(seat("A4"), blue, **keys))[1] == 18
    assert totals(play(seat("A4"), blue, encounter={"planet": 3}, unused=["Lunar Cannon"], **keys))[1] == 8


def test_lunar_cannon_moves_on_a_wild_and_outlives_one_of_its_planets():
    pieces = tech("Lunar Cannon") | {"cannon 1": {"owner": "red", "planet": "red 2", "note": "red 1"}}
    red = seat("A4", use=["Lunar Cannon"], answers=["green 5"])
    token = play(red, seat("A4"), pieces=pieces, start="destiny", destiny=["wild"], stop="launch").state.pieces[
        "cannon 1"
    ]
    assert (token.system, token.planet, token.note) == ("green", "green 5", "green 4")
    blue = seat("A4", use=["Omega Missile on red 2"])
    token = regroup(seat("A4"), blue, pieces=pieces | tech("Omega Missile", "blue", 2)).state.pieces["cannon 1"]
    assert (token.planet, token.note) == ("red 1", "")


@both
def test_omega_missile(variant):
    result = fired("Omega Missile", variant, seat("A4", colonies={"blue 3": 1}, answers=["blue 3"]))
    assert "blue 3" not in result.state.planets and warps(result, "blue") == [4]


SHEET_OR_CARD = pytest.mark.parametrize("variant", ["tech", "advancements"], ids=["card", "sheet"])


def equipped(face, owner, variant):
    if variant == "tech":
        return {"variant": variant, "pieces": tech(face, owner)}
    return {"pieces": {f"{owner} {face.lower()}": DONE}, "settings": {"extra_advancements": "on"}}


@SHEET_OR_CARD
def test_plasma_thrusters(variant):
    red = seat("A4", answers=[{"launch": 5}])
    assert totals(play(red, seat("A4"), **equipped("Plasma Thrusters", "red", variant))) == (9, 8)
    blue = seat("A4", use=["Plasma Thrusters"])
    assert totals(play(seat("A4"), blue, **equipped("Plasma Thrusters", "blue", variant))) == (5, 9)


@SHEET_OR_CARD
@pytest.mark.parametrize(("by", "total"), [("one more", 6), ("one less", 4)])
def test_xenon_lasers(variant, by, total):
    use = [f"Xenon Lasers as {by}"]
    result = play(seat("A4", use=use), seat("A4"), **equipped("Xenon Lasers", "red", variant))
    assert totals(result)[0] == total and len(offered(result, "xenon_lasers.adjust")) == 1


def test_precursor_seed_gives_a_power_for_as_long_as_it_lasts():
    keys = {"unused_aliens": ["Miser", "Virus"]}
    assert totals(completed("Precursor Seed", 9, "tech", {"ships": 3}, **keys))[0] == 12
    blue = seat("A10", aboard={"tech 2": 9}, use=["Tech Scrambler"])
    pieces = tech("Tech Scrambler", "blue", 2, face_up=False)
    assert totals(completed("Precursor Seed", 9, "tech", {"ships": 3}, blue, pieces=pieces, **keys))[0] == 7


@both
def test_the_prometheus_is_a_ship_that_adds_three(variant):
    result = completed("The Prometheus", 7, variant, {"answers": [{"launch": "from prometheus 1"}]})
    assert (totals(result)[0], sum(result.players["red"].ships.values())) == (8, 21)
    assert result.state.pieces["prometheus 1"].rides == "warp"
    assert totals(completed("The Prometheus", 7, variant))[0] == 5


def test_the_prometheus_can_carry_the_marker_and_takes_it_along_when_scrambled():
    pieces = tech("The Prometheus") | {"prometheus 1": {"owner": "red", "rides": "red 3"}}
    pieces |= marker("prometheus 1", "flagship")
    red = seat("A4", use=["Flagship as lead"], answers=[{"launch": "from prometheus 1"}])
    assert totals(play(red, seat("A4"), pieces=pieces))[0] == 11
    blue = seat("A4", aboard={"tech 2": 7}, use=["Tech Scrambler"])
    result = regroup(seat("A4"), blue, pieces=pieces | tech("Tech Scrambler", "blue", 2, face_up=False))
    assert (ships(result, "red", "red 3"), result.state.pieces["marker 1"].rides) == (3, "")


@both
@pytest.mark.parametrize(("planets", "sent"), [([4] * 5, 4), ([2, 2, 1, 1, 1], 2), ([1] * 5, 0)])
def test_the_qax(variant, planets, sent):
    red = seat("A4", invite=["green"], use=["The Qax on green"])
    result = play(red, seat("A4"), seat(planets=planets), variant=variant, pieces=tech("The Qax"))
    assert (totals(result)[0], faces(result, "tech", "green")) == (5 + sent, ["The Qax"])


@both
def test_quark_battery(variant):
    red = {"use": ["complete", "Quark Battery as discharge"], "answers": [{"quark_battery.store": "A20"}]}
    result = completed("Quark Battery", 3, variant, red)
    assert (score(result), discards(result)) == (("offense", 21, 14), ["attack 10", "attack 20", "attack 4"])
    stored = completed("Quark Battery", 3, variant, red | {"use": ["complete"]})
    assert stored.state.cards["red's battery"] == ["attack 20"] and not heard_of(stored, "blue", "attack 20")


@both
@pytest.mark.parametrize(("invested", "stopped"), [(2, True), (1, False)])
def test_tech_scrambler_answers_a_tech_that_it_has_the_ships_for(variant, invested, stopped):
    pieces = tech("Vacuum Turbines") | tech("Tech Scrambler", "blue", 2, face_up=False)
    red = seat("A4", use=["Vacuum Turbines"], answers=[{"discard": []}] * (not stopped))
    blue, unused = seat("A4", aboard={"tech 2": invested}, use=["Tech Scrambler as jam"]), ["Tech Scrambler as jam"]
    result = regroup(red, blue, variant=variant, pieces=pieces, unused=unused * (not stopped))
    assert (hand_sizes(result, "red"), faces(result, "tech")) == ([1 if stopped else 5], [])
    assert ("tech:Vacuum Turbines" in result.state.used) != stopped


@both
def test_vacuum_turbines(variant):
    result = fired(
        "Vacuum Turbines", variant, seat("A4", answers=[{"discard": ["A1"]}]), deck=["A1", "A40", "A30", "A20"]
    )
    assert (hand_sizes(result, "red"), discards(result)) == ([4], ["attack 1"])


@both
def test_warpspace_key(variant):
    assert warps(fired("Warpspace Key", variant, seat("A4", warp=7)), "red") == [0]


@both
def test_a_face_down_tech_tells_nobody_what_it_is_or_that_it_is_paid_for(variant):
    def told(face):
        red = seat("A4", aboard={"tech 1": 4})
        result = play(red, seat("A10", "Virus"), variant=variant, pieces=tech(face, face_up=False), start="turn")
        assert not heard_of(result, "blue", face)
        loud = [p for p in result.prompts if any(not (a.secret or a.on_request) for a in getattr(p, "actions", ()))]
        return [event.as_seen_by("blue") for event in result.events], [(p.player, p.why) for p in loud]

    assert told("Cosmic Field Generator") == told("Coldsleep Ship") == told("Genesis Bomb")


@pytest.mark.parametrize(("planets", "cards"), [(5, 20), (4, 17)])
def test_everyone_starts_with_one_of_two_techs(planets, cards):
    match = Match(
        new_state(Options(players=3, planets=planets, aliens=("Virus", "Zombie", "Clone"), variants=("tech",)), 1)
    )
    assert [len(prompt.among) for prompt in match.pending.values()] == [2, 2, 2]
    for colour, prompt in list(match.pending.items()):
        match.answer(colour, prompt.among[1])
    stocks = match.state.stocks
    assert (len(stocks["tech"]), len(stocks["tech discards"]), len(match.state.pieces)) == (cards - 6, 3, 3)


def test_a_lasting_tech_that_is_used_face_down_is_completed_first():
    red = seat("A4", aboard={"tech 1": 4}, invite=["green"], use=["The Qax on green"])
    result = play(red, seat("A4"), pieces=tech("The Qax", face_up=False))
    assert (totals(result)[0], ships(result, "red", "tech 1")) == (9, 0)


def scrambling(number, ships=5):
    pieces = tech("Tech Scrambler", "blue", 9, face_up=False)
    return seat("A10", aboard={"tech 9": ships}, use=[f"Tech Scrambler on tech {number}"]), pieces


def test_what_a_scrambled_tech_sustains_goes_with_it():
    blue, pieces = scrambling(1)
    red = {"answers": [{"quark_battery.store": "A20"}]}
    assert discards(completed("Quark Battery", 3, "tech", red, blue, pieces=pieces, stop="destiny")) == ["attack 20"]
    assert not completed("Lunar Cannon", 5, "tech", None, blue, pieces=pieces, stop="destiny").state.pieces


def test_a_secret_tech_that_is_shown_in_vain_is_discarded():
    assert faces(regroup(seat("A4"), seat("A4"), pieces=tech("Gluon Mines")), "tech") == []


def test_the_animal_does_not_punish_a_defense_that_could_not_invite():
    red, green = seat("A4", invite=["green"], use=["Energy Cloak"]), seat("", "Animal")
    assert warps(play(red, seat("A10"), green, variant="tech", pieces=tech("Energy Cloak")), "blue") == [0]
