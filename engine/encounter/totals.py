"""Adding up both sides and saying who would win. Always worked out afresh, never patched."""

from engine.encounter.cards import MORPH, NEGOTIATE, value_of
from engine.encounter.game import Game
from engine.encounter.places import DEFENSE, FLEETS, OFFENSE, SIDES, Side
from engine.encounter.queries import Outcome, Tally, Totals
from engine.encounter.state import Line


def totals(game: Game, *, final: bool = False) -> Totals:
    sides = {
        side: Tally(
            card=value_of(game.card(side)),
            ships=game.engaged(game.main(side)),
            allies={ally: game.engaged(ally) for ally in game.allies(side)},
            bonuses=game.encounter.bonuses.get(side, [])[:],
        )
        for side in SIDES
    }
    for colour, side in game.encounter.second_fleets.items():
        sides[side].allies[colour] = game.count(colour, FLEETS[side])
    return (game.decide if final else game.value)(Totals(sides))


def itemised(game: Game, summed: Totals) -> dict[Side, list[Line]]:
    lines = {}
    for side, tally in summed.sides.items():
        main = game.main(side)
        lines[side] = [
            Line("card", tally.card, main),
            Line("ships", tally.ships, main, tally.notes.get(main, "")),
            *(Line("allies", worth, ally, tally.notes.get(ally, "")) for ally, worth in tally.allies.items()),
            *tally.bonuses,
        ]
    return lines


def outcome(game: Game, summed: Totals | None = None) -> Outcome:
    """Here a result of "deal" means that the main players must try to make one."""
    offense, defense = game.card(OFFENSE), game.card(DEFENSE)
    if offense == defense == MORPH:
        plain = Outcome("both lose", by_totals=False)
    elif offense == defense == NEGOTIATE:
        plain = Outcome("deal", by_totals=False)
    elif NEGOTIATE in (offense, defense):
        plain = Outcome(DEFENSE if offense == NEGOTIATE else OFFENSE, by_totals=False)
    else:
        summed = summed or totals(game)
        lead = summed.sides[OFFENSE].total - summed.sides[DEFENSE].total
        plain = Outcome(OFFENSE if (-lead if summed.low_wins else lead) > 0 else DEFENSE, by_totals=True)
    return game.value(plain)


def margin(game: Game) -> int | None:
    """The gap between the final totals, if they decided the encounter."""
    if not game.encounter.by_totals:
        return None
    offense, defense = (sum(line.amount for line in game.encounter.totals[side]) for side in SIDES)
    return abs(offense - defense)
