"""Composes the table screen from three layers: a backdrop, the still table, and whatever is moving."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.controls import ENTER, Spot, Topic
from client.ui.explain import paint_explanation
from client.ui.table import asker_tags, dock, hint
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.berths import Contents
from client.ui.table.board import Board, paint_backdrop
from client.ui.table.choices.choice import place_in
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.context import Context
from client.ui.table.curtain import paint_curtain
from client.ui.table.drag import CardDrag, PieceDrag
from client.ui.table.motion import PieceFlight, ShipFlight
from client.ui.table.plates import paint_own_plate, paint_strip
from client.ui.table.playback import FLIP_SECONDS, ROW_SECONDS
from client.ui.table.research.panel import TAB, SheetPanel, paint_tab
from client.ui.table.reveal import paint_reveal
from client.ui.table.seating import BOARD_TAB
from client.ui.table.top_bar import paint_top_bar
from client.ui.table.veil import paint_covered_hand, paint_darkness, veil_of
from client.wording import Span
from engine.encounter.cards import DECK, DESTINY, DESTINY_DISCARD, DISCARD, Zone
from engine.encounter.places import Colour, Place, Ships, without

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

_PILES = {DISCARD: "Discards", DESTINY_DISCARD: "Destiny cards drawn"}
_FACE_DOWN = {DECK: DISCARD, DESTINY: DESTINY_DISCARD}


class Picture:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self.stale = True
        """The still layer must be painted again."""
        self._layers: tuple[Canvas, Canvas, Canvas] | None = None
        self._laid: Contents | None = None
        """What the backdrop shows."""
        self._set_aside = ""
        """The reveal or the deal that the player has left for a look at the board."""

    @property
    def stage(self) -> str:
        """What fills the middle of the screen: "board", "reveal" or "deal"."""
        scene = self._scene
        if scene.errands.menu or veil_of(scene.view)[0] or (scene.choice and scene.choice.needs_board):
            return "board"
        return "board" if self._glancing else self._staged

    @property
    def _glancing(self) -> bool:
        return bool(self._set_aside) and self._set_aside == self._staged

    def _glance(self) -> None:
        self._set_aside = "" if self._glancing else self._staged

    @property
    def _staged(self) -> str:
        """What the encounter has come to."""
        scene = self._scene
        encounter = scene.view.encounter
        if encounter.phase == "reveal" and any(slot.counts_as or slot.claim for slot in encounter.slots.values()):
            return "reveal"
        settled = not encounter.allies and not any(isinstance(m, ShipFlight) for m in scene.playback.motions)
        return "deal" if scene.negotiating or (scene.playback.proceedings.dealing and settled) else "board"

    def refresh(self) -> Canvas:
        """Bring the still layer, and with it the spots, up to date."""
        c, layout = self._scene.app.canvas, self._scene.layout
        if self._layers is None or self._layers[0] is not c:
            self._layers, self._laid = (c, c.on(c.surface.copy()), c.on(c.surface.copy())), None
        _, backdrop, still = self._layers
        layout.follow(self._scene.view)
        self._set_aside *= self._glancing
        if self._laid != layout.contents:
            self._laid, self.stale = layout.contents, True
            paint_backdrop(backdrop, layout)
        if self.stale:
            self.stale = False
            self._paint_still(still, backdrop)
        return still

    def draw(self, c: Canvas) -> None:
        still = self.refresh()
        c.surface.blit(still.surface, (0, 0))
        scene = self._scene
        if scene.dialogs.open or scene.alien_choice or veil_of(scene.view)[0] == "table":
            return
        on_board = self.stage == "board"
        for motion in scene.playback.motions:
            if on_board or not isinstance(motion, ShipFlight | PieceFlight):
                motion.show(c)
        if scene.playback.banner:
            scene.playback.banner.paint(c, self._banner_y())
        if beat := scene.table.beat():
            dock.paint_beat(c, beat)
            asker_tags.restore_tags(c, still, scene.controls)
        if scene.toast:
            dock.paint_toast(c, scene.toast, scene.controls)
        if carrier := scene.gestures.carrier():
            carrier.paint(c, scene.gestures.pointer)

    def _banner_y(self) -> float:
        return self._scene.layout.warp.y - 10 if self.stage == "board" else 690

    def _paint_still(self, c: Canvas, backdrop: Canvas) -> None:
        scene = self._scene
        controls, choice = scene.controls, scene.choice
        ctx = Context(
            scene.view,
            scene.words,
            scene.table,
            controls,
            press_plate=lambda colour: scene.press(("plate", colour)),
            open_zone=self._open_zone,
            lit=frozenset(choice.lit() if choice else ()),
            chosen=frozenset((choice.chosen() if choice else set()) | self._held()),
            absences=scene.absences(),
            awaited=scene.table.waiting_for() if scene.playback.up_to_date else (),
            stayed_out=scene.playback.stayed_out,
            usable=scene.errands.usable(),
            queued=scene.errands.queued(),
            under_way=self._under_way(),
        )
        controls.begin()
        veil, mark = veil_of(scene.view)
        if scene.alien_choice:
            scene.alien_choice.paint(c, controls)
            self._paint_beside_aliens(c)
            self._paint_lone_menu(c)
            scene.hint.paint(c, hint.BESIDE_MENU)
        elif mark and veil == "table":
            paint_darkness(c, ctx, mark)
            self._paint_dock(c, ctx)
            self._paint_lone_menu(c)
        else:
            self._paint_stage(c, backdrop, ctx)
            self._paint_board_tab(c, ctx)
            self._paint_dock(c, ctx)
            paint_top_bar(c, ctx, self._open_zone, scene.dialogs.help, scene.dialogs.pause)
            if self.stage == "board":
                scene.errands.paint(c, ctx)
            scene.party.paint(c, ctx)
            self._paint_help(c, ctx)
        scene.dialogs.paint(c, ctx)
        controls.draw_focus(c)
        paint_explanation(c, controls, scene.words, scene.view, scene.table, scene.look_up.topic)

    def _paint_board_tab(self, c: Canvas, ctx: Context) -> None:
        """Pieces can be read and used at any time, so the board is never more than a click away."""
        if self._glancing or self.stage != "board":
            label = self._staged.title() if self._glancing else "Board"
            ctx.controls.button(
                c, "see board", BOARD_TAB, label, self._glance, hint="B", keys=(pygame.K_b,), padded=True
            )

    def _paint_help(self, c: Canvas, ctx: Context) -> None:
        self._scene.look_up.paint(c)
        self._scene.hint.paint(c, hint.ON_THE_BAR)
        self._scene.tips.paint(c)

    def _paint_lone_menu(self, c: Canvas) -> None:
        scene = self._scene
        menu = Spot("menu", FRect(1862, 0, 48, 48), scene.dialogs.pause, region="top bar", keys=(pygame.K_ESCAPE,))
        chrome.round_button(c, *menu.rect.center, "menu", scene.controls.add(menu))

    def _under_way(self) -> frozenset[Place]:
        drag = self._scene.gestures.drag
        flying = {motion.piece.id for motion in self._scene.playback.motions if isinstance(motion, PieceFlight)}
        return frozenset(flying | ({place_in(drag.id)} if isinstance(drag, PieceDrag) else set()))

    def _held(self) -> set[Hashable]:
        seat = self._scene.turns.looking
        return {"hold"} if seat and self._scene.table.holding(seat) else set()

    def _paint_stage(self, c: Canvas, backdrop: Canvas, ctx: Context) -> None:
        scene, stage, encounter = self._scene, self.stage, ctx.view.encounter
        if stage == "board":
            c.surface.blit(backdrop.surface, (0, 0))
            draft = scene.choice.draft if isinstance(scene.choice, ShipChoice) else None
            tray_out = bool(scene.choice and scene.choice.has_tray and not self._on_the_veil())
            overlaid = [*(scene.choice.berths().values() if scene.choice else ()), *[BOARD_TAB] * self._glancing]
            Board(c, ctx, scene.layout, self._ships_on_show(), draft, scene.press, tray_out, overlaid).paint()
            if not scene.sheets.shown:
                paint_own_plate(c, ctx, scene.layout.colours[0], (TAB.width + 4) * scene.sheets.in_game)
            return
        pieces.sky(c)
        if stage == "reveal":
            since = scene.playback.since_reveal
            rows = int(max(0.0, since - FLIP_SECONDS) / ROW_SECONDS)
            paint_reveal(c, ctx, 1.0 if c.calm else min(1.0, since / FLIP_SECONDS), rows if rows < 6 else 99)
        else:
            scene.deal.paint(c, ctx)
        paint_strip(c, ctx, [c for c in scene.layout.colours if c not in (encounter.offense, encounter.defense)])

    def _ships_on_show(self) -> dict[Colour, Ships]:
        scene = self._scene
        shown = {}
        for colour, ships in scene.view.ships.items():
            if isinstance(scene.choice, ShipChoice) and colour == scene.choice.prompt.owner:
                ships = scene.choice.draft.preview(ships)
            shown[colour] = without(ships, {place: scene.playback.in_flight(colour, place) for place in ships})
        return shown

    def _paint_beside_aliens(self, c: Canvas) -> None:
        """A table at one screen adds nothing to the choice of an alien."""

    def _paint_dock(self, c: Canvas, ctx: Context) -> None:
        scene = self._scene
        question, announced = scene.question, scene.playback.announced
        if question and question.prompt.why == "Announced" and announced:
            announced.paint(c, self._banner_y())
        if scene.choice and not self._on_the_veil():
            scene.choice.paint(c, ctx)
        if scene.turns.curtain:
            reason = "You stepped in." if scene.turns.stepped_in else "It is your move."
            again = scene.turns.curtain == scene.turns.looked_last
            paint_curtain(c, ctx, scene.turns.curtain, reason, self._lift_curtain, again)
        else:
            veil, mark = veil_of(ctx.view)
            if mark:
                paint_covered_hand(c, ctx, veil, mark, self._on_the_veil())
            else:
                self._paint_holdings(c, ctx)
            bar = self._bar(ctx)
            dock.paint_bar(c, ctx, bar, asking=bool(question or scene.errands.choice))
            taken = 0 if mark or scene.sheets.shown else dock.paint_whose_hand(c, ctx)
            asker_tags.paint_tags(c, ctx.controls, bar.askers, taken)
        scene.playback.logs[scene.turns.looking].paint(c, ctx)

    def _on_the_veil(self) -> list[BarButton]:
        """While the hand is covered the board is being studied, so a tray must hide none of it."""
        choice = self._scene.choice
        return choice.options() if choice and choice.has_tray and veil_of(self._scene.view)[0] == "hand" else []

    def _paint_holdings(self, c: Canvas, ctx: Context) -> None:
        """The hand, or in its place a player's sheet."""
        scene = self._scene
        scene.layout.docked.clear()
        if scene.sheets.shown:
            draft = scene.choice.draft if isinstance(scene.choice, ShipChoice) else None
            SheetPanel(c, ctx, scene.layout, scene.sheets, self._ships_on_show(), draft, scene.press).paint()
        else:
            dock.paint_hand(c, ctx, scene.press, self._cards_away(ctx))
        if scene.sheets.in_game:
            paint_tab(c, ctx, scene.sheets, on_plate=self.stage == "board")

    def _lift_curtain(self) -> None:
        self._scene.turns.lift_curtain()
        self._scene.controls.hush()
        self._scene.update(0.0)
        self._scene.ignore_double_click()

    def _cards_away(self, ctx: Context) -> set[int]:
        scene = self._scene
        away = {scene.gestures.drag.index} if isinstance(scene.gestures.drag, CardDrag) else set()
        offered = scene.deal.offered_cards()[:] if scene.negotiating else []
        for index, card in enumerate(dock.in_order(ctx.view.hand(ctx.view.seat or ""))):
            if card in offered:
                offered.remove(card)
                away.add(index)
        return away

    def _bar(self, ctx: Context) -> Bar:
        scene, seat = self._scene, self._scene.turns.looking
        if scene.errands.choice:
            return scene.errands.bar(scene.errands.choice)
        if scene.negotiating and self._glancing:  # Nobody should agree to terms that they cannot see.
            clock = scene.table.deal_clock()
            back = BarButton("back to deal", "Back to the deal", self._glance, True, "Enter", ENTER)
            return Bar([Span("The talks go on")], [Span(f"{int(clock.left)} seconds left.")] if clock else [], [back])
        if scene.negotiating:
            return scene.deal.bar(ctx)
        if scene.choice and scene.question and not scene.question.soft:
            return scene.choice.bar()
        if scene.turns.stepped_in:
            done = BarButton("step out", "Done", scene.turns.step_out, True, "Enter", ENTER)
            return Bar([Span("Nothing to play right now")], [Span("Click a card to be asked at its moment.")], [done])
        bar = scene.choice.bar() if scene.choice else self._waiting(ctx)
        if seat:
            toggle = partial(scene.table.hold, seat, not scene.table.holding(seat))
            bar.buttons.append(
                BarButton("hold", "Hold", toggle, False, "Space", (pygame.K_SPACE,), Topic("term", "hold"))
            )
        return bar

    def _waiting(self, ctx: Context) -> Bar:
        scene = self._scene
        if scene.table.beat():
            return Bar([Span("Anyone may react")], [Span("Press your own plate to step in.")] * scene.turns.shared)
        hint = (
            "Holding: play stops at your next chance to act."
            if self._held()
            else "Click the table to skip an animation."
        )
        return Bar(ctx.words.waiting(ctx.view, ctx.awaited), [Span(hint)])

    def _open_zone(self, zone: Zone) -> None:
        zone = _FACE_DOWN.get(zone, zone)
        title = _PILES.get(zone) or zone.rpartition("'s ")[2].partition(" by ")[0].capitalize()
        self._scene.dialogs.browse(title, self._scene.view.zone(zone)[:])
