"""What the panes show: the word, the table's levels, and the flips so far."""

from collections.abc import Sequence
from math import factorial

from textual.geometry import Region

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.narration import FlipReview, budget, first_gap, review
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH, TableLoader
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.word import WordPicture
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from solvers.backwords import Ranks, Solution, gap_flips, simple_flips
from solvers.backwords.gap_method import GapRule, GapStep
from solvers.english import spaced

_MOST_LEVELS = 11
_RULES = (
    "Close a gap",
    "Or set one up",
    "Look two flips ahead",
    "Keep the first back",
    "Take the larger",
)


def picture_of(controller: BackwordsController) -> WordPicture:
    asked = controller.shows_spares or controller.hint_step or controller.gap_steps_to_show
    return WordPicture(controller.round.word, gaps=bool(asked))


def draw_card(canvas: Canvas, choice: GapStep) -> None:
    """Draw the gap method's rules, lighting the one that settles this flip."""
    pitch = min(canvas.height // len(GapRule), 3)
    for rule, words in zip(GapRule, _RULES, strict=True):
        y = (canvas.height - pitch * (len(GapRule) - 1)) // 2 + pitch * (rule - 1)
        mark, ink = ("▸", "accent bold") if rule is choice.rule else (" ", "muted")
        canvas.write(1, y, f"{mark} {rule} {words}", ink)


def draw_table(
    canvas: Canvas, controller: BackwordsController, tables: TableLoader
) -> tuple[str, str]:
    """Draw how many words need each number of flips. Return the pane's captions."""
    word, table = controller.round.word, controller.table
    length = min(len(word), LENGTH)
    if table is None:
        levels, share = (tables.levels, tables.share) if length == LENGTH else ((), 0.0)
        _draw_levels(canvas, levels, share=share)
        return "Building the table", tables.state()[0] if length == LENGTH else ""
    if shown := controller.levels_replayed:
        share = sum(table.counts[:shown]) / factorial(length)
        _draw_levels(canvas, table.counts, shown=shown, share=share)
        return "Slow replay", f"really {1000 * table.seconds:.1f} ms"
    fits, par = len(word) == length == len(word.symbols), controller.par
    marked = len(par.flips) if fits and par and controller.shows_par else None
    _draw_levels(canvas, table.counts, here=marked)
    return (
        f"All {factorial(length):,} words",
        "by the flips they need" if fits else f"of {length} different letters",
    )


def draw_trail(controller: BackwordsController, canvas: Canvas) -> None:
    played, lines = controller.round, []
    if played.word.solved:
        lines = _comparison(played.start.ranks, controller.par)
        lines = lines[:1] if controller.is_beginning else lines
    elif controller.hint_step and not (controller.shows_spares or controller.over_par):
        lines = [(first_gap(played.word), "muted")]
    elif controller.shows_spares or controller.over_par:
        par = controller.par if controller.shows_par else None
        lines = [(budget(played, par, controller.over_par), "accent")]
    reviews = review(played, controller.hints) if played.word.solved else None
    _draw_flips(canvas, played, reviews, max(canvas.height - len(lines), 1))
    for y, (text, ink) in enumerate(lines, canvas.height - len(lines)):
        first, *rest = wrap(text, canvas.width - 4)
        canvas.write(1, y, f"{first} …" if rest else first, ink)


def _draw_levels(
    canvas: Canvas,
    counts: Sequence[int],
    *,
    shown: int | None = None,
    here: int | None = None,
    share: float | None = None,
) -> None:
    """Draw the first `shown` levels, under a progress bar if there is a `share`."""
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


def _comparison(ranks: Ranks, par: Solution | None) -> list[Span]:
    """Return lines that give the best solution, and the flips that the two methods take."""
    by_gaps, simply = len(gap_flips(ranks)), len(simple_flips(ranks))
    by_hand = f"the gap method takes {by_gaps}, and the simple method {simply}"
    if par is None:
        return [(by_hand, "accent")]
    best = "a shortest way" if par.optimal else "the best found"
    return [(f"{best}: flip {spaced(par.flips)}", "good"), (by_hand, "accent")]


def _draw_flips(
    canvas: Canvas, played: Round, reviews: Sequence[FlipReview] | None, rows: int
) -> None:
    """Draw as many of the latest flips as fit, with their words if there is room."""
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
