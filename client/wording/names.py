"""What players, places, cards and effects are called, from one seat."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Protocol

from client.wording.book import book, card_text, phrase, slug, variant_text
from client.wording.sentence import Sentence, Span, You, counted, fill, listed, plain
from engine.encounter.cards import HIDDEN, Card, Zone, kind_of, private_zone, watchers
from engine.encounter.catalog import catalog
from engine.encounter.offers import ANY_CARD, BY_KIND, RANDOM_CARD
from engine.encounter.places import COLOURS, SIDES, Colour, Place, keeper_of

_NUMERALS = {str(n): numeral for n, numeral in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII"), 1)}
_EFFECT_KINDS = ("power", "wild", "super", "artifact", "reinforcement", "rule")
_PIECE = re.compile(rf"(?:({'|'.join(COLOURS)}) )?(.+?)(?: ([0-9]+))?")


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def bot(self) -> str: ...


def system_of(place: Place) -> Colour:
    """Empty for anything but a planet."""
    system, _, number = place.partition(" ")
    return system if system in COLOURS and number in _NUMERALS else ""


def piece_name(place: Place) -> str:
    """Empty for anything but a piece. The phrase "piece.moon" names "moon 3" and "red moon", with their blanks."""
    found = _PIECE.fullmatch(place)
    colour, stem, number = found.groups("") if found else ("", "", "")
    return book().tables.phrases.get(f"piece.{stem}", "").format(colour=colour.title(), number=number)


def owner_of(zone: Zone) -> Colour:
    """Empty for a zone that is no player's."""
    return next((owner for owner in watchers(zone) or () if owner in COLOURS), "")


def is_effect(key: str) -> bool:
    kind, colon, _ = key.partition(":")
    return bool(colon) and (kind in _EFFECT_KINDS or key in catalog().faces)


class Names:
    def __init__(self, sitters: Mapping[Colour, Named], seat: Colour | None) -> None:
        self.sitters = sitters
        self.seat = seat

    def name(self, colour: Colour) -> str:
        sitter = self.sitters.get(colour)
        return sitter.name if sitter and sitter.name else colour.title()

    def player(self, colour: Colour) -> str:
        return "You" if colour == self.seat else self.name(colour)

    def place(self, place: Place) -> str:
        if system := system_of(place):
            return f"{system.title()} {_NUMERALS[place.partition(' ')[2]]}"
        if keeper_of(place):
            return plain(self.zone(place))
        return piece_name(place) or phrase(f"place.{place}")

    def card(self, card: Card) -> str:
        if card in (ANY_CARD, RANDOM_CARD, *BY_KIND):
            return phrase(f"promise.{card}")
        return card_text(card).title

    def effect(self, key: str) -> str:
        kind, _, name = key.partition(":")
        if kind == "rule":
            return variant_text(name).name
        if key in catalog().faces:
            return name
        return self.say(f"effect.{kind}", name=[Span(name)]) if name else key

    def zone(self, zone: Zone) -> Sentence:
        if owner := owner_of(zone):
            whose = [Span("your", owner, True)] if owner == self.seat else [*self.who(owner), Span("'s")]
            return [*whose, Span(zone.partition("'s")[2])]
        pile, by, planet = zone.partition(" by ")
        if by and planet in COLOURS:
            return self.zone(private_zone(planet, pile))
        if by:
            return [Span(f"the {pile} by "), *self.thing(planet)]
        return [Span(phrase("zone.aside" if "'s " in zone else f"zone.{zone}"))]

    def who(self, colour: Colour) -> Sentence:
        return [You("you", colour, True) if colour == self.seat else Span(self.name(colour), colour, True)]

    def everyone(self, colours: Sequence[Colour]) -> Sentence:
        return listed([self.who(colour) for colour in colours]) or [Span("nobody")]

    def some_cards(self, cards: Sequence[Card], most_named: int = 99) -> Sentence:
        """Named if they can be seen and are few enough, and otherwise counted."""
        copies = Counter(cards)
        if not cards or HIDDEN in copies or len(copies) > most_named:
            return [Span("a card" if len(cards) == 1 else counted(len(cards), "card"))]
        return listed([[Span(self.card(card) + f" ×{n}" * (n > 1), strong=True)] for card, n in copies.items()])

    def thing(self, value: str | int) -> Sentence:
        """Whatever the rules put in a blank, by its name."""
        if isinstance(value, int):
            return [Span(str(value).replace("-", "−"))]
        phrases = book().tables.phrases
        if value in COLOURS:
            return self.who(value)
        if system_of(value) or f"place.{value}" in phrases:
            return [Span(self.place(value), system_of(value), bool(system_of(value)))]
        if name := piece_name(value):
            return [Span(name, strong=True)]
        if owner_of(value) or f"zone.{value}" in phrases or system_of(value.partition(" by ")[2]):
            return self.zone(value)
        if is_effect(value) or slug(value) in book().aliens:
            return [Span(self.effect(value), strong=True)]
        if value == HIDDEN or is_card(value):
            return self.some_cards([value])
        return [Span(value if value in SIDES else book().tables.options.get(value, value))]

    def blanks(self, values: Mapping[str, str | int | Sentence]) -> dict[str, Sentence]:
        return {key: value if isinstance(value, list) else self.thing(value) for key, value in values.items()}

    def sentence(self, key: str, /, **values: str | int | Sentence) -> Sentence:
        """A phrase with its blanks filled."""
        return fill(phrase(key), self.blanks(values))

    def say(self, key: str, /, **values: str | int | Sentence) -> str:
        return plain(self.sentence(key, **values))


def is_card(value: str) -> bool:
    """Tells a card from the bare name of a kind, and from an option that begins like one."""
    kind, subject = kind_of(value), value.partition(" ")[2]
    if kind in ("attack", "reinforcement", "kicker"):
        return subject.lstrip("x+-").isdigit()
    if kind in ("negotiate", "morph"):
        return not subject
    return kind == "artifact" or (kind != "hidden" and bool(subject))
