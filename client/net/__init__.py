"""Play over a LAN. No pygame. Screens need only api.py; docs/protocol.md describes the wire."""
