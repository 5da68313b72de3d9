"""The two articles that Angela comes from, retold, with a key for each thing that they mention."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.games import poster_of
from angela_tui.screens.backwords.page import BackwordsPage
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.posters import Poster, draw_counters
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.widget import Drawing
from solvers.games import read_game

_BUTTON = 14
_WIDEST = 124


class _Passage(NamedTuple):
    text: str
    label: str
    poster: Poster
    open: Callable[[Page], object]


class _Article(NamedTuple):
    title: str
    credit: str
    passages: Sequence[_Passage]


def _backwords(then: Callable[[BackwordsPage], object]) -> Callable[[Page], object]:
    return lambda page: page.app.push_screen(BackwordsPage(then=then))


_ARTICLES = (
    _Article(
        "a computer made of matchboxes",
        "Vampires, maidens and Angela, my old matchbox computer",
        (
            _Passage(
                "Machines, people used to say, do only what they are told. Martin Gardner "
                "answered with a few matchboxes that learn a game of six pawns.",
                "Hexapawn",
                poster_of("hexapawn"),
                lambda page: page.angela.navigator.open_game("hexapawn"),
            ),
            _Passage(
                "One teenage reader, with no computer and many matches, built one for Nim: 19 "
                "boxes, and a counter for each move. Its name was Angela.",
                "Nim 3,3,3",
                poster_of("nim"),
                lambda page: page.angela.navigator.open_game("nim:piles=3,3,3"),
            ),
            _Passage(
                "Each defeat costs her the last counter that she drew. Bad moves drain away, "
                "from the end of the game backwards, until she cannot lose.",
                "Teach her",
                draw_counters,
                lambda page: page.angela.navigator.choose_pupil(),
            ),
            _Passage(
                "Years later a television puzzle put vampires and maidens in a lift. The same "
                "method solves it, by dropping each trip that ends badly.",
                "The lift",
                poster_of("lift"),
                lambda page: page.angela.navigator.open_game("lift"),
            ),
            _Passage(
                "She understands neither, and Nim has a rule that a child can learn. So the "
                "article ends with a question: is thinking better, or brute force?",
                "Nim's rule",
                draw_counters,
                lambda page: page.angela.navigator.open_lesson(read_game("nim")),
            ),
        ),
    ),
    _Article(
        "a word, back to front",
        "Forth for Enlightenment, part seven of ten, Backwords 3",
        (
            _Passage(
                "Backwords was a game on an HP-28 calculator. Nine letters are jumbled, and "
                "your only move is to reverse the front of the word.",
                "Backwords",
                poster_of("backwords"),
                lambda page: page.angela.navigator.open_game("backwords"),
            ),
            _Passage(
                "You cannot lose. Flip the largest letter to the front and then home, repeat for "
                "the rest, and you are done in 15 flips at most.",
                "The method",
                draw_counters,
                _backwords(BackwordsPage.show_lesson),
            ),
            _Passage(
                "The fun lies in doing it in fewest. The author's first solver needed hours for "
                "a word; a friend, Karl, later found a way that was instant.",
                "Solutions",
                poster_of("backwords"),
                _backwords(BackwordsPage.show_solutions),
            ),
            _Passage(
                "In between came a better idea: start from the sorted word, and work outwards "
                "a flip at a time until all 362,880 words have been met.",
                "The table",
                draw_counters,
                _backwords(BackwordsPage.replay_build),
            ),
            _Passage(
                "No word needs more than ten flips. With that settled, the author hardly plays "
                "any more: writing a solver is one way to be done with a game.",
                "Statistics",
                draw_counters,
                _backwords(BackwordsPage.show_statistics),
            ),
        ),
    ),
)


class StoryPage(Page):
    PLACE = "story"

    def __init__(self) -> None:
        super().__init__()
        self._article_index = self._chosen = 0

    @property
    def _article(self) -> _Article:
        return _ARTICLES[self._article_index]

    def heading(self) -> tuple[str, str]:
        return "The story", self._article.title

    def rules(self) -> str:
        return "Each page retells one article. The key beside a passage opens what it is about."

    def controls(self) -> list[tuple[str, str]]:
        return [("1-5, click", "Open what a passage mentions"), ("↑, ↓", "Choose a passage")]

    def status(self) -> Sequence[Span]:
        return [(f"article {self._article_index + 1} of {len(_ARTICLES)}", "you bold")]

    def narration(self) -> Span:
        return f"\nRetold from “{self._article.credit}”.", "muted"

    def commands(self) -> list[Command]:
        open_chosen, count = partial(self._open, self._chosen), len(self._article.passages)
        return [
            Command("enter", open_chosen, "Open", "Open what the chosen passage mentions"),
            Command("right left tab", self._next_article, "Other article", "Turn the page"),
            Command("up", partial(self._point, (self._chosen - 1) % count)),
            Command("down", partial(self._point, (self._chosen + 1) % count)),
            *(Command(str(index + 1), partial(self._open, index)) for index in range(count)),
        ]

    def body(self) -> ComposeResult:
        yield Drawing(self._draw)

    def _next_article(self) -> None:
        self._article_index, self._chosen = (self._article_index + 1) % len(_ARTICLES), 0

    def _open(self, index: int) -> None:
        self._point(index)
        self._article.passages[index].open(self)

    def _point(self, index: int) -> None:
        self._chosen = index
        self.redraw()

    def _draw(self, canvas: Canvas) -> None:
        passages = self._article.passages
        tall, width = min(canvas.height // len(passages), 9), min(canvas.width - 2, _WIDEST)
        left, top = (canvas.width - width) // 2, (canvas.height - tall * len(passages)) // 2 + 1
        for index, passage in enumerate(passages):
            area = Region(left, top + index * tall, width, tall - 1)
            self._draw_passage(canvas, area, index, passage)
            canvas.target(area, partial(self._open, index), partial(self._point, index))

    def _draw_passage(self, canvas: Canvas, area: Region, index: int, passage: _Passage) -> None:
        poster = 30 if area.height >= 4 and area.width > 100 else 0
        if poster:
            passage.poster(canvas, Region(area.x, area.y, poster - 4, area.height))
        lines = wrap(passage.text, area.width - poster - _BUTTON - 1)
        top = area.y + max(area.height - 3, 0) // 2
        for y, line in enumerate(lines, top):
            canvas.write(area.x + poster, y, line)
        button = f" {index + 1} {passage.label}".ljust(_BUTTON)
        ink = "accent bold reverse" if index == self._chosen else "accent bold on panel"
        canvas.write(area.right - _BUTTON, top, button, ink)
