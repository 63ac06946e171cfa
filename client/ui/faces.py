"""From the engine's cards and the wording's sentences to what the drawing kit takes."""

from client.ui.art.cards import Face
from client.ui.art.palette import TEXT, TINT
from client.ui.art.text import Run
from client.wording import Sentence, alien_text, card_text
from client.wording.explanations import flare_side
from engine.encounter.cards import HAZARD, Card, kind_of, subject_of, value_of
from engine.encounter.view import View


def face_of(card: Card, view: View | None = None) -> Face:
    """A hidden card gives the back. With a view, a flare shows the side that its seat would play."""
    kind = kind_of(card)
    if kind == "hidden":
        return Face("back")
    if kind == "destiny":
        return Face(kind, name=subject_of(card), hazard=card.endswith(HAZARD))
    if kind == "flare":
        alien, side = alien_text(subject_of(card)), flare_side(card, view)
        short = alien.super_short if side == "super" else alien.wild_short
        return Face(kind, name=alien.name, wording=f"{side.title()}: {short}")
    text = card_text(card)
    return Face(kind, value_of(card), text.title if kind == "artifact" else "", text.short)


def runs(sentence: Sentence, colour: str = TEXT) -> list[Run]:
    return [Run(span.text, TINT.get(span.player, colour), "bold" if span.strong else "body") for span in sentence]
