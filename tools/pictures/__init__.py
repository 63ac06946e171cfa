"""Records the README's animation and screenshots from the real window, off screen: python -m tools.pictures."""
