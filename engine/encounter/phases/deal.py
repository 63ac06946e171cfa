"""Two negotiates: the talks, and carrying out or paying for what came of them."""

from engine.core.prompts import FirstOf, PickCards, Prompt, Steps, Together
from engine.encounter.cards import Card, of_kind
from engine.encounter.fleets import every_ally
from engine.encounter.game import Game
from engine.encounter.hands import give
from engine.encounter.happenings import DealFailing, DealMade, Granting, TermsAgreed
from engine.encounter.offers import (
    ANY_CARD,
    BY_KIND,
    MOST_OFFERS,
    RANDOM_CARD,
    Accept,
    Negotiate,
    Offer,
    Propose,
    Terms,
    WalkAway,
    can_deliver,
)
from engine.encounter.phases.steps import Step
from engine.encounter.places import GATE, Colour, Place, Ships
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import DealLoss, DealTerms
from engine.encounter.ships import choose_and_lose, dismiss, retrieve, send_fleet_home, shift
from engine.encounter.targets import board, hand_over_terms
from engine.encounter.windows import settle, window


def dismiss_allies(game: Game) -> Steps[None]:
    for colour in every_ally(game):
        yield from dismiss(game, colour, "dismissed")


def deal(game: Game) -> Steps[None]:
    yield from close_deal(game, (yield from _talk(game)))


def close_deal(game: Game, offer: Offer | None) -> Steps[None]:
    """Carry out agreed terms unless they are quashed; None means that there are none."""
    agreed = TermsAgreed(fails=offer is None)
    if offer is not None:
        for giver, terms in offer.items():
            if terms.colony or terms.cards:  # Which cards is the dealers' own business.
                game.tell("terms", giver, other=game.opponent(giver), target=terms.colony, count=len(terms.cards))
        yield from window(game, agreed)
        offer = dict.fromkeys(offer, Terms()) if agreed.emptied else offer
    if offer is not None and not agreed.fails and _deliverable(game, offer):
        game.encounter.result = "deal"
        game.tell("deal", game.offense, other=game.defense)
        yield from _carry_out(game, offer)
    else:
        game.encounter.result = "failed deal"
        game.tell("failed deal", game.offense, other=game.defense)
        due = {colour: game.decide(DealLoss(colour)).count for colour in (game.offense, game.defense)}
        failing = DealFailing({colour: max(0, count) for colour, count in due.items()})
        yield from window(game, failing)
        for colour, count in failing.losses.items():
            yield from choose_and_lose(game, colour, count, also=_in_gate(game, colour), why="failed deal")
            yield from retrieve(game, colour, max(0, -due[colour]))
    yield from send_fleet_home(game, game.offense, GATE, "home")
    game.skip_to(Step.PENALTIES)


def _in_gate(game: Game, colour: Colour) -> Ships:
    return game.colony(colour, GATE)


def _free_ships(game: Game, colour: Colour) -> Ships:
    return _in_gate(game, colour) | game.colonies(colour)


def _grantable(game: Game, giver: Colour) -> list[Place]:
    taker = game.opponent(giver)
    return [place for place in game.settled(giver) if not game.colony(taker, place) and _free_ships(game, taker)]


def _talk(game: Game) -> Steps[Offer | None]:
    offer: Offer | None = None
    offered_by, turn, number = "", game.offense, 0
    colonies = {colour: _grantable(game, colour) for colour in (game.offense, game.defense)}
    extras = game.value(DealTerms(hand_over_terms(game))).extras
    while number < MOST_OFFERS:
        prompts: list[Prompt] = [
            Negotiate(
                player=me,
                why="deal",
                other=game.opponent(me),
                hand=game.hand(me)[:],
                other_hand_size=len(game.hand(game.opponent(me))),
                colonies=colonies,
                extras=extras,
                offer=offer,
                offered_by=offered_by,
                number=number,
                my_turn=me == turn,
            )
            for me in (turn, game.opponent(turn))
        ]
        speaker, said = yield FirstOf(prompts)
        if isinstance(said, Accept):
            game.tell("accept", speaker, count=number)
            return offer
        if isinstance(said, WalkAway):
            game.tell("out of time" if said.timed_out else "walk away", speaker)
            return None
        if isinstance(said, Propose):
            offer, offered_by, turn, number = said.offer, speaker, game.opponent(speaker), number + 1
            game.tell("offer", speaker, count=number)
        else:
            offer, offered_by, turn = None, "", speaker
            game.tell("withdraw", speaker, count=number)
    game.tell("out of time", turn)
    return None


def _deliverable(game: Game, offer: Offer) -> bool:
    return all(
        can_deliver(game.hand(giver), terms.cards) and (not terms.colony or terms.colony in _grantable(game, giver))
        for giver, terms in offer.items()
    )


def _carry_out(game: Game, offer: Offer) -> Steps[None]:
    """Both pick before either gives, so neither side can pay with what it is being paid."""
    givers = [colour for colour in (game.offense, game.defense) if colour in offer]
    cards = {}
    for giver in givers:
        cards[giver] = yield from _pick_promised(game, giver, offer[giver].cards)
    # At once, since picking ships can call on a power, and a promised zap must not be spent on that.
    for giver in givers:
        give(game, giver, cards[giver], game.opponent(giver), "deal")
    for giver in givers:
        if offer[giver].colony:
            yield from window(game, Granting(giver, offer[giver].colony))
    landings: list[Prompt] = []
    for giver in givers:
        if colony := offer[giver].colony:
            taker = game.opponent(giver)
            ships = _free_ships(game, taker)
            landings.append(
                PickShips(taker, ships, [colony], 1, 99, player=taker, why="settle", about={"place": colony})
            )
    fleets: dict[Colour, Fleet] = yield Together(landings)
    for landing in landings:
        shift(game, landing.player, fleets[landing.player].moves, "deal")
    yield from settle(game)
    for term in hand_over_terms(game):
        if term.id in offer[term.giver].extras:
            yield from board(game, term.subject)
    yield from window(game, DealMade(offer))


def _pick_promised(game: Game, giver: Colour, promises: tuple[str, ...]) -> Steps[list[Card]]:
    left = game.hand(giver)[:]
    picked: list[Card] = []

    def take(cards: list[Card]) -> None:
        for card in cards:
            left.remove(card)
        picked.extend(cards)

    take([promise for promise in promises if promise in left])
    for promise in (*BY_KIND, ANY_CARD):
        count = promises.count(promise)
        among = of_kind(left, BY_KIND[promise]) if promise in BY_KIND else left[:]
        take(
            (yield PickCards(among, count, count, player=giver, why="promised", about={"other": game.opponent(giver)}))
        )
    take(game.state.shuffler.sample(left, promises.count(RANDOM_CARD)))
    return picked
