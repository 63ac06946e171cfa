"""The usual shapes of a deal, each one click away."""

from engine.encounter.offers import ANY_CARD, Negotiate, Offer, Terms
from engine.encounter.places import Colour
from engine.encounter.view import View

CARDS_FOR_A_COLONY = 2


def quick_offers(prompt: Negotiate, view: View) -> dict[str, Offer | None]:
    """By label, which names what the player gives first. None where one of the two has nothing of the kind."""
    me, other = prompt.player, prompt.other
    held = {me: len(prompt.hand), other: prompt.other_hand_size}

    def colony(giver: Colour) -> Terms | None:
        taker = other if giver == me else me
        best = max(
            prompt.colonies[giver],
            default="",
            key=lambda place: (
                taker == me or not view.would_win(taker, place),
                view.would_score(taker, place),
                place == view.encounter.planet,
            ),
        )
        return Terms(colony=best) if best else None

    def cards(giver: Colour, count: int) -> Terms | None:
        return Terms(cards=(ANY_CARD,) * min(count, held[giver])) if held[giver] else None

    shapes = {
        "Colony for colony": (colony(me), colony(other)),
        "Card for card": (cards(me, 1), cards(other, 1)),
        "Cards for colony": (cards(me, CARDS_FOR_A_COLONY), colony(other)),
        "Colony for cards": (colony(me), cards(other, CARDS_FOR_A_COLONY)),
    }
    return {label: {me: mine, other: theirs} if mine and theirs else None for label, (mine, theirs) in shapes.items()}
