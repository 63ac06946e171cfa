"""The set phrases that an expert says. They follow from public facts alone, so they give nothing away."""

from collections.abc import Callable
from typing import Any

from engine.bots.expert.talks import is_last_offer
from engine.bots.pleas import INVITE_ME, JOIN_ME, LAST_OFFER, STAY_OUT
from engine.core.prompts import Prompt
from engine.encounter.offers import Negotiate, Propose
from engine.encounter.view import View


def after(prompt: Prompt, answer: Any, look: Callable[[], View]) -> str:
    """Once anyone has answered a prompt. It speaks seldom: when it trails, or a game or a deal hangs on it."""
    if prompt.why not in ("launch", "invite") and not isinstance(answer, Propose):
        return ""
    view = look()
    me, encounter = view.seat or "", view.encounter
    if isinstance(prompt, Negotiate):
        return LAST_OFFER if prompt.player == me and is_last_offer(prompt) else ""
    deadly = view.would_win(encounter.offense, encounter.planet)
    if prompt.why == "launch":
        trailing = all(view.needs(me) > view.needs(rival) for rival in view.players if rival != me)
        gains = view.would_win(me, encounter.planet) if deadly else trailing and view.would_score(me, encounter.planet)
        return INVITE_ME if gains and encounter.defense and not encounter.side_of(me) else ""
    if prompt.player != me or not deadly:
        return ""
    return JOIN_ME if answer else STAY_OUT
