"""A run of wins, as a row of counters that grows towards the best so far."""

from textual.geometry import Region

from angela_tui.storage.scorebook import Scores
from angela_tui.style.glyphs import counter_shape
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import draw_counter
from angela_tui.widgets.theme import counter_ink

_FEWEST_PLACES = 10


def draw_streak(canvas: Canvas, top: int, scores: Scores) -> None:
    """Draw the run of wins as counters, with a grey ring for each win that had help."""
    wins, best, tall = scores.current_wins(), scores.best_streak(), canvas.height - top
    run = len(wins)
    pitch = 2 * tall + 1 if tall > 2 else 3
    places = min(max(run + 1, best, _FEWEST_PLACES), (canvas.width - 12) // pitch)
    first = max(run + 1 - places, 0)
    for place in range(first, first + places):
        x, y = 1 + (place - first) * pitch, top + tall // 2
        if place >= run:
            canvas.write(x + (pitch - 2) // 2, y, "·", "text bold" if place < best else "line")
        elif wins[place].aided:
            canvas.write(x + (pitch - 2) // 2, y, "○", "muted")
        elif tall > 2:
            draw_counter(canvas, Region(x, top, pitch - 1, tall), place, counter_ink(place))
        else:
            canvas.write(x, y, counter_shape(place), f"{counter_ink(place)} bold")
    canvas.right(top + tall // 2, f"best {best}", "muted", margin=1)
