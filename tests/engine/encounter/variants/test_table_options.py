import pytest

from engine.core.names import BadInput
from engine.encounter.cards import kind_of, subject_of
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import checked, new_state
from engine.encounter.options import Options
from tests.engine.duel import duel, seat, totals

ALIENS = {name: alien for name, alien in catalog().aliens.items() if not alien.expansion}


def all_but(*kept):
    return tuple(name for name in ALIENS if name not in kept)


def set_up(options, seed=1, pick=0):
    """Play the setup alone. Returns the match, and the aliens that each player was offered."""
    match = Match(new_state(options, seed), before_step=lambda state: state.encounters[-1].step != "start turn")
    offered = {}
    while match.pending:
        prompt = next(iter(match.pending.values()))
        if prompt.why == "alien":
            offered[prompt.player] = prompt.among
        match.answer(prompt.player, prompt.among[pick] if prompt.why == "alien" else prompt.first_legal())
    return match, offered


def flares(match):
    return [subject_of(card) for pile in match.state.cards.values() for card in pile if kind_of(card) == "flare"]


def seated(match):
    return [player.first_alien for player in match.state.players.values()]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_deck_has_every_dealt_flare_and_others_up_to_ten(players):
    match, offered = set_up(Options(players=players))
    dealt = {alien for pair in offered.values() for alien in pair}
    assert len(dealt) == 2 * players
    assert len(set(flares(match))) == 10
    assert dealt <= set(flares(match))


def test_the_cards_do_not_depend_on_the_picks():
    options = Options(banned=("Miser",))
    assert set_up(options, pick=0)[0].state.cards == set_up(options, pick=1)[0].state.cards


def test_banned_aliens_and_other_alert_levels_are_neither_dealt_nor_drawn_nor_in_the_deck():
    match, _ = set_up(Options(players=5, banned=("virus", "VOID"), alerts=("Red",)))
    met = {*flares(match), *seated(match), *match.state.unused_aliens}
    assert met == {name for name, alien in ALIENS.items() if alien.alert == "red"} - {"Virus", "Void"}


def test_a_named_alien_may_be_of_any_alert_level():
    match, _ = set_up(Options(aliens=("Virus",), alerts=("green",)))
    assert (seated(match)[0], "Virus" in flares(match)) == ("Virus", True)


def test_as_many_aliens_as_players_are_enough():
    match, _ = set_up(Options(players=3, banned=all_but("Will", "Void", "Mite")))
    assert sorted(seated(match)) == ["Mite", "Void", "Will"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (Options(banned=all_but("Will", "Void")), "too few aliens are left.* 2 for 4 players"),
        (Options(players=3, banned=all_but("Will", "Gambler", "Sorcerer")), "2 for 3 players"),
        (Options(alerts=()), "0 for 4 players"),
        (Options(alerts=("red",), variants=("first game",)), "too few aliens"),
        (Options(alerts=("blue",)), "no alert level called 'blue'"),
        (Options(banned=("Zombi",)), "did you mean 'Zombie'"),
        (Options(aliens=("Virus",), banned=("virus",)), "Virus is both given to a player and banned"),
        (Options(variants=("hiden powers",)), "did you mean 'hidden powers'"),
    ],
)
def test_impossible_options_are_refused_with_the_cause(options, message):
    with pytest.raises(BadInput, match=message):
        checked(options)


def test_four_planets_need_four_colonies_and_two_homes():
    red = seat("A10", "Virus", planets=[4, 4, 0, 0], colonies={f"green {n}": 1 for n in (1, 2, 3)}, ships=2)
    result = duel(red, seat("A12", planets=[4] * 4), seat(planets=[4] * 4), planets=4)
    assert (totals(result), result.winners) == ((20, 16), ["red"])


def test_first_game_has_green_aliens_and_no_flares():
    match, _ = set_up(Options(players=5, variants=("First-Game",)))
    assert {ALIENS[name].alert for name in seated(match) + match.state.unused_aliens} == {"green"}
    assert flares(match) == []


def test_free_choice_offers_every_alien_that_is_left():
    match, offered = set_up(Options(variants=("free choice",), banned=("Void",)))
    assert [len(among) for among in offered.values()] == [len(ALIENS) - taken for taken in (1, 2, 3, 4)]
    assert len(set(seated(match))) == 4
    assert set(seated(match)) <= set(flares(match))
    assert len(flares(match)) == 10


def test_free_choice_keeps_gambler_and_sorcerer_apart():
    _, offered = set_up(Options(aliens=("Gambler",), variants=("free choice",)))
    assert len(offered) == 3
    assert not any("Sorcerer" in among for among in offered.values())


def test_a_secret_free_choice_shares_the_aliens_out_and_names_no_pick():
    match, offered = set_up(
        Options(variants=("free choice", "hidden powers"), banned=("Gambler", "Miser", "Tick-Tock"))
    )
    assert sorted(alien for among in offered.values() for alien in among) == list(
        all_but("Gambler", "Miser", "Tick-Tock")
    )
    assert not any(event.text in ALIENS for event in match.take_events())
