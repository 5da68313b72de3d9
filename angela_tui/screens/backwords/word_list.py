"""The words that need so many flips or spare flips, a page at a time. Any of them can be played."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.backwords.results import MOST_SPARES, hard_words_beaten
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.commands import Command
from angela_tui.screens.common.page import Page
from angela_tui.storage.tables import word_list
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import Word
from solvers.backwords.listing import WordList
from solvers.english import counted, listed
from solvers.errors import AngelaError
from solvers.limits import LIMITS
from solvers.threads import in_background

_LENGTHS = range(3, LIMITS.listed_word + 1)
_SPARES = None, *range(MOST_SPARES + 2)


class WordListPage(Page):
    DEFAULT_CSS = """
    WordListPage {
        #levels { width: 22; height: 100%; }
        #words { width: 1fr; height: 100%; }
        #spares { height: 1; }
    }
    """

    def __init__(
        self, play: Callable[[Round], None], flips: int = 0, spares: int | None = None
    ) -> None:
        """No `flips`, or None for `spares`, means any number."""
        super().__init__()
        self._play, self._length, self._wanted, self._spares = play, LENGTH, flips, spares
        self._chosen, self._page_size = 0, 1
        self._beaten = hard_words_beaten(self.angela.scorebook)
        self._levels = Drawing(self._draw_levels, id="levels", classes="pane")
        self._pane = Drawing(self._draw_words, id="words", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", "the words that need so many flips"

    def rules(self) -> str:
        return (
            "Choose a length and a number of flips, to see the words that need just so many.\n\n"
            "A gap is where two letters do not belong side by side, and a flip closes one at most. "
            "A word that needs more flips than it has gaps needs spare flips, which close none. "
            "The more spares, the harder it is to see the way. Only eight words of nine letters "
            "need four. Solve one at par with no help, and it is ticked."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [
            ("↑, ↓", "Choose the number of flips"),
            (f"0-{_SPARES[-1]}", "Choose the number of spare flips; again, for any"),
            ("←, →", "Choose a word; a click plays it"),
            ("home, end", "Go to the first word, or the last"),
        ]

    def narration(self) -> Span:
        if isinstance(words := self._listing(), str):
            return words, "muted"
        needs = [counted(self._flips, "flip")] if self._flips else []
        needs += [] if self._spares is None else [counted(self._spares, "spare flip")]
        if not needs:
            return f"All {len(words):,} words of {self._length} letters.", "text"
        verb = "needs" if len(words) == 1 else "need"
        summary = f"{counted(len(words), 'word')} of {self._length} letters {verb} {listed(needs)}."
        if (self._length, self._flips, self._spares) == (LENGTH, 0, MOST_SPARES):
            summary += " A spare closes no gap, so these are the hardest to see through."
            summary += f" You have beaten {len(self._beaten)}, at par with no help."
        return summary, "text"

    def commands(self) -> list[Command]:
        count, size, here = self._count, self._page_size, self._chosen
        choose, play = self._choose, partial(self._play_word, here)
        has_more = here // size < (count - 1) // size
        return [
            Command("enter", play, "Play", "Play the chosen word", count > 0),
            Command(
                "] pagedown", partial(choose, here + size), "Next page", "More words", has_more
            ),
            Command(
                "[ pageup", partial(choose, here - size), "Page before", "Go back", here >= size
            ),
            Command(
                "+ =",
                partial(self._lengthen, 1),
                "Longer",
                "A letter more",
                self._length + 1 in _LENGTHS,
            ),
            Command(
                "-",
                partial(self._lengthen, -1),
                "Shorter",
                "A letter fewer",
                self._length - 1 in _LENGTHS,
            ),
            Command("up", partial(self._go_to, self._flips - 1)),
            Command("down", partial(self._go_to, self._flips + 1)),
            Command("left shift+tab", partial(choose, here - 1)),
            Command("right tab", partial(choose, here + 1)),
            Command("wheel_up", partial(choose, here - size)),
            Command("wheel_down", partial(choose, here + size)),
            Command("home", partial(choose, 0)),
            Command("end", partial(choose, count - 1)),
            *(Command(str(each), partial(self._filter, each)) for each in _SPARES[1:]),
        ]

    def body(self) -> ComposeResult:
        yield Drawing(self._draw_spares, id="spares")
        with Horizontal():
            yield from (self._levels, self._pane)

    @property
    def _flips(self) -> int:
        return max(min(self._wanted, len(self._counts()) - 1), 0)

    @property
    def _count(self) -> int:
        words = self._listing()
        return 0 if isinstance(words, str) else len(words)

    def _counts(self) -> tuple[int, ...]:
        table = self.jobs.result(self.angela.tables.job(self._length))
        return table.counts if table else ()

    def _listing(self, flips: int | None = None) -> WordList | str:
        """Return the words that are chosen, or those of other `flips`, or why they are not here."""
        flips = self._flips if flips is None else flips
        job = (counts := self._counts()) and _list(counts, self._length, flips, self._spares)
        try:
            words = self.jobs.result(job) if job else None
        except AngelaError as error:
            return str(error)
        return "Still being worked out…" if words is None else words

    def _draw_spares(self, canvas: Canvas) -> None:
        x = canvas.write(1, 0, "Spare flips (click, or type a number) ", "muted")
        for spares in _SPARES:
            ink = "you bold reverse" if spares == self._spares else "text"
            label = f" {'any' if spares is None else spares} "
            x = canvas.button(x, 0, partial(self._filter, spares), (label, ink)) + 1

    def _draw_levels(self, canvas: Canvas) -> None:
        self._levels.caption(f"{self._length} letters")
        counts, heading = self._counts(), "all words"
        if self._spares is not None and not isinstance(chosen := self._listing(0), str):
            counts, heading = tuple(chosen.counts), f"with {self._spares}"
        canvas.spans(1, 0, ("flips", "muted"), (f"{heading:>13}", "muted"))
        for flips, words in enumerate((sum(counts), *counts[1:]) if counts else ()):
            ink = "you bold reverse" if flips == self._flips else "text"
            canvas.write(1, flips + 1, f"{flips or 'any':>5}{words:>13,}", ink)
            canvas.target(Region(0, flips + 1, canvas.width, 1), partial(self._go_to, flips))

    def _draw_words(self, canvas: Canvas) -> None:
        pitch, count = self._length + 2, self._count
        across = max((canvas.width - 1) // pitch, 1)
        self._page_size = size = across * canvas.height
        first = self._chosen // size * size
        place = f"{first + 1:,} to {min(first + size, count):,} of {count:,}"
        self._pane.caption("Words", place if count > size else "")
        if isinstance(words := self._listing(), str) or not count:
            canvas.centre(canvas.height // 2, "…" if isinstance(words, str) else "None", "muted")
            return
        for index, ranks in enumerate(words.words(first, first + size)):
            area = Region(1 + index % across * pitch, index // across, self._length, 1)
            word = str(Word.from_ranks(ranks))
            ink = "accent bold reverse" if first + index == self._chosen else "text"
            tick = "✓" if word in self._beaten else ""
            canvas.spans(*area.offset, (word, ink), (tick, "good bold"))
            canvas.target(area, partial(self._play_word, first + index))

    def _go_to(self, flips: int) -> None:
        self._wanted, self._chosen = flips, 0

    def _filter(self, spares: int | None) -> None:
        self._spares = None if spares == self._spares else spares
        self._go_to(self._wanted)

    def _lengthen(self, step: int) -> None:
        """Change the length. If the hardest row was chosen, it still is."""
        is_hardest = self._wanted >= len(self._counts()) - 1 > 0 or self._wanted > self._length + 2
        self._length += step
        self._go_to(2 * self._length if is_hardest else self._wanted)

    def _choose(self, index: int) -> None:
        self._chosen = max(min(index, self._count - 1), 0)

    def _play_word(self, index: int) -> None:
        if isinstance(words := self._listing(), str):
            return
        for word in map(Word.from_ranks, words.words(index, index + 1)):
            if word.solved:
                self.angela.notice(f"{word} is in order already.", 3)
            else:
                self.angela.leave(self)
                self._play(Round(word, "from the list"))


@lru_cache(maxsize=3)
def _list(counts: Sequence[int], length: int, flips: int, spares: int | None) -> Future[WordList]:
    return in_background(partial(word_list, counts, length, flips or None, spares))
