"""The one object that a screen asks for words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from client.wording import explanations, leads, questions
from client.wording.book import ExtraEntry, book, look_up, phrase, readable
from client.wording.explanations import Explanation
from client.wording.log import LogLine, log_line
from client.wording.names import Names, is_effect
from client.wording.questions import ActionText, PromptText
from client.wording.sentence import Sentence, capitalised, fill, plain
from engine.core.prompts import Prompt
from engine.encounter.cards import Card
from engine.encounter.events import Event
from engine.encounter.offers import ExtraTerm
from engine.encounter.places import GUARD, OFFENSE, Colour
from engine.encounter.prompts import Action
from engine.encounter.state import Line, Mark
from engine.encounter.view import View


class Words(Names):
    """Speaks to one seat, which it calls "you"; with no seat, to a spectator."""

    @cached_property
    def _played_by(self) -> dict[Card, Colour]:
        return {}

    def prompt(self, prompt: Prompt, view: View) -> PromptText:
        return questions.prompt_text(self, prompt, view)

    def option(self, option: str) -> str:
        return questions.option_text(self, option)

    def action(self, action: Action) -> ActionText:
        return questions.action_text(self, action)

    def does(self, part: str) -> str:
        return questions.does(self, part)

    def waiting(self, view: View, colours: Sequence[Colour]) -> Sentence:
        return questions.waiting(self, view, colours)

    def log(self, event: Event, view: View) -> LogLine | None:
        """`view` is from after the event. Give the next line to `LogLine.merged` to see if the two can be one."""
        if event.kind == "use":
            self._played_by.update(dict.fromkeys(event.cards, event.player))
        line = log_line(self, event, view, self._played_by)
        return replace(line, topic=leads.of_event(event, view)) if line and not line.topic else line

    def mark(self, mark: Mark) -> tuple[str, str] | None:
        """A label and its explanation; None for a mark that is not worth showing."""
        return explanations.mark_text(self, mark)

    def explain(self, kind: str, name: str, view: View | None) -> Explanation:
        return explanations.explain(self, kind, name, view)

    def extra(self, term: ExtraTerm) -> str:
        entry = look_up(book().tables.extras, "extra", term.key) or ExtraEntry(f"{readable(term.key)}: {{subject}}")
        return plain(fill(entry.label, self.blanks({"subject": term.subject, "giver": term.giver, "most": term.most})))

    def line(self, line: Line, view: View) -> tuple[str, str]:
        """The title and the detail of one row of a total."""
        encounter = view.encounter
        side = encounter.side_of(line.player)
        detail = self.effect(line.detail) if is_effect(line.detail) else line.detail
        if line.why == "card":
            slot = encounter.slots.get(side) if side else None
            if not slot or not slot.counts_as:
                return phrase("line.card"), ""
            shown = slot.claim or slot.card
            changed = self.say("line.changed", card=shown) if shown != slot.counts_as else ""
            return self.card(slot.counts_as), changed or phrase("line.claimed" if slot.claim else "line.card")
        if line.why in ("ships", "allies"):
            where = "gate" if side == OFFENSE else GUARD if line.why == "allies" else "planet"
            title = self.say(f"line.{line.why}", player=line.player)
            return title, detail or self.say(f"line.{where}", planet=encounter.planet)
        title = self.effect(line.why) if is_effect(line.why) else readable(line.why)
        return capitalised(title), detail or (self.say("line.from", player=line.player) if line.player else "")
