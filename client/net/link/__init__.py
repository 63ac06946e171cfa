"""Two hosts joined for a wormhole game. People stay with their own host, which relays a seat at the other table."""
