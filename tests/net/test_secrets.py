"""An audit of every byte that each guest receives, against what the rules have let that seat see."""

import re

import msgpack
import pytest

from engine.encounter.cards import DECK, HIDDEN, cosmic_deck
from engine.encounter.catalog import catalog
from engine.encounter.events import CARDS, Event
from engine.encounter.options import Options
from engine.encounter.view import may_look
from tests.net.wired import Wired

SEED = 0x1234_5678_9ABC_DEF0
CARD_NAMES = {*cosmic_deck(), *(f"flare {alien}" for alien in catalog().aliens)}
SPOKEN = {"offer", "claim", "counts_as"}
"""Fields that may name a card without anyone holding it."""


def leaves(value, skipping=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield key
            if key not in skipping:
                yield from leaves(inner, skipping)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, skipping)
    else:
        yield value


def shown_to(seat, event):
    """Only where a card lies decides a draw, whatever the event says of itself."""
    drawn = event.kind == CARDS and event.source == DECK
    seen = may_look(seat, event.target) if drawn else event.seen_by is None or seat in event.seen_by
    slots = event.encounter.slots.values() if event.encounter else ()
    return {*(event.cards if seen else ()), *(slot.card for slot in slots if slot.face_up or seat in slot.known_to)}


def audit(wired, member):
    seat, log = member.me.seat, iter(wired.host.game.log)
    known = set()
    for _, payload in member.received:
        message = msgpack.unpackb(payload)
        assert not {SEED, str(SEED), "seed", "shuffler"} & set(leaves(message))
        for _ in message.get("events", ()):
            known |= shown_to(seat, next(log))
        question = message.get("standing", {}).pop("question", None)
        if question:
            assert question["prompt"]["player"] == seat
            if not question["prompt"].get("cause"):  # An effect may offer its player cards from elsewhere.
                message["question"] = question
        assert CARD_NAMES & set(leaves(message, SPOKEN)) <= known, message
    for zone, cards in member.table().view.cards.items():
        assert may_look(seat, zone) or set(cards) == {HIDDEN}
    assert known and next(log, None) is None


def played(options, seed):
    wired = Wired(options=options, seed=seed, fast=True)
    for name in ("Ann", "Bob", "Cy"):
        wired.join(name, eager=True)
    wired.join("Fan", watch=True)
    wired.start()
    wired.play()
    return wired


@pytest.mark.parametrize("aliens", [(), ("Mind", "Miser", "Chosen"), ("Gambler", "Oracle", "Sorcerer", "Trader")])
def test_no_guest_receives_a_card_that_it_has_not_been_shown_or_the_seed(aliens):
    wired = played(Options(players=4, aliens=aliens), SEED)
    for member in wired.members:
        audit(wired, member)


def test_the_audit_notices_a_leak(monkeypatch):
    monkeypatch.setattr(Event, "as_seen_by", lambda event, seat: event)
    wired = played(Options(players=3), SEED)
    with pytest.raises(AssertionError):
        audit(wired, wired.members[0])


def test_hidden_aliens_are_not_named_in_the_lobby_or_at_the_start():
    wired = Wired(options=Options(players=3, aliens=("Virus", "Zombie", "Clone"), variants=("hidden powers",)))
    ann, bob = wired.join("Ann"), wired.join("Bob")
    wired.start()
    words = [set(leaves([msgpack.unpackb(payload) for _, payload in member.received])) for member in (ann, bob)]
    assert [heard & {"Virus", "Zombie", "Clone"} for heard in words] == [{"Virus"}, {"Zombie"}]


@pytest.mark.parametrize("moons", ["moons", "classic moons"])
def test_a_guest_hears_of_no_moon_or_tech_but_its_own(moons):
    wired = Wired(options=Options(players=3, aliens=("Virus", "Zombie", "Clone"), variants=(moons, "tech")), fast=True)
    members = wired.join("Ann", eager=True), wired.join("Bob", eager=True), wired.join("Fan", watch=True)
    wired.start()
    while not wired.table.match.state.encounters_played:
        for member in members:
            if member.question:
                member.answer(member.question.prompt.first_legal())
        wired.step()
    wired.step()
    pieces = wired.table.match.state.pieces.values()
    for member in members:
        heard = " ".join(map(ascii, leaves([msgpack.unpackb(payload) for _, payload in member.received])))
        known = [piece for piece in pieces if re.search(f"['\":]{re.escape(piece.face)}['\"@]", heard)]
        assert known == [piece for piece in pieces if member.me.seat in (piece.system or piece.owner,)]
    assert len(pieces) == 9


def test_a_table_without_a_chosen_seed_has_one_too_long_to_search_for():
    wired = Wired(seed=None)
    wired.start()
    assert wired.table.plan.seed > 2**64
