"""What stands round every screen: the title, the keys, and a cover for when it is unusable.

Textual's footer scrolls when it is full. This one drops what does not fit, and keeps Help in view.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.drawing.lettering import draw_large
from angela_tui.widgets.drawing.widget import SMALLEST, Drawing


def draw_title(
    canvas: Canvas, name: str, rule: str, status: Sequence[Span], announcement: str = ""
) -> None:
    """Draw the top row. An announcement covers the name and rule, and the status if it must."""
    status_x = canvas.width - 1 - sum(cell_len(text) for text, _ in status)
    canvas.spans(status_x, 0, *status)
    x = canvas.write(1, 0, shorten(name, status_x - 2), "accent bold")
    if rule and status_x - x > 14:  # Any less would say nothing.
        canvas.write(x, 0, shorten(f" · {rule}", status_x - x - 1), "muted")
    if announcement:
        width = status_x - 1 if cell_len(announcement) + 2 < status_x else canvas.width
        canvas.write(0, 0, f" {announcement}".ljust(width), "accent bold reverse")


def draw_footer(
    canvas: Canvas,
    commands: Sequence[Command],
    always: Sequence[Command],
    click: Callable[[str], object],
) -> None:
    """Draw as many of `commands` as fit, and on the right those that are `always` shown.

    The first of those is the palette. Commands with no key stand beside it, and share its key.
    """

    def width(command: Command) -> int:
        return len(command.shown_key) + len(command.label) + 3

    def place(x: int, command: Command, key: str) -> int:
        words = (key, "accent bold"), (f" {command.label}", "text")
        return canvas.button(x, 0, partial(click, command.label), *words)

    room, fitting = canvas.width - sum(map(width, always)), []
    for command in commands:
        if width(command) <= room:
            fitting.append(command)
            room -= width(command)
    x = 1
    for command in fitting:
        x = place(x, command, command.shown_key) + 2 if command.key else x
    palette, *others = always
    in_palette = [*(each for each in fitting if not each.key), palette]
    x += room
    for index, command in enumerate(in_palette):
        x = canvas.write(x, 0, " ·", "muted") if index else x
        x = place(x, command, "" if index else palette.shown_key)
    for command in others:
        x = place(x + 2, command, command.shown_key)


class Cover(Drawing):
    """What the app's style puts over the screen in too small a terminal, or in a paused class."""

    def has_room(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        width, height = self.app.size
        if width >= SMALLEST[0] and height >= SMALLEST[1]:
            draw_large(canvas, Region(0, height // 2 - 6, width, 8), ["Paused"], "accent")
            canvas.centre(height // 2 + 3, "Look up: your teacher has something to say.")
            return
        lines = wrap(
            f"The terminal is too small: {width}×{height}.\n"
            f"Angela needs {SMALLEST[0]}×{SMALLEST[1]}. Make it larger, or press q to quit.",
            canvas.width,
        )
        for y, line in enumerate(lines, max(canvas.height - len(lines), 0) // 2):
            canvas.centre(y, line, "accent")


@cache
def tabs(names: tuple[str, ...], chosen: int) -> Content:
    """Make a row of tabs for a pane's title. A click calls the screen's `action_tab(index)`."""
    looks = ("reverse" if at == chosen else f"@click=screen.tab({at})" for at in range(len(names)))
    marked = (f"[{look}] {name.capitalize()} [/]│" for look, name in zip(looks, names, strict=True))
    return Content.from_markup("".join(marked))
