"""The one mechanism behind aliens, flares, artifacts and variants. docs/adding-an-alien.md walks through it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypedDict, TypeVar, Unpack

from engine.core.prompts import Prompt, Steps
from engine.encounter.cards import Card, Zone, flare
from engine.encounter.happenings import Happening
from engine.encounter.options import Options
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Action
from engine.encounter.queries import Query
from engine.encounter.settings import Choice, Number, Setting
from engine.encounter.state import Mark, Sheet

if TYPE_CHECKING:
    from engine.encounter.faces import PieceKind
    from engine.encounter.game import Game
    from engine.encounter.view import View

H = TypeVar("H", bound=Happening)
Q = TypeVar("Q", bound=Happening | Query)
Body: TypeAlias = Callable[["Game", Colour, Q], Steps[None] | None]
LastingBody: TypeAlias = Callable[["Game", Mark, Q], Steps[None] | None]
RuleBody: TypeAlias = Callable[["Game", Q], Steps[None] | None]
When: TypeAlias = Callable[["Game", Colour, H], bool]
Targets: TypeAlias = Callable[["Game", Colour, H], Sequence[str]]
On: TypeAlias = type[H] | tuple[type[H], ...]
Times: TypeAlias = Literal["window", "encounter", "any"]
Lying: TypeAlias = Literal["", "face up", "face down"]
Askable: TypeAlias = Callable[["View"], Sequence[str]]
Foresight: TypeAlias = Callable[["View", str], Prompt]
Alert: TypeAlias = Literal["green", "yellow", "red"]


class Manner(TypedDict, Generic[H], total=False):
    """How an effect is offered. Each key is the Effect field of that name."""

    when: When[H]
    needs: When[H]
    targets: Targets[H] | None
    mandatory: bool
    passive: bool
    times: Times
    order: int
    on_request: bool
    for_people: bool
    askable: Askable
    like_card: bool
    quiet: bool
    asks: Foresight


@dataclass(slots=True, eq=False)
class Effect:
    """Something a player does: announced, open to responses, then resolved or cancelled."""

    kind: str
    """The held thing that allows it: "power", "wild", "super", "artifact", "reinforcement", a kind of piece, or
    "rule" for none."""
    name: str
    part: str
    on: tuple[type[Happening], ...]
    run: Body[Any]
    card: Card = ""
    when: When[Any] | None = None
    needs: When[Any] | None = None
    """Like `when`, but on its player's hidden cards. The others cannot tell whether a power had what it needs."""
    targets: Targets[Any] | None = None
    """What can be named with the announcement, which `run` reads as `game.using.target`. None left: not offered."""
    mandatory: bool = False
    passive: bool = False
    """Not a use of the power, so nobody can respond to it."""
    times: Times = "window"
    order: int = 0
    improves: "Effect | None" = None
    """The power use that this super flare is played together with, and whose body it replaces."""
    lying: Lying = ""
    """How the piece must lie, for the effect of one."""
    on_request: bool = False
    """A table never stops to offer it: see requests.py."""
    for_people: bool = False
    """No bot takes it."""
    askable: Askable | None = None
    """The targets that it makes sense to ask for now, if that is not simply always; "" stands for no target."""
    asks: Foresight | None = None
    """The question that it will put for a target, so that a player can have the answer ready."""
    like_card: bool = False
    """See Action."""
    quiet: bool = False
    """It is not announced, so its target may be a secret. Its body tells whatever is public."""
    key: str = field(init=False)

    def __post_init__(self) -> None:
        self.key = f"{self.kind}:{self.name}"

    def action(self, target: str = "", piece: Piece | None = None, zone: Zone = "") -> Action:
        secret = self.lying == "face down"
        id_ = piece.id if piece else ""
        return Action(
            self.key, self.part, self.card, zone, target, id_, secret, self.on_request, self.for_people, self.like_card
        )


@dataclass(slots=True, eq=False)
class Hook:
    """Something that simply holds: while a power is on, a mark lasts or a piece is held, or for a whole game."""

    held_by: Literal["sheet", "mark", "piece", "table"]
    name: str
    on: tuple[type, ...]
    run: Callable[..., Steps[None] | None]
    order: int = 0
    mark: str = ""
    needs_power: bool = False
    even_zapped: bool = False
    even_face_down: bool = False


@dataclass(slots=True, eq=False)
class Use:
    """One announcement of an effect."""

    effect: Effect
    player: Colour
    happening: Happening
    target: str = ""
    sheet: Sheet | None = None
    """The power that a Cosmic Zap would switch off."""
    card: Card = ""
    card_goes_to: Zone = ""
    answered: bool = False
    """Someone responded, so what allowed it may no longer hold."""
    cancelled: bool = False
    zapped: bool = False
    piece: Place = ""

    def cancel(self, card_goes_to: Zone = "") -> None:
        """Stop it. Of a super flare played with a power, this stops only the flare."""
        self.cancelled = True
        self.card_goes_to = card_goes_to or self.card_goes_to


class Source:
    """A named bundle of effects: an alien, a kind of card, or a variant's rules."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.slug = name.lower().replace("-", "_").replace(" ", "_")
        self.effects: list[Effect] = []
        self.hooks: list[Hook] = []
        self.kinds: dict[str, PieceKind] = {}

    def lasting(
        self, mark: str, on: type[Q] | tuple[type[Q], ...], *, order: int = 0, needs_power: bool = False
    ) -> Callable[[LastingBody[Q]], LastingBody[Q]]:
        """Runs once for each such mark. With `needs_power`, not while its player lacks the home colonies."""

        def register(body: LastingBody[Q]) -> LastingBody[Q]:
            self.hooks.append(Hook("mark", self.name, classes(on), body, order, mark, needs_power))
            return body

        return register

    def rule(self, on: type[Q] | tuple[type[Q], ...], *, order: int = 0) -> Callable[[RuleBody[Q]], RuleBody[Q]]:
        """Runs every time, for nobody in particular, once this source is in the game."""

        def register(body: RuleBody[Q]) -> RuleBody[Q]:
            self.hooks.append(Hook("table", self.name, classes(on), body, order))
            return body

        return register

    def _effect(
        self,
        kind: str,
        on: On[H],
        manner: Manner[H],
        card: Card = "",
        improves: Effect | None = None,
        lying: Lying = "",
    ) -> Callable[[Body[H]], Body[H]]:
        def register(body: Body[H]) -> Body[H]:
            part = f"{self.slug}.{body.__name__}"
            self.effects.append(
                Effect(kind, self.name, part, classes(on), body, card, improves=improves, lying=lying, **manner)
            )
            return body

        return register


class Alien(Source):
    def __init__(
        self,
        name: str,
        alert: Alert,
        *,
        setup: bool = False,
        tokens: bool = False,
        stash: str = "",
        side_pile: str = "",
        brig: str = "",
        never_lost: bool = False,
        not_with: str = "",
        minor: bool = False,
        expansion: bool = False,
    ) -> None:
        super().__init__(name)
        self.alert = alert
        self.setup = setup
        """It acts at GameStart, so it cannot be drawn later."""
        self.tokens = tokens
        self.stash = stash
        """The name of a private zone that travels with the sheet."""
        self.side_pile = side_pile
        """The name of a private zone that its effects fill, which stays with the player."""
        self.brig = brig
        """The name of the place on its sheet where it keeps other players' ships."""
        self.never_lost = never_lost
        self.not_with = not_with
        self.minor = minor or expansion
        """It is one of the Minor Alien deck, which is where all of our expansion aliens come from."""
        self.expansion = expansion
        """It is not in the base set, so it is dealt only from the pool of all aliens."""

    def power(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        return self._effect("power", on, manner)

    def wild(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        return self._effect("wild", on, manner, flare(self.name))

    def super(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        return self._effect("super", on, manner, flare(self.name))

    def after_wild(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """A free action that an earlier play of the wild flare allows, so no card is played for it."""
        return self._effect("wild", on, {"passive": True, **manner})

    def super_with(self, power: Body[H], **changes: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """A super flare played together with a use of `power`. If only the flare is stopped, the plain use goes on."""
        plain = self.effect_of(power)
        manner: Manner[H] = {"order": plain.order, "times": plain.times}
        if plain.when:
            manner["when"] = plain.when
        if plain.needs:
            manner["needs"] = plain.needs
        if plain.targets:
            manner["targets"] = plain.targets
        on: Any = plain.on
        return self._effect("super", on, {**manner, **changes}, flare(self.name), plain)

    def standing(
        self, on: type[Q] | tuple[type[Q], ...], *, order: int = 0, even_zapped: bool = False
    ) -> Callable[[Body[Q]], Body[Q]]:
        """A passive clause: it runs for the sheet's holder while the power is on, and is not a use."""

        def register(body: Body[Q]) -> Body[Q]:
            self.hooks.append(Hook("sheet", self.name, classes(on), body, order, even_zapped=even_zapped))
            return body

        return register

    def effect_of(self, body: Body[Any]) -> Effect:
        return next(effect for effect in self.effects if effect.run is body)


class PlayedCard(Source):
    """An artifact or a reinforcement: played from the hand, then discarded."""

    def __init__(self, kind: str, name: str, card: Card) -> None:
        super().__init__(name)
        self.kind = kind
        self.card = card

    def play(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        return self._effect(self.kind, on, {"times": "any", **manner}, self.card)


class Variant(Source):
    """Rules that hold for a whole game. Nothing can zap them."""

    def __init__(
        self,
        name: str,
        *,
        linked: bool = False,
        brings: tuple[str, ...] = (),
        objection: Callable[[Options], str] = lambda options: "",
    ) -> None:
        super().__init__(name)
        self.brings = brings
        """The variants that are switched on with it."""
        self.objection = objection
        """Why it cannot be played with those options, in words for the player; empty if it can."""
        self.settings: dict[str, Setting] = {}
        self.linked = linked
        """It needs a second table, so it is no option: it holds whenever the game has a link."""

    def number(self, name: str, default: int, least: int, most: int) -> Number:
        setting = self.settings[name] = Number(name, default, least, most)
        return setting

    def choice(self, name: str, *among: str) -> Choice:
        """The first is the default."""
        setting = self.settings[name] = Choice(name, among)
        return setting

    def action(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """Offered to every player that `when` allows."""
        return self._effect("rule", on, {"passive": True, **manner})


def classes(on: type[Q] | tuple[type[Q], ...]) -> tuple[type[Q], ...]:
    return on if isinstance(on, tuple) else (on,)
