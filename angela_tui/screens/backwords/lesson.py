"""Three words that teach solving by hand. A wrong flip is explained, and not made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding

from angela_tui.controllers.backwords.cursor import FlipCursor
from angela_tui.controllers.backwords.narration import closes_gap, joining
from angela_tui.glyphs import Span
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.page import Page
from angela_tui.widgets.art.word import WordPicture
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import Table, Word, parse_word, simple_flips
from solvers.errors import InputError


def _simple_task(word: Word) -> str:
    largest = max(rank for place, rank in enumerate(word.ranks) if rank != place)
    symbol = word.symbols[largest]
    if word.ranks[0] == largest:
        return f"{symbol} is at the front. Now flip it to its place, number {largest + 1}."
    return f"The largest letter out of place is {symbol}. Bring it to the front."


def _judge_simple(word: Word, size: int, table: Table | None) -> str:
    right = simple_flips(word.ranks)[0]
    return "" if size == right else f"Not that one: flip {right}. {_simple_task(word)}"


def _gap_task(word: Word) -> str:
    return f"Find a flip that closes a gap (¦): where does {word.symbols[word.ranks[0]]} belong?"


def _judge_gap(word: Word, size: int, table: Table | None) -> str:
    return "" if closes_gap(word, size) else f"Flip {size} closes no gap. {_gap_task(word)}"


def _judge_optimal(word: Word, size: int, table: Table | None) -> str:
    if table is None:
        return "One moment: the table that judges this word is still being built."
    best, fewest = next(table.best_flips(word.ranks)), table.distance(word.ranks) - 1
    if (left := table.distance(word.flipped(size).ranks)) == fewest:
        return ""
    lure = f" {joining(word, size)} and closes a gap, yet it" if closes_gap(word, size) else ""
    return f"Flip {size}{lure} leaves {left} to go. Flip {best} leaves only {fewest}."


class _Part(NamedTuple):
    title: str
    word: str
    teaching: str
    task: Callable[[Word], str]
    objection: Callable[[Word, int, Table | None], str]
    moral: str


_PARTS = (
    _Part(
        "The simple method",
        "cebda",
        "Build the word from the back. Flip the largest misplaced letter to the front, then flip "
        "it to its place, where it can stay for good. Then do the same for the next largest.",
        _simple_task,
        _judge_simple,
        "That always works, in at most two flips a letter, but it is seldom the shortest way.",
    ),
    _Part(
        "Gaps",
        "febacd",
        "A gap (¦) lies between neighbours that are not neighbours in the alphabet, or after the "
        "word if the wrong letter is last. A flip changes only the pair where it cuts, so a flip "
        "that puts the front letter beside a true neighbour is never far wrong.",
        _gap_task,
        _judge_gap,
        "One flip for each gap: nobody can do better, since no flip closes two.",
    ),
    _Part(
        "When closing a gap is wrong",
        "efabdcghi",
        "Closing gaps is a good guide, but no rule. Sometimes it leaves you with no gap to close "
        "next, and a quieter flip would have prepared several. Find the shortest way.",
        lambda word: "Which flip is best? Try the one that closes a gap, if there is one.",
        _judge_optimal,
        "So look ahead, as the solver does: it tries gap-closing flips first, and backs up.",
    ),
)


class LessonPage(Page):
    DEFAULT_CSS = """
    LessonPage {
        #word { height: 1fr; }
        #teaching { height: 6; }
        &.-wide #teaching { height: 5; }
    }
    """
    BINDINGS = [
        Binding("n", "part(1)", "Next", tooltip="Go on to the next part"),
        Binding("b", "part(-1)", "Previous", tooltip="Go back a part"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._index, self._word = 0, parse_word(_PARTS[0].word)
        self._cursor = FlipCursor()
        self._view = WordView(
            lambda: WordPicture(self._word, gaps=self._index > 0), self._cursor, self._flip
        )
        self._teaching = Drawing(self._draw_teaching, id="teaching", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", "how to solve it by hand"

    def rules(self) -> str:
        return "\n\n".join(f"{part.title}. {part.teaching}" for part in _PARTS)

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        return [(f"part {self._index + 1} of {len(_PARTS)}", "you bold")]

    def body(self) -> ComposeResult:
        yield from (self._teaching, self._view)

    def on_mount(self) -> None:
        self.action_part(0)

    def _draw_teaching(self, canvas: Canvas) -> None:
        self._teaching.caption(_PARTS[self._index].title)
        canvas.paragraph(1, 0, canvas.width - 2, _PARTS[self._index].teaching)

    def _flip(self, size: int) -> None:
        part = _PARTS[self._index]
        if self._word.solved:
            self.action_part(1)
            return
        try:
            flipped = self._word.flipped(size)
            objection = part.objection(self._word, size, self.angela.tables.table)
        except InputError as error:
            objection = str(error)
        if objection:
            self.say(objection, "bad")
            return
        self._word = flipped
        if flipped.solved:
            self.say(f"{part.moral} Enter goes on.", "good")
        else:
            self.say(part.task(flipped), "you")

    def action_part(self, step: int) -> None:
        if self._index + step == len(_PARTS):
            self.angela.leave(self)
            return
        self._index = max(self._index + step, 0)
        self._word = parse_word(_PARTS[self._index].word)
        self._cursor.point(self._cursor.size, len(self._word))
        self.say(_PARTS[self._index].task(self._word), "you")
