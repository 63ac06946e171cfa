"""One line of a profile, such as "Gun - Attack: Range 12, Skill 3. Damage 1.", read and written."""

import re
from typing import cast

from engine.core.names import BadInput, match_name, plain
from engine.spectrum.profiles import HOSTILE, Effect, EffectKind, Line

LONGEST_NAME = 32
MOST_EFFECTS = 6
WILD = "Wild [+CC]"

_KEYWORDS = ("Simple", "Attack", "Default", "Indirect", "Pierce", "Only")
_DASH = "[-‐‑‒–—―−]+"
# Names may hold hyphens, so the dash that counts is the one that the rest of a line follows.
_SPLITS = (
    re.compile(rf"{_DASH} ?(?=\[|range ?(?:\d|m\b)|skill ?\d|[^\W\d][\w ,]*(?<!failure)(?<!failure ):)", re.I),
    re.compile(f" {_DASH} "),
)
_INCHES = r"""(?: ?(?:["”“„]|['’′]{2}|in(?:ch(?:es)?)?\b))?"""
_RANGE = re.compile(rf"range ?(?:(m|melee)|(\d+){_INCHES})", re.I)
_SKILL = re.compile(r"skill ?(\d+)", re.I)
_FAILURE = re.compile(r"on ?failure ?:", re.I)
_EFFECT = re.compile(
    rf"(?:allies ?(?P<allies>\d+){_INCHES} ?)?(?:"
    r"(?P<kind>damage|fear|recoil|self[ -]?fear|calm|heal) ?(?P<amount>\d+)"
    rf"|(?P<travel>move|retreat|push) ?(?P<inches>\d+){_INCHES}"
    r"|gain ?(?P<edges>\d+|one|two) ?edges?)",
    re.I,
)


def number(digits: str, what: str, least: int, most: int) -> int:
    if not (digits.isascii() and digits.isdigit() and least <= int(digits) <= most):
        raise BadInput(f"{what} must be a whole number from {least} to {most}, not {digits[:20]!r}")
    return int(digits)


def name_of(typed: str, what: str) -> str:
    name = typed.strip().replace("’", "'").replace("‘", "'")
    if not plain(name) or not name.isprintable():
        raise BadInput(f"{what} needs a name, in visible characters with a letter or digit among them")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"the name of {what} has more than {LONGEST_NAME} characters")
    return name


def words_of(listed: str) -> list[str]:
    words = [word.strip() for word in listed.rstrip(".").split(",") if word.strip()]
    for word in words:
        if not word.isalpha() or len(word) > LONGEST_NAME:
            raise BadInput(f"{word[:40]!r} is not one word of up to {LONGEST_NAME} letters")
    return [word.capitalize() for word in words]


def read_line(text: str) -> Line | None:
    """None for a Wild slot. Raises BadInput."""
    if plain(text) in ("wildcc", "wild"):
        return None
    dash = next((found for split in _SPLITS if (found := split.search(text))), None)
    if dash is None:
        raise BadInput(f"a line reads 'Name – Skill 3. Effects', with a dash after its name, or else {WILD!r}")
    name = name_of(text[: dash.start()], "a line")
    body, *failure = _FAILURE.split(text[dash.end() :], maxsplit=1)
    listed, _, body = body.rpartition(":")
    keywords, only = _keywords(listed)
    parts = _parts(body)
    reach = _RANGE.fullmatch(parts[0]) if parts else None
    parts = parts[bool(reach) :]
    if not parts or not (skill := _SKILL.fullmatch(parts[0])):
        instead = f", but it has {parts[0][:40]!r} in that place" if parts else ""
        raise BadInput(f"{name} needs a Skill, such as 'Skill 3', after any keywords and Range{instead}")
    if failure and not _parts(failure[0]):
        raise BadInput("'On failure:' needs an effect after it")
    line = Line(
        name,
        number(skill[1], "Skill", 0, 9),
        range=0 if not reach else 1 if reach[1] else number(reach[2], "Range", 1, 48),
        melee=bool(reach and reach[1]),
        simple="Simple" in keywords,
        attack="Attack" in keywords,
        default="Default" in keywords,
        indirect="Indirect" in keywords,
        pierce="Pierce" in keywords,
        only=only,
        effects=tuple(map(_effect, parts[1:])),
        on_failure=tuple(map(_effect, _parts("".join(failure)))),
    )
    _check(line, keywords)
    return line


def _parts(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;]|\.(?!\d)", text) if part.strip()]


def _keywords(listed: str) -> tuple[list[str], tuple[str, ...]]:
    keywords: list[str] = []
    only: list[str] = []
    for typed in filter(None, (part.strip() for part in listed.strip(" []").split(","))):
        first, _, rest = typed.partition(" ")
        keywords.append(match_name(first if plain(first) == "only" else typed, _KEYWORDS, "keyword"))
        if keywords[-1] == "Only":
            if not words_of(rest):
                raise BadInput("'Only' needs a unit keyword after it, as in 'Only Living'")
            only += words_of(rest)
    return keywords, tuple(only)


def _effect(text: str) -> Effect:
    found = _EFFECT.fullmatch(text)
    if not found:
        raise BadInput(f"{text[:40]!r} is not an effect such as 'Damage 1', 'Move 6' or 'Gain 1 Edge'")
    word = plain(found["kind"] or found["travel"] or "gain").replace("self", "self ")
    digits = found["amount"] or found["inches"] or {"one": "1", "two": "2"}.get(found["edges"].lower(), found["edges"])
    amount = number(digits, word.title(), int(word != "damage"), 48 if found["travel"] else 9)
    if found["allies"] and word not in ("calm", "heal", "gain"):
        raise BadInput("'Allies' goes only with Calm, Heal or Gain Edge")
    return Effect(cast(EffectKind, word), amount, number(found["allies"], "Allies", 1, 48) if found["allies"] else 0)


def _check(line: Line, keywords: list[str]) -> None:
    kinds = [effect.kind for effect in (*line.effects, *line.on_failure)]
    if len(kinds) > MOST_EFFECTS:
        raise BadInput(f"a line has at most {MOST_EFFECTS} effects")
    if line.simple and (set(keywords) != {"Simple"} or line.range):
        raise BadInput("a Simple line has no target, so it takes no Range and no other keyword")
    if line.simple and (aimed := [kind for kind in kinds if kind in (*HOSTILE, "retreat")]):
        raise BadInput(f"a Simple line has no target, so it cannot have {aimed[0].title()}")
    if not line.attack and (line.pierce or "damage" in kinds):
        raise BadInput(f"{'Pierce' if line.pierce else 'Damage'} needs the Attack keyword")


def written(line: Line | None) -> str:
    """The inverse of `read_line`."""
    if line is None:
        return WILD
    keywords = ", ".join(keywords_of(line))
    reach = f"Range {'M' if line.melee else line.range}, " if line.range else ""
    return f"{line.name} – {keywords}{': ' * bool(keywords)}{reach}Skill {line.skill}. {effects_of(line)}".rstrip()


def keywords_of(line: Line) -> list[str]:
    flags = (line.simple, line.attack, line.default, line.indirect, line.pierce)
    return [*(word for word, on in zip(_KEYWORDS, flags, strict=False) if on), *(f"Only {word}" for word in line.only)]


def effects_of(line: Line) -> str:
    failure = ["On failure:", *map(_written_effect, line.on_failure)] if line.on_failure else []
    return " ".join([*map(_written_effect, line.effects), *failure])


def _written_effect(effect: Effect) -> str:
    allies = f"Allies {effect.allies} " if effect.allies else ""
    return f"{allies}{effect.kind.title()} {effect.amount}{' Edge' * (effect.kind == 'gain')}."
