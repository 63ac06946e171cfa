"""What a linked table adds to the picture: the other table's panel, frozen fleets, and news of the link."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, WARNING
from client.ui.screens.lan.table_picture import LanPicture
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.context import Context
from client.ui.table.dock import in_order
from client.ui.table.wormholes.furniture import STANDINGS, paint_far_table, paint_frozen, paint_remark
from client.ui.table.wormholes.moments import TEAL
from client.wording import Span

if TYPE_CHECKING:
    from client.ui.screens.lan.link.table import LinkedTableScene


class LinkedPicture(LanPicture):
    def __init__(self, scene: "LinkedTableScene") -> None:
        super().__init__(scene)
        self._linked = scene

    def _paint_stage(self, c: Canvas, backdrop: Canvas, ctx: Context) -> None:
        super()._paint_stage(c, backdrop, ctx)
        scene, news = self._linked, self._linked.news
        if self.stage != "board":
            return
        paint_frozen(c, ctx, scene.layout, scene.playback)
        self._paint_panel(c, ctx)
        if news and scene.link.up and not news.stops:
            chrome.tag(c, news.title.upper(), WIDTH / 2, 790, TEAL, filled=True, size=20)

    def _paint_panel(self, c: Canvas, ctx: Context) -> None:
        scene, link, news = self._linked, self._linked.link, self._linked.news
        far = scene.far
        ink = BRASS if not news else TEAL if link.up else WARNING
        row = paint_far_table(c, ctx, scene.layout, far, ink)
        left, right = (FRect(x, row.top, row.width / 2 - 3, row.height) for x in (row.left, row.centerx + 3))
        button = partial(ctx.controls.button, c, region="other table", padded=True)
        if news and not link.up and scene.visit.host:
            paint_remark(c, left, news.brief, ink)
            button("sever", right, *self._sever())
        elif news:
            paint_remark(c, row, news.brief, ink)
        elif link.teams and link.show_hands and scene.turns.looking:
            hand = link.teammates_hand
            look = None if hand is None else partial(scene.dialogs.browse, "Your teammate’s hand", in_order([*hand]))
            button("teammate's hand", left, "Their hand", look)
            share = partial(scene.room.share_hand, not link.sharing)
            button("share hand", right, "Showing" if link.sharing else "Show mine", share, chosen=link.sharing)
        else:
            paint_remark(c, row, *STANDINGS[far.status])

    def _sever(self) -> tuple[str, Callable[[], None] | None]:
        left = self._linked.link.sever_in
        return (f"Sever {left // 60}:{left % 60:02}", None) if left else ("Sever", self._linked.ask_to_sever)

    def _bar(self, ctx: Context) -> Bar:
        scene, news = self._linked, self._linked.news
        cut_off = scene.away and not scene.link.up
        if not news or not news.stops or scene.standstill or (scene.question and not cut_off):
            return super()._bar(ctx)
        sever = [BarButton("sever now", *self._sever())] if scene.visit.host and not scene.link.up else []
        return Bar([Span(news.title)], [Span(news.hint)], sever)
