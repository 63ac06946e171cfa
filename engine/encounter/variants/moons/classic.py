"""The classic moons: two in each system, attacked in place of a planet, and worth no colony."""

from engine.encounter.effects import Variant
from engine.encounter.faces import Assault, PieceKind
from engine.encounter.game import Game
from engine.encounter.happenings import GameStart
from engine.encounter.options import Options
from engine.encounter.piece import LIMBO, OUTPOST
from engine.encounter.pieces import put_piece
from engine.encounter.variants.moons import blue, cheesy, full, half, hub, party, quarter, secret
from engine.encounter.variants.moons import classic_faces as own
from engine.encounter.variants.moons.angels import ANGELS, HOST, pearly_gates
from engine.encounter.variants.moons.axis import axis
from engine.encounter.variants.moons.moon import CHEESY, FULL, HALF, MOON, QUARTER, Moon, moons_of
from engine.encounter.variants.moons.occupation import MOONS_A_SYSTEM, add_shared_rules, playable

# fmt: off
CATEGORIES: dict[str, list[Moon]] = {
    QUARTER: [
        own.ally_half, own.attack_revelation, own.bribery, own.challenge_extension, own.challenge_limitation,
        own.cold_revenge, own.cone_three, own.cone_five, own.cone_variable, own.confession, own.barren_moon, own.snare,
        quarter.peace_move, quarter.four_then_four, quarter.attack_preview, quarter.alms, quarter.sad_revelations,
        half.failed_deal, half.reinforce, half.new_hand, half.rewards, half.compensation, full.offence, full.defence,
        hub.card_deal, hub.deal_reward, hub.discard_deal,
        blue.threeinforce, blue.blue_shift, secret.moon_solidarity, secret.jubba_cloak, secret.stack,
    ],
    HALF: [
        own.ally_double, quarter.zap_grab, quarter.migration, quarter.treasure_hunt, quarter.ascetic,
        half.retrieval, half.gate, half.flare, full.limiter, full.four_oh_four, full.moon_shine,
        hub.domestic_dispute, hub.garbage_day, hub.flare_up,
        blue.hearth_fire, blue.loner, blue.zap_rod, secret.the_spoils, secret.payback, blue.deal_breaker,
        blue.multiplier, secret.biofuel, blue.replay, blue.fully_commit, blue.harvest,
    ],
    FULL: [
        own.entropy, axis, pearly_gates, quarter.emergence, quarter.metamorph, quarter.flare_magnet,
        full.compassion, full.moon_mandate, full.eclipse,
        blue.hulk_out, blue.moon_boom, secret.hubris, blue.displace, blue.just_rewards,
    ],
    CHEESY: [
        cheesy.game_over, cheesy.discard_deal, party.mind_blank, cheesy.reboot, cheesy.atrophy, cheesy.deal_deck,
        party.tongues, party.tune, cheesy.planetless,
    ],
}
# fmt: on
"""By strength. A category has no rules of its own, and is not the Odyssey type of the same name."""


def deck(options: Options) -> list[Moon]:
    chosen = [moon for category, moons in CATEGORIES.items() if _DEALT[category].of(options) == "on" for moon in moons]
    return [moon for moon in playable(chosen, options) if moon not in _EXTRAS or _EXTRAS[moon].of(options) == "on"]


def _labels(category: str, moon: Moon) -> tuple[str, ...]:
    immediate = moon.type == QUARTER or moon is cheesy.game_over
    mode = "secret" if moon.stays_hidden else "immediate" if immediate else "continuous"
    return (category, mode) if moon in (*moons_of(own), axis, pearly_gates) else (category, mode, "borrowed")


def _too_few(options: Options) -> str:
    left, needed = len(deck(options)), MOONS_A_SYSTEM * options.players
    return f"the categories that are on have {left} classic moons, and {needed} are needed" * (left < needed)


classic_moons = Variant("classic moons", objection=_too_few)
_DEALT = {name: classic_moons.choice(f"classic_moons.{name.lower()}", "on", "off") for name in CATEGORIES}
_EXTRAS = {moon: classic_moons.choice(f"classic_moons.{moon.slug}", "off", "on") for moon in (axis, pearly_gates)}
moon_kind = PieceKind(
    classic_moons,
    MOON,
    OUTPOST,
    assault=Assault(allies=False, if_vacant=True),
    plain_backs=True,
    labels={moon.name: _labels(category, moon) for category, moons in CATEGORIES.items() for moon in moons},
    listed_as="classic_moons",
    faces={moon.name: moon for moons in CATEGORIES.values() for moon in moons},
)
angels_kind = PieceKind(classic_moons, ANGELS, LIMBO)
host_kind = PieceKind(classic_moons, HOST)
add_shared_rules(classic_moons, hides_again=False)


@classic_moons.rule(GameStart)
def deal_moons(game: Game, _: GameStart) -> None:
    if game.pieces(MOON):  # A written position has laid its own.
        return
    systems = [colour for colour in game.colours for _ in range(MOONS_A_SYSTEM)]
    dealt = game.state.shuffler.sample(deck(game.options), len(systems))
    for number, (system, moon) in enumerate(zip(systems, dealt, strict=True), 1):
        put_piece(
            game, moon_kind.piece(f"{MOON} {number}", moon.name, system=system, face_up=False, known_to=(system,))
        )
