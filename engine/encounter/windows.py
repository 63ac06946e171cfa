"""Opening a window: who may act, asking them in priority order, and the one path by which an effect is used."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from engine.core.driver import MOST_UNASKED, EndlessRules
from engine.core.prompts import LACKING, Steps
from engine.encounter import piles
from engine.encounter.cards import DISCARD, IN_PLAY, Zone, hand_of
from engine.encounter.effects import Effect, Hook, Use
from engine.encounter.events import WINDOW
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, Discarded, Happening, Resolved, Used, Window, Zapped
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece
from engine.encounter.places import Colour
from engine.encounter.prompts import ENCOUNTERS, Act, Action
from engine.encounter.queries import FlareLimit, Reach
from engine.encounter.rulebook import Tier
from engine.encounter.state import Sheet


class _Chance(Struct, gc=False):
    """An effect that one player could use now."""

    effect: Effect
    player: Colour
    sheet: Sheet | None = None
    zone: Zone = ""
    through: Effect | None = None
    """The power that reaches `zone`."""
    piece: Piece | None = None
    targets: Sequence[str] = ("",)
    lacking: bool = False
    """A power that only seems usable, to those who cannot see its player's cards."""


_Done = set[tuple[Colour, Effect]]
_Source = tuple[Colour, Zone, Effect | None]
"""Who may play from a zone, and the power that reaches it unless it is a hand."""


def window(game: Game, happening: Happening) -> Steps[None]:
    """Run the hooks and offer the effects of a happening, until everyone passes in a row."""
    game.unasked += 1
    if game.unasked > MOST_UNASKED:
        raise EndlessRules(f"{type(happening).__name__} in step {game.encounter.step!r} ({game.cause or 'no effect'})")
    if game.listener:
        _tell_open(game, happening)
    for tier in game.rulebook[type(happening)]:
        for hook in tier.hooks:
            if game.could_hold(hook):
                yield from _run_hook(game, hook, happening)
        if not (tier.unrequested or (tier.effects and game.requesters(type(happening).__name__))):
            continue
        done: _Done = set()
        while not (game.interrupted and isinstance(happening, Window)):
            chances = _chances(game, tier, happening, done)
            if not chances or not (yield from _ask_round(game, chances, happening, done)):
                break
            if isinstance(happening, Announced):
                return  # Once a chain starts resolving, nothing more is added to it.
            _tell_open(game, happening)


def _tell_open(game: Game, happening: Happening) -> None:
    if game.listener and isinstance(happening, (Window, Announced)):
        game.tell(WINDOW, why=type(happening).__name__)


def _run_hook(game: Game, hook: Hook, happening: Happening) -> Steps[None]:
    outer = game.cause
    for holder, cause in game.holding(hook):
        game.cause = cause
        if steps := hook.run(game, *holder, happening):
            yield from steps
    game.cause = outer


def _chances(game: Game, tier: Tier, happening: Happening, done: _Done) -> dict[Colour, list[_Chance]]:
    found: dict[Colour, list[_Chance]] = {}
    used = game.encounter.uses
    for chance in _at_hand(game, tier, happening):
        effect, colour = chance.effect, chance.player
        counted = effect.improves or effect
        if (done and (colour, counted) in done) or (used and (colour, counted.part) in used):
            continue
        if effect.when and not effect.when(game, colour, happening):
            continue
        if effect.targets:
            chance.targets = effect.targets(game, colour, happening)
        if not chance.targets:
            continue
        if effect.needs and not effect.needs(game, colour, happening):
            chance.lacking = True
        if not chance.lacking or effect.kind == "power" or effect.lying == "face up":
            found.setdefault(colour, []).append(chance)
    return found


def _at_hand(game: Game, tier: Tier, happening: Happening) -> list[_Chance]:
    """Each effect of a tier with each player who has its card, power or piece, whether or not it applies now."""
    chances = []
    cards = game.state.cards
    sources = _sources(game, happening) if tier.has_cards and game.standing(Reach) else game.hands
    asking = game.requesters(type(happening).__name__) if len(tier.unrequested) < len(tier.effects) else []
    for effect in tier.effects if asking else tier.unrequested:
        if card := effect.card:
            for colour, zone, through in sources:
                if card in cards.get(zone, ()) and _may_play(game, colour, effect, zone):
                    sheet = game.sheet(colour, effect.name) if effect.kind == "super" else None
                    chances.append(_Chance(effect, colour, sheet, zone, through))
        elif effect.kind == "power":
            for colour, sheet in game.holders.get(effect.name, ()):
                if game.is_on(colour, sheet):
                    chances.append(_Chance(effect, colour, sheet))
        elif effect.lying:
            for colour, piece in game.held(effect.key, face_up=effect.lying == "face up"):
                chances.append(_Chance(effect, colour, piece=piece))
        else:
            for colour in asking if effect.on_request else game.colours:
                chances.append(_Chance(effect, colour))
    return [c for c in chances if not c.effect.on_request or c.player in asking] if asking else chances


def _sources(game: Game, happening: Happening) -> list[_Source]:
    # A power that is still being announced reaches nothing yet, not even a response to itself.
    announced = _chain(happening)
    sources: list[_Source] = [*game.hands]
    for colour in game.colours:
        reached = game.value(Reach(colour)).zones
        sources += [(colour, zone, power) for zone, power in reached.items() if power not in announced]
    return sources


def _chain(happening: Happening) -> list[Effect]:
    """The effects that wait for responses, newest first."""
    return [happening.use.effect, *_chain(happening.use.happening)] if isinstance(happening, Announced) else []


def _may_play(game: Game, colour: Colour, effect: Effect, zone: Zone) -> bool:
    encounter = game.encounter
    if effect.kind not in ("wild", "super"):
        locked = encounter.locked.count((colour, effect.card)) if encounter.locked and zone == hand_of(colour) else 0
        return game.zone(zone).count(effect.card) > locked
    if (effect.kind == "super") != game.has_power(colour, effect.name):
        return False
    limit = game.value(FlareLimit(colour)).count
    if not encounter.flares:
        return limit > 0
    # Each copy of a flare works once an encounter, whoever holds it, and no player uses two copies.
    users = [player for player, card in encounter.flares if card == effect.card]
    if users and (colour in users or len(users) >= sum(pile.count(effect.card) for pile in game.state.cards.values())):
        return False
    return sum(player == colour for player, _ in encounter.flares) < limit


def _allowed(game: Game, colour: Colour, effect: Effect, happening: Happening) -> bool:
    if not all(test(game, colour, happening) for test in (effect.when, effect.needs) if test):
        return False
    return not effect.targets or bool(effect.targets(game, colour, happening))


def _ask_round(game: Game, chances: dict[Colour, list[_Chance]], happening: Happening, done: _Done) -> Steps[bool]:
    """Ask in priority order until someone acts; False if all pass."""
    for colour in game.priority():
        mine = chances.get(colour)
        if not mine:
            continue
        about = _about(happening)
        usable, due = [], None
        for chance in mine:
            if chance.lacking:
                about.setdefault(LACKING, chance.effect.key)
            else:
                usable.append(chance)
                if chance.effect.on_request:
                    about[ENCOUNTERS] = game.state.encounters_played
                due = due or (chance if chance.effect.mandatory else None)
        # A mandatory power goes first by itself, so its owner is only asked when a flare could improve it.
        if due and due.piece:  # Pieces that fall due together go in their holder's order.
            usable = [chance for chance in usable if chance.piece and chance.effect.mandatory]
        elif due:
            usable = [due, *(chance for chance in usable if chance.effect.improves is due.effect)]
        actions = {
            chance.effect.action(target, chance.piece, chance.zone): chance
            for chance in usable
            for target in chance.targets
        }
        why = type(happening).__name__
        action = yield Act(list(actions), must=due is not None, player=colour, why=why, about=about)
        if action:
            yield from _take(game, colour, actions[action], action.target, happening, done)
            return True
    return False


def _about(happening: Happening) -> dict[str, str | int]:
    """The public facts of a happening that a seat needs in order to decide."""
    if isinstance(happening, (Announced, Resolved)):
        use = happening.use
        facts: dict[str, str | int] = {"player": use.player, "effect": use.effect.key, "part": use.effect.part}
        if isinstance(use.happening, Announced):
            facts["against"] = use.happening.use.player
        return facts | {"target": use.target}
    return {name: getattr(happening, name) for name in _public_fields(type(happening))}


@cache
def _public_fields(kind: type) -> list[str]:
    return [name for name in ("player", "payer", "count", "warped", "removed", "names") if hasattr(kind, name)]


def _take(game: Game, colour: Colour, chance: _Chance, target: str, happening: Happening, done: _Done) -> Steps[None]:
    effect = chance.effect
    if isinstance(happening, Announced):
        happening.use.answered = True
    if chance.through:
        reaching = Use(chance.through, colour, happening, sheet=game.sheet(colour, chance.through.name))
        yield from use_effect(game, reaching)
        playable = effect.card in game.zone(chance.zone) and _may_play(game, colour, effect, chance.zone)
        if reaching.cancelled or not playable or not _still_allowed(game, Use(effect, colour, happening, target)):
            return
    counted = effect.improves or effect
    if counted.times == "window":
        done.add((colour, counted))
    elif counted.times == "encounter":
        game.encounter.uses.append((colour, counted.part))
    use = Use(effect, colour, happening, target, chance.sheet, effect.card)
    if chance.piece:
        use.piece = chance.piece.id
        change_piece(game, use.piece, "revealed", face_up=True)
    if effect.card:
        is_flare = effect.kind in ("wild", "super")
        use.card_goes_to = chance.zone if is_flare else DISCARD
        if is_flare:
            game.encounter.flares.append((colour, effect.card))
        piles.move_cards(game, [effect.card], chance.zone, IN_PLAY, why="played")
    yield from use_effect(game, use)


def use_effect(game: Game, use: Use) -> Steps[None]:
    """Announce, let others respond, then resolve or cancel."""
    effect, outer = use.effect, game.cause
    game.cause = effect.key
    cards = (use.card,) if use.card else ()
    if not effect.quiet:
        game.tell("use", use.player, text=effect.part, target=use.target, cards=cards)
    was_on = _power_on(game, use)
    if not effect.passive:
        yield from window(game, Announced(use))
    # A response can cost its player a colony, and with it the power that it was using.
    lost_power = use.answered and was_on and not _power_on(game, use)
    if lost_power or (use.answered and not _still_allowed(game, use)):
        use.cancel()
    as_power = not use.cancelled and (effect.improves or effect).kind == "power"
    if not use.cancelled:
        yield from _resolve(game, use, effect)
    else:
        game.tell("cancelled", use.player, text=effect.part, cards=cards)
        plain = effect.improves
        if plain and not (use.zapped or lost_power) and _allowed(game, use.player, plain, use.happening):
            yield from _resolve(game, (yield from _plain_use(game, use, plain)), plain)
            as_power = True
    if use.card:
        yield from _put_away(game, use)
    game.cause = outer
    if game.rulebook[Used] and not effect.passive:
        yield from window(game, Used(use.player, use, as_power))


def _power_on(game: Game, use: Use) -> bool:
    return use.sheet is not None and game.is_on(use.player, use.sheet, even_zapped=True)


def _still_allowed(game: Game, use: Use) -> bool:
    effect = use.effect
    if not all(test(game, use.player, use.happening) for test in (effect.when, effect.needs) if test):
        return False
    return not effect.targets or use.target in effect.targets(game, use.player, use.happening)


def _plain_use(game: Game, use: Use, plain: Effect) -> Steps[Use]:
    """What is left of a use once its super flare is stopped. Its player names a new target if the old one is void."""
    game.cause = plain.key
    targets = plain.targets(game, use.player, use.happening) if plain.targets else [""]
    actions = [Action(plain.key, plain.part, target=t) for t in ([use.target] if use.target in targets else targets)]
    why = type(use.happening).__name__
    action = yield Act(actions, must=True, player=use.player, why=why, about=_about(use.happening))
    return Use(plain, use.player, use.happening, action.target, use.sheet)


def _resolve(game: Game, use: Use, effect: Effect) -> Steps[None]:
    game.cause = effect.key
    game.credit(effect.key)
    game.uses.append(use)
    if steps := effect.run(game, use.player, use.happening):
        yield from steps
    game.uses.pop()


def _put_away(game: Game, use: Use) -> Steps[None]:
    if use.zapped:
        game.encounter.flares.remove((use.player, use.card))  # A zapped super is unspent, and now a wild.
    if not use.cancelled:
        yield from window(game, Resolved(use))
    piles.move_cards(game, [use.card], IN_PLAY, use.card_goes_to, why="played")
    if use.card_goes_to == DISCARD:
        yield from window(game, Discarded(use.player, [use.card]))


def zap(game: Game, use: Use) -> Steps[None]:
    """Cancel a power's use, or a super flare, and switch that power off for the rest of the encounter."""
    use.cancel()
    use.zapped = True
    yield from switch_off(game, use)


def switch_off(game: Game, use: Use) -> Steps[None]:
    assert use.sheet is not None
    use.sheet.zapped = True
    game.tell("zapped", use.player, text=use.sheet.alien, other=game.using.player)
    yield from window(game, Zapped(use.player, use.sheet.alien, use))


def settle(game: Game) -> Steps[None]:
    """Open the triggers that waited for a move to be complete."""
    while game.aftermath:
        yield from window(game, game.aftermath.pop(0))
