"""The two primitives for cards: moving them and showing them. Neither triggers anything."""

from collections.abc import Sequence

from engine.encounter.cards import Card, Zone, take_out, watchers
from engine.encounter.events import CARDS, FACET
from engine.encounter.game import Game
from engine.encounter.places import Colour

ADDED_CARDS = "added cards"
"""The stock that lists every card which `add_card` has brought in."""


def move_cards(
    game: Game,
    cards: Sequence[Card],
    source: Zone,
    target: Zone,
    *,
    why: str = "",
    shown: bool = False,
    bottom: bool = False,
) -> None:
    """Whoever may look through either zone sees the faces; with `shown`, everyone does.

    With no source the cards enter this table's game, and with no target they leave it.
    """
    if not cards or source == target:
        return
    cards = list(cards)
    zones = game.state.cards
    if source:
        for card in cards:
            take_out(zones[source], card)
    pile = zones.setdefault(target, []) if target else []
    place = 0 if bottom else len(pile)
    pile[place:place] = cards
    if game.listener:
        leaving, arriving = watchers(source) if source else (), watchers(target) if target else ()
        seen_by = None if shown or leaving is None or arriving is None else (*leaving, *arriving)
        game.tell(CARDS, source=source, target=target, cards=cards, count=len(cards), why=why, seen_by=seen_by)


def add_card(game: Game, card: Card, zone: Zone) -> None:
    """A card from the box joins the game for good."""
    game.state.stocks.setdefault(ADDED_CARDS, []).append(card)
    move_cards(game, [card], "", zone)


def show_cards(game: Game, owner: Colour, cards: Sequence[Card], to: Colour = "") -> None:
    """Let one player, or the whole table, look at some of `owner`'s cards."""
    if to:
        game.tell("look", to, other=owner, cards=sorted(cards), count=len(cards), seen_by=(to, owner))
    else:
        game.tell("show", owner, cards=sorted(cards), count=len(cards))


def show_facet(game: Game, owner: Colour, cards: Sequence[Card], to: Colour, facet: str) -> None:
    game.tell(FACET, to, other=owner, cards=sorted(cards), text=facet, seen_by=(to,))


def shuffle_into(game: Game, source: Zone, pile: Zone) -> None:
    move_cards(game, game.zone(source), source, pile, why="reshuffle")
    game.state.shuffler.shuffle(game.zone(pile))
