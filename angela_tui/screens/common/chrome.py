"""What stands round every screen: the title, the keys and the size warning.

Textual's footer scrolls when it is full. This one drops what does not fit, and keeps Help in view.
"""

from collections.abc import Sequence
from functools import cache, partial

from rich.cells import cell_len
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region

from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.drawing.widget import SMALLEST, Drawing


def draw_title(canvas: Canvas, name: str, rule: str, status: Sequence[Span]) -> None:
    status_x = canvas.width - 1 - sum(cell_len(text) for text, _ in status)
    canvas.spans(status_x, 0, *status)
    x = canvas.write(1, 0, shorten(name, status_x - 2), "accent bold")
    if rule and status_x - x > 14:  # Any less would say nothing.
        canvas.write(x, 0, shorten(f" · {rule}", status_x - x - 1), "muted")


def draw_keys(
    canvas: Canvas, keys: Sequence[Binding], always: Sequence[Binding], on: Drawing
) -> None:
    """As many of `keys` as fit. The rest are a click away, in the palette that `always` opens."""

    def label(binding: Binding) -> tuple[Span, Span]:
        key = on.app.get_key_display(binding)
        return (key, "accent bold"), (f" {binding.description}", "text")

    def width(binding: Binding) -> int:
        return sum(len(text) for text, _ in label(binding)) + 2

    def place(x: int, binding: Binding) -> int:
        end = canvas.spans(x, 0, *label(binding))
        press = partial(on.app.simulate_key, binding.key.partition(",")[0])
        canvas.target(Region(x, 0, end - x, 1), press)
        return end + 2

    x = edge = canvas.width + 1 - sum(map(width, always))
    for binding in always:
        x = place(x, binding)
    x = 1
    for binding in keys:
        if x + width(binding) <= edge:
            x = place(x, binding)


class TooSmall(Drawing):
    """Covers the screen, by way of the app's breakpoints, while the terminal is too small."""

    def has_room(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        width, height = self.app.size
        lines = wrap(
            f"The terminal is too small: {width}×{height}.\n"
            f"Angela needs {SMALLEST[0]}×{SMALLEST[1]}. Make it larger, or press q to quit.",
            canvas.width,
        )
        for y, line in enumerate(lines, max(canvas.height - len(lines), 0) // 2):
            canvas.centre(y, line, "accent")


@cache
def tab(name: str, is_chosen: bool, action: str) -> Content:
    """For a pane's title. A click runs the screen's action."""
    look = "reverse" if is_chosen else f"@click=screen.{action}"
    return Content.from_markup(f"[{look}] {name.capitalize()} [/]│")
