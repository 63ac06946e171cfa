"""What can be clicked, focused and asked about. A scene declares its spots as it paints, so they match the picture."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import Canvas

HOVER_SECONDS = 0.35
LEAST_REACH = 48
"""The side of a target that is 32 pixels in the smallest window."""
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_READING = "reading"
"""Where Tab stops last: everything else that can be explained."""
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Topic(NamedTuple):
    """Something that can be explained: a "card", an "alien", a "player", a "place", a "mark", a "phase" or a "term"."""

    kind: str
    name: str


@dataclass
class Spot:
    id: Hashable
    rect: FRect
    click: Callable[[], None] | None = None
    topic: Topic | None = None
    region: str = ""
    """Tab moves between regions, arrows within one. Without one, only a spot with a topic takes the focus."""
    keys: tuple[int, ...] = ()
    scroll: Callable[[int], None] | None = None
    quiet: bool = False
    """Explained only on request, since resting on it is part of making a move."""

    @property
    def tab_stop(self) -> str:
        return self.region or (_READING if self.topic else "")


def within_reach(rect: FRect) -> FRect:
    """The spot for something that is drawn smaller than a pointer needs."""
    return rect.inflate(max(0, LEAST_REACH - rect.width), max(0, LEAST_REACH - rect.height))


class Controls:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.pointer = Vector2(-1, -1)
        self.hovered: Hashable = None
        self.focused: Hashable = None
        self.explained: Spot | None = None
        """The spot whose topic is on show."""
        self.pinned = False
        """It was asked for by a right-click or I, so it stays until the next click or key."""
        self.shortcut: pygame.Event | None = None
        """The last key that pressed a spot."""
        self._pressed: Hashable = None
        self._dwell = 0.0

    def begin(self) -> None:
        """Forget every spot. A dialog calls this too, so that nothing under it can be used."""
        self.spots = []

    def add(self, spot: Spot) -> bool:
        """Later spots lie on top. Returns whether the pointer or the focus is on it."""
        self.spots.append(spot)
        return spot.id in (self.hovered, self.focused)

    def button(
        self,
        c: Canvas,
        id: Hashable,
        rect: FRect,
        label: str,
        click: Callable[[], None] | None,
        kind: Literal["primary", "secondary", "hold"] = "secondary",
        *,
        hint: str | None = None,
        keys: tuple[int, ...] = (),
        chosen: bool = False,
        region: str = "buttons",
        topic: Topic | None = None,
        padded: bool = False,
    ) -> None:
        """Without `click` it is drawn as switched off. A small one with free room around it should be `padded`."""
        hover = self.add(Spot(id, within_reach(rect) if padded else rect, click, topic, region if click else "", keys))
        chrome.button(c, rect, label, kind if click else "off", key=hint, hover=hover and bool(click), chosen=chosen)

    def find(self, id: Hashable) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.id == id), None)

    def at(self, point: Vector2) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.collidepoint(point)), None)

    def draw_focus(self, c: Canvas) -> None:
        if spot := self.find(self.focused):
            chrome.focus_ring(c, spot.rect)

    def forget_press(self) -> None:
        """The button that is down will not click anything when it comes up."""
        self._pressed = None

    def hush(self) -> None:
        """Put away whatever is being explained."""
        self._pin(None)

    def waiting(self) -> bool:
        spot = self.find(self.hovered)
        return bool(spot and spot.topic and not spot.quiet) and self._dwell < HOVER_SECONDS

    def update(self, seconds: float) -> bool:
        if not self.waiting():
            return False
        self._dwell += seconds
        if self._dwell >= HOVER_SECONDS and not self.pinned:
            self.explained = self.find(self.hovered)
            return True
        return False

    def handle(self, event: pygame.Event, c: Canvas) -> bool:
        """Returns whether the picture may have changed."""
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type == pygame.MOUSEWHEEL:
            under = (s for s in reversed(self.spots) if s.scroll and s.rect.collidepoint(self.pointer))
            if (spot := next(under, None)) and spot.scroll:
                spot.scroll(event.y)
            return spot is not None
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        self.pointer = Vector2(c.to_design(event.pos))
        spot = self.at(self.pointer)
        changed = self._hover(spot)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._pin(spot)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed, self.focused = spot.id if spot else None, None
            if not (self.pinned and spot and spot.region == "explanation"):
                self._pin(None)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            pressed, self._pressed = self._pressed, None
            if spot and spot.click and spot.id == pressed:
                spot.click()
        else:
            return changed
        return True

    def _hover(self, spot: Spot | None) -> bool:
        hovered = spot.id if spot else None
        if hovered == self.hovered:
            return False
        self.hovered, self._dwell = hovered, 0.0
        if not self.pinned:
            self.explained = None
        return True

    def _pin(self, spot: Spot | None) -> None:
        self.explained = spot if spot and spot.topic else None
        self.pinned = self.explained is not None
        self._dwell = HOVER_SECONDS

    def _key(self, event: pygame.Event) -> bool:
        focused = self.find(self.focused)
        if event.key == pygame.K_i:
            self._pin(None if self.pinned else focused or self.find(self.hovered))
            return True
        if self.pinned and event.key == pygame.K_ESCAPE:
            self._pin(None)
            return True
        if event.key == pygame.K_TAB:
            self._next_region(focused, -1 if event.mod & pygame.KMOD_SHIFT else 1)
            return True
        if event.key in ENTER and focused and focused.click:
            target: Spot | None = focused
        else:
            target = next((spot for spot in reversed(self.spots) if event.key in spot.keys and spot.click), None)
        if target and target.click:
            self.shortcut = event
            target.click()
        elif event.key in _ARROWS:
            self._step(focused, Vector2(_ARROWS[event.key]))
        elif event.key == pygame.K_ESCAPE:
            self.focused = None
        else:
            return False
        return True

    def _next_region(self, focused: Spot | None, by: int) -> None:
        spots = self._topmost()
        stops = sorted(dict.fromkeys(spot.tab_stop for spot in spots if spot.tab_stop), key=_READING.__eq__)
        if stops:
            index = stops.index(focused.tab_stop) + by if focused and focused.tab_stop in stops else min(by, 0)
            self.focused = next(spot.id for spot in spots if spot.tab_stop == stops[index % len(stops)])

    def _topmost(self) -> list[Spot]:
        """One for each id, as `find` has it."""
        return list({spot.id: spot for spot in self.spots}.values())

    def _step(self, focused: Spot | None, direction: Vector2) -> None:
        if focused is None or not focused.tab_stop:
            self._next_region(None, 1)
            return
        start, stop = focused.rect, focused.tab_stop
        spots = [spot for spot in self._topmost() if spot.tab_stop == stop]
        here = spots.index(focused)

        def lies_ahead(index: int) -> bool:
            """Of spots with one centre, the upper counts as being to the right and below."""
            offset = Vector2(spots[index].rect.center) - start.center
            return offset.dot(direction) > 1 if offset.length() > 2 else (index - here) * sum(direction) > 0

        if ahead := [spot for index, spot in enumerate(spots) if lies_ahead(index)]:
            nearest = min(ahead, key=lambda spot: _distance(start, spot.rect, direction))
            self.focused = nearest.id
            if self.pinned and nearest.topic:
                self._pin(nearest)


def _distance(start: FRect, end: FRect, direction: Vector2) -> tuple[float, float]:
    """How far a step is, and then how far off centre. What lies beyond `start` is as near as its nearest part."""
    offset, halves = Vector2(end.center) - start.center, (Vector2(start.size) + end.size) / 2
    along, aside = offset.dot(direction), abs(offset.cross(direction))
    beyond = along >= abs(halves.dot(direction)) - 1
    gap = max(0, aside - abs(halves.cross(direction))) if beyond else aside
    return round(along + 2 * gap, 1), aside
