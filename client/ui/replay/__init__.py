"""The replay viewer: the table screen, fed from the events of a save. No rules are run."""
