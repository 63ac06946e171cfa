"""Short ways to write a referee file in which red attacks blue 1."""

import json

from engine.encounter.match import Match
from engine.encounter.referee import position, referee

_CHOICES = ("ships", "invite", "join", "card", "use", "rewards", "claim", "challenge", "answers")


def seat(hand="", alien=None, *, stack=None, **keys):
    """A player's position and choices together. `stack` is its ships on its first planet.

    Its last planets give up whatever ships it has elsewhere.
    """
    if "planets" not in keys:
        planets = [4 if stack is None else stack, 4, 4, 4, 4]
        for _ in range(sum(planets) + keys.get("warp", 0) + sum(keys.get("colonies", {}).values()) - 20):
            planets[max(range(1, 5), key=lambda index: (planets[index], index))] -= 1
        keys["planets"] = planets
    return {"hand": [card for card in hand.split(", ") if card], **({"alien": alien} if alien else {}), **keys}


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


def turn(*seats, stop=None, **keys):
    """The same, from Start Turn."""
    return duel(*seats, encounter={"start": "turn", **({"stop": stop} if stop else {})}, **keys)


def score(result):
    return result.outcome, result.totals["offense"], result.totals["defense"]


def each(result, key):
    return [getattr(player, key) for player in result.players.values()]


def hand_sizes(result):
    return [len(hand) for hand in each(result, "hand")]


def asked(result, why):
    return [prompt for prompt in result.prompts if prompt.why == why]


def match_at(step, *seats, **keys):
    """A match to drive by hand, from just before a step."""
    return Match(duel(*seats, encounter={"stop": step}, **keys).state)


def adjusted(change, *seats, **keys):
    """Play from a position that `change` has altered in a way that a file cannot."""
    text = written(*seats, **keys)
    state = position(text)
    change(state)
    return referee(text, state)
