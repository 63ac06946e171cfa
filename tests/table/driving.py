"""Tables and stand-ins for people, shared by the tests of tables and of saves."""

import json
from functools import partial
from unittest.mock import patch

from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.bots.bot import Bot
from engine.bots.levels import make_bot
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.places import COLOURS
from engine.encounter.prompts import Act
from engine.encounter.referee import position

FRAME = 0.1


def sitters(people, players=3, level="random"):
    return {colour: Sitter(colour.title(), "" if colour in people else level) for colour in COLOURS[:players]}


def new_plan(seed, people=(), players=4, level="random", **more):
    return GamePlan(Options(players=players), seed, sitters(people, players, level), **more)


class Scripted(Bot):
    def __init__(self, answer):
        super().__init__(make_bot("random", 0, "").dice)
        self.say = answer

    def answer(self, prompt, look):
        return self.say(prompt)


def table_at(people, red=(), blue=(), green=(), aliens=None, more="", bots=None, adjust=None, save_to=None, **plan):
    """Red attacks Blue with attack 10 against attack 8, unless their hands have other encounter cards.

    The bots do the least that they can, unless `bots` answers for them.
    """
    hands = {"red": (red, "attack 10"), "blue": (blue, "attack 8"), "green": (green, "attack 4")}
    text = '[encounter]\noffense = "red"\ndefense = "blue"\n' + more
    for colour, (cards, last) in hands.items():
        text += f"\n[players.{colour}]\nhand = {json.dumps([*cards, last])}\n"
        text += f'alien = "{aliens[colour]}"\n' if colour in (aliens or {}) else ""
    state = position(text)
    if adjust:
        adjust(state)
    with patch("client.table.table.make_bot", lambda *_: Scripted(bots or first_legal)):
        return LocalTable(GamePlan(state.options, 0, sitters(people), position=state, **plan), save_to)


def offered(table, seat):
    """The cards and powers in the seat's question, if it is a chance to interrupt."""
    question = table.question(seat)
    if question and isinstance(question.prompt, Act):
        return {action.card or action.effect for action in question.prompt.actions}
    return set()


def say(table, seat, answer):
    table.answer(seat, table.question(seat).number, answer)


def encounter_over(table):
    return lambda: table.match.state.encounters[-1].offense != "red" or table.match.state.encounters[-1].number > 1


def open_question(table):
    """A firm question that is its seat's to answer now, with that seat."""
    for seat in table.local:
        question = table.question(seat)
        if question and not question.soft and (not isinstance(question.prompt, Negotiate) or question.prompt.my_turn):
            return seat, question
    return None


def play(table, answer=None, until=None, seconds=FRAME):
    """Tick and answer until `until()` or a win; the events. People answer as random bots unless `answer` is given."""
    minds = {seat: make_bot("random", table.plan.seed, seat) for seat in table.local}
    events = table.take_events()
    for _ in range(200_000):
        if until() if until else table.match.state.winners and table.idle():
            return events
        if asked := open_question(table):
            seat, question = asked
            said = (
                answer(question.prompt)
                if answer
                else minds[seat].answer(question.prompt, partial(table.match.view, seat))
            )
            table.answer(seat, question.number, said)
        else:
            table.tick(seconds, True)
        events += table.take_events()
    raise AssertionError(f"the table is stuck at {table.match.pending}")


def first_legal(prompt):
    return prompt.first_legal()


def eager(prompt):
    """Plays whatever it can."""
    return prompt.actions[0] if isinstance(prompt, Act) else prompt.first_legal()


def kinds(events):
    return [event[None].kind for event in events]
