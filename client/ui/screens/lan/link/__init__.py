"""The screens of a wormhole game: linking a lobby, the table, the jump and the end."""
