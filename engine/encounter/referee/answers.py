"""A player's `answers`: each is spent on the first question that it fits."""

import re
from typing import Any

from engine.core.names import plain
from engine.core.prompts import IllegalAnswer, PickNumber, PickOne, PickSome, Prompt
from engine.encounter.offers import (
    ANY_CARD,
    BY_KIND,
    RANDOM_CARD,
    Accept,
    Negotiate,
    Propose,
    Terms,
    WalkAway,
    Withdraw,
)
from engine.encounter.places import COLOURS, Colour, add
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.referee.defaults import first_target, fleet_of, take
from engine.encounter.referee.document import Value, respelt, shown
from engine.encounter.referee.spelling import find, read_card

_MOVE = re.compile(r"(?:([0-9]{1,3})(?: ships?)?)? ?(?:from (.+?))? ?(?:\bto (.+))?")
_AMOUNT = re.compile(r"([0-9]{1,3}) (.+)")
_OFFER_KEYS = ("give", "get")


class Answers:
    def __init__(self, entries: list[Value]) -> None:
        self.left = entries[:]
        for entry in entries:
            if isinstance(entry.raw, dict) and len(entry.raw) != 1 and not _is_offer(entry):
                raise entry.refuse("a table here is an offer, with give and get, or one question and its answer")

    def take(self, prompt: Prompt, *, only_named: bool = False) -> list[Any]:
        """The answer in a list of one, since None is an answer too; empty if no entry fits."""
        for entry in self.left:
            named = isinstance(entry.raw, dict) and not _is_offer(entry)
            value = entry
            if named:
                ((question, value),) = entry.pairs()
                if plain(question.text()) not in (plain(prompt.why), plain(prompt.why.partition(".")[2]) or None):
                    continue
            elif only_named:
                continue
            try:
                answer = read_answer(value, prompt, named)
            except IllegalAnswer as error:
                if named or (_is_offer(entry) and isinstance(prompt, Negotiate)):
                    raise value.refuse(f"{shown(value.raw)} is not allowed. {error}") from None
                continue
            self.left.remove(entry)
            return [answer]
        return []


def _is_offer(value: Value) -> bool:
    return isinstance(value.raw, dict) and all(plain(key) in _OFFER_KEYS for key in value.raw)


def read_answer(value: Value, prompt: Prompt, named: bool = False) -> Any:
    """Raises IllegalAnswer if the value is not a legal answer to this prompt."""
    raw = value.raw
    answer: Any
    if raw is False or (isinstance(raw, str) and plain(raw) in ("pass", "none", "decline")):
        answer = find(str(raw), prompt.among) if isinstance(prompt, PickOne) else None
        answer = answer or _declining(prompt)
    elif isinstance(prompt, Negotiate):
        answer = _saying(value, prompt)
    elif isinstance(prompt, PickShips):
        answer = _fleet(value, prompt, named)
    elif isinstance(prompt, PickSome):
        answer = [_one_of(item.raw, prompt.among) for item in value.items()]
    elif isinstance(prompt, PickOne):
        answer = _one_of(raw, prompt.among)
    elif isinstance(prompt, PickNumber) and type(raw) is int:
        answer = raw
    else:
        raise IllegalAnswer("That is not an answer to this question.")
    prompt.check(answer)
    return answer


def _declining(prompt: Prompt) -> Any:
    if isinstance(prompt, PickShips):
        return Fleet() if prompt.optional else fleet_of(prompt, 0)
    if isinstance(prompt, PickSome):
        return []
    if isinstance(prompt, PickNumber):
        return 0
    return WalkAway() if isinstance(prompt, Negotiate) else None


def _one_of(raw: object, among: list[str]) -> str:
    found = find(respelt(raw), among) if isinstance(raw, str) else None
    if found is None:
        raise IllegalAnswer(f"The choices are: {', '.join(dict.fromkeys(among))}.")
    return found


def _fleet(value: Value, prompt: PickShips, named: bool) -> Fleet:
    if type(value.raw) is int:
        # A bare number is not spent on a question whose number is already fixed.
        if not 0 <= value.raw <= prompt.most or not (named or prompt.least < prompt.most):
            raise IllegalAnswer(f"Choose from {prompt.least} to {prompt.most}.")
        return fleet_of(prompt, value.raw)
    left, moves, aim = dict(prompt.sources), [], prompt.aims[0] if prompt.aims else ""
    special = []
    for item in value.items():
        found = _MOVE.fullmatch(" ".join(item.raw.lower().split())[:80]) if isinstance(item.raw, str) else None
        if not found or not any(found.groups()):
            raise IllegalAnswer('Write ships as "2 from red 1", "2 to red 3" or "2 from red 1 to red 3".')
        count = int(found[1] or max(1, prompt.least))
        target = _one_of(found[3], prompt.aims + prompt.targets) if found[3] else ""
        if target in prompt.aims:
            aim, target = target, ""
        origin = _one_of(found[2], [*prompt.sources, *prompt.special]) if found[2] else ""
        ships = {prompt.special.get(origin, origin): count} if origin else take(left, count)
        if origin in prompt.special:
            special.append((origin, target or first_target(prompt, prompt.special[origin])))
        if sum(ships.values()) < count:
            raise IllegalAnswer("There are not that many ships.")
        for source, number in ships.items():
            moves.append(Move(source, target or first_target(prompt, source), number))
            add(left, source, -min(number, left.get(source, 0)))
    return Fleet(tuple(moves), aim, tuple(special))


def _saying(value: Value, prompt: Negotiate) -> Any:
    if _is_offer(value):
        keys = value.fields(*_OFFER_KEYS)
        givers = {prompt.player: keys["give"], prompt.other: keys["get"]}
        return Propose({giver: _terms(given, giver, prompt) for giver, given in givers.items()})
    sayings = {"accept": Accept(prompt.number), "withdraw": Withdraw(), "walk away": WalkAway()}
    return sayings[_one_of(value.raw, list(sayings))]


def _terms(given: Value, giver: Colour, prompt: Negotiate) -> Terms:
    colony, cards, extras = "", [], {}
    mine = [extra for extra in prompt.extras if extra.giver == giver]
    extra_ids = {name: extra.id for extra in mine for name in (extra.key.rpartition(".")[2], extra.key)}
    extra_ids |= {name: extra.id for extra in prompt.extras for name in (extra.id.rpartition(".")[2], extra.id)}
    for item in given.items():
        typed = item.text()
        if amount := _AMOUNT.fullmatch(typed):
            extras[extra_ids[Value(amount[2], item.path).name(extra_ids, "extra term")]] = int(amount[1])
        elif term := find(typed, list(extra_ids)):
            extras[extra_ids[term]] = 1
        elif plain(typed).rstrip("0123456789") in (*COLOURS, "colony"):
            if colony:
                raise IllegalAnswer("Each player grants at most one colony.")
            if not prompt.colonies[giver]:
                raise IllegalAnswer(f"{giver.title()} has no colony to grant.")
            grantable = prompt.colonies[giver]
            colony = grantable[0] if plain(typed) == "colony" else _one_of(typed, grantable)
        else:
            cards.append(find(typed, [ANY_CARD, RANDOM_CARD, *BY_KIND]) or read_card(item))
    return Terms(colony, tuple(cards), extras)
