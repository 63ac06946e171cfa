"""Referee files written as calls. Red attacks Blue's first planet unless `encounter` says otherwise."""

import json

from engine.encounter.referee import referee

CHOICES = ("ships", "invite", "card", "use", "join", "rewards", "answers")
DEAL = {"answers": [{"give": ["any card"]}]}
ACCEPT = {"answers": ["accept"]}


def seat(alien, *hand, **more):
    """One player's position and choices together."""
    return {"hand": list(hand), **({"alien": alien} if alien else {}), **more}


def plain(*hand, **more):
    return seat("", *hand, **more)


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(item)}' for key, item in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def play(red, blue, green=None, yellow=None, encounter=None, **top):
    seats = {"red": red, "blue": blue, "green": green or plain()} | ({"yellow": yellow} if yellow else {})
    top["encounter"] = {"offense": "red", "defense": "blue"} | (encounter or {})
    for table, wanted in (("players", False), ("choices", True)):
        top[table] = {c: {k: v for k, v in keys.items() if (k in CHOICES) == wanted} for c, keys in seats.items()}
    return referee("\n".join(f"{key} = {_toml(value)}" for key, value in top.items()))


def opening(red, blue, green=None, destiny=("blue",), stop="launch", **top):
    """From the start of Red's turn up to the launch."""
    return play(red, blue, green, encounter={"start": "turn", "stop": stop}, destiny=list(destiny), **top)


def totals(result):
    return result.totals["offense"], result.totals["defense"]


def warps(result):
    return tuple(player.warp for player in result.players.values())


def hand_sizes(result):
    return tuple(len(player.hand) for player in result.players.values())


def ships(result, colour, place):
    return result.players[colour].ships.get(place, 0)


def asked(result, why):
    return [prompt for prompt in result.prompts if prompt.why == why]
