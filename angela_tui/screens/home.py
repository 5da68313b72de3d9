"""The first screen. It imports nothing slow, so that it comes at once."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from angela_tui.controllers.chapters import CHAPTERS, next_chapter
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.stage import Destinations
from angela_tui.games import poster_of
from angela_tui.screens.common.page import Page
from angela_tui.storage.attempt import Attempt, StoryAttempt, WordAttempt
from angela_tui.storage.attempts import Attempts
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.posters import LOGO
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.drawing.sprites import draw_sprite
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import capitalised
from solvers.games import read_game
from solvers.games.catalogue import HOME_GAMES, built_in

if TYPE_CHECKING:
    from angela_tui.controllers.standings import Standing

_GAMES = {name: built_in(name) for name in HOME_GAMES}
_COLUMNS = len(_GAMES) // 2 + 1  # Two rows, with the card for more games.
_NAME = "A Nim's Game Experience Learning Automaton"
_WELCOME = "Angela starts out knowing nothing, and learns only by losing. Pick a game."
_WELCOME_BACK = "What you teach her is kept, and so is any game that you leave."
_THE_REST = " More: the story, the word of the day, the lab, your record… "
_ELSEWHERE: list[tuple[str, str, Callable[[Destinations], object]]] = [
    ("The story", "Ten short chapters, from matches to Backwords", lambda go: go.choose_chapter()),
    (
        "Word of the day",
        "Today's Backwords word, the same for all",
        lambda go: go.open_daily_word(),
    ),
    ("The lab", "Train ten thousand machines at once", lambda go: go.open_lab()),
    ("Your record", "Your results, streaks and bests", lambda go: go.open_record()),
    ("Machines", "The Angelas that you have taught", lambda go: go.open_machines()),
    ("Find the win", "Win Nim after Nim", lambda go: go.open_find_the_win(read_game("nim"))),
    ("Teach her", "Make her unbeatable in the fewest games", lambda go: go.choose_pupil()),
]

_Place = tuple[int, int]
"""A row, and a place along it. The invitation is the first row, and More the last."""


class _Card(NamedTuple):
    name: str
    pitch: str
    command: Command


class HomePage(Page):
    PLACE = "home"

    def __init__(self) -> None:
        super().__init__()
        self._chosen: _Place = 0, 0
        self._last: Attempt | None = None
        self._story: StoryAttempt | None = None
        self._standings: dict[str, Standing] = {}
        cards = self._make_cards()
        self._cards = [cards[first : first + _COLUMNS] for first in range(0, len(cards), _COLUMNS)]
        self._rows: list[list[Callable[[], object]]] = [
            [self._accept_invitation],
            *([card.command.run for card in row] for row in self._cards),
            [partial(self.press, "/")],
        ]

    def _make_cards(self) -> list[_Card]:
        cards = []
        for key, (name, game) in enumerate(_GAMES.items(), 1):
            play = Command(str(key), partial(self._play, name), game.label, f"Play {game.label}")
            cards.append(_Card(name, game.pitch, play))
        more = Command(
            str(len(cards) + 1), self._more_games, "More games", "Five more, and your own"
        )
        return [*cards, _Card("", "Chomp, Hanoi and more, or your own.", more)]

    def footer(self) -> list[Command]:
        return [Command("enter", lambda: self._open(self._chosen), "Open", "Open what is chosen")]

    def commands(self) -> list[Command]:
        has_played = bool(self._last or self._standings)
        return [
            Command("", self._continue, "Continue", "Your last game", has_played),
            *(Command("", partial(self._visit, way), name, why) for name, why, way in _ELSEWHERE),
            *(card.command for row in self._cards for card in row),
            *self.footer(),
            Command("left shift+tab", partial(self._move_along, -1)),
            Command("right tab", partial(self._move_along, 1)),
            Command("up", partial(self._move_down, -1)),
            Command("down", partial(self._move_down, 1)),
        ]

    def _visit(self, way: Callable[[Destinations], object]) -> None:
        way(self._go)

    @property
    def _go(self) -> Destinations:
        """The navigator. Asking for it imports numpy, so do not until a key is pressed."""
        return self.angela.navigator

    def heading(self) -> tuple[str, str]:
        return "Angela", "a computer made of matchboxes"

    def rules(self) -> str:
        return (
            "Angela has a matchbox for each position of a game, and in it a counter for each move. "
            "She draws one at random, and when she loses she throws the last one away. That is "
            "enough to learn Nim, Hexapawn and noughts and crosses, and to solve puzzles.\n\n"
            "Backwords goes the other way: a table of every word's best solution gives you hints."
        )

    def narration(self) -> Span:
        return f"\n{_WELCOME_BACK if self._standings else _WELCOME}", "text"

    def body(self) -> ComposeResult:
        yield Drawing(self._draw)

    def on_screen_resume(self) -> None:
        attempts = self.angela.attempts
        self._last, self._story = (
            next(iter(attempts.to_continue()), None),
            attempts.find(StoryAttempt),
        )
        if self.angela.saving:
            self.call_after_refresh(
                self.jobs.start, partial(_look_round, attempts), self._take_news
            )

    def _take_news(self, news: "_News") -> None:
        self._standings, playable, warnings = news
        if self._last and self._last.game not in playable:
            others = self.angela.attempts.to_continue()
            self._last = next((each for each in others if each.game in playable), None)
        for warning in warnings:
            self.angela.warn(warning)

    def _draw(self, canvas: Canvas) -> None:
        rows, height = len(self._cards), canvas.height - (2 if canvas.height > 24 else 1)
        tall = min((height - 5) // rows if height < 27 else height * 3 // 4 // rows - 1, 20)
        top = height - rows * tall
        gap = 1 if top > 5 else 0
        above_logo, below_logo = 1 if top > 7 else 0, 1 if top > 8 else 0
        logo = Region(0, above_logo, canvas.width, top - 2 - gap - above_logo - below_logo)
        draw_sprite(canvas, logo, LOGO, "accent")
        x = (canvas.width - len(_NAME)) // 2
        for index, letter in enumerate(_NAME):
            ink = "accent bold" if letter.isupper() else "text"
            canvas.write(x + index, top - 2 - gap, letter, ink)
        invitation = shorten(f" {self._invitation()} ", canvas.width)
        self._draw_button(
            canvas, (canvas.width - len(invitation)) // 2, top - 1, invitation, (0, 0)
        )
        wide = canvas.width // _COLUMNS
        for row, cards in enumerate(self._cards):
            for place, card in enumerate(cards):
                x = canvas.width % _COLUMNS // 2 + place * wide
                area, choice = Region(x, top + row * tall, wide, tall), (row + 1, place)
                _draw_card(
                    canvas, area, card, self._standings.get(card.name), choice == self._chosen
                )
                self._make_clickable(canvas, area, choice)
        x, last = (canvas.width - len(_THE_REST)) // 2, (len(self._rows) - 1, 0)
        self._draw_button(canvas, x, canvas.height - 1, _THE_REST, last)

    def _invitation(self) -> str:
        """Return the words of the top button, which goes on with the story or the last game."""
        if number := self._chapter_on_offer():
            if self._story and self._story.is_begun:
                return f"Continue the story: chapter {number}, {CHAPTERS[number].title}"
            return "New here? Start the story: build her, and then beat her"
        last, standings = self._last, self._standings.values()
        if last and last.is_waiting and not isinstance(last, WordAttempt):
            return f"Continue {last.title}: your game is waiting"
        if standing := next(
            (each for each in standings if not last or each.title == last.title), None
        ):
            return f"Continue {standing.title}: {standing.words}"
        return f"Continue {last.title}" if last else f"Play {_GAMES[HOME_GAMES[0]].label}"

    def _chapter_on_offer(self) -> int | None:
        """Return the story's next chapter, unless it is finished, set aside or passed over."""
        story = self._story
        if story and (story.over or story.is_begun):
            return None if story.over else next_chapter(story)
        has_played = self._standings or (self._last and not isinstance(self._last, StoryAttempt))
        return None if has_played else story.chapter if story else 1

    def _draw_button(self, canvas: Canvas, x: int, y: int, label: str, place: _Place) -> None:
        canvas.write(x, y, label, "accent bold reverse" if place == self._chosen else "muted")
        self._make_clickable(canvas, Region(x, y, len(label), 1), place)

    def _make_clickable(self, canvas: Canvas, area: Region, place: _Place) -> None:
        canvas.target(area, partial(self._open, place), partial(self._point, place))

    def _point(self, place: _Place) -> None:
        if place != self._chosen:
            self._chosen = place
            self.redraw()

    def _move_along(self, step: int) -> None:
        places = [(row, at) for row, line in enumerate(self._rows) for at in range(len(line))]
        self._chosen = places[min(max(places.index(self._chosen) + step, 0), len(places) - 1)]

    def _move_down(self, step: int) -> None:
        row, along = self._chosen
        below = min(max(row + step, 0), len(self._rows) - 1)
        share = (along + 0.5) / len(self._rows[row]) if row else 0
        self._chosen = below, int(share * len(self._rows[below]))

    def _open(self, place: _Place) -> None:
        row, along = place
        self._rows[row][along]()

    def _accept_invitation(self) -> None:
        if self._chapter_on_offer():
            self._go.open_story()
        else:
            self._continue()

    def _continue(self) -> None:
        if self._last:
            self._go.resume(self._last)
        else:
            self._play(next(iter(self._standings), HOME_GAMES[0]))

    def _play(self, name: str) -> None:
        self._go.open_game(name)

    def _more_games(self) -> None:
        from angela_tui.screens.more_games import MoreGamesPage

        self.app.push_screen(MoreGamesPage())


class _News(NamedTuple):
    standings: "dict[str, Standing]"
    playable: set[str]
    """Of the games that could be continued, the IDs of those that are still here."""
    warnings: list[str]


def _look_round(attempts: Attempts) -> _News:
    """Read where each game stands. This is slow, so it is done off the screen's thread."""
    from angela_tui.controllers.standings import can_be_played, standings  # They bring numpy.

    warnings: list[str] = []
    one_a_game = {each.game: each for each in attempts.to_continue()}.values()
    playable = {each.game for each in one_a_game if can_be_played(each)}
    return _News(standings(attempts, warnings.append), playable, warnings)


def _draw_card(
    canvas: Canvas, area: Region, card: _Card, standing: "Standing | None", chosen: bool
) -> None:
    canvas.frame(area, "accent" if chosen else "line", heavy=chosen)
    title, width = standing.title if standing else card.command.label, area.width - 3
    title = title if len(title) <= width - 3 else card.command.label
    canvas.write(area.x + 2, area.y, f" {title} ", "accent bold" if chosen else "text bold")
    canvas.write(area.right - 5, area.bottom - 1, f" {card.command.key} ", "accent bold")
    lines = wrap(capitalised(standing.words) if standing else card.pitch, width)
    gap, words = int(area.height > 9), max(len(lines), len(wrap(card.pitch, width)))
    poster = Region(area.x + 1, area.y + 1 + gap, area.width - 2, area.height - 2 - words - 2 * gap)
    poster_of(card.name)(canvas, poster)
    ink = "you" if standing else "text" if chosen else "muted"
    for y, line in enumerate(lines, area.bottom - 1 - len(lines)):
        canvas.write(area.x + (area.width - len(line)) // 2, y, line, ink)
