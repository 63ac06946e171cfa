from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from client.ui.art import images
from client.ui.controls import LEAST_REACH
from client.ui.table import seating
from client.ui.table.layout import BOARD, HAND, STACK_SIZE, Layout, centred, hand_positions
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.piece import WARP_WORLD, Piece
from engine.encounter.places import COLOURS
from tests.ui.table.crowds import crowd, empty_view, move_planets


@pytest.mark.parametrize("planets", [4, 5])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_planets_fleets_and_stacks_keep_clear_of_each_other(players, planets):
    state = new_state(Options(players=players, planets=planets), 0)
    colours = list(state.players)
    layout = Layout(state.planets, "blue")
    discs = [layout.disc(place, "red", "green") for place in (*state.planets, "gate", "guard")]
    assert all(a.centre.distance_to(b.centre) > a.radius + b.radius + 10 for a, b in combinations(discs, 2))
    places = (*state.planets, "warp", "removed")
    sizes = {True: seating.UPRIGHT_SIZE, False: STACK_SIZE}
    stacks = [
        centred(layout.stack(p, c, colours, "red", "green"), sizes[layout.upright(p, c, colours)])
        for p in places
        for c in colours
    ]
    assert all(BOARD.inflate(0, 16).contains(stack) for stack in stacks)
    assert not any(a.collidepoint(b.center) for a, b in combinations(stacks, 2))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(3, 5), st.integers(0, 2**32), st.booleans(), st.booleans(), st.integers(0, 3))
def test_with_everything_on_each_thing_has_a_hit_area_of_its_own(players, seed, classic, huddle, moved):
    view, rng = empty_view(players), Random(seed)
    layout = Layout(view.planets, rng.choice(list(view.players)))
    move_planets(view, rng, moved)
    view.ships["red"]["removed"] = 1
    pieces = set(crowd(view, rng, classic, huddle).pieces)
    for planet in list(view.planets)[: seed % 3]:
        view.pieces[f"{WARP_WORLD} {planet}"] = Piece(f"{WARP_WORLD} {planet}", WARP_WORLD, planet=planet)
    layout.follow(view)
    assert pieces < set(layout.berths) and list(layout.planets) == list(view.planets)
    hit_areas = [area for berth in layout.berths.values() for area in (berth.body, berth.crew) if area]
    assert all(min(area.size) >= LEAST_REACH and BOARD.contains(area) for area in hit_areas)
    things = [berth.areas for berth in layout.berths.values()]
    things += [seating.ground_of(disc, players) for disc in layout.planets.values()]
    things += [[centred(plate, seating.PLATE_SIZE)] for plate in layout.plates.values()]
    things.append([layout.far_panel, *(layout.disc(fleet, "red", "blue").rect for fleet in ("gate", "guard"))])
    # Stacks are drawn smaller than their hit areas, so those of neighbouring planets may share a few pixels.
    slack = [0] * len(layout.berths) + [-6] * (len(things) - len(layout.berths))
    for (first, give), (second, _) in combinations(zip(things, slack, strict=True), 2):
        assert [area for area in first if area.inflate(give * 2, give * 2).collidelist(second) >= 0] == []


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_moon_stays_in_its_place_while_dreadnaughts_come_and_go(players, classic):
    berths = []
    for huddle in (False, True):
        view = crowd(empty_view(players), Random(1), classic)
        for id in [id for id in view.pieces if huddle and id.startswith("dreadnaught")]:
            view.pieces[id] = replace(view.pieces[id], system="blue")
        layout = Layout(view.planets, "red")
        layout.follow(view)
        moons = [piece for piece in view.pieces.values() if piece.kind == "moon"]
        berths.append([layout.berths[moon.id] for moon in moons])
        for moon in moons * (not classic):
            at = layout.body(moon.id).centre
            assert min(layout.planets, key=lambda place: layout.planets[place].centre.distance_to(at)) == moon.planet
    assert berths[0] == berths[1]


def nearest_planets(layout, place):
    at = layout.body(place).centre
    return sorted(layout.planets, key=lambda planet: layout.planets[planet].centre.distance_to(at))


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("system", COLOURS)
def test_in_a_busy_system_each_piece_is_named_and_nearest_to_its_own_planets(system, classic):
    view = crowd(empty_view(5), Random(2), classic)
    view.pieces = {id: piece for id, piece in view.pieces.items() if piece.kind not in ("city", "token")}
    view.pieces["macroscope"] = replace(view.pieces["macroscope"], system=system)
    view.encounter = replace(view.encounter, link=replace(view.encounter.link, markers=COLOURS))
    layout = Layout(view.planets, "red")
    layout.follow(view)
    for place, fixture in layout.fixtures.items():
        assert layout.systems[nearest_planets(layout, place)[0]] == fixture.system, place
        assert layout.berths[place].label or fixture.kind not in ("moon", "macroscope", "wormhole"), place


@pytest.mark.parametrize("system", COLOURS)
def test_a_cannon_lies_between_the_planets_that_it_covers(system):
    view = empty_view(5)
    layout = Layout(view.planets, "red")
    for pair in pairwise(f"{system} {number}" for number in range(1, 6)):
        view.pieces = {"cannon 1": Piece("cannon 1", "cannon", system=system, planet=pair[0], note=pair[1])}
        layout.follow(view)
        assert set(nearest_planets(layout, "cannon 1")[:2]) == set(pair)


def stacks_as_drawn(layout, place, visitors):
    here = [layout.systems[place], *[colour for colour in COLOURS if colour != layout.systems[place]][:visitors]]
    return [seating.as_drawn(layout.stack(place, c, here, "", ""), layout.upright(place, c, here)) for c in here]


@pytest.mark.parametrize("visitors", [1, 2, 3, 4])
def test_visitors_leave_the_face_of_a_planet_in_sight(visitors):
    layout = Layout(empty_view(5).planets, "red")
    for place, disc in layout.planets.items():
        assert centred(disc.centre, (56, 24)).collidelist(stacks_as_drawn(layout, place, visitors)) < 0


@pytest.mark.parametrize("visitors", [2, 3, 4])
@pytest.mark.parametrize("planets", [4, 5, 6, 7])
def test_no_stack_as_drawn_touches_another_or_a_button_and_no_numeral_touches_rings(planets, visitors):
    layout = Layout({f"{colour} {n + 1}": colour for colour in COLOURS for n in range(planets)}, "red")
    stacks = [stack for place in layout.planets for stack in stacks_as_drawn(layout, place, visitors)]
    assert all(len(stack.collidelistall([*stacks, *seating.BAR_TABS])) == 1 for stack in stacks)
    numerals = [seating.numeral_room(disc).inflate(-2, -2) for disc in layout.planets.values()]
    assert all(seating.rings_of(layout.planets[place]).collidelist(numerals) < 0 for place in seating.RINGED)


def test_the_planets_that_are_given_room_for_rings_are_those_that_have_them():
    pictures = {f"{colour} {n + 1}": images.load(f"planets/{colour}-{n}.webp") for colour in COLOURS for n in range(5)}
    assert {place for place, picture in pictures.items() if picture.width > picture.height} == set(seating.RINGED)


def test_the_players_sit_clockwise_from_the_bottom():
    layout = Layout(new_state(Options(players=4), 0).planets, "green")
    assert layout.plate("yellow").x < layout.plate("red").x < layout.plate("blue").x


@pytest.mark.parametrize("count", [1, 8, 9, 40])
def test_any_hand_fits_the_dock(count):
    assert all(HAND.left <= at.x - 63 and at.x + 63 <= HAND.right for at in hand_positions(count))


@pytest.mark.parametrize("system", ["blue", "green", "yellow", "purple"])
def test_a_dreadnaught_that_arrives_takes_the_berth_that_was_offered_and_displaces_nobody(system):
    view = empty_view(5)
    layout = Layout(view.planets, "red")
    for number, colour in enumerate(("red", system), 1):
        view.pieces[f"dreadnaught {number}"] = Piece(f"dreadnaught {number}", "dreadnaught", system=colour)
    layout.follow(view)
    resident, offered = layout.berths["dreadnaught 2"], layout.berth_in(system, "dreadnaught 1")
    view.pieces["dreadnaught 1"] = replace(view.pieces["dreadnaught 1"], system=system)
    layout.follow(view)
    assert layout.berths["dreadnaught 2"] == resident and layout.berths["dreadnaught 1"].body.colliderect(offered)
