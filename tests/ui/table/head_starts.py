"""Positions in which red's alien soon has every choice to make."""

from engine.encounter.piece import WARP_WORLD, Piece
from engine.encounter.referee import position
from tests.engine.duel import seat, written

HANDS = ("A8, A6, N", "A10, A14, N, +2", "A12, A8, N, quash", "A4, A6, N", "A10, A7, N")
FULL_STASH = ["A4", "A4", "A6", "A6", "A6", "A8", "A8", "A20"]
CAPTIVES = {"captives": {"blue": 2, "green": 2}}
RED = {
    "Cryo": lambda seed: {"hoard": FULL_STASH[: 8 if seed % 4 else 3], "hand": ["+3"] if seed % 5 == 1 else ["A9"]},
    "Lightning": lambda seed: {"tokens": 5},
    "Locust": lambda seed: {"colonies": {"green 1": 4}},
    "Mouth": lambda seed: {"hoard": FULL_STASH[:5]},
    "Patriot": lambda seed: CAPTIVES,
    "Pirate": lambda seed: CAPTIVES,
    "Poison": lambda seed: {"hand": ["A11", "A13"]},
    "Cloak": lambda seed: {"hand": ["A20", "N"]},
    "Remote": lambda seed: CAPTIVES,
    "Sniveler": lambda seed: {"warp": 6} if seed % 4 else {"colonies": {f"purple {n}": 1 for n in range(1, 5)}},
    "Vox": lambda seed: {"hand": []} if seed % 4 == 0 else {},
}
OTHERS = {
    ("Sniveler", 0): {"green": {"colonies": {f"yellow {n}": 1 for n in range(1, 6)}}},
    ("Sniveler", 2): {colour: {"colonies": {"red 5": 1}} for colour in ("blue", "green", "yellow", "purple")},
    ("Bulwark", 0): {"blue": {"alien": "Mite"}},
    ("Cryo", 1): {"blue": {"hand": ["+2"]}},
}


def head_start(name, seed):
    seats = []
    for colour, hand in zip(("red", "blue", "green", "yellow", "purple"), HANDS, strict=True):
        keys = {"alien": name, **RED.get(name, lambda _: {})(seed)} if colour == "red" else {}
        keys = {"warp": 2, "planets": [2, 2, 2, 2, 2]} | keys | OTHERS.get((name, seed % 4), {}).get(colour, {})
        seats.append(seat(hand) | keys)
    offense, defense = (("red", "blue"), ("blue", "red"), ("green", "yellow"))[seed // 4 % 3]
    encounter = {"offense": offense, "defense": defense, "start": "turn"}
    state = position(written(*seats, encounter=encounter, seed=seed, discard=["A30", "plague"]))
    for number in (1, 2)[: seed % 3 * (name == "Voyager")]:
        piece = Piece(f"{WARP_WORLD} {number}", WARP_WORLD, system="red", planet=f"red {number}", owner="red")
        state.pieces[piece.id] = piece
    return state
