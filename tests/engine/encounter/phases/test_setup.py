from collections import Counter

import pytest

from engine.encounter.cards import DECK, DESTINY, cosmic_deck, flare, kind_of, of_kind, value_of
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options


def test_the_cosmic_deck_is_exact():
    deck = cosmic_deck()
    assert Counter(map(kind_of, deck)) == {
        "attack": 39,
        "negotiate": 15,
        "morph": 1,
        "reinforcement": 6,
        "artifact": 11,
    }
    singles = dict.fromkeys((0, 1, 5, 7, 9, 11, 13, 15, 23, 30, 40), 1)
    assert Counter(map(value_of, of_kind(deck, "attack"))) == singles | {4: 4, 6: 7, 8: 7, 10: 4, 12: 2, 14: 2, 20: 2}
    assert sorted(map(value_of, of_kind(deck, "reinforcement"))) == [2, 2, 3, 3, 3, 5]
    singles = dict.fromkeys(("emotion control", "force field", "ionic gas", "plague", "quash"), 1)
    assert Counter(of_kind(deck, "artifact")) == singles | {"card zap": 2, "cosmic zap": 2, "mobius tubes": 2}


@pytest.mark.parametrize(("players", "destinies"), [(3, 14), (4, 17), (5, 20)])
def test_the_table_is_laid(players, destinies):
    state = new_state(Options(players=players), seed=players)
    match = Match(state, before_step=lambda now: now.encounters[-1].step == "choose aliens")
    offered = {colour: prompt.among for colour, prompt in match.pending.items()}
    dealt = {alien for pair in offered.values() for alien in pair}
    assert len(dealt) == 2 * players
    for colour, pair in offered.items():
        assert not any(player.sheets for player in state.players.values())  # Nobody's pick shows until all have picked.
        match.answer(colour, pair[1])
    cards = [card for zone, pile in state.cards.items() if zone != DESTINY for card in pile]
    flares = set(of_kind(cards, "flare"))
    assert (len(cards), len(flares), len(state.cards[DECK])) == (82, 10, 82 - 8 * players)
    assert flares >= set(map(flare, dealt))
    assert (len(state.cards[DESTINY]), state.cards[DESTINY].count("destiny wild")) == (destinies, 2)
    for colour, player in state.players.items():
        assert ([sheet.alien for sheet in player.sheets], len(match.game.hand(colour))) == (offered[colour][1:], 8)
        assert state.ships[colour] == {f"{colour} {number}": 4 for number in range(1, 6)}


def test_anyone_may_go_first():
    assert len({new_state(Options(players=5), seed).encounters[0].offense for seed in range(30)}) == 5
