"""The screens round a game: menus, choices, help and the victory."""
