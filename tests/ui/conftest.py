import pytest

from client.ui.art import text


@pytest.fixture
def reading(monkeypatch):
    """Gives the words that a window draws as it repaints. A button is drawn once and kept, so it is not among them."""
    lines, draw = [], text._draw_line

    def noting(c, line, *where, **how):
        lines.append("".join(run.text for run in line).strip())
        return draw(c, line, *where, **how)

    def read(app):
        lines.clear()
        getattr(app.scene, "repaint", lambda: None)()
        app.scene.draw(app.canvas)
        return " ".join(lines)

    monkeypatch.setattr(text, "_draw_line", noting)
    return read
