"""What a wormhole game adds to the table, in play and in a replay."""
