"""The rules as entries to search, gathered from the words that the table itself uses."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from client.wording.book import book, card_text, slug, variant_text
from client.wording.leads import Subject, rulebook, subject, variant_names
from client.wording.words import Words
from engine.core.names import plain
from engine.encounter.cards import HIDDEN, KICKERS, Card, cosmic_deck, destiny_deck, kind_of
from engine.encounter.catalog import catalog
from engine.encounter.places import COLOURS
from engine.encounter.view import View

BASICS, CARDS, ALIENS, VARIANTS = "Basics", "Cards", "Aliens", "Variants"
_QUESTION_WORDS = (
    "a an the i my me you your it is are do does can of to in on if how what whats when where who why "
    "happens mean means work works get go goes have many much"
)
_ASKING = frozenset(_QUESTION_WORDS.split())


@dataclass
class Entry:
    subject: Subject
    shelf: str
    title: str
    subtitle: str
    sections: list[tuple[str, str]]
    related: list[Subject] = field(default_factory=list)
    card: Card = ""
    """One to show beside it."""

    @cached_property
    def searched(self) -> str:
        parts = (self.title, self.subtitle, *(words for section in self.sections for words in section))
        return _searchable(" ".join((plain(self.title), *parts)))


class Volume(NamedTuple):
    """What one rules screen holds. It opens at the first entry."""

    entries: dict[Subject, Entry]
    note: str

    @property
    def shelves(self) -> list[str]:
        return list(dict.fromkeys(entry.shelf for entry in self.entries.values()))


def volume(view: View | None = None) -> Volume:
    return Volume(entries(view), rulebook().note)


def shelves() -> list[str]:
    return [BASICS, CARDS, ALIENS, VARIANTS, *rulebook().shelves.values()]


def entries(view: View | None = None) -> dict[Subject, Entry]:
    """With a view, the figures are those of its game."""
    words, found = Words({}, None), dict[Subject, Entry]()
    for entry in (
        *_variants(words, view),
        *_basics(words, view),
        *_cards(words),
        *_aliens(words),
        *_faces(words, view),
    ):
        found.setdefault(entry.subject, entry)
    order = shelves()
    return dict(sorted(found.items(), key=lambda item: order.index(item[1].shelf)))


def search(query: str, among: list[Entry]) -> list[Entry]:
    """Those in which every word of the query begins a word. Matches by title come first, then those by subtitle."""
    typed = _searchable(query).split()
    meant = [word for word in typed if word not in _ASKING] or typed
    wanted, titles = [f" {_stem(word)}" for word in meant], ("".join(typed), "".join(meant))

    def holds(searchable: str) -> bool:
        return all(word in searchable for word in wanted)

    def rank(entry: Entry) -> tuple[bool, ...]:
        named = [plain(entry.title) == title for title in titles]
        heading = _searchable(f"{entry.title} {entry.subtitle}")
        # Whoever asks a question wants the rule, before any alien or moon that has the word in its name.
        basic = meant != typed and entry.shelf == BASICS and holds(heading)
        return *named, basic, holds(_searchable(entry.title)), holds(heading)

    found = [entry for entry in among if holds(entry.searched)]
    return sorted(found, key=rank, reverse=True) if wanted else found


def _searchable(words: str) -> str:
    """Plain words, each after a space."""
    bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", words).casefold())
    return re.sub(r"\W+", " ", f" {bare}")


def _stem(word: str) -> str:
    """Enough of it to find its other forms: "winning" finds "wins", and "allies" finds "ally"."""
    return re.sub(r"(?<=\w{3})(ies|y|(?<!s)s|(?<=(\w))\2?ing)$", "", word)


def _explained(words: Words, about: Subject, shelf: str, view: View | None) -> Entry:
    title, subtitle, sections, _ = words.explain(*about, view)
    return Entry(about, shelf, title, subtitle, [*sections, *rulebook().more.get(":".join(about), {}).items()])


def _own_terms(terms: Iterable[str]) -> list[Subject]:
    """A key with a dot is the label of a setting or a tip, and no rule."""
    return [("term", key) for key in terms if "." not in key]


def _basics(words: Words, view: View | None) -> Iterator[Entry]:
    tables = book().tables
    phases = [("phase", name) for name in tables.phase]
    for about in (*map(subject, rulebook().first), *phases, *sorted(_own_terms(tables.terms))):
        yield _explained(words, about, BASICS, view)


def _cards(words: Words) -> Iterator[Entry]:
    deck, cards = [*cosmic_deck(), *KICKERS, *destiny_deck(list(COLOURS))], book().tables.cards
    for key in sorted(cards, key=lambda key: any(key in text.cards for text in book().variants.values())):
        copies = [card for card in deck if key == (card if card in cards else kind_of(card))]
        if copies and key != HIDDEN:
            sample = copies[len(copies) // 2]
            several, text = len(set(copies)) > 1, card_text(sample)
            sections = [(f"For example: {text.title}" * several, text.text)]
            if kind_of(sample) != "destiny":
                counts = (f"{words.card(card)} ({copies.count(card)})" for card in dict.fromkeys(copies))
                sections.append(("Copies in the deck", ", ".join(counts) if several else str(len(copies))))
            yield Entry(
                ("card", key), CARDS, key.capitalize() if several else text.title, text.when, sections, [], sample
            )


def _aliens(words: Words) -> Iterator[Entry]:
    for name in catalog().aliens:
        yield _explained(words, ("alien", name), ALIENS, None)


def _variants(words: Words, view: View | None) -> Iterator[Entry]:
    for name in variant_names():
        text, variant = variant_text(name), catalog().variants.get(name)
        terms = [_explained(words, about, VARIANTS, view) for about in _own_terms(text.terms)]
        entry = _explained(words, ("variant", name), VARIANTS, view)
        # Its first term is the rule itself, and any others are details.
        entry.sections[1:1] = [(term.title, term.sections[0][1]) for term in terms[:1]]
        entry.related = [term.subject for term in terms[1:]]
        if variant and variant.settings:
            lines = (_setting(words, key, setting.default) for key, setting in variant.settings.items())
            entry.sections.append(("Settings", "\n".join(lines)))
        yield entry
        for term in terms:
            term.related = [entry.subject]
        yield from terms
    files = book().variants
    for file in sorted(files.keys() - map(slug, variant_names())):  # Words that several variants share.
        yield from (_explained(words, about, VARIANTS, view) for about in _own_terms(files[file].terms))


def _setting(words: Words, key: str, default: int | str) -> str:
    term = book().tables.terms.get(f"setting.{key}")
    usual = default if isinstance(default, int) else words.option(default)
    return f"{term.title}: {usual}. {term.text}" if term else f"{key}: {usual}"


def _faces(words: Words, view: View | None) -> Iterator[Entry]:
    for key, face in sorted(catalog().faces.items(), key=lambda item: item[1].name):
        shelf = next(title for word, title in rulebook().shelves.items() if word in face.kind)
        yield _explained(words, ("face", key), shelf, view)
