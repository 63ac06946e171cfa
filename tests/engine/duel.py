"""Short ways to write a referee file in which red attacks blue 1, and to read its result."""

import json

from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.invariants import Checker
from engine.encounter.match import Match
from engine.encounter.referee import position, referee
from engine.encounter.referee.document import Value
from engine.encounter.referee.spelling import read_card

_CHOICES = ("ships", "invite", "join", "card", "use", "rewards", "claim", "challenge", "answers")
DEAL = {"answers": [{"give": ["any card"]}]}
ACCEPT = {"answers": ["accept"]}


def _listed(text):
    return [card for card in text.split(", ") if card]


def cards(text):
    """Sorted, from the likes of "A6, N, flare Fido"."""
    return sorted(read_card(Value(card)) for card in _listed(text))


def seat(hand="", alien=None, *, stack=None, **keys):
    """A player's position and choices together. `stack` is its ships on its first planet.

    Its last planets give up whatever ships it has elsewhere.
    """
    if "planets" not in keys:
        planets = [4 if stack is None else stack, 4, 4, 4, 4]
        away = keys.get("colonies", {}) | keys.get("aboard", {})
        for _ in range(sum(planets) + keys.get("warp", 0) + sum(away.values()) - 20):
            planets[max(range(1, 5), key=lambda index: (planets[index], index))] -= 1
        keys["planets"] = planets
    return {"hand": _listed(hand), **({"alien": alien} if alien else {}), **keys}


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {inline(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else json.dumps(value)


def written(red, blue, green=None, yellow=None, purple=None, *, encounter=None, **top):
    """An ally is invited by the side that it joins, unless that side's `invite` is given."""
    seats = {"red": red, "blue": blue, "green": green or seat(), "yellow": yellow, "purple": purple}
    seats = {colour: keys for colour, keys in seats.items() if keys}
    choices = {colour: {k: v for k, v in keys.items() if k in _CHOICES} for colour, keys in seats.items()}
    for main, side in (("red", "offense"), ("blue", "defense")):
        choices[main].setdefault("invite", [colour for colour in seats if seats[colour].get("join") == side])
    encounter = encounter or {}
    document = {
        "players": {colour: {k: v for k, v in keys.items() if k not in _CHOICES} for colour, keys in seats.items()},
        "encounter": {"offense": "red", **({} if "destiny" in top else {"defense": "blue"}), **encounter},
        "choices": choices,
        **top,
    }
    return "\n".join(f"{key} = {inline(value)}" for key, value in document.items())


def duel(*seats, **keys):
    return referee(written(*seats, **keys))


def strict_duel(red, blue, green=None, yellow=None, *, unused=(), **keys):
    """A duel at a table of four, in which every `use` and answer must find its moment, bar the uses in `unused`."""
    result = duel(red, blue, green, yellow or seat(), **keys)
    assert (result.unused, result.unused_answers) == (list(unused), [])
    return result


def turn(*seats, stop=None, **keys):
    """A duel from Start Turn."""
    return duel(*seats, encounter={"start": "turn", **({"stop": stop} if stop else {})}, **keys)


def opening(*seats, destiny=("blue",), stop="launch", **keys):
    """From Start Turn up to the launch."""
    return turn(*seats, destiny=list(destiny), stop=stop, **keys)


def totals(result):
    return result.totals["offense"], result.totals["defense"]


def score(result):
    return result.outcome, *totals(result)


def each(result, key, *colours):
    """For those players, or else for all of them."""
    return [getattr(result.players[colour], key) for colour in colours or result.players]


def hand_sizes(result, *colours):
    return [len(held) for held in each(result, "hand", *colours)]


def warps(result, *colours):
    return each(result, "warp", *colours)


def ships(result, colour, place):
    return result.players[colour].ships.get(place, 0)


def hand(result, colour):
    return sorted(result.players[colour].hand)


def discards(result):
    return sorted(result.state.cards.get("discard", []))


def asked(result, why):
    return [prompt for prompt in result.prompts if prompt.why == why]


def looks(result, colour):
    """Whose cards that player was shown in private, and which."""
    return [(e.other, list(e.cards)) for e in result.events if e.kind == "look" and e.player == colour]


def heard_of(result, colour, card):
    """Whether anything that reached that seat names the card."""
    told = [event.as_seen_by(colour) for event in result.events] + [p for p in result.prompts if p.player == colour]
    return any(repr(card) in repr(item) for item in told)


def match_at(step, *seats, **keys):
    """A match to drive by hand, from just before a step."""
    return Match(duel(*seats, encounter={"stop": step}, **keys).state)


def adjusted(change, *seats, **keys):
    """Play from a position that `change` has altered in a way that a file cannot."""
    text = written(*seats, **keys)
    state = position(text)
    change(state)
    return referee(text, state)


def checked_duel(*seats, unused=(), **keys):
    """A strict duel whose events must add up to every seat's true view, with no secret in any."""
    result = strict_duel(*seats, unused=unused, **keys)
    start = Match(position(written(*seats, *[None, seat()][len(seats) - 2 :], **keys)), before_step=lambda _: False)
    checker = Checker(start)
    start.state, start.game = result.state, Game(result.state, catalog())
    checker.check(result.events)
    return result
