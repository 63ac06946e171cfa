"""The words of the prompt bar: what is being asked, what the buttons do, and what the table waits for."""

from collections.abc import Sequence
from typing import NamedTuple

from client.wording.book import MISSING, PromptEntry, action_entry, book, look_up, phrase, readable
from client.wording.names import Names, system_of
from client.wording.sentence import Sentence, Span, capitalised, counted, fill, plain
from engine.core.prompts import PickCards, PickNumber, PickOption, PickSome, Prompt
from engine.encounter.offers import Negotiate
from engine.encounter.places import COLOURS, SIDES, Colour
from engine.encounter.prompts import Act, Action, PickShips
from engine.encounter.variants.advancements.variant import ADVANCEMENT, TECH
from engine.encounter.view import View


class PromptText(NamedTuple):
    title: Sentence
    hint: Sentence
    confirm: str
    decline: str


class ActionText(NamedTuple):
    label: str
    does: str


def prompt_text(names: Names, prompt: Prompt, view: View) -> PromptText:
    cause = prompt.cause or (phrase("failed deal") if view.encounter.result == "failed deal" else "")
    keys = [f"{prompt.why}/{case}" for case in _cases(prompt, cause, view)]
    if isinstance(prompt, Act) and prompt.must:
        keys.insert(0, _must_key(prompt))
    entry = look_up(book().tables.prompts, "prompt", *keys, prompt.why) or PromptEntry(readable(prompt.why))
    blanks = names.blanks({**_facts(names, prompt, view), "cause": cause, **prompt.about})
    if isinstance(prompt, Act):
        blanks |= _act_blanks(names, prompt)
    decline = entry.decline or phrase("pass" if isinstance(prompt, Act) else "decline")
    confirm = plain(fill(entry.confirm or phrase("confirm"), blanks))
    return PromptText(fill(entry.title, blanks), fill(entry.hint + _besides(prompt), blanks), confirm, decline)


def _must_key(prompt: Act) -> str:
    if any(action.card for action in prompt.actions):
        return "must/flare"
    return "must/several" if len({action.effect for action in prompt.actions}) > 1 else "must"


def _besides(prompt: Prompt) -> str:
    """What the hint has to say of options that a variant has added."""
    added = (book().tables.phrases.get(f"besides.{o}") for o in prompt.among) if isinstance(prompt, PickOption) else ()
    return "".join(f" {sentence}" for sentence in added if sentence)


def _cases(prompt: Prompt, cause: str, view: View) -> list[str]:
    """The special wordings that would fit, best first. Each fact that is set names one too."""
    sources = [view.pieces.get(place) for place in prompt.sources] if isinstance(prompt, PickShips) else []
    on_planets = isinstance(prompt, PickShips) and all(map(system_of, prompt.sources))
    cases = {
        "invested": bool(sources) and all(piece and piece.kind in (ADVANCEMENT, TECH) for piece in sources),
        "theirs": isinstance(prompt, PickShips) and prompt.owner != prompt.player,
        "displaced": on_planets and bool(prompt.cause),
        "rescued": on_planets,
        "caused": bool(cause),
        "wild": prompt.about.get("names") == "",
        "on": prompt.about.get("target") in COLOURS and "against" not in prompt.about,
        "defend": isinstance(prompt, PickOption) and prompt.among == ["defense"],
        "one": isinstance(prompt, PickOption) and len(prompt.among) == 1,
    }
    facts = [name for name, value in prompt.about.items() if value]
    return [case for case, fits in cases.items() if fits] + facts


def _facts(names: Names, prompt: Prompt, view: View) -> dict[str, str | int | Sentence]:
    """The blanks that any prompt's wording may use besides its `about`."""
    encounter = view.encounter
    facts: dict[str, str | int | Sentence] = {
        "player": prompt.player,
        "offense": encounter.offense,
        "defense": encounter.defense or names.everyone(()),
        "opponent": encounter.defense if prompt.player == encounter.offense else encounter.offense,
        "planet": encounter.planet,
        "goal": view.options.goal,
    }
    if isinstance(prompt, PickShips | PickSome | PickNumber):
        facts |= {"least": prompt.least, "most": prompt.most}
    if isinstance(prompt, PickShips | PickCards):
        amount = counted(prompt.most, "ship" if isinstance(prompt, PickShips) else "card")
        lead = "" if prompt.least == prompt.most else f"{prompt.least} to " if prompt.least else "up to "
        facts["amount"] = [Span(lead + amount)]
    if isinstance(prompt, PickShips):
        facts["owner"] = prompt.owner
    if isinstance(prompt, PickOption) and prompt.among and prompt.among[0] in SIDES:
        facts |= {
            "side": prompt.among[0],
            "host": encounter.offense if "offense" in prompt.among else encounter.defense,
        }
    if isinstance(prompt, Negotiate):
        facts["other"] = prompt.other
    return facts


def _act_blanks(names: Names, prompt: Act) -> dict[str, Sentence]:
    """An announcement is described by its own effect; any other moment by what could be done."""
    if prompt.must or "part" not in prompt.about:
        effects = list(dict.fromkeys(action.effect for action in prompt.actions))
        if len(effects) > 1 and not prompt.must:
            return {"effect": names.thing(effects[0]), "does": names.sentence("several")}
        first = prompt.actions[0] if prompt.actions else Action("", "")
        effect, part, target = first.effect, first.part, first.target
    else:
        effect, part, target = (str(prompt.about.get(key, "")) for key in ("effect", "part", "target"))
    return {"effect": names.thing(effect), "does": [Span(does(names, part, target) if part else "")]}


def does(names: Names, part: str, target: str = "") -> str:
    return plain(fill(action_entry(part).does, {"target": names.thing(target or "its target")}))


def action_text(names: Names, action: Action) -> ActionText:
    template, target = action_entry(action.part).label, names.thing(action.target)
    if action.target == names.seat:
        target = [Span(phrase("yourself"))]
    if action.target and "{target}" not in template:
        template += ": {target}"  # Or its buttons would all read the same.
    label = plain(fill(template, {"target": target, "card": names.thing(action.card)}))
    return ActionText(label, does(names, action.part, action.target))


def option_text(names: Names, option: str) -> str:
    if option in book().tables.options:
        return book().tables.options[option]
    face, _, planet = option.partition("@")
    if planet:
        return f"{option_text(names, face)} at {plain(names.thing(planet))}"
    named = names.thing(option)
    if named == [Span(option)] and not option.lstrip("+-").isdigit():
        MISSING.add(f"option {option}")
        return readable(option)
    return capitalised(plain(named))


def waiting(names: Names, view: View, colours: Sequence[Colour]) -> Sentence:
    encounter = view.encounter
    if encounter.winners:
        return names.sentence("waiting.over", players=names.everyone(encounter.winners))
    if not colours:
        return names.sentence(f"waiting.{encounter.phase}", offense=encounter.offense)
    return names.sentence(f"waiting for.{_awaited(view, colours[0])}", players=names.everyone(colours))


def _awaited(view: View, colour: Colour) -> str:
    encounter = view.encounter
    side = next((side for side in SIDES if encounter.main(side) == colour), None)
    match encounter.phase:
        case "setup" if not view.players[colour].powers:
            return "alien"
        case "launch" if side == "offense" and not encounter.planet:
            return "launch"
        case "alliance" if side and side not in encounter.invited:
            return "invite"
        case "alliance" if not side and colour not in encounter.allies:
            return "ally"
        case "planning" if side and side not in encounter.slots:
            return "card"
        case "resolution" if side and not encounter.result:
            return "deal"
    return "choice"
