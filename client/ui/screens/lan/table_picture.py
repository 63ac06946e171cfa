"""What a LAN table adds to the picture: beats among people, the turn timer, and news of the connection."""

from typing import TYPE_CHECKING

from client.ui.art.canvas import WIDTH, Canvas
from client.ui.screens.lan import interruptions
from client.ui.table.bar_spec import Bar
from client.ui.table.chat import STRIP
from client.ui.table.context import Context
from client.ui.table.picture import Picture
from client.wording import Span

if TYPE_CHECKING:
    from client.ui.screens.lan.table import LanTableScene


class LanPicture(Picture):
    def __init__(self, scene: "LanTableScene") -> None:
        super().__init__(scene)
        self._lan = scene

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        scene = self._lan
        if scene.over:
            scene.visit.paint_ending(c, scene.controls)
            scene.controls.draw_focus(c)
        elif scene.dialogs.open:
            return
        elif scene.standstill:
            interruptions.paint_standstill(c, scene.visit)
        elif scene.seconds_left is not None:
            self._paint_timer(c, scene.seconds_left)

    def _paint_beside_aliens(self, c: Canvas) -> None:
        if self._lan.chat_shown:
            self._lan.chat.paint_strip(c, self._lan.controls, STRIP)

    def _paint_timer(self, c: Canvas, left: int) -> None:
        scene = self._lan
        mine = scene.turns.looking in scene.table.waiting_for()
        interruptions.paint_timer(c, left, mine, (WIDTH - 150, 26) if scene.alien_choice else None)

    def _bar(self, ctx: Context) -> Bar:
        scene = self._lan
        return interruptions.bar(scene.visit, scene.turns.looking, scene.break_cause) or super()._bar(ctx)

    def _waiting(self, ctx: Context) -> Bar:
        scene, seat = self._lan, self._lan.turns.looking
        if scene.table.beat():
            if self._held():
                return Bar([Span("You are holding the table")], [Span("Nothing to play now. Press Hold to let go.")])
            hint = "Press Hold to stop and play something. Nobody learns who held."
            return Bar([Span("Anyone may react")], [Span(hint)] if seat else [])
        bar = super()._waiting(ctx)
        if interruptions.mention_absence(scene.visit, bar, scene.table):
            return bar
        if seat and not self._held() and (ready := sorted(scene.table.readied(seat) & set(ctx.view.hand(seat)))):
            cards = ctx.words.card(ready[0]) if len(ready) == 1 else f"{len(ready)} cards"
            bar.hint = [Span(f"Ready: {cards}. You are asked when the moment comes.")]
        elif scene.playback.caught_up and not self._held():
            bar.hint = [Span("Click a card to be asked at its moment. " * bool(seat) + "Press T to chat.")]
        return bar
