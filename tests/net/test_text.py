import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from client.net.api import DEFAULT_PORT, LONGEST_CHAT
from client.net.text import clean_name, clean_text, code_secret, new_code, split_address
from engine.core.names import BadInput


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in ("Zoë", "Дмитрий", "李小龙", "<b>Al</b>")),
        ("Zoe\u0308", "Zoë"),
        ("A\0n\u200bn\u202e\ud800", "Ann"),
        ("\u200b\ufe0f\u034f\u3164", "Guest"),
        ("!!!", "Guest"),
        ("  two\n\twords ", "two words"),
        ("pygame-gui.OK", "pygame-gui OK"),
        ("x" * 5000, "x" * 14),
        ("You", "You 2"),
        ("b-o-b", "b-o-b 2"),
    ],
    ids=range(13),
)
def test_names_are_cleaned(typed, name):
    assert clean_name(typed, taken=["Bob"]) == name


@settings(deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=()), max_size=300))
def test_cleaned_text_is_one_short_visible_line(text):
    cleaned = clean_text(text)
    assert len(cleaned.encode().decode()) <= LONGEST_CHAT
    assert not any(unicodedata.category(c)[0] == "C" for c in cleaned)
    assert not any(unicodedata.category(word[0])[0] == "M" for word in cleaned.split())


def test_a_code_matches_whatever_its_case_and_spacing():
    code = new_code()
    assert code_secret(code) == code_secret(f" {code.lower().replace('-', ' ')}") != code_secret(new_code())


@pytest.mark.parametrize("code", ["", " - ", "x" * 65, "a\ud800"], ids=range(4))
def test_what_cannot_be_a_code_is_refused(code):
    with pytest.raises(BadInput, match="join code"):
        code_secret(code)


def test_addresses():
    assert split_address(" 192.168.1.20:99 ") == ("192.168.1.20", 99)
    assert split_address("anns-laptop.local") == ("anns-laptop.local", DEFAULT_PORT)
    assert split_address("[::1]:5") == ("::1", 5)


@pytest.mark.parametrize("address", ["", ":80", "a:", "a:0", "a:70000", "a:b", "a..b", "a b", "x" * 70, "a\0", "[..]"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(BadInput):
        split_address(address)
