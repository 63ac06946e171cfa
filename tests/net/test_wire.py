import contextlib

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from client.net import wire
from client.net.guards import Allowance, Guesses
from client.net.messages import Answer, AnyPrompt, Hello, Message, News, Request, Say, Seen
from client.net.wire import FROM_GUEST, BadMessage, decode
from engine.core.prompts import Prompt
from engine.encounter.catalog import catalog
from engine.encounter.variants.wormholes.variant import AskLink
from tests.net.wired import seated

KINDS = Request | Hello
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary()
values = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=8), inner), max_leaves=8
)
quick = settings(deadline=None, max_examples=150, database=None)


def decoded_or_refused(payload, kinds=KINDS, limits=FROM_GUEST):
    with contextlib.suppress(BadMessage):
        assert isinstance(decode(payload, kinds, limits), Message)


@quick
@given(st.binary(max_size=200))
def test_any_bytes_give_a_message_or_a_refusal(payload):
    decoded_or_refused(payload)


@quick
@given(st.sampled_from(KINDS.__args__), st.data())
def test_any_values_in_the_right_fields_give_a_message_or_a_refusal(kind, data):
    fields = {name: data.draw(values) for name in kind.__struct_fields__}
    decoded_or_refused(msgpack.packb({"type": kind.__name__, **fields}))


def test_a_guest_survives_any_damage_to_real_news():
    wired, ann, *_ = seated(fast=True)
    wired.start()
    wired.play(until=lambda: len(ann.received) > 30)

    @quick
    @given(st.sampled_from([payload for _, payload in ann.received]), st.integers(0), st.binary(max_size=3))
    def damage(payload, at, noise):
        at %= len(payload)
        decoded_or_refused(payload[:at] + noise + payload[at + len(noise) :], News, wire.FROM_HOST)

    damage()


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (b"", "malformed"),
        (b"\xc1", "not MessagePack"),
        (b"\x91" * 9 + b"\0", "nested more than 8"),
        (b"\x91" * 8000, "nested more than 8"),
        (b"\xdd\x05\xf5\xe1\x00", "max_array_len"),
        (msgpack.packb(msgpack.ExtType(1, b"x")), "max_ext_len"),
        (msgpack.packb({"type": "Roll"}), "Roll"),
        (msgpack.packb({"type": "Seen", "count": True}), "count"),
        (msgpack.packb({"type": "Seen", "count": 1, "seat": "red"}), "unknown field"),
        (msgpack.packb({"type": "Say", "text": "x" * 1001}), "length"),
        (wire.encode(Seen(1)) + b"more", "extra data"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(payload, cause):
    with pytest.raises(BadMessage, match=cause):
        decode(payload, KINDS, FROM_GUEST)


@pytest.mark.parametrize(
    "message", [Hello(bytes(32), "Zoë"), Say("你好", to="red"), Answer("a", 3, {"moves": [["x"]]})]
)
def test_a_message_arrives_as_it_was_sent(message):
    assert decode(wire.encode(message), KINDS, FROM_GUEST) == message


def test_every_kind_of_prompt_can_cross_the_wire():
    def leaves(kind):
        below = [sub for sub in kind.__subclasses__() if sub.__module__.startswith("engine")]
        return {leaf for sub in below for leaf in leaves(sub)} or {kind}

    catalog()
    assert leaves(Prompt) - {AskLink} == set(AnyPrompt.__args__)  # That one is put to the link, and never to a seat.


def test_an_allowance_refills_only_up_to_its_burst():
    now = [0]
    allowance = Allowance(2, 5, lambda: now[0])
    for now[0], allowed in ((0, 5), (1, 2), (100, 5)):
        assert sum(allowance.spend() for _ in range(20)) == allowed


def test_wrong_guesses_slow_only_their_own_address_and_are_forgiven():
    now, waits = [0], []
    guesses = Guesses(lambda: now[0])
    for _ in range(6):
        guesses.was_wrong("a")
        waits.append(guesses.wait("a"))
    assert (waits, guesses.wait("b")) == ([0.5, 1, 2, 4, 6, 6], 0)
    now[0] = 100
    guesses.was_wrong("a")
    assert guesses.wait("a") == 0.5
