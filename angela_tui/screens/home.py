"""The first screen. It imports nothing slow, so that it comes at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from angela_tui.games import poster_of
from angela_tui.screens.common.background import when_done
from angela_tui.screens.common.page import HELP, PALETTE, QUIT, Page
from angela_tui.storage.settings import Settings
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.posters import LOGO
from angela_tui.widgets.drawing.canvas import Canvas, shorten, wrap
from angela_tui.widgets.drawing.sprites import draw_sprite
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import capitalised
from solvers.games import read_game
from solvers.games.catalogue import HOME_GAMES, built_in
from solvers.threads import in_background

if TYPE_CHECKING:
    from angela_tui.controllers.standings import Standing

_COLUMNS = 3
_GAMES = {name: built_in(name) for name in HOME_GAMES}
_NAME = "A Nim's Game Experience Learning Automaton"
_WELCOME = "She starts out knowing nothing, and learns only by losing. Choose a game."
_FURTHER = (
    Binding("L", "lesson", "Lesson", tooltip="Learn how to win at Nim, by playing it"),
    Binding("W", "find_the_win", "Find the win", tooltip="Win Nim after Nim, each one harder"),
    Binding("T", "teach_her", "Teach her", tooltip="Make her unbeatable in the fewest games"),
    Binding("l", "lab", "The lab", tooltip="Train ten thousand machines at once"),
    Binding("R", "record", "Your record", tooltip="Your results, streaks and bests"),
    Binding("S", "story", "The story", tooltip="The two articles that all this comes from"),
)


class _Card(NamedTuple):
    key: int
    name: str
    label: str
    pitch: str
    action: str


class HomePage(Page):
    """The choice is a row and a place in it: the invitation, the cards, and what lies further."""

    ALWAYS_SHOWN = (PALETTE, HELP, QUIT)
    BINDINGS = [
        Binding("enter", "open", "Open", tooltip="Open what is chosen"),
        Binding("c", "continue", "Continue", tooltip="Go on with the game that you played last"),
        Binding("g", "tutorial", "Guided game", tooltip="A first game of Nim, explained as you go"),
        Binding(
            "m,ctrl+o",
            "machines",
            "Machines",
            key_display="m",
            tooltip="The machines that you have taught",
        ),
        Binding(
            str(len(_GAMES) + 1),
            "more_games",
            "More games",
            show=False,
            tooltip="Five more, and your own",
        ),
        Binding(
            "d", "daily", "Word of the day", tooltip="Today's Backwords word, the same for all"
        ),
        *(replace(binding, show=False) for binding in _FURTHER),
        *(
            Binding(
                str(key), f"game('{name}')", game.label, show=False, tooltip=f"Play {game.label}"
            )
            for key, (name, game) in enumerate(_GAMES.items(), 1)
        ),
        Binding("left,shift+tab", "along(-1)"),
        Binding("right,tab", "along(1)"),
        Binding("up", "down(-1)"),
        Binding("down", "down(1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        cards = [
            _Card(key, name, game.label, game.pitch, f"game('{name}')")
            for key, (name, game) in enumerate(_GAMES.items(), 1)
        ]
        cards.append(
            _Card(
                len(cards) + 1,
                "",
                "More games",
                "Chomp, Hanoi and more, or your own.",
                "more_games",
            )
        )
        self._cards = [cards[first : first + _COLUMNS] for first in range(0, len(cards), _COLUMNS)]
        self._actions = [
            ["accept"],
            *([card.action for card in row] for row in self._cards),
            [binding.action for binding in _FURTHER],
        ]
        self._chosen = 0, 0
        self._standings: dict[str, Standing] = {}

    @property
    def _last_played(self) -> str:
        name = self.angela.settings.get("last played", "")
        return (
            name if name in _GAMES or name in self._standings else next(iter(self._standings), "")
        )

    def heading(self) -> tuple[str, str]:
        return "Angela", "a computer made of matchboxes"

    def rules(self) -> str:
        return (
            "Angela has a matchbox for each position of a game, and in it a counter for each move. "
            "She draws one at random, and when she loses she throws the last one away. That is "
            "enough to learn Nim, Hexapawn and noughts and crosses, and to solve puzzles.\n\n"
            "Backwords goes the other way: a table of every word's best solution gives you hints."
        )

    def status(self) -> Sequence[Span]:
        tables = self.angela.tables
        return [("Building the Backwords table", "muted")] if tables.is_building else []

    def narration(self) -> Span:
        row, place = self._chosen
        words = "Whatever you teach her is kept. Choose a game." if self._standings else _WELCOME
        if row > len(self._cards):
            words = f"{_FURTHER[place].tooltip}."
        return f"\n{words}", "muted"

    def body(self) -> ComposeResult:
        yield Drawing(self._draw)

    def on_mount(self) -> None:
        self._watch = self.set_interval(0.25, self._watch_table)

    def _watch_table(self) -> None:
        if self.angela.tables.table:
            self._watch.stop()
        self.query_one("#title", Drawing).redraw()

    def on_screen_resume(self) -> None:
        if self.angela.saving:
            self.call_after_refresh(self._read_standings)

    def _read_standings(self) -> None:
        warnings: list[str] = []
        job = in_background(partial(_standings, self.angela.settings, warnings))

        def show() -> None:
            self._standings = job.result()
            for warning in warnings:
                self.angela.warn(warning)
            self.redraw()

        when_done(self, job, show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._last_played) if action == "continue" else action != "back"

    def _draw(self, canvas: Canvas) -> None:
        rows, height = len(self._cards), canvas.height - 1 - (canvas.height > 24)
        tall = min((height - 5) // rows if height < 27 else height * 3 // 4 // rows - 1, 20)
        top = height - rows * tall
        gap = int(top > 5)
        logo = Region(0, int(top > 7), canvas.width, top - 2 - gap - int(top > 7) - int(top > 8))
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
                self._offer(canvas, area, choice)
        self._draw_further(canvas, canvas.height - 1)

    def _invitation(self) -> str:
        if not (name := self._last_played):
            return "New here? Play a guided first game"
        if standing := self._standings.get(name):
            return f"Continue {standing.title}: {standing.words}"
        return f"Continue {_GAMES[name].label}"

    def _draw_further(self, canvas: Canvas, y: int) -> None:
        labels = [f" {binding.key} {binding.description} " for binding in _FURTHER]
        spare = canvas.width - len("".join(labels))
        for place, (binding, label) in enumerate(zip(_FURTHER, labels, strict=True)):
            x = len("".join(labels[:place])) + spare * (2 * place + 1) // (2 * len(labels))
            choice = len(self._cards) + 1, place
            self._draw_button(canvas, x, y, label, choice)
            if choice != self._chosen:
                canvas.write(x + 1, y, binding.key, "accent bold")

    def _draw_button(
        self, canvas: Canvas, x: int, y: int, label: str, choice: tuple[int, int]
    ) -> None:
        canvas.write(x, y, label, "accent bold reverse" if choice == self._chosen else "text")
        self._offer(canvas, Region(x, y, len(label), 1), choice)

    def _offer(self, canvas: Canvas, area: Region, choice: tuple[int, int]) -> None:
        row, place = choice
        run = partial(self.call_later, self.run_action, self._actions[row][place])
        canvas.target(area, run, partial(self._point, choice))

    def _point(self, choice: tuple[int, int]) -> None:
        if choice != self._chosen:
            self._chosen = choice
            self.redraw()

    def action_along(self, step: int) -> None:
        choices = [
            (row, place) for row, line in enumerate(self._actions) for place in range(len(line))
        ]
        self._point(choices[min(max(choices.index(self._chosen) + step, 0), len(choices) - 1)])

    def action_down(self, step: int) -> None:
        row, place = self._chosen
        below = min(max(row + step, 0), len(self._actions) - 1)
        share = (place + 0.5) / len(self._actions[row]) if row else 0
        self._point((below, int(share * len(self._actions[below]))))

    async def action_open(self) -> None:
        row, place = self._chosen
        await self.run_action(self._actions[row][place])

    def action_accept(self) -> None:
        (self.action_continue if self._last_played else self.action_tutorial)()

    def action_continue(self) -> None:
        self.action_game(self._last_played)

    def action_game(self, name: str) -> None:
        self.angela.navigator.open_game(name)

    def action_tutorial(self) -> None:
        self.angela.navigator.open_tutorial()

    def action_daily(self) -> None:
        self.angela.navigator.open_backwords("do('daily')")

    def action_lesson(self) -> None:
        self.angela.navigator.open_lesson(read_game("nim"))

    def action_find_the_win(self) -> None:
        self.angela.navigator.open_find_the_win(read_game("nim"))

    def action_teach_her(self) -> None:
        self.angela.navigator.choose_pupil()

    def action_record(self) -> None:
        self.angela.navigator.open_record()

    def action_story(self) -> None:
        from angela_tui.screens.story import StoryPage

        self.app.push_screen(StoryPage())

    def action_machines(self) -> None:
        from angela_tui.screens.library.page import LibraryPage

        self.app.push_screen(LibraryPage())

    def action_more_games(self) -> None:
        from angela_tui.screens.more_games import MoreGamesPage

        self.app.push_screen(MoreGamesPage())

    def action_lab(self) -> None:
        from angela_tui.screens.lab.page import LabPage

        self.app.push_screen(LabPage())


def _standings(settings: Settings, warnings: list[str]) -> "dict[str, Standing]":
    from angela_tui.controllers.standings import standings  # It brings numpy.

    return standings(settings, warnings.append)


def _draw_card(
    canvas: Canvas, area: Region, card: _Card, standing: "Standing | None", chosen: bool
) -> None:
    canvas.frame(area, "accent" if chosen else "line", heavy=chosen)
    title, width = standing.title if standing else card.label, area.width - 3
    title = title if len(title) <= width - 3 else card.label
    canvas.write(area.x + 2, area.y, f" {title} ", "accent bold" if chosen else "text bold")
    canvas.write(area.right - 5, area.bottom - 1, f" {card.key} ", "accent bold")
    lines = wrap(capitalised(standing.words) if standing else card.pitch, width)
    gap, words = int(area.height > 9), max(len(lines), len(wrap(card.pitch, width)))
    poster = Region(area.x + 1, area.y + 1 + gap, area.width - 2, area.height - 2 - words - 2 * gap)
    poster_of(card.name)(canvas, poster)
    ink = "you" if standing else "text" if chosen else "muted"
    for y, line in enumerate(lines, area.bottom - 1 - len(lines)):
        canvas.write(area.x + (area.width - len(line)) // 2, y, line, ink)
