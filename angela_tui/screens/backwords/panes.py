"""The panes round the word: the table's levels, and the flips so far."""

from collections.abc import Sequence

from textual.geometry import Region

from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.narration import FlipReview
from angela_tui.controllers.backwords.round import Round
from angela_tui.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.backwords import Flips, simple_flips
from solvers.english import spaced

_MOST_LEVELS = 11


def draw_levels(
    canvas: Canvas,
    counts: Sequence[int],
    *,
    shown: int | None = None,
    here: int | None = None,
    share: float | None = None,
) -> None:
    """The first `shown` levels, under a progress bar if there is a `share`."""
    top, rows = 0, len(counts)
    if share is not None:
        canvas.write(1, 0, "░" * (canvas.width - 2), "line")
        canvas.bar(Region(1, 0, canvas.width - 2, 1), share, "accent")
        top, rows = 1, _MOST_LEVELS
    pitch = max((canvas.height - top) // rows, 1)
    thick = min(max(pitch - 1, 1), 3)
    top += max(canvas.height - top - pitch * (rows - 1) - thick, 0) // 2
    for level, count in enumerate(counts[:shown]):
        area = Region(4, top + level * pitch, canvas.width - 13, thick)
        mark, ink = ("▸", "accent bold") if level == here else (" ", "muted")
        canvas.write(0, area.y + thick // 2, f"{mark}{level:>2}", ink)
        canvas.bar(area, count / max(counts), "accent" if level == here else "you")
        canvas.right(area.y + thick // 2, f"{count:,}", ink, margin=1)


def comparison(played: Round, hints: Hints, spelled: bool) -> list[Span]:
    """The best way and the simple way, a line each."""
    word, where = (played.start, "the start") if played.word.solved else (played.word, "here")

    def line(name: str, flips: Flips, ink: str) -> Span:
        listing = f":  {spaced(flips)}" if spelled else ""
        return f"{name:<13} from {where} {len(flips):>2}{listing}", ink

    lines = [line("simple method", simple_flips(word.ranks), "accent")]
    if best := hints.solution(word.ranks):
        lines.insert(0, line("fewest flips" if best.optimal else "best found", best.flips, "good"))
    return lines


def draw_trail(
    canvas: Canvas, played: Round, reviews: Sequence[FlipReview] | None, rows: int
) -> None:
    """As many of the latest flips as fit. The words are left out when they would crowd them."""
    width = canvas.width - 2
    link_width, room = len(str(played.start)) + 7, width * rows
    # A review must show every flip, and its remarks need room. In play, the last three will do.
    links_wanted = 1.4 * (played.made + 1) if reviews else 3
    with_words = link_width * links_wanted <= room
    links: list[list[Span]] = [[(str(played.start), "text")]]
    for index, (flip, word) in enumerate(zip(played.flips, played.words[1:], strict=False)):
        mark, ink = str(flip), "you"
        if reviews and reviews[index].wasted:
            mark, ink = f"✗{flip} (better {reviews[index].better})", "bad"
        links.append(
            [(f" ─{mark}→ ", ink), (str(word), "text")] if with_words else [(f" {mark}", ink)]
        )
    lines: list[list[Span]] = [[]]
    for link in links:
        if lines[-1] and sum(len(text) for text, _ in lines[-1] + link) > width:
            lines.append([])
        lines[-1] += link
    if rows == 1 and len(lines) > 1:  # Keep the one row full.
        lines = [[span for link in links for span in link]]
        while sum(len(text) for text, _ in lines[0]) > width - 1:
            del lines[0][0]
        lines[0].insert(0, ("…", "muted"))
    for y, line in enumerate(lines[-rows:]):
        canvas.spans(1, y, *line)
