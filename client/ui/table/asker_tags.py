"""The tags on the bar's upper edge that name what is asking, and explain it when they are pointed at."""

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT
from client.ui.art.text import width
from client.ui.controls import Controls, Spot, Topic
from client.ui.table.bar_spec import AskerTag
from client.ui.table.layout import BAR
from client.wording import Words
from client.wording.askers import asker_name, asker_note
from engine.encounter.catalog import catalog

_SIZE, _GAP = 16, 6
_ROW = FRect(BAR.left + 58, BAR.top - 18, 750, 25)
"""Between the buttons that stand on the bar."""
_ID = "asker"


def tag_of(words: Words, effect: str, on_offer: bool) -> AskerTag:
    kind, _, name = effect.partition(":")
    if effect in catalog().faces:
        topic = Topic("face", effect)
    elif kind == "power":
        topic = Topic("alien", name)
    else:
        topic = Topic("card", name.lower() if kind == "artifact" else f"flare {name}")
    return AskerTag(asker_name(words, effect), asker_note(effect, on_offer), topic)


def paint_tags(c: Canvas, controls: Controls, tags: list[AskerTag], clear_of: float = 0) -> None:
    """As many as fit to the right of `clear_of`. Only a lone one has room for its note."""
    left = max(_ROW.left, clear_of + _GAP)
    for index, tag in enumerate(tags):
        label = f"{tag.name} · {tag.note}" if tag.note and len(tags) == 1 else tag.name
        box = _ROW.move_to(left=left).move_to(width=width(c, label, _SIZE, "heading") + 20)
        if box.right > _ROW.right:
            return
        chrome.tag(c, label, *box.center, LIT, filled=True, size=_SIZE)
        # A piece's explanation keeps off the bar only if its spot does.
        controls.add(Spot((_ID, index), box.move_to(height=BAR.top - box.top), topic=tag.topic))
        left = box.right + _GAP


def restore_tags(c: Canvas, still: Canvas, controls: Controls) -> None:
    """After something that moves has been drawn along the bar's edge."""
    for spot in controls.spots:
        if isinstance(spot.id, tuple) and spot.id[0] == _ID:
            area = c.to_pixels(spot.rect.move_to(height=_ROW.height))
            c.surface.blit(still.surface, area, area)
