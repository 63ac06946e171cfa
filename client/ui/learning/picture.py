"""What a lesson adds to the picture of the table."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, WARNING
from client.ui.controls import ENTER, Spot
from client.ui.learning import marks
from client.ui.learning.legible import NotingCanvas
from client.ui.learning.pointing import next_gesture, spots_of
from client.ui.table import log
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import place_in
from client.ui.table.context import Context
from client.ui.table.picture import Picture
from client.ui.table.seating import numeral_room
from client.ui.table.wormholes.furniture import STANDINGS, paint_far_table, paint_frozen, paint_remark
from client.wording import Span, plain

if TYPE_CHECKING:
    from client.ui.learning.scene import LessonScene

_ABOVE_LOG = log.AREA.move(0, -log.AREA.height - 14)
"""Mostly free at a table of three. When it is not, the card lies on the log."""


class LessonPicture(Picture):
    def __init__(self, scene: "LessonScene") -> None:
        super().__init__(scene)
        self._lesson = scene

    def _paint_still(self, c: Canvas, backdrop: Canvas) -> None:
        super()._paint_still(NotingCanvas(c) if self._lesson.lesson_table.coached else c, backdrop)

    def _paint_stage(self, c: Canvas, backdrop: Canvas, ctx: Context) -> None:
        super()._paint_stage(c, backdrop, ctx)
        if self.stage == "board" and (link := ctx.view.encounter.link):
            layout = self._lesson.layout
            paint_frozen(c, ctx, layout, self._lesson.playback)
            paint_remark(c, paint_far_table(c, ctx, layout, link.far), *STANDINGS[link.far.status])

    def _bar(self, ctx: Context) -> Bar:
        scene = self._lesson
        if not scene.lesson_table.coached or scene.question or scene.errands.choice:
            return super()._bar(ctx)
        if scene.remark:
            go_on = BarButton("next", "Next", scene.go_on, True, "Enter", ENTER)
            return Bar([Span(scene.remark.title)], [Span("The game waits while you read the coach's card.")], [go_on])
        if scene.over:
            go_on = BarButton("next", scene.sequel.label, scene.sequel.open, True, "Enter", ENTER)
            return Bar([Span("Lesson complete")], [], [go_on])
        return self._waiting(ctx)

    def _paint_help(self, c: Canvas, ctx: Context) -> None:
        if not isinstance(c, NotingCanvas):
            super()._paint_help(c, ctx)
            return
        self._lesson.look_up.paint(c)
        self._paint_coach(c, ctx)
        for disc in self._lesson.layout.planets.values() if self.stage == "board" else ():
            c.note(numeral_room(disc).inflate(-4, -4))  # They are part of the backdrop.
        with c.behind_words():
            self._paint_pointer(c)

    def _paint_coach(self, c: Canvas, ctx: Context) -> None:
        scene, table = self._lesson, self._lesson.lesson_table
        leave = BarButton("leave lesson", "Leave", scene.ask_to_leave)
        show = BarButton("show me", "Do it for me", scene.show_me, keys=(pygame.K_d,))
        title, words, buttons = "", "", [leave]
        if scene.over:
            title, words = "Well played", table.lesson.closing
            buttons = [BarButton("lessons", "All lessons", scene.to_lessons)]
            buttons += [BarButton("play on", "Play on", scene.play_on)] * (not ctx.view.encounter.winners)
        elif scene.remark:
            title, words = scene.remark.title, scene.remark.say
            buttons.append(BarButton("read", "Next", scene.go_on))
        elif scene.detour:
            title, words = "A fair move, but…", scene.detour.reason
            buttons = [BarButton("my way", "Play it my way", scene.ask_to_stray), show]
        elif prompt := scene.drafting:
            buttons = [leave, show]
            if step := table.task_ahead(prompt):
                title, words = step.title, step.say
            else:
                title, words = "Your choice", f"{plain(ctx.words.prompt(prompt, ctx.view).title)}. Any answer will do."
        if title:
            taken = any(spot.id != "outside menu" and spot.rect.colliderect(_ABOVE_LOG) for spot in ctx.controls.spots)
            box = _ABOVE_LOG if self.stage == "board" and not taken else log.AREA
            marks.paint_card(c, ctx.controls, box, title, words, buttons, WARNING if scene.detour else GOLD)
            marks.paint_progress(c, box, table.steps_done / len(table.lesson.steps))

    def _with_label(self, spot: Spot) -> Spot:
        """A ring round a piece alone would strike through its name."""
        berth = self._lesson.layout.berths.get(place_in(spot.id)) if self.stage == "board" else None
        return replace(spot, id=None, rect=spot.rect.unionall(berth.areas)) if berth and berth.areas[1:] else spot

    def _paint_pointer(self, c: NotingCanvas) -> None:
        scene, find = self._lesson, self._lesson.controls.find
        scene.gesture = None if scene.remark or scene.over else next_gesture(scene)
        for id in spots_of(scene.remark) if scene.remark else ():
            if spot := find(id):
                marks.ring(c, self._with_label(spot))
        if scene.gesture and (target := scene.spot_of(scene.gesture.target)):
            target = self._with_label(target)
            marks.ring(c, target)
            if source := scene.spot_of(scene.gesture.source):
                marks.ring(c, source)
                marks.drag(c, source, target, c.words)
            else:
                marks.tap(c, target, scene.controls, c.words)
