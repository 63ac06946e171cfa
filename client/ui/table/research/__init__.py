"""Advancement sheets, tech cards and special ships."""
