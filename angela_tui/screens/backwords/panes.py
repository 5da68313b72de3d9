"""The panes beside the word: the table's levels, the gap rules, the ladder and a day's card."""

from collections.abc import Callable, Sequence
from functools import partial
from math import factorial

from textual.geometry import Region

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.results import DayCard
from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from angela_tui.controllers.backwords.word_choice import FIRST_RUNG
from angela_tui.controllers.commands import Command
from angela_tui.widgets.drawing.canvas import Canvas, in_view, wrap
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from solvers.backwords.gap_method import GapRule, GapStep
from solvers.english import counted
from solvers.games.backwords import LONGEST_ON_SCREEN

_MOST_LEVELS = 11
_RUNGS = range(FIRST_RUNG, LONGEST_ON_SCREEN + 1)
_RULES = (
    "Close a gap",
    "Or set one up",
    "Look two ahead",
    "First letter back",
    "Take the larger",
)


def draw_gap_rules(canvas: Canvas, choice: GapStep) -> None:
    """Draw the gap method's rules, lighting the one that settles this flip."""
    pitch = min(canvas.height // len(GapRule), 3)
    for rule, words in zip(GapRule, _RULES, strict=True):
        y = (canvas.height - pitch * (len(GapRule) - 1)) // 2 + pitch * (rule - 1)
        mark, ink = ("▸", "accent bold") if rule is choice.rule else (" ", "muted")
        canvas.write(1, y, f"{mark} {rule} {words}", ink)


def draw_table(canvas: Canvas, play: BackwordsController, tables: TableLoader) -> tuple[str, str]:
    """Draw how many words are each number of flips from home. Return the pane's captions."""
    word, table = play.round.word, play.table
    length = min(len(word), LENGTH)
    if table is None:
        levels, share = (tables.levels, tables.share) if length == LENGTH else ((), 0.0)
        _draw_levels(canvas, levels, _MOST_LEVELS, share=share)
        return "Building the table", tables.state() if length == LENGTH else ""
    _draw_levels(canvas, table.counts, len(table.counts), here=table.distance(word.ranks))
    return "Flips to go", f"all {factorial(length):,} words"


def _draw_levels(
    canvas: Canvas,
    counts: Sequence[int],
    rows: int,
    *,
    here: int | None = None,
    share: float | None = None,
) -> None:
    """Draw a bar for each level, with home at the bottom, under a progress bar if there is one."""
    if share is not None:
        canvas.write(1, 0, "░" * (canvas.width - 2), "line")
        canvas.bar(Region(1, 0, canvas.width - 2, 1), share, "accent")
    height = canvas.height - (share is not None)
    pitch = max(min(height // rows, 3), 1)
    bottom = canvas.height - 1 - max(height - pitch * (rows - 1) - 1, 0) // 2
    for level, count in enumerate(counts):
        y, is_here = bottom - level * pitch, level == here
        words = "◂ you" if is_here else "solved" if not level else f"{count:,}"
        ink = "accent bold" if is_here else "muted"
        canvas.write(1, y, f"{level:>2}", ink)
        bar = Region(4, y, canvas.width - 13, 1)
        canvas.bar(bar, count / max(counts), "accent" if is_here else "line")
        canvas.right(y, words, ink, margin=1)


def draw_ladder(canvas: Canvas, reached: int) -> None:
    """Draw a rung for each length of word. Those below the one that is `reached` are climbed."""
    shown = in_view(len(_RUNGS), _RUNGS.index(reached), (canvas.height + 1) // 2)
    for y in range(canvas.height):
        canvas.write(1, y, "│   │", "wood")
    for step, length in enumerate(_RUNGS[place] for place in shown):
        y = canvas.height - 1 - 2 * step
        mark, ink = ("✓", "good") if length < reached else ("", "muted")
        if length == reached:
            mark, ink = "you", "you bold"
        canvas.spans(
            1, y, ("├───┤", "wood" if length > reached else ink), (f"{length:>3} {mark}", ink)
        )


def draw_day_card(
    canvas: Canvas, card: DayCard, buttons: Sequence[Command], click: Callable[[str], object]
) -> None:
    """Draw a day's result. A click on a button passes on its label."""
    result, over = card.result, card.result.count - (card.result.par or 0)
    squares = wrap(" ".join(card.squares), canvas.width - 2)[:2]
    streak = f"{counted(card.streak, 'day')} in a row · best {card.best_streak}"
    lines = [
        (f"{counted(result.count, 'flip')}, par {result.par}", "text bold"),
        (", ".join(card.notes), "muted"),
        *((row, "good") for row in squares),
        ("■ nearer   □ wasted", "muted"),
        ("", "text"),
        (streak, "text"),
    ]
    top = max(canvas.height - LETTER_ROWS - len(lines) - 3, 0) // 2
    headline, ink = (f"{over} over", "accent") if over > 0 else ("par", "good")
    draw_large(canvas, Region(0, top, canvas.width, LETTER_ROWS), [headline], ink)
    for y, (words, ink) in enumerate(lines, top + LETTER_ROWS + 1):
        canvas.centre(y, words, ink)
    y = min(top + LETTER_ROWS + len(lines) + 2, canvas.height - 1)
    x = (canvas.width + 1 - sum(len(each.label) + 3 for each in buttons)) // 2
    for each in buttons:
        face = f" {each.label} ", "accent bold reverse"
        x = canvas.button(x, y, partial(click, each.label), face) + 1
