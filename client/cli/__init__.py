"""The `cosmic` command."""
