"""What is asking a question: the moon, tech, station, power or card that it comes from."""

from client.wording.book import phrase
from client.wording.names import Names, is_effect
from client.wording.pieces import face_text
from client.wording.sentence import capitalised
from engine.core.prompts import Prompt
from engine.encounter.catalog import catalog
from engine.encounter.prompts import Act, Action
from engine.encounter.variants.advancements.cards import Tech
from engine.encounter.variants.moons.moon import BLUE, Moon

_PLAIN_TO_SEE = ("artifact:", "reinforcement:")
"""Offered as a lit card in the hand, which bears its name."""


def works_once(effect: str) -> bool:
    face = catalog().faces.get(effect)
    return (isinstance(face, Moon) and face.type == BLUE) or (isinstance(face, Tech) and face.use != "lasting")


def askers(prompt: Prompt, offered: list[Action]) -> list[str]:
    """Effects' keys. A variant's own rule is left out, since its questions say what they are about."""
    if isinstance(prompt, Act):
        effects = [action.effect for action in offered if not action.effect.startswith(_PLAIN_TO_SEE)]
    else:
        effects = [str(prompt.about.get("station") or prompt.cause)]
    return [effect for effect in dict.fromkeys(effects) if is_effect(effect) and not effect.startswith("rule:")]


def asker_name(names: Names, effect: str) -> str:
    return face_text(effect).title if effect in catalog().faces else capitalised(names.effect(effect))


def asker_note(effect: str, on_offer: bool) -> str:
    """Its kind, and before it is used whether that uses it up; empty where its name says enough."""
    if effect not in catalog().faces:
        return ""
    return catalog().faces[effect].kind + phrase("works once") * (on_offer and works_once(effect))
