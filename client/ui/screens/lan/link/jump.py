"""The crossing as the traveller sees it: through the wormhole, and then all that is theirs at the new table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Vector2

from client.ui.art import chrome, pieces
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import GOLD, INK, QUIET, TEXT, WARNING, WHITE
from client.ui.art.text import Run, paragraph, text
from client.ui.scene import Scene
from client.ui.screens import widgets
from client.ui.table.lettering import squeezed
from client.ui.table.wormholes.moments import TEAL
from client.ui.table.wormholes.tunnel import paint_convoy, paint_tunnel
from client.wording import Words
from client.wording.sentence import counted
from engine.encounter.places import WARP, Colour, Place
from engine.encounter.view import View

if TYPE_CHECKING:
    from client.ui.screens.lan.visit import Visit

FALL_SECONDS, TUNNEL_SECONDS, WHOLE_SECONDS = 0.7, 2.4, 7.5
_MIDDLE = Vector2(WIDTH / 2, HEIGHT / 2)
_SHEET = FRect(260, 250, 1400, 640)
_MOST_SHOWN = 7


@dataclass
class Passage:
    colour: Colour
    ships: int
    """0 for the displaced player."""
    other: str
    """The name of the player who went the other way."""
    mouth: Vector2
    view: View
    """At the new table."""


class JumpScene(Scene):
    """It moves on by itself, and a key or a click hurries it."""

    def __init__(self, visit: "Visit", passage: Passage, arrive: Callable[[], None]) -> None:
        super().__init__(visit.app)
        self._visit, self.passage, self._arrive = visit, passage, arrive
        self.age = 0.0
        self._behind = visit.app.canvas.surface.copy()
        self._view = passage.view
        visit.app.sounds.play("fall")

    def handle(self, event: pygame.Event) -> None:
        if event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP) or self.age < FALL_SECONDS:
            return
        self.age = TUNNEL_SECONDS if self.age < TUNNEL_SECONDS else WHOLE_SECONDS

    def update(self, seconds: float) -> None:
        self._visit.room.poll()
        # The sheet is there to be read, so only the flight follows the animation speed.
        seconds = self.app.paced(seconds) if self.age < TUNNEL_SECONDS else seconds
        if self.age < TUNNEL_SECONDS <= self.age + seconds:
            self.app.sounds.play("bell")
        self.age, self.dirty = self.age + seconds, True
        if self.age >= WHOLE_SECONDS:
            self._arrive()

    def moving(self) -> bool:
        return True

    def leave(self) -> None:
        self._visit.screen_left()

    def paint(self, c: Canvas) -> None:
        passage, age = self.passage, self.age
        if c.calm:
            age = TUNNEL_SECONDS / 2 if age < TUNNEL_SECONDS else WHOLE_SECONDS
        fallen, after = widgets.eased(age / FALL_SECONDS), max(0.0, age - TUNNEL_SECONDS)
        eye = passage.mouth.lerp(_MIDDLE, fallen)
        distance = min(age, TUNNEL_SECONDS) * 1.1 + after * 0.05
        paint_tunnel(c, eye, passage.colour, distance, 0.08 if after else fallen)
        if after:
            self._paint_sheet(c)
            chrome.glow(c, WIDTH / 2, HEIGHT / 2, 1000, WHITE, max(0.0, 1 - after / 0.4), 760)
            return
        paint_convoy(c, eye, passage.colour, passage.ships, age / TUNNEL_SECONDS)
        pieces.portrait(c, self._alien(), passage.colour, eye.x, eye.y, 104)
        self._paint_title(c, "THROUGH THE WORMHOLE" if passage.ships else "PULLED THROUGH")
        if fallen < 1 and self._behind.size == c.surface.size:
            self._behind.set_alpha(round(255 * (1 - fallen)))
            c.surface.blit(self._behind, (0, 0))

    def _alien(self) -> str | None:
        """Others may be looking at this screen."""
        powers = self._view.players[self.passage.colour].powers
        return next((power.alien for power in powers if not power.face_down), None)

    def _paint_title(self, c: Canvas, title: str) -> None:
        chrome.glow(c, WIDTH / 2, 130, 820, INK, 0.95, 150)
        half = text(c, title, WIDTH / 2, 120, 76, TEXT, "heading", "centre", shadow=True, max_width=1500) / 2
        for side in (-1, 1):
            widgets.flourish(c, WIDTH / 2 + side * (half + 40), 120, side * 160)

    def _paint_sheet(self, c: Canvas) -> None:
        passage, view = self.passage, self._view
        me, status, name = passage.colour, view.players[passage.colour], self._visit.room.me
        self._paint_title(c, "YOU HAVE CHANGED TABLES")
        chrome.panel(c, _SHEET, me, me)
        x, left = _SHEET.left + 190, _SHEET.left + 390
        pieces.portrait(c, self._alien(), me, x, _SHEET.top + 170, 116)
        squeezed(c, [Run(name.name if name else me.title(), me, "heading")], x, _SHEET.top + 336, 36, 320, "centre")
        kept = f"You keep your alien and {counted(len(view.hand(me)), 'card')}."
        paragraph(c, kept, FRect(x - 150, _SHEET.top + 372, 300, 64), 22, align="centre")
        powerless = status.home_colonies < view.options.homes_for_power
        power = "Too few home colonies here: your power is off." if powerless else "Your power works here."
        ink = WARNING if powerless else QUIET
        paragraph(c, power, FRect(x - 150, _SHEET.top + 452, 300, 96), 22, colour=ink, align="centre")
        paragraph(c, self._story(), FRect(left, _SHEET.top + 34, _SHEET.right - left - 40, 104), 24, 34)
        homes = [place for place, system in view.planets.items() if system == me]
        abroad = [place for place in view.colonies(me) if view.planets.get(place, me) != me]
        in_warp = counted(view.count(me, WARP), "ship")
        self._paint_row(c, f"Your home system here · {in_warp} in the warp", homes, left, _SHEET.top + 168)
        score = f"{view.score(me)} of {view.goal}" + " with your teammate" * (view.goal != view.options.goal)
        self._paint_row(c, f"Your foreign colonies here · {score}", abroad, left, _SHEET.top + 398)
        left_to_go = (WHOLE_SECONDS - self.age) / (WHOLE_SECONDS - TUNNEL_SECONDS)
        pygame.draw.rect(c.surface, TEAL, c.to_pixels(FRect(_SHEET.left, 904, _SHEET.width * left_to_go, 5)))
        text(c, "Click, or press any key, to sit down", WIDTH / 2, 950, 22, GOLD, align="centre", shadow=True)

    def _story(self) -> str:
        passage = self.passage
        if not passage.ships:
            return (
                f"The other table's {passage.colour.title()} jumped into your seat, so you take theirs. "
                "The colonies below are yours from here on."
            )
        return (
            f"You have one encounter with the {counted(passage.ships, 'ship')} that you brought. Then play here "
            f"resumes with you as {passage.colour.title()}, and {passage.other} plays your old seat."
        )

    def _paint_row(self, c: Canvas, caption: str, places: list[Place], left: float, top: float) -> None:
        view, me, words = self._view, self.passage.colour, Words({}, None)
        widgets.caption(c, caption, left, _SHEET.right - 40, top)
        if not places:
            text(c, "None yet", left, top + 96, 24, QUIET)
        for index, place in enumerate(places[:_MOST_SHOWN]):
            x, y, system = left + 66 + index * 138, top + 88, view.planets[place]
            ships, number = view.count(me, place), place.rpartition(" ")[2]
            pieces.planet(c, system, (int(number) - 1) % 5 if number.isdecimal() else 0, x, y, 46, 255 if ships else 90)
            if ships:
                pieces.stack(c, me, ships, x, y + 44, foreign=system != me)
            squeezed(c, [Run(words.place(place), QUIET)], x, y + 86, 19, 130, "centre")
