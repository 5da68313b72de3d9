"""The words that need a given number of flips. Any of them can be played."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.commands import Command
from angela_tui.screens.common.page import Page
from angela_tui.storage.tables import list_words
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import Ranks, Word
from solvers.english import counted
from solvers.limits import LIMITS
from solvers.threads import in_background

_LENGTHS = range(3, LIMITS.listed_word + 1)
_MOST = 600


class WordListPage(Page):
    DEFAULT_CSS = """
    WordListPage { #levels { width: 22; height: 100%; } #words { width: 1fr; height: 100%; } }
    """

    def __init__(self, flips: int, play: Callable[[Round], None]) -> None:
        super().__init__()
        self._length, self._wanted, self._chosen, self._play = LENGTH, flips, 0, play
        self._shown = 0
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
        self._pane = Drawing(self._draw_words, id="words", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", "the words that need so many flips"

    def rules(self) -> str:
        return (
            "Choose a length and a number of flips, to see the words that need just so many. The "
            "last row is the hardest. Where there are more than fit, `angela table --words` lists "
            "them all, for up to 13 letters."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("↑, ↓", "Choose the number of flips"), ("←, →", "Choose a word; a click plays it")]

    def narration(self) -> Span:
        if not self._words():
            return "Still being worked out…", "muted"
        total = self._counts()[self._flips]
        some = f" Here are {self._shown:,}." if self._shown < total else ""
        words = f"{counted(total, 'word')} of {self._length} letters"
        return f"{words}, at {counted(self._flips, 'flip')}.{some}", "text"

    def commands(self) -> list[Command]:
        return [
            Command(
                "enter", partial(self._play_word, self._chosen), "Play", "Play the chosen word"
            ),
            Command("+ =", partial(self._lengthen, 1), "Longer", "A letter more"),
            Command("-", partial(self._lengthen, -1), "Shorter", "A letter fewer"),
            Command("up", partial(self._go_to, self._flips - 1)),
            Command("down", partial(self._go_to, self._flips + 1)),
            Command("left shift+tab", partial(self._choose, -1)),
            Command("right tab", partial(self._choose, 1)),
        ]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield from (self._levels, self._pane)

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    @property
    def _flips(self) -> int:
        return max(min(self._wanted, len(self._counts()) - 1), 1)

    def _counts(self) -> tuple[int, ...]:
        table = self.jobs.result(self.angela.tables.job(self._length))
        return table.counts if table else ()

    def _words(self) -> list[Ranks]:
        """Return the words that are chosen, or none while they are being listed."""
        if not self._counts():
            return []
        return self.jobs.result(_listing(self._length, self._flips)) or []

    def _draw_levels(self, canvas: Canvas) -> None:
        self._levels.caption(f"{self._length} letters")
        canvas.spans(1, 0, ("flips", "muted"), (f"{'words':>13}", "muted"))
        for flips, words in enumerate(self._counts()[1:], 1):
            ink = "you bold reverse" if flips == self._flips else "text"
            canvas.write(1, flips, f"{flips:>5}{words:>13,}", ink)
            canvas.target(Region(0, flips, canvas.width, 1), partial(self._go_to, flips))

    def _draw_words(self, canvas: Canvas) -> None:
        self._pane.caption(counted(self._flips, "flip"))
        pitch = self._length + 2
        across = max((canvas.width - 1) // pitch, 1)
        words = self._words()[: across * canvas.height]
        self._shown, self._chosen = len(words), min(self._chosen, max(len(words) - 1, 0))
        for index, ranks in enumerate(words):
            area = Region(1 + index % across * pitch, index // across, self._length, 1)
            ink = "accent bold reverse" if index == self._chosen else "text"
            canvas.write(area.x, area.y, str(Word.from_ranks(ranks)), ink)
            canvas.target(area, partial(self._play_word, index))

    def _go_to(self, flips: int) -> None:
        self._wanted, self._chosen = flips, 0
        self.redraw()

    def _lengthen(self, step: int) -> None:
        """Change the length. If the hardest row was chosen, it still is."""
        is_hardest = self._wanted >= len(self._counts()) - 1
        if self._length + step in _LENGTHS:
            self._length += step
            self._go_to(2 * self._length if is_hardest else self._wanted)

    def _choose(self, step: int) -> None:
        self._chosen = (self._chosen + step) % max(self._shown, 1)

    def _play_word(self, index: int) -> None:
        if words := self._words():
            self.angela.leave(self)
            self._play(Round(Word.from_ranks(words[min(index, len(words) - 1)]), "from the list"))


@lru_cache(maxsize=64)
def _listing(length: int, flips: int) -> Future[list[Ranks]]:
    return in_background(partial(list_words, length, flips, _MOST))
