"""Short ways to write positions with advancements, techs and stations."""

from engine.core.names import plain
from tests.engine.duel import checked_duel, duel, seat

INVEST = "advancements.invest"
DONE = {"spent": False}


def tech(face, owner="red", number=1, face_up=True):
    return {f"tech {number}": {"face": face, "owner": owner, "face_up": face_up}}


def station(face, planet="red 2", **more):
    owner = planet.split()[0]
    return {f"{owner} space station": DONE, "station 1": {"face": face, "owner": owner, "planet": planet, **more}}


def marker(rides, *slots, owner="red", **more):
    return {f"{owner} {slot}": DONE for slot in slots} | {"marker 1": {"owner": owner, "rides": rides, **more}}


def play(*seats, variant="advancements", start="launch", stop=None, encounters=1, unused=(), **keys):
    """`unused` are the entries of `use` whose moment must not come."""
    encounter = {"start": start, "encounters": encounters, **({"stop": stop} if stop else {})}
    keys |= {"variants": [variant], "encounter": encounter | keys.get("encounter", {})}
    left = duel(*seats, *[None, seat()][len(seats) - 2 :], **keys).unused if unused else []
    assert all(
        plain(entry).endswith(plain(end.replace(" as ", " at "))) for entry, end in zip(left, unused, strict=True)
    )
    return checked_duel(*seats, unused=left, **keys)


def regroup(*seats, **keys):
    return play(*seats, start="regroup", stop="destiny", **keys)


def start_turn(*seats, **keys):
    return play(*seats, start="turn", stop="start encounter", **keys)


def faces(result, kind, owner="red"):
    return [piece.face for piece in result.state.pieces.values() if piece.kind == kind and piece.owner == owner]


def is_finished(result, slot):
    return not result.state.pieces[slot].spent


def offered(result, part):
    """The prompts in which that action could be taken."""
    return [prompt for prompt in result.prompts if any(a.part == part for a in getattr(prompt, "actions", ()))]
