"""The table screen: it follows the game, puts its questions to the person looking, and sends their answers."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from client.learning.record import Record
from client.table.connection import Connection, Question
from client.table.saving import SavingTable
from client.ui.art.canvas import Canvas
from client.ui.learning.look_up import LookUp
from client.ui.learning.tips import Tips
from client.ui.scene import Scene
from client.ui.screens.alien_choice import AlienChoice
from client.ui.screens.victory import VictoryScene
from client.ui.table.choices.act import ActChoice
from client.ui.table.choices.cards import CardChoice
from client.ui.table.choices.choice import Asker, Choice
from client.ui.table.choices.faces import FaceChoice, offers_faces
from client.ui.table.choices.nothing import NoChoice
from client.ui.table.choices.places import PlaceChoice
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.choices.simple import NumberChoice, OptionChoice, PlayerChoice
from client.ui.table.deal import DealPanel
from client.ui.table.dialogs import Dialogs
from client.ui.table.dock import in_order
from client.ui.table.errands import Errands
from client.ui.table.gestures import Gestures
from client.ui.table.hint import Hint
from client.ui.table.layout import Layout
from client.ui.table.party import Party
from client.ui.table.picture import Picture
from client.ui.table.playback import Playback
from client.ui.table.research.sheets import Sheets
from client.ui.table.turns import Turns
from client.wording import Words
from engine.core.prompts import IllegalAnswer, PickCards, PickNumber, PickOption, PickPlace, PickPlayers, Prompt
from engine.encounter.cards import is_encounter_card
from engine.encounter.events import FACET
from engine.encounter.offers import Negotiate
from engine.encounter.places import Colour
from engine.encounter.prompts import Act, Fleet, PickShips
from engine.encounter.view import View

if TYPE_CHECKING:
    from client.ui.app import App

DOUBLE_CLICK_SECONDS = 0.5
"""After an answer, presses are ignored for this long, so a double click cannot answer the next question."""
_NEW_QUESTION_SECONDS = 0.2
_TOAST_SECONDS = 3.0
_CHOICES: dict[type, Callable[[Any, Asker], Choice[Any]]] = {
    Act: ActChoice,
    PickCards: CardChoice,
    PickNumber: NumberChoice,
    PickOption: OptionChoice,
    PickPlace: PlaceChoice,
    PickPlayers: PlayerChoice,
    PickShips: ShipChoice,
}


class TableScene(Scene):
    def __init__(
        self, app: "App", table: Connection, rematch: Callable[[], None] | None, dialogs: Dialogs | None = None
    ) -> None:
        super().__init__(app)
        self.table, self._rematch = table, rematch
        opening = table.opening_view(None)
        self.layout = Layout(opening.planets, (*table.local, *opening.players)[0], opening.players)
        self.playback = self._new_playback()
        self.turns = Turns(table)
        self.dialogs = dialogs or Dialogs(app, table)
        self.deal = DealPanel(self._send, self.dialogs.warn)
        self.question: Question | None = None
        self._answering: Choice[Any] | None = None
        self.errands = Errands(self)
        self.party = Party(self)
        self.sheets = Sheets(self)
        self.hint = Hint(self)
        self.alien_choice: AlienChoice | None = None
        self.toast = ""
        self.deaf_for = 0.0
        self.gestures = Gestures(self)
        self.look_up, self.tips = LookUp(self), Tips(self)
        self.picture = Picture(self)
        whole = opening.encounter.phase == "setup" or opening.encounter.link is not None
        self._to_record = whole and len(table.local) == 1 and not self.view.encounter.winners
        self._asked: tuple[Colour | None, int] | None = None
        self._toast_left = 0.0
        self._shown: object = None

    def _new_playback(self) -> Playback:
        return Playback(self.table, self.layout, self.app.sounds.play)

    @property
    def view(self) -> View:
        return self.playback.views[self.turns.looking]

    @property
    def words(self) -> Words:
        return self.playback.words[self.turns.looking]

    @property
    def choice(self) -> Choice[Any] | None:
        """An errand has the board until it is confirmed or cancelled, and the open question waits behind it."""
        return self.errands.choice or self._answering

    def asker(self) -> Asker:
        play = self.app.sounds.play
        return Asker(self.view, self.words, self.answer, self.refuse, self.dialogs.warn, play, self.layout)

    def absences(self) -> dict[Colour, str]:
        """A label for the plate of each person who is not playing their seat. At one screen there are none."""
        return {}

    def repaint(self) -> None:
        self.picture.stale = self.dirty = True

    # Following the game

    def update(self, seconds: float) -> None:
        table, playback, turns = self.table, self.playback, self.turns
        table.speed = speed = float("inf") if self.app.fast else self.app.settings.speed
        table.paused = self.dialogs.pauses
        self.deaf_for -= seconds
        was_moving = bool(playback.motions or playback.banner)
        if not table.paused:
            busy = turns.curtain or playback.peeks[turns.looking] or self._waits_for_errand()
            table.tick(seconds, playback.caught_up and not busy)
            if playback.update(seconds, speed * self.haste(), turns.looking):
                self.repaint()
        if turns.update(playback.caught_up, next((seat for seat, peeks in playback.peeks.items() if peeks), None)):
            self._hand_over()
        while playback.notices:
            self.refuse(playback.notices.pop())
        self._show_peek()
        self._follow_question()
        self.sheets.follow()
        self.hint.update()
        clock = table.deal_clock()
        shown = (
            table.waiting_for(),
            clock and int(clock.left),
            table.beat() is None,
            playback.caught_up,
            playback.up_to_date,
            self._holding(),
            self.errands.queued(),
        )
        if self.controls.update(seconds) or shown != self._shown:
            self._shown = shown
            self.repaint()
        self._toast_left -= seconds
        self.dirty |= was_moving or bool(playback.motions or playback.banner or table.beat())
        if self.toast and self._toast_left <= 0:
            self.toast, self.dirty = "", True
        if self.view.encounter.winners and playback.caught_up:
            self._keep_record()
            self._finish()

    def haste(self) -> float:
        """How much faster than the chosen speed to show things. A table on this computer waits for its screen."""
        return 1

    def _keep_record(self) -> None:
        if self._to_record:
            self._to_record = False
            Record.load().add_game(self.playback.views[self.table.local[0]])

    def _waits_for_errand(self) -> bool:
        """Bots can wait while a piece is being moved, but people at other screens are not kept waiting."""
        alone = all(sitter.bot or colour in self.table.local for colour, sitter in self.table.sitters.items())
        return alone and bool(self.errands.choice or self.errands.menu)

    def moving(self) -> bool:
        waits = (
            self._waits_for_errand()
            or self.dialogs.pauses
            or self.turns.curtain
            or self.playback.peeks[self.turns.looking]
        )
        running = not waits and not (self.playback.caught_up and self.table.idle())
        return bool(running or self.gestures.drag or self.deaf_for > 0 or self.hint.thinking or super().moving())

    def _hand_over(self) -> None:
        """Nothing that one person was shown may still be there for the next."""
        self.toast = ""
        self.dialogs.close()
        self.gestures.cancel()
        self.errands.close()
        self.controls.hush()
        self.playback.hide_cards()
        self.repaint()

    def _holding(self) -> bool:
        return self.turns.looking is not None and self.table.holding(self.turns.looking)

    def _show_peek(self) -> None:
        peeks = self.playback.peeks[self.turns.looking]
        if peeks and not self.dialogs.open:
            what = peeks[0].text if peeks[0].kind == FACET else "cards"
            title = f"{self.words.name(peeks[0].other)}’s {what}" if peeks[0].other else "Cards"
            self.dialogs.peek(title, list(peeks[0].cards), partial(peeks.pop, 0))
            self.repaint()

    def _follow_question(self) -> None:
        question = self.turns.question()
        asked = (self.turns.looking, question.number) if question else None
        # A deal's prompt is renewed with every offer, and its panel must not blink meanwhile.
        renewed = self.negotiating and question is not None and isinstance(question.prompt, Negotiate)
        if asked != self._asked and not self.playback.caught_up and not renewed:
            question = asked = None
        if question != self.question:
            self.repaint()
        self.question = question
        if asked != self._asked:
            self._asked = asked
            self._ask(question)
        talks = question.prompt if question and isinstance(question.prompt, Negotiate) else None
        if self.deal.sync(talks, self.playback.proceedings.dealing):
            self.repaint()

    @property
    def negotiating(self) -> bool:
        return self.question is not None and isinstance(self.question.prompt, Negotiate)

    def _ask(self, question: Question | None) -> None:
        if not self.errands.choice:
            self.gestures.cancel()
            self.dialogs.drop_warning()
        self._answering = self.alien_choice = None
        if question is None:
            return
        prompt = question.prompt
        if (drafted := self.errands.answer_for(prompt)) is not None:
            self.answer(drafted)
            if self.question != question:
                return
        self.deaf_for = max(self.deaf_for, _NEW_QUESTION_SECONDS)
        if isinstance(prompt, PickOption) and prompt.why == "alien":
            flares = "first game" not in self.view.options.variants
            extra = self.view.encounter.phase != "setup" and "current" not in prompt.about
            self.alien_choice = AlienChoice(prompt, self.words, self._send, flares, extra)
        elif not isinstance(prompt, Negotiate):
            self._answering = self._choice_for(prompt, self.asker())
        if not question.soft and not (isinstance(prompt, Negotiate) and not prompt.my_turn):
            self.app.sounds.play("prompt")
            self.playback.glow_bar()

    def _choice_for(self, prompt: Prompt, asker: Asker) -> Choice[Any]:
        if isinstance(prompt, PickOption) and offers_faces(prompt):
            return FaceChoice(prompt, asker)
        return (_CHOICES[type(prompt)] if prompt.worth_asking() else NoChoice)(prompt, asker)

    def _finish(self) -> None:
        if self.app.quit_at_end:
            self.app.quit()
            return
        seat = None if self.turns.shared else self.turns.looking
        view, words = self.playback.views[seat], self.playback.words[seat]
        save = self.table.save_path if isinstance(self.table, SavingTable) else None
        self.app.go(VictoryScene(self.app, view, words, self.playback.public_events, self._rematch, save))

    def leave(self) -> None:
        self.table.close()

    # Acting

    def answer(self, answer: Any) -> None:
        self._send(answer)

    def _send(self, answer: Any) -> None:
        seat, question = self.turns.looking, self.question
        if seat is None or question is None:
            return
        try:
            self.table.answer(seat, question.number, answer)
        except IllegalAnswer as refusal:
            self.refuse(str(refusal))
            return
        if isinstance(self.choice, ShipChoice) and isinstance(answer, Fleet) and self.choice.draft.placed:
            self.playback.already_shown.update((self.choice.prompt.owner, move) for move in answer.moves)
        if not self.negotiating:
            self.controls.focused = None
        self.ignore_double_click()
        self.turns.step_out()
        self.toast = ""
        self.update(0.0)

    def ignore_double_click(self) -> None:
        self.deaf_for = DOUBLE_CLICK_SECONDS

    def refuse(self, reason: str) -> None:
        self.app.sounds.play("thud")
        self.toast, self._toast_left, self.dirty = reason, _TOAST_SECONDS, True

    def notify(self, words: str) -> None:
        self.app.sounds.play("tick")
        self.toast, self._toast_left, self.dirty = words, _TOAST_SECONDS, True

    def press(self, id: Hashable) -> None:
        """A click on a card, plate, place or stack."""
        on_sheet = self.sheets.note_press(id)
        if self.choice and self.choice.press(id):
            return
        if on_sheet or self.errands.press(id):
            return
        match id:
            case ("hand", int(index)):
                self._press_card(index)
            case ("plate", str(colour)) if self.turns.shared and colour in self.table.local:
                self.turns.step_in(colour)
            case _:
                self.playback.skip()

    def throw(self, id: Hashable) -> None:
        """A card was dragged from the hand onto the table."""
        if not (self.choice and self.choice.throw(id)):
            self.press(id)

    def _press_card(self, index: int) -> None:
        seat = self.turns.looking
        hand = in_order(self.view.hand(seat)) if seat else []
        if seat is None or index >= len(hand):
            return
        card = hand[index]
        if self.negotiating:
            self.deal.offer_card(card)
        elif is_encounter_card(card):
            self.refuse("An encounter card is played in Planning, when you are the offense or the defense.")
        else:
            on = card not in self.table.readied(seat)
            self.table.ready(seat, card, on)
            self.notify(f"{self.words.card(card)} is ready: you will be asked at its next moment." * on)

    def handle(self, event: pygame.Event) -> None:
        self.gestures.handle(event)

    def draw(self, c: Canvas) -> None:
        self.picture.draw(c)
