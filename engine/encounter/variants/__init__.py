"""Table options that change the rules. Each plugs into the effect mechanism."""
