"""A game's own text picture, which can be coloured, enlarged and marked with a move's changes."""

from collections.abc import Iterable, Mapping
from itertools import groupby, zip_longest

from textual.geometry import Offset, Region, Size

from angela_tui.style.colours import coloured
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, cells_of
from solvers.games.rules import lines_of

_BLANK: Span = (" ", "text")
# For each line, what it has to its left, right, top and bottom.
_LINES = {
    "─": "──  ",
    "━": "━━  ",
    "│": "  ││",
    "┃": "  ┃┃",
    "┷": "━━│ ",
    "┼": "──││",
    **dict.fromkeys("╭┌", " ─ │") | dict.fromkeys("╮┐", "─  │"),
    **dict.fromkeys("╰└", " ─│ ") | dict.fromkeys("╯┘", "─ │ "),
    "├": " ─││",
    "┤": "─ ││",
    "┬": "── │",
    "┴": "──│ ",
}
_BLOCKS = frozenset("█▓▒░▇▄▀▐▌◥◤")
_LARGEST_SCALE = 4


class Picture:
    def __init__(self, lines: str | Iterable[str], colours: Mapping[str, str]) -> None:
        self.rows: list[list[Span]] = [
            [(cell, ink) for part, ink in coloured(line, colours) for cell in cells_of(part)]
            for line in lines_of(lines)
        ]

    @property
    def size(self) -> Size:
        return Size(max(map(len, self.rows), default=0), len(self.rows))

    def changes(self, other: "Picture") -> dict[Offset, str]:
        """Return the other picture's glyph for each cell in which the two differ."""
        return {
            Offset(x, y): theirs
            for y, rows in enumerate(zip_longest(self.rows, other.rows, fillvalue=list[Span]()))
            for x, ((ours, _), (theirs, _)) in enumerate(zip_longest(*rows, fillvalue=_BLANK))
            if ours != theirs
        }

    def is_solid(self, cell: Offset) -> bool:
        row = self.rows[cell.y] if cell.y < len(self.rows) else []
        return cell.x < len(row) and row[cell.x][0] in _BLOCKS

    def preview(self, changes: Mapping[Offset, str], ink: str, scale: int) -> None:
        """Mark a move's changes: shade what would go, and show more faintly what would come."""
        for (x, y), coming in changes.items():
            self.rows += [[] for _ in range(y + 1 - len(self.rows))]
            row = self.rows[y]
            row += [_BLANK] * (x + 1 - len(row))
            glyph = row[x][0]
            if glyph in _BLOCKS:
                row[x] = "▒", ink
            elif coming in _BLOCKS:
                row[x] = "░", "muted"
            elif glyph in (" ", "·") and coming != " ":
                row[x] = coming, "line italic"
            elif glyph not in ("·", *_LINES) and scale == 1:  # Enlarged, its word would come apart.
                row[x] = glyph, f"{ink} bold underline"

    def scale_for(self, room: Size) -> int:
        """Return the largest scale that fits, or 1 for a picture that is all text."""
        if not any(glyph in _BLOCKS or glyph in _LINES for row in self.rows for glyph, _ in row):
            return 1
        width, height = self.size
        return max(min(room.width // width, room.height // height, _LARGEST_SCALE), 1)

    def draw(
        self, canvas: Canvas, area: Region, scale: int = 1, on: str = "", ink: str = ""
    ) -> None:
        """Draw from the area's top left corner, clipped to its edges."""
        for y, row in enumerate(self.rows[: area.height // scale]):
            x = area.x
            for (is_word, own), run in groupby(row[: area.width // scale], key=_run_key):
                glyphs, top = [glyph for glyph, _ in run], area.y + y * scale
                if is_word:  # It stays together, in the middle of its room.
                    left = x + len(glyphs) * (scale - 1) // 2
                    canvas.write(left, top + (scale - 1) // 2, "".join(glyphs), (ink or own) + on)
                elif "".join(glyphs).strip():
                    for down in range(scale):
                        line = "".join(_enlarged(glyph, scale, down) for glyph in glyphs)
                        canvas.write(x, top + down, line, (ink or own) + on)
                x += len(glyphs) * scale


def _run_key(cell: Span) -> tuple[bool, str]:
    """Return what the cells of a run share: whether they are text, and their ink."""
    glyph, ink = cell
    return glyph != " " and glyph not in _BLOCKS and glyph not in _LINES, ink


def _enlarged(glyph: str, scale: int, down: int) -> str:
    """Return row `down` of a glyph that is enlarged `scale` times."""
    middle = (scale - 1) // 2
    if glyph in _LINES:
        left, right, above, below = tuple(_LINES[glyph])
        if down == middle:
            return left * middle + glyph + right * (scale - middle - 1)
        return " " * middle + (above if down < middle else below) + " " * (scale - middle - 1)
    if glyph in "▄▀":
        past_middle = (2 * down + 1 - scale) * (1 if glyph == "▄" else -1)
        return ("█" if past_middle > 0 else " " if past_middle else glyph) * scale
    if glyph in "▐▌":
        half = " " * (scale // 2) + glyph * (scale % 2) + "█" * (scale // 2)
        return half if glyph == "▐" else half[::-1]
    if glyph in "◥◤":
        slope = " " * down + glyph + "█" * (scale - down - 1)
        return slope if glyph == "◥" else slope[::-1]
    return ("█" if glyph == "▇" and down else glyph) * scale
