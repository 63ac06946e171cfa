"""Everything the game says, in plain words. The text itself is in assets/wording; nothing here needs pygame."""

from client.wording.book import MISSING, AlienText, CardText, VariantText, alien_text, card_text, variant_text
from client.wording.explanations import Explanation
from client.wording.log import LogLine
from client.wording.questions import ActionText, PromptText
from client.wording.sentence import Sentence, Span, plain
from client.wording.words import Words

__all__ = [
    "MISSING",
    "ActionText",
    "AlienText",
    "CardText",
    "Explanation",
    "LogLine",
    "PromptText",
    "Sentence",
    "Span",
    "VariantText",
    "Words",
    "alien_text",
    "card_text",
    "plain",
    "variant_text",
]
