"""Duels with moons, and the register of which test proves which moon."""

from importlib import import_module
from inspect import isfunction
from pathlib import Path

from engine.encounter.catalog import catalog
from tests.engine.duel import checked_duel, seat

COLOURS = ("red", "blue", "green", "yellow")


def proves(*names):
    """The test fails without the effect of any one of these faces."""

    def label(test):
        test.proves = names
        return test

    return label


def all_proofs():
    proofs = {}
    for file in sorted((Path(__file__).parent / "encounter/variants/moons").glob("test_*.py")):
        for test in vars(import_module(f"tests.engine.encounter.variants.moons.{file.stem}")).values():
            for name in getattr(test, "proves", ()) if isfunction(test) else ():
                proofs.setdefault(name, []).append(test)
    return proofs


def player(hand="", alien=None, *, on=(), hidden=(), **keys):
    """`on` and `hidden` name the moons that it occupies: by its planets 5, 4 and so on, or else in its system."""
    return {"hand": hand, "alien": alien, "on": [on] if isinstance(on, str) else list(on), "hidden": hidden, **keys}


def play(*players, classic=False, pieces=None, variants=(), crew=1, unused=(), **keys):
    """The moons of `on` are numbered from 1, in seat order. A Blue one is face down."""
    pieces, seats, number = dict(pieces or {}), [], 0
    for colour, given in zip(COLOURS, [*players, player(), player()], strict=False):
        own = dict(given)
        hidden = own.pop("hidden")
        for index, name in enumerate([*own.pop("on"), *([hidden] if hidden else [])]):
            number += 1
            down = name == hidden or catalog().faces[f"moon:{name}"].type == "Blue"
            where = {"system": colour} if classic else {"planet": f"{colour} {5 - index}"}
            pieces[f"moon {number}"] = {"face": name, "face_up": not down, **where}
            own["aboard"] = own.get("aboard", {}) | {f"moon {number}": crew}
        seats.append(seat(own.pop("hand"), own.pop("alien"), **own))
    variants = ["classic moons" if classic else "moons", *variants]
    unused = [f"moon:{use}" if f"moon:{use.partition(' on ')[0]}" in catalog().faces else use for use in unused]
    return checked_duel(*seats, variants=variants, pieces=pieces, unused=unused, **keys)


def land(name, red=None, blue=None, *others, answers=(), classic=False, **keys):
    """Red lands on "moon 9": by winning at blue 1 with an attack 40 against a 1, or by aiming at a classic one."""
    red, blue = red or player(), blue or player()
    pieces = {"moon 9": {"face": name, "face_up": False, **({"system": "blue"} if classic else {"planet": "blue 1"})}}
    if classic:
        keys["encounter"] = {"target": "moon 9"}
    else:
        red = {**red, "hand": f"A40, {red['hand']}", "card": "A40"}
        blue = {**blue, "hand": f"A1, {blue['hand']}", "card": "A1"}
        answers = [{"moon landing": 1}, *answers]
    pieces |= keys.pop("pieces", {})
    return play({**red, "answers": list(answers)}, blue, *others, classic=classic, pieces=pieces, **keys)


def from_turn(*players, stop="launch", **keys):
    return play(*players, encounter={"start": "turn", "stop": stop}, destiny=keys.pop("destiny", ["blue"]), **keys)


def limit(result, why):
    return next(prompt.most for prompt in result.prompts if prompt.why == why)


def legal(result, colour):
    return next(sorted(p.among) for p in result.prompts if p.why == "encounter card" and p.player == colour)


def seen(result, colour):
    """What that seat was told of each private look."""
    looks = [event.as_seen_by(colour) for event in result.events if event.kind == "facet"]
    return {look.other: (list(look.cards), look.count) for look in looks}
