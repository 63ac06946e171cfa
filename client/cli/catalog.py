"""`cosmic catalog`: what is playable."""

import argparse
import json
import textwrap
from typing import Any

from engine.encounter.catalog import catalog
from engine.encounter.effects import PlayedCard

_FACES = ("moons", "classic_moons", "tech", "stations", "advancements")


def add_parser(subparsers: Any) -> None:
    about = "list the aliens, artifacts and variants that can be played"
    parser = subparsers.add_parser("catalog", help=about, description=about)
    parser.add_argument("--json", action="store_true", help="print the lists as one JSON document")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    playable = catalog()
    kinds = [kind for variant in playable.variants.values() for kind in variant.kinds.values()]
    lists: dict[str, list[str]] = {
        "aliens": list(playable.aliens),
        "artifacts": [card.name for card in playable.cards if isinstance(card, PlayedCard) and card.kind == "artifact"],
        **{name: [face for kind in kinds if kind.listed_as == name for face in kind.faces] for name in _FACES},
        "variants": list(playable.variants),
    }
    if args.json:
        print(json.dumps(lists, indent=2))
    else:
        print("\n\n".join(_paragraph(kind, names) for kind, names in lists.items() if names))
    return 0


def _paragraph(kind: str, names: list[str]) -> str:
    listed = textwrap.fill(", ".join(names), 80, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    return f"{kind.replace('_', ' ').capitalize()} ({len(names)})\n{listed}"
