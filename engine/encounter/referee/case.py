"""What a referee file says, with every name spelt properly."""

import re
from dataclasses import dataclass, field

from engine.core.names import BadInput, plain
from engine.encounter.cards import HAZARD, Card, destiny, destiny_deck, is_encounter_card, subject_of
from engine.encounter.catalog import catalog
from engine.encounter.new_game import SHIPS_A_PLANET, checked, layout_of
from engine.encounter.options import Options
from engine.encounter.phases.steps import Step
from engine.encounter.piece import Piece
from engine.encounter.places import COLOURS, SIDES, Colour, Place, Ships, Side, as_side, planet
from engine.encounter.referee.document import Value, parse, respelt
from engine.encounter.referee.fittings import effect_names, read_pieces, read_settings
from engine.encounter.referee.spelling import all_cards, find, read_card, read_cards, spelt

POWER = "power"
MOST_ENCOUNTERS = 100
_MANY = 999
_STARTS = {"launch": Step.LAUNCH, "turn": Step.START_TURN, "regroup": Step.START_ENCOUNTER, "destiny": Step.DESTINY}
_STAYING_OUT = ("stay out", "none", "nobody", "neither")


@dataclass
class Seat:
    alien: str
    extra_alien: str
    face_down: bool
    tokens: int | None
    hand: list[Card]
    hoard: list[Card]
    captives: dict[Colour, int]
    ships: Ships
    """On planets and pieces."""
    warp: int
    removed: int
    counters: dict[str, int]


@dataclass(eq=False)
class Wish:
    """One entry of `use`."""

    what: str
    """POWER, a card, the key of a face, or the part of a variant's action."""
    on: list[str] = field(default_factory=list)
    at: str = ""
    hopeless: bool = False
    """An earlier play-through found that the power cannot play this card."""

    def __str__(self) -> str:
        return self.what + (f" on {', '.join(self.on)}" if self.on else "") + (f" at {self.at}" if self.at else "")


@dataclass
class Choices:
    ships: int | None
    invite: list[Colour]
    join: Side | None
    card: Card
    claim: Card
    challenge: bool
    ships_as_rewards: bool
    use: list[Wish]
    answers: list[Value]


@dataclass
class Plan:
    """The [encounter] table."""

    offense: Colour
    defense: Colour
    system: Colour
    planet: int
    number: int
    start: str
    stop: str
    encounters: int
    target: Place
    """A piece, in place of the planet."""


@dataclass
class Case:
    options: Options
    seed: int
    deck: list[Card]
    discard: list[Card]
    rest_discarded: bool
    destiny: list[Card]
    citadels: dict[Place, list[Card]]
    unused_aliens: list[str] | None
    seats: dict[Colour, Seat]
    plan: Plan
    choices: dict[Colour, Choices]
    pieces: dict[Place, Piece]
    stocks: dict[str, list[str]]


def read_case(text: str) -> Case:
    top = Value(parse(text)).fields(
        *("players", "encounter", "choices", "deck", "discard", "rest", "destiny"),
        *("citadels", "seed", "variants", "planets", "unused_aliens", "settings", "pieces", "stocks"),
    )
    players = top["players"].by_name(COLOURS, "colour")
    if not players:
        raise BadInput("the file has no players; each needs a table such as [players.red]")
    colours = list(players)
    variants = tuple(item.text() for item in top["variants"].items())
    size, settings = top["planets"].number(4, 5, 5), read_settings(top["settings"])
    options = checked(Options(players=len(colours), variants=variants, planets=size, settings=settings))
    planets = {planet(colour, number + 1): colour for colour in colours for number in range(options.planets)}
    layout = layout_of(options, colours)
    pieces = read_pieces(top["pieces"], options, layout.pieces, colours, planets)
    seats = {colour: _seat(players[colour], colour, list(planets), pieces, layout.counters) for colour in colours}
    kinds = catalog().kinds(options.variants)
    destinies = {subject_of(card): card for card in destiny_deck(colours)}
    destinies |= {colour + HAZARD: destiny(colour) + HAZARD for colour in colours}
    choices = _by_player(top["choices"], colours)
    unused = top["unused_aliens"]
    return Case(
        options=options,
        seed=top["seed"].number(-(2**64), 2**64),
        deck=read_cards(top["deck"]),
        discard=read_cards(top["discard"]),
        rest_discarded=bool(top["rest"]) and top["rest"].name(("deck", "discard"), "pile") == "discard",
        destiny=[destinies[item.name(destinies, "destiny card")] for item in top["destiny"].items()],
        citadels={place: read_cards(cards) for place, cards in top["citadels"].by_name(planets, "planet").items()},
        unused_aliens=[_alien(item) for item in unused.items()] if unused else None,
        seats=seats,
        plan=_plan(top["encounter"], seats, options, pieces),
        choices={colour: _choices(choices[colour], colours, effect_names(options), list(pieces)) for colour in colours},
        pieces=pieces,
        stocks={
            kind: [item.name(kinds[kind].faces, kind) for item in reversed(faces.items())]
            for kind, faces in top["stocks"].by_name(kinds, "kind of piece").items()
        },
    )


def _by_player(table: Value, colours: list[Colour]) -> dict[Colour, Value]:
    for key, _ in table.pairs():
        _player(key, colours)
    return table.fields(*colours)


def _player(value: Value, colours: list[Colour]) -> Colour:
    if (absent := find(value.text(), list(COLOURS))) and absent not in colours:
        raise value.refuse(f"{absent} is not one of the players")
    return value.name(colours, "player")


def _alien(value: Value) -> str:
    return value.name(catalog().aliens, "alien") if value and value.text() else ""


def _seat(table: Value, colour: Colour, planets: list[Place], pieces: dict[Place, Piece], counters: list[str]) -> Seat:
    keys = table.fields(
        *("alien", "hand", "planets", "colonies", "warp", "removed", "tokens", "hoard", "extra_alien", "face_down"),
        *("aboard", "captives", *counters),
    )
    homes = [place for place in planets if place.startswith(colour)]
    counts = [item.number(0, _MANY) for item in keys["planets"].items()]
    if keys["planets"] and len(counts) != len(homes):
        raise keys["planets"].refuse(f"expected {len(homes)} numbers, one for each home planet, not {len(counts)}")
    ships = dict(zip(homes, counts or [SHIPS_A_PLANET] * len(homes), strict=True))
    for place, count in keys["colonies"].by_name(planets, "planet").items():
        if place in homes:
            raise count.refuse(f"that is one of {colour}'s home planets, which `planets` fills")
        ships[place] = count.number(0, _MANY)
    for place, count in keys["aboard"].by_name([p.id for p in pieces.values() if p.berth], "piece with room").items():
        ships[place] = count.number(0, _MANY)
    return Seat(
        alien=_alien(keys["alien"]),
        extra_alien=_alien(keys["extra_alien"]),
        face_down=keys["face_down"].flag(),
        tokens=keys["tokens"].number(0, _MANY) if keys["tokens"] else None,
        hand=read_cards(keys["hand"]),
        hoard=read_cards(keys["hoard"]),
        ships={place: count for place, count in ships.items() if count},
        captives={
            other: count.number(0, _MANY) for other, count in keys["captives"].by_name(COLOURS, "colour").items()
        },
        warp=keys["warp"].number(0, _MANY),
        removed=keys["removed"].number(0, _MANY),
        counters={name: keys[name].number(0, _MANY) for name in counters},
    )


def _plan(table: Value, seats: dict[Colour, Seat], options: Options, pieces: dict[Place, Piece]) -> Plan:
    colours = list(seats)
    if not table:
        raise BadInput("the file has no [encounter] table, which names the offense and the defense")
    keys = table.fields("offense", "defense", "planet", "system", "number", "start", "stop", "encounters", "target")
    start = _STARTS[keys["start"].name(_STARTS, "start") if keys["start"] else "launch"]
    offense = _player(keys["offense"], colours)
    target = keys["target"].name(pieces, "piece") if keys["target"] else ""
    defense = _player(keys["defense"], colours) if keys["defense"] or (start == Step.LAUNCH and not target) else ""
    if target and start == Step.LAUNCH:
        defense = next((colour for colour, seat in seats.items() if target in seat.ships), "")
    if offense == defense:
        raise table.refuse(f"{offense} cannot be both the offense and the defense")
    stop = keys["stop"].name([*map(str, Step), "never"], "step") if keys["stop"] else ""
    return Plan(
        offense=offense,
        defense=defense,
        system=_player(keys["system"], colours) if keys["system"] else "",
        planet=keys["planet"].number(1, options.planets, 1),
        number=keys["number"].number(1, _MANY, 1),
        start=str(start),
        stop=stop,
        encounters=keys["encounters"].number(1, MOST_ENCOUNTERS, MOST_ENCOUNTERS if stop == "never" else 1),
        target=target,
    )


def _choices(table: Value, colours: list[Colour], effects: dict[str, str], pieces: list[Place]) -> Choices:
    keys = table.fields("ships", "invite", "join", "card", "use", "rewards", "claim", "challenge", "answers")
    join = keys["join"].name((*SIDES, *_STAYING_OUT), "side") if keys["join"] else ""
    return Choices(
        ships=keys["ships"].number(0, _MANY) if keys["ships"] else None,
        invite=list(dict.fromkeys(_player(item, colours) for item in keys["invite"].items())),
        join=as_side(join) if join in SIDES else None,
        card=_encounter_card(keys["card"]),
        claim=_encounter_card(keys["claim"]),
        challenge=keys["challenge"].flag(),
        ships_as_rewards=bool(keys["rewards"]) and keys["rewards"].name(("cards", "ships"), "reward") == "ships",
        use=[_wish(item, colours, effects, pieces) for item in keys["use"].items()],
        answers=keys["answers"].items(),
    )


def _encounter_card(value: Value) -> Card:
    card = read_card(value) if value else ""
    if card and not is_encounter_card(card):
        raise value.refuse(f"{card} is not an encounter card; other cards are played through `use`")
    return card


def _wish(value: Value, colours: list[Colour], effects: dict[str, str], pieces: list[Place]) -> Wish:
    what, *rest = re.split(r" (on|at|as) ", " ".join(value.text().split()), flags=re.IGNORECASE)
    if effect := find(what, list(effects)):
        wish = Wish(effects[effect])
    elif find(spelt(what), list(all_cards())) or any(c.isdigit() for c in what) or "flare" in plain(what):
        wish = Wish(read_card(Value(what, value.path)))
    else:
        wish = Wish(Value(what, value.path).name((POWER, *all_cards(), *effects), "card"))
    for word, words in zip(rest[::2], rest[1::2], strict=True):
        if word.lower() == "on":
            names = re.split(r", ?| and ", words, flags=re.IGNORECASE)
            wish.on += [find(name, pieces) or _target(Value(name, value.path), colours) for name in names]
        else:
            wish.at = words.lower()
    return wish


def _target(value: Value, colours: list[Colour]) -> str:
    """A player, a side, a planet or a card."""
    planets = [planet(colour, number) for colour in colours for number in range(1, 6)]
    if known := find(respelt(value.text()), [*SIDES, *planets, *all_cards()]):
        return known
    return _player(value, colours)
