"""The deal screen."""

from client.ui.table.deal.panel import DealPanel

__all__ = ["DealPanel"]
