"""What people type: names, chat, join codes and addresses."""

import re
import secrets
import unicodedata
from collections.abc import Iterable
from itertools import count

from client import logs
from client.net.api import DEFAULT_PORT, LONGEST_CHAT
from client.settings import LONGEST_NAME
from engine.core.names import BadInput, plain

LONGEST_CODE = 64
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_MOST_MARKS = 2
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
"""Letters and marks that draw nothing."""
_TRANSLATED = re.compile(r"pygame-gui\.", re.IGNORECASE)
"""The widgets replace text that starts so."""


def clean_text(text: str, longest: int = LONGEST_CHAT) -> str:
    """One line of visible characters. Markup is left as it is, to be drawn as text."""
    kept: list[str] = []
    marks = _MOST_MARKS
    for character in unicodedata.normalize("NFC", _BLANK.sub("", text[: 5 * longest])):
        category = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
            marks = _MOST_MARKS  # A mark with no letter under it has no width.
        elif category != "C":
            marks = marks + 1 if category == "M" else 0
            kept += character * (marks <= _MOST_MARKS)
    return _TRANSLATED.sub("pygame-gui ", " ".join("".join(kept).split()))[:longest].strip()


def clean_name(name: str, taken: Iterable[str] = ()) -> str:
    """A name with a letter or digit in it, which cannot be mistaken for one that is taken or for "You"."""
    name = clean_text(name, LONGEST_NAME)
    name = name if plain(name) else "Guest"
    used = {"you", *map(plain, taken)}
    numbered = (name if n == 1 else f"{name[: LONGEST_NAME - 3].strip()} {n}" for n in count(1))
    return next(choice for choice in numbered if plain(choice) not in used)


def new_code() -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(3)) for _ in range(2))


def written_code(typed: str) -> str:
    """A code of the kind that tables make up, as its host sees it. Any other stays as it was typed."""
    letters = plain(typed).upper()
    return f"{letters[:3]}-{letters[3:]}" if re.fullmatch(f"[{_CODE_LETTERS}]{{6}}", letters) else typed


def code_secret(code: str) -> bytes:
    """Case, spaces and hyphens do not count. Raises BadInput for what cannot be a code."""
    if len(code) > LONGEST_CODE or not plain(code) or not code.isprintable():
        raise BadInput(f"a join code has 1 to {LONGEST_CODE} characters, with a letter or digit among them")
    logs.keep_secret(code)
    return plain(code).encode()


def split_address(address: str) -> tuple[str, int]:
    found = re.fullmatch(
        r"(?:\[([\da-f:]{2,39}(?:%\w{1,16})?)\]|((?:[\w-]{1,63}\.?){1,16}+))(?::(\d{1,9}))?",
        address.strip(),
        re.A | re.I,
    )
    if not found or any(len(label) > 63 for label in (found[2] or "").split(".")):
        raise BadInput(f"{address[:60]!r} is not an address such as 192.168.1.20:{DEFAULT_PORT}")
    port = int(found[3] or DEFAULT_PORT)
    if not 0 < port < 65536:
        raise BadInput(f"a port is from 1 to 65535, not {port}")
    return found[1] or found[2], port


def join_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
