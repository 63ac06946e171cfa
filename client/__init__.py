"""Everything with a screen, a socket or a disk."""
