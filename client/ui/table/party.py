"""Rules that people judge for themselves: the banner, calling a breach, and the votes with their clock."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.table.connection import Countdown, Question
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT, QUIET, TEXT, WARNING
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.layout import BAR
from client.ui.table.lettering import squeezed
from client.ui.table.seating import EFFECTS_STRIP
from client.wording import plain
from client.wording.book import phrase
from client.wording.pieces import face_text
from engine.core.prompts import FOR_PEOPLE, SECONDS, IllegalAnswer, PickOption
from engine.encounter.effects import Effect
from engine.encounter.places import Colour
from engine.encounter.requests import open_calls

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

_ROW = 58
_WIDTH, _CALL_WIDTH = 640, 500


def _paint_clock(c: Canvas, clock: Countdown, x: float, y: float) -> None:
    chrome.tag(c, phrase("party.clock").format(seconds=int(clock.left)), x, y, WARNING, filled=True, size=19)


class Party:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self._rule: Effect | None = None
        """The rule whose breach is being called."""
        self._caller: Colour | None = None

    def close(self) -> None:
        self._rule = self._caller = None

    def paint(self, c: Canvas, ctx: Context) -> None:
        rules = open_calls(ctx.view)
        if self._rule not in rules:
            self.close()
        if rules:
            self._paint_banner(c, ctx, rules)
        if self._rule:
            self._paint_call(c, ctx, self._rule)
        table = ctx.table
        asked = {seat: q for seat in table.local if (q := table.question(seat)) and FOR_PEOPLE in q.prompt.about}
        if asked and self._scene.playback.caught_up:
            self._paint_poll(c, ctx, asked)
        elif (question := self._scene.question) and SECONDS in question.prompt.about and (clock := table.deal_clock()):
            _paint_clock(c, clock, BAR.centerx, BAR.top - 22)

    def _paint_banner(self, c: Canvas, ctx: Context, rules: list[Effect]) -> None:
        """Each rule is its own button for calling a breach."""
        across = (EFFECTS_STRIP.width + 6) / len(rules)
        for index, rule in enumerate(rules):
            box = FRect(
                EFFECTS_STRIP.left + index * across, EFFECTS_STRIP.top - 6, across - 6, EFFECTS_STRIP.height + 4
            )
            click = partial(self._open, rule) if ctx.table.local else None
            spot = Spot(("table rule", rule.key), box, click, Topic("face", rule.key), "table rule" * bool(click))
            chrome.panel(c, box, LIT if ctx.controls.add(spot) and click else WARNING, WARNING)
            words = face_text(rule.key).short + phrase("party.judges") * (len(rules) == 1)
            squeezed(c, [Run(words, TEXT, "heading")], *box.center, 17, box.width - 20, "centre")
        if ctx.table.local:
            chrome.tag(c, phrase("party.call"), EFFECTS_STRIP.right - 104, EFFECTS_STRIP.top - 13, WARNING, filled=True)

    def _open(self, rule: Effect) -> None:
        self._rule, self._caller = rule, self._scene.turns.looking

    def _paint_call(self, c: Canvas, ctx: Context, rule: Effect) -> None:
        """On a shared screen it first asks who is calling."""
        caller, people = self._caller, [colour for colour, sitter in ctx.table.sitters.items() if not sitter.bot]
        among = people if caller else list(ctx.table.local)
        box = FRect(EFFECTS_STRIP.left, 0, _CALL_WIDTH, 172 + _ROW * len(among)).move_to(bottom=EFFECTS_STRIP.top - 12)
        ctx.controls.add(Spot("outside call", c.bounds, self.close, keys=(pygame.K_ESCAPE,)))
        ctx.controls.add(Spot("call", box))
        chrome.panel(c, box, LIT)
        text(
            c, phrase("party.whom" if caller else "party.who"), box.centerx, box.top + 30, 23, TEXT, "heading", "centre"
        )
        paragraph(c, phrase("party.how"), FRect(box.left + 20, box.top + 54, box.width - 40, 108), 18, 26, QUIET)
        for index, colour in enumerate(among):
            label = phrase("party.myself") if colour == caller else ctx.words.name(colour)
            place = FRect(box.left + 16, box.top + 164 + index * _ROW, box.width - 32, 50)
            click, key = partial(self._name, rule, colour), pygame.K_1 + index
            ctx.controls.button(
                c, ("call", colour), place, label, click, hint=f"Key {index + 1}", keys=(key,), region="call"
            )

    def _name(self, rule: Effect, colour: Colour) -> None:
        if not self._caller:
            self._caller = colour
            return
        self._scene.table.ready(self._caller, rule.action(colour).request, True)
        self._scene.notify(phrase("party.called"))
        self.close()

    def _paint_poll(self, c: Canvas, ctx: Context, asked: dict[Colour, Question]) -> None:
        """Nothing in a vote is secret, so everyone at a shared screen answers at once, with no curtain."""
        clock = ctx.table.deal_clock()
        if not self._scene.turns.shared:
            if clock:
                _paint_clock(c, clock, BAR.centerx, BAR.top - 22)
            return
        box = FRect(0, 0, _WIDTH, 100 + _ROW * len(asked)).move_to(midbottom=(BAR.centerx, BAR.top - 12))
        ctx.controls.add(Spot("poll", box))
        chrome.panel(c, box, LIT, "#4aa8d8")
        said = self._scene.playback.words[None].prompt(next(iter(asked.values())).prompt, ctx.view)
        text(c, plain(said.title), box.left + 22, box.top + 32, 24, TEXT, "heading", max_width=box.width - 44)
        text(c, plain(said.hint), box.left + 22, box.top + 66, 17, QUIET, max_width=box.width - 44)
        if clock:
            _paint_clock(c, clock, box.centerx, box.top - 8)
        for row, (seat, question) in enumerate(asked.items()):
            assert isinstance(question.prompt, PickOption)
            top = box.top + 92 + row * _ROW
            text(c, ctx.words.name(seat), box.left + 22, top + 25, 21, TEXT, "heading", max_width=250)
            for column, option in enumerate(question.prompt.among):
                place, click = (
                    FRect(box.left + 288 + column * 172, top, 164, 50),
                    partial(self._vote, seat, question, option),
                )
                ctx.controls.button(c, ("vote", seat, option), place, ctx.words.option(option), click, region="poll")

    def _vote(self, seat: Colour, question: Question, option: str) -> None:
        try:
            self._scene.table.answer(seat, question.number, option)
        except IllegalAnswer as refusal:
            self._scene.refuse(str(refusal))
        self._scene.repaint()
