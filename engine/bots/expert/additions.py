"""How an expert bids and crews, and its grounds for the casual bot's choices of kickers, support and moons."""

from engine.bots.battle import Battle
from engine.bots.expert.alliances import winning_chance
from engine.bots.expert.book import answer
from engine.bots.expert.reading import Reading
from engine.bots.foreseen import moon_type
from engine.bots.placement import sensible_fleet, spare_ships
from engine.bots.tactics import ANSWERS
from engine.bots.tactics.additions import helped_by, spending
from engine.bots.tactics.moons import landing_worth
from engine.bots.worth import WIN
from engine.core.prompts import PickCards, PickNumber, PickOption
from engine.encounter.cards import HIDDEN, Card, is_attack, value_of
from engine.encounter.places import as_side, other_side
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.variants.dreadnaughts import FULL_CREW
from engine.encounter.variants.lucre import LUCRE
from engine.encounter.variants.moons import odyssey
from engine.encounter.variants.moons.moon import BASE

_BIDS = (1, 2, 3, 5, 7, 10, 14, 20, 30)
_CLEARLY = 0.05
"""An attack that is only just the best card may yet lose the lot to a negotiate, and the bid is then wasted."""
_KEPT_AT_HOME = 2


def _odds(s: Reading, battle: Battle, changed: Battle) -> dict[str, int]:
    return {"before": winning_chance(s, battle, s.side), "chance": winning_chance(s, changed, s.side)}


def _would_attack(s: Reading, battle: Battle) -> bool:
    """With no encounter card yet, it counts on the hand that it is about to draw."""
    scores = s.card_scores(battle, s.side, s.playable(battle))
    return not scores or is_attack(max(scores, key=lambda card: scores[card] - _CLEARLY * is_attack(card)))


@answer("lucre.bonus")
def bid(s: Reading, prompt: PickNumber) -> int:
    """It reckons on the opponent answering with half of its own store."""
    reply = s.view.players[s.opponent].counters.get(LUCRE, 0) // s.number("price") // 2
    answered = s.battle.with_bonus(other_side(s.side), reply)
    raised = {min(prompt.most, size): answered.with_bonus(s.side, min(prompt.most, size)) for size in _BIDS}
    unbid = s.outlook(answered)
    worth = {size: s.outlook(battle) - unbid - spending(s, size * s.number("price")) for size, battle in raised.items()}
    paying = sorted((size for size in worth if size and worth[size] > 0), key=lambda size: -worth[size])
    choosing = s.when_asked(PickCards(s.playable(s.battle), player=s.me, why="encounter card"))
    best = next((size for size in paying if _would_attack(choosing, raised[size])), 0)
    if not best:
        s.because("bid no attack" if paying or not _would_attack(choosing, answered) else "bid nothing")
        return 0
    odds = _odds(s, answered, raised[best])
    s.because("bid" if odds["chance"] > odds["before"] else "bid a little", **odds)
    return best


@answer("dreadnaughts.crew", "dreadnaughts.board")
def crew(s: Reading, prompt: PickShips) -> Fleet:
    """A crew defends every planet of its system, so it is filled before any one of those."""
    wanted = FULL_CREW - s.view.count(s.me, s.about("place"))
    s.because("crew")
    return sensible_fleet(prompt, s.view, max(1, min(wanted, spare_ships(s.view, s.me, _KEPT_AT_HOME))))


@answer("kickers.play")
def kick(s: Reading, prompt: PickCards) -> list[Card]:
    played: list[Card] = ANSWERS[prompt.why](s, prompt)
    if played:
        odds = _odds(s, s.battle, s.battle.with_kicker(s.side, value_of(played[0])))
        s.because("kicker" if odds["chance"] > odds["before"] else "kicker a little", **odds)
    return played


@answer("dreadnaughts.support")
def support(s: Reading, prompt: PickOption) -> str | None:
    side: str | None = ANSWERS[prompt.why](s, prompt)
    if side:
        helped = helped_by(s, as_side(side))
        s.because("support" if helped == side else "burden", other=s.encounter.main(helped), count=s.number("count"))
    return side


@answer(odyssey.LANDING)
def land(s: Reading, prompt: PickShips) -> Fleet:
    fleet: Fleet = ANSWERS[prompt.why](s, prompt)
    moon = s.view.pieces[prompt.targets[0]]
    worth = landing_worth(s, moon)
    if abs(worth) > WIN / 2:
        s.because("land to win" if worth > 0 else "land and lose")
    elif abs(worth) < 0.1:
        s.because("land either way")
    elif not fleet.moves:
        s.because("land not")
    else:
        s.because("land on a base" if moon_type(moon) == BASE else "land blind" if moon.face == HIDDEN else "land")
    return fleet
