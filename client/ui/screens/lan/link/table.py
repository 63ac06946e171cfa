"""The table screen in a wormhole game."""

import contextlib
from collections.abc import Hashable
from math import inf
from typing import Any

from client.net.link.room import LinkedRoom
from client.net.link.status import LinkStatus
from client.table.connection import Connection, Question
from client.ui.screens.lan.link.news import News, news_of
from client.ui.screens.lan.link.picture import LinkedPicture
from client.ui.screens.lan.link.sharing import LINGER_SECONDS, CurtainedTurns
from client.ui.screens.lan.link.victory import LinkedVictoryScene
from client.ui.screens.lan.table import LanTableScene
from client.ui.screens.lan.visit import Visit
from client.ui.table.chat import Chat
from client.ui.table.choices.choice import Asker, Choice
from client.ui.table.log import LogLines
from client.ui.table.playback import Playback
from client.ui.table.wormholes.choices import AimChoice, JumpChoice
from client.ui.table.wormholes.moments import LinkedPlayback
from engine.core.prompts import IllegalAnswer, PickOption, Prompt
from engine.encounter.places import GATE, Colour
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.state import FarTable

_SEVERING = (
    "The tables can never be linked again. The wormholes vanish, bots play for those who cannot be reached, "
    "and a team game becomes an ordinary one."
)


class _LinkedChat(Chat):
    """In teams, one's own colour is the teammate."""

    def __init__(self, scene: "LinkedTableScene") -> None:
        self._scene = scene
        super().__init__(scene.visit.room, scene.app.sounds.play, LogLines())

    def _listeners(self) -> list[Colour | None]:
        everyone, *others = super()._listeners()
        seat = self._scene.seat
        return [everyone, *[seat] * bool(seat and self._scene.link.teams), *others]

    def _name(self, colour: Colour) -> str:
        return "your teammate" if colour == self._scene.seat else self._scene.table.sitters[colour].name


class LinkedTableScene(LanTableScene):
    def __init__(self, visit: Visit, table: Connection, away: bool) -> None:
        self.visit, self.away = visit, away
        self.seat = next(iter(table.local), None)
        self._planned: tuple[int, Fleet] | None = None
        """A fleet for the wormhole that has not been asked for yet, with its encounter."""
        super().__init__(visit, table)
        self.picture = LinkedPicture(self)
        if visit.shared and self.seat:
            self.turns = CurtainedTurns(table)

    def _new_playback(self) -> Playback:
        self.linked = LinkedPlayback(self.table, self.layout, self.app.sounds.play, (self.link.home, self.link.far))
        self.linked.traveller = self.seat
        return self.linked

    def _new_chat(self) -> Chat:
        return _LinkedChat(self)

    @property
    def link(self) -> LinkStatus:
        return self.visit.lobby.link or LinkStatus()

    @property
    def far(self) -> FarTable:
        link = self.link
        far = link.home_report if self.away else link.far_report
        if link.severed or far.status == "finished":
            return FarTable("severed" if link.severed else "finished", far.colonies)
        return far

    @property
    def news(self) -> News | None:
        return news_of(self.link, self.away, self.seat)

    @property
    def chat_shown(self) -> bool:
        return self.turns.looking == self.seat and super().chat_shown

    def absences(self) -> dict[Colour, str]:
        return {c: label for c, label in super().absences().items() if (c in self.link.swapped) == self.away}

    def update(self, seconds: float) -> None:
        if isinstance(self.turns, CurtainedTurns):
            self.turns.lingers -= seconds
        super().update(seconds)
        if self.visit.shared and self.app.scene is self:
            in_use = self.turns.shared and (self.turns.looking or self.turns.curtain)
            self.visit.shared.tend(free=self.playback.caught_up and not (in_use or self.dialogs.open))

    def keep_up(self) -> bool:
        """While another person has the screen. Returns whether this one needs it."""
        self.table.tick(0, caught_up=True)
        self.playback.update(1, inf, self.seat)
        question = self.table.question(self.seat) if self.seat else None
        asked = question is not None and not question.soft and getattr(question.prompt, "my_turn", True)
        return bool(asked or self.playback.peeks[self.seat] or self.room.table() is not self.table)

    def press(self, id: Hashable) -> None:
        shared = self.visit.shared if not self.choice else None
        for other in shared.others() if shared else ():
            if shared and other.seat and id == ("plate", other.seat) and other.away == self.away:
                self.turns.step_out()
                shared.bring(other)
                other.turns.step_in(other.seat)
                return
        super().press(id)

    def _choice_for(self, prompt: Prompt, asker: Asker) -> Choice[Any]:
        if isinstance(prompt, PickOption) and prompt.why == "wormholes.enter" and not self.view.at(GATE):
            return JumpChoice(prompt, asker, self._plan)
        if isinstance(prompt, PickShips) and prompt.why == "wormholes.aim":
            return AimChoice(prompt, asker)
        return super()._choice_for(prompt, asker)

    def _plan(self, fleet: Fleet) -> None:
        self._planned = self.view.encounter.played, fleet

    def _follow_question(self) -> None:
        self._launch_as_planned(self.turns.question())
        super()._follow_question()

    def _launch_as_planned(self, question: Question | None) -> None:
        """If the rules allow less than was planned, the player is asked after all."""
        if not (self._planned and self.seat and question and question.prompt.why == "wormholes.launch"):
            return
        (encounter, fleet), self._planned = self._planned, None
        if encounter == self.view.encounter.played:
            with contextlib.suppress(IllegalAnswer):
                self.table.answer(self.seat, question.number, fleet)
                self.playback.already_shown.update((self.seat, move) for move in fleet.moves)

    def _send(self, answer: Any) -> None:
        if self.away and not self.link.up:
            self.refuse("The link to the other table is down.")
            return
        if isinstance(self.turns, CurtainedTurns):
            self.turns.lingers = LINGER_SECONDS
        super()._send(answer)

    def ask_to_sever(self) -> None:
        if isinstance(host := self.visit.host, LinkedRoom):
            self.dialogs.warn("Sever the tables?", _SEVERING, "Sever", host.sever)

    def _serves_others(self) -> bool:
        return super()._serves_others() or (self.link.up and not all(s.bot for s in self.link.far.values()))

    def _finish(self) -> None:
        self.visit.go(LinkedVictoryScene(self))

    def leave(self) -> None:
        if self.room.table() is self.table:
            super().leave()
        else:  # Closing the old table would tell the new one not to wait for this screen.
            self.chat.stop_typing()
            self.visit.screen_left()
