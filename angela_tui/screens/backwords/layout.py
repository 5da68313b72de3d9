"""The panes of the Backwords screen, and what each of them shows."""

from collections.abc import Sequence
from math import factorial

from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.backwords import narration
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.glyphs import Span
from angela_tui.screens.backwords.panes import comparison, draw_levels, draw_trail
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.page import Page
from angela_tui.widgets.art.word import WordPicture
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import Solution
from solvers.english import counted, spaced

NO_HINT, GAPS, DISTANCE, FLIPS = range(4)

RULES = (
    "A flip reverses the front of the word: flip 3 turns cbad into abcd. Put the word in order "
    "in as few flips as you can. Each bar is as tall as its letter is late in the alphabet.\n\n"
    "The simple method brings the largest misplaced letter to the front, then to its place. It "
    "always works, but is seldom the shortest.\n\n"
    f"Hints for up to {LENGTH} letters come from a table of every word. Longer words are searched "
    f"for up to {TIME_LIMIT:.0f} seconds, and an answer that is not proved optimal says so."
)


class BackwordsLayout(Page):
    DEFAULT_CSS = """
    BackwordsLayout {
        #word { width: 1fr; height: 100%; }
        #levels { width: 35%; height: 100%; }
        #trail { height: 5; }
        &.-tall #trail { height: 7; }
        &.-wide #levels { width: 30%; }
        &.-long #levels { display: none; }
    }
    """

    round: Round

    def __init__(self) -> None:
        super().__init__()
        self.hints = Hints(self.angela.tables)
        self.hint = NO_HINT
        self._to_play: list[int] | None = []
        """Flips being played for the player; None while waiting for them."""
        self._replayed: int | None = None
        """How many of the table's levels the slow replay has reached."""
        self._view = WordView(self._picture, self.flip)
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
        self._trail = Drawing(self._draw_trail, id="trail", classes="pane")

    def flip(self, size: int) -> None:
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        goal = str(self.round.word.goal)
        until = f"reads {goal}" if len(goal) < 16 else "is in order"
        return "Backwords", f"reverse the front until it {until}"

    def rules(self) -> str:
        return RULES

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        return [(f"{counted(self.round.made, 'flip')} so far", "you bold")]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._view, self._levels)
        yield self._trail

    def narration(self) -> Span:
        if (said := super().narration())[0]:
            return said
        word, hints = self.round.word, self.hints
        if word.solved:
            return narration.on_win(self.round, hints.solution(self.round.start.ranks)), "good bold"
        if self._to_play:
            return f"Playing {spaced(self._to_play)}. Esc stops.", "text"
        if self._to_play is not None and self.hint == NO_HINT:
            return narration.invitation(word), "text"
        if self._to_play is not None and self.hint == GAPS:
            return narration.on_gaps(word), "text"
        if (here := hints.solution(word.ranks)) is None:
            if len(word) <= LENGTH:
                return "The table is still being built. The answer will appear here.", "muted"
            return "Searching… Esc stops it." if hints.searching else "Stopped.", "muted"
        if self.hint == DISTANCE:
            return narration.on_distance(here), "text"
        return narration.on_flips(word, here, self._onward()), "text"

    def _onward(self) -> dict[int, Solution]:
        ranks = self.round.word.ranks
        here = self.hints.solution(ranks)
        if here is None or not here.optimal:
            return {}
        return self.hints.after_each_flip(ranks) or {}

    def _picture(self) -> WordPicture:
        word, notes = self.round.word, {}
        self._view.caption(str(word), self.round.origin)
        if self.hint == FLIPS and not word.solved and (here := self.hints.solution(word.ranks)):
            best = narration.best_flips(here, onward := self._onward())
            for size, then in onward.items():
                left = str(len(then.flips)) if then.optimal else f"{len(then.flips)}?"
                notes[size] = (left, "good bold reverse" if size in best else "muted")
        return WordPicture(word, gaps=self.hint >= GAPS, notes=notes)

    def _draw_levels(self, canvas: Canvas) -> None:
        tables, word = self.angela.tables, self.round.word
        length = min(len(word), LENGTH)
        table = tables.table_of(length)
        if table is None:
            levels, share = (tables.levels, tables.share) if length == LENGTH else ((), 0.0)
            self._levels.caption(
                "Building the table", tables.state()[0] if length == LENGTH else ""
            )
            draw_levels(canvas, levels, share=share)
        elif self._replayed is not None:
            self._levels.caption("Slow replay", f"really {1000 * table.seconds:.1f} ms")
            share = sum(table.counts[: self._replayed]) / factorial(length)
            draw_levels(canvas, table.counts, shown=self._replayed, share=share)
        else:
            fits = len(word) == length
            here = table.distance(word.ranks) if fits and self.hint >= DISTANCE else None
            about = "by fewest flips" if fits else f"of {LENGTH} letters"
            self._levels.caption(f"All {factorial(length):,} words", about)
            draw_levels(canvas, table.counts, here=here)

    def _draw_trail(self, canvas: Canvas) -> None:
        played, word, hints = self.round, self.round.word, self.hints
        lines: list[Span] = []
        if word.solved or self.hint >= DISTANCE:
            lines = comparison(played, hints, spelled=word.solved or self.hint == FLIPS)
        self._trail.caption("Your flips")
        reviews = narration.review(played, hints) if word.solved else None
        draw_trail(canvas, played, reviews, max(canvas.height - len(lines), 1))
        for y, (text, ink) in enumerate(lines, canvas.height - len(lines)):
            first, *rest = wrap(text, canvas.width - 4)
            canvas.write(1, y, f"{first} …" if rest else first, ink)
