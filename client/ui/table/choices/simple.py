"""Choosing an option, players or a number."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, LIT, QUIET, TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER, Spot
from client.ui.table.bar_spec import BarButton
from client.ui.table.choices.choice import TRAY_BOTTOM, Asker, Choice, bill, paint_tray
from client.ui.table.context import Context
from client.ui.table.layout import BOARD, NUMBER_TRAY_WIDTH
from client.wording.book import book
from engine.core.prompts import FOR_PEOPLE, PickNumber, PickOption, PickPlayers
from engine.encounter.places import OFFENSE, Colour, as_side


def _send_minding_the_win(asker: Asker, answer: object, landing: list[Colour], me: Colour) -> None:
    """Send, but first warn if one of the `landing` players would win by it and `me` would not."""
    view = asker.view
    planet = view.encounter.planet
    winners = [colour for colour in landing if view.would_win(colour, planet)]
    if winners and not view.would_win(me, planet):
        names = " and ".join(map(asker.words.name, winners))
        warning = f"If the offense wins this encounter, {names} will win the game without you."
        asker.warn("Hand over the win?", warning, "Do it anyway", partial(asker.send, answer))
    else:
        asker.send(answer)


class OptionChoice(Choice[PickOption]):
    def options(self) -> list[BarButton]:
        # Where the options are rivals, none is the way to "go on", so none is gold.
        # The game's own questions list the usual answer first, but an effect's have none.
        gold = len(self.prompt.among) == 1 or not (self.prompt.optional or self.prompt.cause)
        return [
            BarButton(
                ("option", option),
                self._label(option),
                partial(self._choose, option),
                primary=gold and index == 0,
                hint="Enter" if gold and index == 0 else f"Key {index + 1}" if index < 9 else None,
                keys=(pygame.K_1 + index,) * (index < 9) + ENTER * (gold and index == 0),
            )
            for index, option in enumerate(self.prompt.among)
        ]

    def buttons(self) -> list[BarButton]:
        return [self.decline_button(None)] if self.prompt.optional and FOR_PEOPLE not in self.prompt.about else []

    def _label(self, option: str) -> str:
        words = self.asker.words
        if self.prompt.why == "ally":
            return f"Join {words.name(self.asker.view.encounter.main(as_side(option)))}"
        return words.option(option)

    def _choose(self, option: str) -> None:
        encounter = self.asker.view.encounter
        attackers = [colour for colour in self.asker.view.players if encounter.side_of(colour) == OFFENSE]
        joining = self.prompt.why == "ally" and option == OFFENSE
        _send_minding_the_win(self.asker, option, attackers if joining else [], self.prompt.player)


class PlayerChoice(Choice[PickPlayers]):
    def __init__(self, prompt: PickPlayers, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self._picked: list[Colour] = []

    @property
    def has_tray(self) -> bool:
        return True

    def lit(self) -> set[Hashable]:
        return {("plate", colour) for colour in self.prompt.among}

    def chosen(self) -> set[Hashable]:
        return {(kind, colour) for colour in self._picked for kind in ("plate", "player")}

    def press(self, id: Hashable) -> bool:
        if not isinstance(id, tuple) or id[0] != "plate":
            return False
        if id[1] in self.prompt.among:
            self._toggle(id[1])
        else:
            self.asker.refuse("That player cannot be chosen now.")
        return True

    def _toggle(self, colour: Colour) -> None:
        if colour in self._picked:
            self._picked.remove(colour)
        else:
            self._picked = [*self._picked, colour][-self.prompt.most :]
        self.asker.sound("tick")

    def buttons(self) -> list[BarButton]:
        buttons = []
        if self.prompt.most == len(self.prompt.among) > 1:
            buttons.append(BarButton("all", "Everyone", self._pick_all, hint="A", keys=(pygame.K_a,)))
        if not self.prompt.least:
            buttons.append(self.decline_button([]))
        return [
            *buttons,
            self.confirm_button(self._confirm if len(self._picked) >= max(1, self.prompt.least) else None),
        ]

    def _pick_all(self) -> None:
        self._picked = self.prompt.among[:]

    def _confirm(self) -> None:
        me = self.prompt.player
        attacking = self.prompt.why == "invite" and me == self.asker.view.encounter.offense
        _send_minding_the_win(self.asker, self._picked, self._picked if attacking else [], me)

    def paint(self, c: Canvas, ctx: Context) -> None:
        buttons = [
            BarButton(
                ("player", colour),
                ctx.words.player(colour),
                partial(self._toggle, colour),
                hint=f"Key {n}",
                keys=(pygame.K_0 + n,),
                player=colour,
            )
            for n, colour in enumerate(self.prompt.among, 1)
        ]
        paint_tray(c, ctx, buttons)


class NumberChoice(Choice[PickNumber]):
    def __init__(self, prompt: PickNumber, asker: Asker) -> None:
        super().__init__(prompt, asker)
        entry = book().tables.prompts.get(prompt.why)
        self.number = prompt.most if entry and entry.from_most else prompt.least

    @property
    def has_tray(self) -> bool:
        return True

    def _change(self, by: int) -> None:
        self.number = max(self.prompt.least, min(self.prompt.most, self.number + by))

    def buttons(self) -> list[BarButton]:
        buys_nothing = "price" in self.prompt.about and not self.number
        return [self.confirm_button(partial(self.asker.send, self.number), self.text.decline * buys_nothing)]

    def paint(self, c: Canvas, ctx: Context) -> None:
        rect = FRect(0, 0, NUMBER_TRAY_WIDTH, 150 + 30 * ("price" in self.prompt.about))
        rect.midbottom = BOARD.centerx, TRAY_BOTTOM
        chrome.panel(c, rect, LIT)
        ctx.controls.add(Spot("number", rect, scroll=self._change))
        text(c, str(self.number), rect.centerx, rect.top + 44, 54, TEXT, "heading", "centre")
        text(c, f"{self.prompt.least} to {self.prompt.most}", rect.right - 20, rect.top + 52, 18, QUIET, align="right")
        if "price" in self.prompt.about:
            text(c, bill(self.prompt, self.number), rect.centerx, rect.top + 92, 18, GOLD, align="centre")
        keys = {-1: (pygame.K_MINUS, pygame.K_KP_MINUS), 1: (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)}
        for by, offset in ((-5, -102), (-1, -34), (1, 34), (5, 102)):
            possible = self.number > self.prompt.least if by < 0 else self.number < self.prompt.most
            click = partial(self._change, by) if possible else None
            place = FRect(rect.centerx + offset - 31, rect.bottom - 66, 62, 52)
            ctx.controls.button(c, ("number", by), place, f"{by:+}", click, keys=keys.get(by, ()), region="tray")
