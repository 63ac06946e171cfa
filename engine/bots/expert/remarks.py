"""The set phrases that an expert says. They follow from public facts alone, so they give nothing away."""

from collections.abc import Callable
from typing import Any

from engine.bots.expert.talks import is_last_offer
from engine.bots.pleas import INVITE_ME, JOIN_ME, LAST_OFFER, STAY_OUT
from engine.core.prompts import Prompt
from engine.encounter.offers import Negotiate, Propose
from engine.encounter.view import View


def after(prompt: Prompt, answer: Any, look: Callable[[], View]) -> str:
    """Once anyone has answered a prompt. It speaks only when a game or a deal hangs on it."""
    if prompt.why not in ("launch", "invite") and not isinstance(answer, Propose):
        return ""
    view = look()
    me, encounter = view.seat or "", view.encounter
    if isinstance(prompt, Negotiate):
        return LAST_OFFER if prompt.player == me and is_last_offer(prompt) else ""
    if not view.would_win(encounter.offense, encounter.planet):
        return ""
    if prompt.why == "launch":
        return INVITE_ME if me != encounter.offense and me != encounter.defense else ""
    if prompt.player != me:
        return ""
    return JOIN_ME if answer else STAY_OUT
