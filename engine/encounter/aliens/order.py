"""The fixed orders in which effects that meet at one moment apply. Lower goes first; the default is 0."""

from enum import IntEnum


class PlanningOrder(IntEnum):
    """At BeforeSelection, once the powers and flares have had their turn."""

    LUCRE = 200
    KICKERS = 210


class CardOrder(IntEnum):
    """At CardValues."""

    WILD_TRIPLER = 10
    MIRROR = 20
    KICKER = 25
    CALCULATOR = 30
    WILD_CALCULATOR = 35
    WILD_GAMBLER = 40
    TRIPLER = 50


class DivertOrder(IntEnum):
    """At ShipLoss."""

    IMMUNE = -30
    CAPTURE = -20
    SHELTER = -10
    SPIFF = 10
    ZOMBIE = 20
    OBSERVER = 30
    WILD_ZOMBIE = 40
    STING = 50


class TotalOrder(IntEnum):
    """At Totals: what ships are worth, then their signs, then products. Flat bonuses need no order."""

    COUNT = 5
    WORTH = 10
    FIXED = 15
    SIGN = 20
    PRODUCT = 30


class OutcomeOrder(IntEnum):
    """At Outcome, where a later hook overrules an earlier one."""

    PACIFIST = 10
    POISON = 15
    ZAPPED_HUMAN = 20
    UPSET = 30


FIRST = -100
LATER = 1
"""After the effects that give no order, such as turning up a hidden alien."""
LAST = 100
