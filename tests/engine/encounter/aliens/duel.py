"""Short referee files: red attacks blue's first planet, with green and yellow looking on."""

import json

from engine.encounter.referee import referee
from engine.encounter.referee.document import Value
from engine.encounter.referee.spelling import read_card

_PLAYER = {"alien", "hand", "hoard", "planets", "colonies", "warp", "tokens", "extra_alien", "face_down"}
_ENCOUNTER = {"start", "stop", "encounters"}


def _listed(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def cards(text):
    """Sorted, from the likes of "A6, N, flare Fido"."""
    return sorted(read_card(Value(name)) for name in _listed(text))


def seat(hand="", alien="", *, use="", stack=4, **keys):
    """A player and its choices. It plays the first card in `hand`, and has `stack` ships on its first planet."""
    planets = [stack, 4, 4, 4, 4]
    for lost in range(keys.get("warp", 0)):
        planets[-1 - lost % 4] -= 1
    return {"hand": hand, "use": use, "planets": planets} | ({"alien": alien} if alien else {}) | keys


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(_toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def duel(red, blue, green=None, yellow=None, *, unused=(), **keys):
    """Whoever joins is invited. Every `use` and answer must find its moment, apart from the uses in `unused`."""
    seats = {"red": red, "blue": blue, "green": green or seat(), "yellow": yellow or seat()}
    players, choices = {}, {}
    for colour, given in seats.items():
        given = {key: _listed(v) if key in ("hand", "hoard", "use") else v for key, v in given.items()}
        players[colour] = {key: value for key, value in given.items() if key in _PLAYER}
        choices[colour] = {key: value for key, value in given.items() if key not in _PLAYER}
    for colour, side in (("red", "offense"), ("blue", "defense")):
        choices[colour].setdefault("invite", [ally for ally in seats if seats[ally].get("join") == side])
    encounter = {"offense": "red", "defense": "blue"} | {key: keys.pop(key) for key in _ENCOUNTER & keys.keys()}
    piles = {key: _listed(keys.pop(key)) for key in {"deck", "discard"} & keys.keys()}
    file = keys | piles | {"players": players, "choices": choices, "encounter": encounter}
    result = referee("\n".join(f"{key} = {_toml(value)}" for key, value in file.items()))
    assert (result.unused, result.unused_answers) == (list(unused), [])
    return result


def hand(result, colour):
    return sorted(result.players[colour].hand)


def sizes(result, *colours):
    return tuple(len(result.players[colour].hand) for colour in colours)


def warps(result, *colours):
    return tuple(result.players[colour].warp for colour in colours)


def discards(result):
    return sorted(result.state.cards.get("discard", []))


def totals(result):
    return result.totals["offense"], result.totals["defense"]


def asked(result, why):
    return [prompt for prompt in result.prompts if prompt.why == why]


def looks(result, colour):
    """Whose cards that player was shown in private, and which."""
    return [(e.other, list(e.cards)) for e in result.events if e.kind == "look" and e.player == colour]


def heard_of(result, colour, card):
    """Whether anything that reached that seat names the card."""
    told = [event.as_seen_by(colour) for event in result.events] + [p for p in result.prompts if p.player == colour]
    return any(repr(card) in repr(each) for each in told)
