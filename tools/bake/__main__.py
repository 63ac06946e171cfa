"""`python -m tools.bake [PART...]` remakes the named parts of assets/, or all of them."""

import argparse
from importlib import import_module

# Each part's module and function. A module is imported only when one of its parts is asked for.
PARTS = {
    "nebula": ("space", "bake_nebula"),
    "vortices": ("space", "bake_vortices"),
    "corona": ("space", "bake_corona"),
    "icon": ("space", "bake_icon"),
    "cards": ("planets", "bake_card_planets"),
    "menu": ("planets", "bake_menu_planet"),
    "planets": ("planets", "bake_systems"),
    "moons": ("planets", "bake_moons"),
    "emblems": ("emblems", "bake"),
    "grounds": ("skirmish", "bake_grounds"),
    "units": ("emblems.units", "bake_units"),
    "sounds": ("sounds", "bake"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bake", description="Remake the game's art and sounds.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]!r}; choose from {', '.join(PARTS)}")
    for part in parts:
        print(f"Baking {part}", flush=True)
        module, function = PARTS[part]
        getattr(import_module(f"tools.bake.{module}"), function)()


if __name__ == "__main__":
    main()
