"""Reads assets/wording. A key that is not there never stops a game: it is noted, and something readable stands in."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.encounter.cards import Card, kind_of, subject_of, value_of
from engine.encounter.catalog import catalog

T = TypeVar("T")

MISSING: set[str] = set()
"""Each key, blank or file that was wanted and not found."""


class ActionEntry(Struct, forbid_unknown_fields=True):
    label: str
    does: str
    ahead: str = ""
    """Its label in a piece's menu, if asking for it ahead of its moment needs other words."""
    costly: bool = False
    """It costs its player ships, cards or tokens, or risks them, so Enter never takes it."""


class PromptEntry(Struct, forbid_unknown_fields=True):
    title: str
    hint: str = ""
    confirm: str = ""
    decline: str = ""
    from_most: bool = False
    """For a number that is pure gain: it starts at its highest, so that a hasty Enter forgoes nothing."""
    from_hand: bool = False
    """For an effect's cards that are the hand's. Others lie in a tray, since they may only look the same."""


class MarkEntry(Struct, forbid_unknown_fields=True):
    label: str
    text: str
    verdict: str = ""
    """For a mark that decides who wins: how the log explains the outcome."""
    veil: Literal["", "hand", "table"] = ""
    """What the window hides, while the mark lasts, from everyone but its player."""


class ExtraEntry(Struct, forbid_unknown_fields=True):
    label: str


class TermEntry(Struct, forbid_unknown_fields=True):
    title: str
    text: str
    subtitle: str = ""
    only_with: dict[str, str] = {}
    """For a setting: the choices without which it does nothing."""


class CardText(Struct, forbid_unknown_fields=True):
    title: str
    short: str
    text: str
    when: str = ""
    """Who may play it, and in which phase."""
    for_all: bool = False
    """For a piece's face: it changes the rules for everyone, so the board keeps it on show."""


class Tables(Struct, kw_only=True):
    """What any file may add to."""

    actions: dict[str, ActionEntry] = {}
    prompts: dict[str, PromptEntry] = {}
    options: dict[str, str] = {}
    log: dict[str, str] = {}
    marks: dict[str, MarkEntry] = {}
    extras: dict[str, ExtraEntry] = {}
    faces: dict[str, CardText] = {}
    """By the face's key, such as "moon:Hulk Out"."""
    phrases: dict[str, str] = {}
    cards: dict[str, CardText] = {}
    phase: dict[str, TermEntry] = {}
    terms: dict[str, TermEntry] = {}


class AlienText(Tables, kw_only=True):
    name: str
    tagline: str = ""
    summary: str = ""
    role: str = ""
    phases: str = ""
    optional: bool = False
    power: str = ""
    wild: str = ""
    super: str = ""
    wild_short: str = ""
    super_short: str = ""
    alert: str = "green"


class VariantText(Tables, kw_only=True):
    name: str
    text: str = ""


class Book(Struct):
    tables: Tables
    """Every file's tables in one. Here an action's key is its effect's whole `part`."""
    aliens: dict[str, AlienText]
    variants: dict[str, VariantText]


F = TypeVar("F", bound=Tables)


def slug(name: str) -> str:
    return name.lower().replace("-", "_").replace(" ", "_")


def read_folder(folder: Traversable, kind: type[F]) -> Iterator[tuple[str, F]]:
    """Each file's name and content. A file that cannot be read is noted and left out."""
    for file in sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            try:
                yield file.name.removesuffix(".toml"), msgspec.convert(tomllib.loads(file.read_text("utf-8")), kind)
            except (tomllib.TOMLDecodeError, msgspec.ValidationError) as problem:
                MISSING.add(f"file {file.name}: {problem}")


@cache
def book() -> Book:
    root = files("assets").joinpath("wording")
    aliens = dict(read_folder(root.joinpath("aliens"), AlienText))
    variants = dict(read_folder(root.joinpath("variants"), VariantText))
    merged = Tables()
    # The base game goes last, so that no alien can reword it.
    for name, tables in (*aliens.items(), *variants.items(), *read_folder(root, Tables)):
        for table in Tables.__struct_fields__:
            entries = getattr(tables, table)
            if table == "actions":
                entries = {key if "." in key else f"{name}.{key}": entry for key, entry in entries.items()}
            getattr(merged, table).update(entries)
    return Book(merged, aliens, variants)


def look_up(table: Mapping[str, T], what: str, *keys: str) -> T | None:
    """The entry of the first key that has one. The last key is the plainest, and is noted if none has."""
    for key in keys:
        if key in table:
            return table[key]
    MISSING.add(f"{what} {keys[-1]}")
    return None


def readable(key: str) -> str:
    """The best that can be made of a bare key: "zombie.cheat_the_warp" reads "Cheat the warp"."""
    return key.rpartition(".")[2].replace("_", " ").capitalize()


def phrase(key: str) -> str:
    found = look_up(book().tables.phrases, "phrase", key)
    return readable(key) if found is None else found


def action_entry(part: str) -> ActionEntry:
    return look_up(book().tables.actions, "action", part) or ActionEntry(readable(part), f"{readable(part)}.")


@cache
def alien_text(name: str) -> AlienText:
    text = look_up(book().aliens, "alien", slug(name)) or AlienText(name=name)
    alien = catalog().aliens.get(name)
    return replace(text, alert=alien.alert) if alien else text


def variant_text(name: str) -> VariantText:
    return look_up(book().variants, "variant", slug(name)) or VariantText(name=readable(name))


@cache
def card_text(card: Card) -> CardText:
    kind = kind_of(card)
    entry = look_up(book().tables.cards, "card", card, kind) or CardText(readable(card), "", "")
    blanks = {"value": str(value_of(card)), "subject": subject_of(card), "Subject": subject_of(card).title()}
    if kind == "flare":
        alien = alien_text(subject_of(card))
        blanks |= {"wild": alien.wild, "super": alien.super, "wild_short": alien.wild_short}
    title, short, text, when = (
        words.format_map(blanks) for words in (entry.title, entry.short, entry.text, entry.when)
    )
    return CardText(title, short, text, when)
