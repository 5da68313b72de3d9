"""The first screen. It imports nothing slow, so that it comes at once."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region

from angela_tui.glyphs import Span
from angela_tui.screens.common.background import when_done
from angela_tui.screens.common.page import HELP, PALETTE, QUIT, Page
from angela_tui.widgets.art.posters import LOGO, draw_poster
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.sprites import draw_sprite
from angela_tui.widgets.drawing.widget import Drawing
from solvers.games import CATALOGUE

_COLUMNS = 3
_TUTORIAL = -1
_NAME = "A Nim's Game Experience Learning Automaton"


class Card(NamedTuple):
    name: str
    label: str
    pitch: str
    open: Callable[[], object]


class HomePage(Page):
    ALWAYS_SHOWN = (PALETTE, HELP, QUIT)
    BINDINGS = [
        Binding("enter", "open", "Open", tooltip="Open what is chosen"),
        Binding("g", "tutorial", "Guided game", tooltip="A first game of Nim, explained as you go"),
        Binding(
            "m,ctrl+o",
            "machines",
            "Machines",
            key_display="m",
            tooltip="The machines that you have taught",
        ),
        Binding("l", "lab", "Lab", tooltip="Train ten thousand machines at once"),
        *(
            Binding(
                str(key), f"game('{name}')", game.label, show=False, tooltip=f"Play {game.label}"
            )
            for key, (name, game) in enumerate(CATALOGUE.items(), 1)
        ),
        Binding("left,shift+tab", "choose(-1)"),
        Binding("right,tab", "choose(1)"),
        Binding("up", f"choose({-_COLUMNS})"),
        Binding("down", f"choose({_COLUMNS})"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._cards = [
            Card(name, game.label, game.pitch, partial(self.action_game, name))
            for name, game in CATALOGUE.items()
        ]
        pitch = "Ten thousand Angelas. Who learns fastest?"
        self._cards.append(Card("lab", "The lab", pitch, self.action_lab))
        self._chosen = 0 if self.angela.settings.get("guided", False) else _TUTORIAL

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
        return [("Backwords table: ", "muted"), self.angela.tables.state()]

    def narration(self) -> Span:
        return (
            "She starts out knowing nothing, and learns only by losing. Arrows and Enter, or a "
            "click, choose a game. Whatever you teach her is kept."
        ), "muted"

    def body(self) -> ComposeResult:
        yield Drawing(self._draw)

    def on_mount(self) -> None:
        self.call_after_refresh(lambda: when_done(self, self.angela.tables.job(), self.redraw))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def _draw(self, canvas: Canvas) -> None:
        rows = ceil(len(self._cards) / _COLUMNS)
        tall = min(
            (canvas.height - 6) // rows
            if canvas.height < 28
            else canvas.height * 3 // 4 // rows - 1,
            20,
        )
        top = canvas.height - rows * tall
        logo = Region(0, int(top > 6), canvas.width, top - 3 - int(top > 6) - int(top > 8))
        draw_sprite(canvas, logo, LOGO, "accent")
        x = (canvas.width - len(_NAME)) // 2
        for index, letter in enumerate(_NAME):
            canvas.write(x + index, top - 3, letter, "accent bold" if letter.isupper() else "text")
        guided = self.angela.settings.get("guided", False)
        invitation = (
            " Play the guided game again " if guided else " New here? Play a guided first game "
        )
        banner = Region((canvas.width - len(invitation)) // 2, top - 1, len(invitation), 1)
        canvas.centre(
            banner.y, invitation, "accent bold reverse" if self._chosen == _TUTORIAL else "muted"
        )
        canvas.target(banner, self.action_tutorial, partial(self._point, _TUTORIAL))
        wide = canvas.width // _COLUMNS
        for index, card in enumerate(self._cards):
            row, column = divmod(index, _COLUMNS)
            area = Region(
                canvas.width % _COLUMNS // 2 + column * wide, top + row * tall, wide, tall
            )
            _draw_card(canvas, area, card, index == self._chosen)
            canvas.target(area, card.open, partial(self._point, index))

    def _point(self, index: int) -> None:
        if index != self._chosen:
            self._chosen = index
            self.redraw()

    def action_choose(self, step: int) -> None:
        chosen = (
            0 if self._chosen == _TUTORIAL and step > 0 else max(self._chosen + step, _TUTORIAL)
        )
        if chosen < len(self._cards):
            self._point(chosen)

    def action_open(self) -> None:
        if self._chosen == _TUTORIAL:
            self.action_tutorial()
        else:
            self._cards[self._chosen].open()

    def action_game(self, name: str) -> None:
        self.angela.navigator.open_game(name)

    def action_tutorial(self) -> None:
        self.angela.settings.set("guided", True)
        self._chosen = 0
        self.angela.navigator.open_tutorial()

    def action_machines(self) -> None:
        from angela_tui.screens.library.page import LibraryPage

        self.app.push_screen(LibraryPage())

    def action_lab(self) -> None:
        from angela_tui.screens.lab.page import LabPage

        self.app.push_screen(LabPage())


def _draw_card(canvas: Canvas, area: Region, card: Card, chosen: bool) -> None:
    canvas.frame(area, "accent" if chosen else "line", heavy=chosen)
    canvas.write(area.x + 2, area.y, f" {card.label} ", "accent bold" if chosen else "text bold")
    lines = wrap(card.pitch, area.width - 3)
    gap = int(area.height > 9)
    poster = Region(
        area.x + 1, area.y + 1 + gap, area.width - 2, area.height - 2 - len(lines) - 2 * gap
    )
    draw_poster(canvas, poster, card.name)
    for y, line in enumerate(lines, area.bottom - 1 - len(lines)):
        canvas.write(area.x + (area.width - len(line)) // 2, y, line, "text" if chosen else "muted")
