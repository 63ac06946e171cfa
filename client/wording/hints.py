"""The expert's advice in words: what to answer, and why."""

from collections import Counter
from typing import Any

from client.wording.book import book
from client.wording.sentence import Sentence, Span, counted, listed
from client.wording.words import Words
from engine.bots.expert.bot import Advice
from engine.core.prompts import PickCards, PickPlace, PickPlayers, Prompt
from engine.encounter.offers import ANY_CARD, RANDOM_CARD, Accept, Negotiate, Propose, Terms
from engine.encounter.places import Colour, as_side
from engine.encounter.prompts import Action, Fleet
from engine.encounter.view import View

_MOST_NAMED = 4


def reason(words: Words, advice: Advice) -> Sentence:
    """The words for its topic, or for every topic with that ending; failing those, for the expert's own reason."""
    own = (f"hint.at.{advice.topic}", f"hint.at.*.{advice.topic.rpartition('.')[2]}")
    key = next((key for key in own if key in book().tables.phrases), f"hint.why.{advice.reason}")
    return words.sentence(key, **advice.figures)


def suggestion(words: Words, prompt: Prompt, answer: Any, view: View) -> Sentence:
    if isinstance(prompt, Negotiate):
        return _said(words, prompt, answer)
    if isinstance(answer, Action):
        what = words.card(answer.card) if answer.card else words.effect(answer.effect)
        label = words.action(answer).label
        target = words.option(answer.target) if answer.target else ""
        label = label if label == what else f"{what}: {label}"
        return [Span(label + f" ({target})" * (target.lower() not in label.lower()))]
    if isinstance(answer, Fleet) and (answer.moves or answer.aim):
        return _fleet(words, answer)
    if isinstance(answer, int):
        return words.sentence("hint.choose", what=[Span(str(answer))])
    if not answer or isinstance(answer, Fleet):
        cards = isinstance(answer, Fleet) and prompt.why == "rewards"
        return words.sentence("hint.cards") if cards else [Span(words.prompt(prompt, view).decline)]
    if prompt.why == "ally":
        return words.sentence("hint.join", other=view.encounter.main(as_side(answer)))
    if isinstance(prompt, PickCards):
        verb = "play" if prompt.why == "encounter card" else "choose"
        return words.sentence(f"hint.{verb}", what=listed([[Span(words.card(card))] for card in answer]))
    if isinstance(prompt, PickPlayers):
        return words.sentence("hint.invite" if prompt.why == "invite" else "hint.choose", what=words.everyone(answer))
    if isinstance(prompt, PickPlace):
        return words.sentence("hint.choose", what=words.thing(answer))
    face, _, planet = answer.partition("@")
    if planet:
        return words.sentence("hint.put", what=words.thing(face), place=planet)
    return [Span(words.option(answer))]


def _fleet(words: Words, fleet: Fleet) -> Sentence:
    ships = [Span(counted(fleet.size, "ship"))]
    if fleet.aim:
        return words.sentence("hint.aim" if fleet.moves else "hint.aim only", ships=ships, place=fleet.aim)
    sources, targets = list(fleet.ships), list(dict.fromkeys(move.target for move in fleet.moves))
    ends = {
        end: listed([words.thing(place) for place in places])
        if len(places) <= _MOST_NAMED // 2
        else words.sentence("hint.several", count=len(places))
        for end, places in (("sources", sources), ("targets", targets))
    }
    return words.sentence("hint.move", ships=ships, **ends)


def _said(words: Words, talks: Negotiate, said: Any) -> Sentence:
    if isinstance(said, Propose):
        given, got = (_terms(words, talks, giver, said.offer[giver]) for giver in (talks.player, talks.other))
        return words.sentence("hint.offer", given=given, got=got)
    return words.sentence("hint.accept" if isinstance(said, Accept) else "hint.walk away")


def _terms(words: Words, talks: Negotiate, giver: Colour, terms: Terms) -> Sentence:
    given = [extra for extra in talks.extras if extra.giver == giver and extra.id in terms.extras]
    colony = next((f"hint.extra.{extra.key}" for extra in given if extra.with_colony), "hint.colony")
    parts = [words.sentence(colony, place=terms.colony)] if terms.colony else []
    for promise, count in Counter(terms.cards).items():
        parts.append([Span(counted(count, "card" if promise == ANY_CARD else RANDOM_CARD))])
    for extra in given:
        if not extra.with_colony:
            parts.append(words.sentence(f"hint.extra.{extra.key}", count=terms.extras[extra.id], subject=extra.subject))
    return listed(parts) if parts else words.sentence("hint.nothing")
