"""Tables and stand-ins for people, shared by the tests of tables and of saves."""

from client.table.connection import Sitter
from client.table.plan import GamePlan
from engine.bots.levels import make_bot
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.places import COLOURS

FRAME = 0.1


def sitters(people, players=3, level="random"):
    return {colour: Sitter(colour.title(), "" if colour in people else level) for colour in COLOURS[:players]}


def new_plan(seed, people=(), players=4, level="random", **more):
    return GamePlan(Options(players=players), seed, sitters(people, players, level), **more)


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
            said = answer(question.prompt) if answer else minds[seat].answer(question.prompt, None)
            table.answer(seat, question.number, said)
        else:
            table.tick(seconds, True)
        events += table.take_events()
    raise AssertionError(f"the table is stuck at {table.match.pending}")


def first_legal(prompt):
    return prompt.first_legal()


def kinds(events):
    return [event[None].kind for event in events]
