"""A month of daily words, each marked with how it went. Any day up to today can be played."""

from calendar import Calendar, monthrange
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from angela_tui.console.today import today
from angela_tui.controllers.backwords.results import DayCard, results_by_day
from angela_tui.controllers.commands import Command
from angela_tui.screens.common.page import Page
from angela_tui.storage.attempt import WordAttempt
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.games import Outcome

_FIRST_DAY = date(2000, 1, 1)
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()
_AT_PAR, _SOLVED, _BEGUN = ("★", "good"), ("✓", "you"), ("…", "accent")


class CalendarPage(Page):
    DEFAULT_CSS = "CalendarPage #month { height: 100%; }"

    def __init__(self, day: date | None, play: Callable[[date], object]) -> None:
        super().__init__()
        self._today, self._play = today(), play
        self._day = min(day or self._today, self._today)
        self._results = results_by_day(self.angela.scorebook)
        attempts = self.angela.attempts.newest_first(WordAttempt)
        self._begun = {each.day for each in attempts if each.is_waiting}
        self._month = Drawing(self._draw, id="month", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Word of the day", "every day has its own"

    def rules(self) -> str:
        return (
            "Everyone gets the same word on the same date. You can play any day that you missed. "
            "It is then marked as late, and does not count towards your days in a row."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows", "Choose a day; a click plays it")]

    def narration(self) -> Span:
        if card := DayCard.of(self._day, self.angela.scorebook):
            return card.line_to_share(), "text"
        if self._day == self._today:
            return "Today's word is waiting. Enter or a click plays it.", "text"
        return f"The word of {self._day}. Enter or a click plays it, marked as late.", "text"

    def commands(self) -> list[Command]:
        first = self._day.replace(day=1)
        after = first + timedelta(monthrange(first.year, first.month)[1])
        steps = {"left": -1, "right": 1, "up": -7, "down": 7}
        return [
            Command("enter", partial(self._open, self._day), "Play", "Play the chosen day's word"),
            Command(
                "[ pageup",
                partial(self._point, first - timedelta(1)),
                "Month before",
                "Turn back a month",
                first > _FIRST_DAY,
            ),
            Command(
                "] pagedown",
                partial(self._point, after),
                "Month after",
                "Turn on a month",
                after <= self._today,
            ),
            *(
                Command(key, partial(self._point, self._day + timedelta(n)))
                for key, n in steps.items()
            ),
        ]

    def body(self) -> ComposeResult:
        yield self._month

    def _point(self, day: date) -> None:
        self._day = min(max(day, _FIRST_DAY), self._today)
        self.redraw()

    def _open(self, day: date) -> None:
        self.angela.leave(self)
        self._play(day)

    def _draw(self, canvas: Canvas) -> None:
        key: Sequence[Span] = [
            (f"{mark} {words}", ink)
            for (mark, ink), words in (
                (_AT_PAR, "par, unaided"),
                (_SOLVED, "solved"),
                (_BEGUN, "begun"),
            )
        ]
        self._month.caption(f"{self._day:%B %Y}", key)
        wide, tall = min(canvas.width // 7, 14), min((canvas.height - 2) // 5, 4)
        weeks = Calendar().monthdatescalendar(self._day.year, self._day.month)
        tall = min(tall, (canvas.height - 2) // len(weeks))
        left, top = (canvas.width - 7 * wide) // 2, (canvas.height - len(weeks) * tall) // 2 + 1
        for column, name in enumerate(_WEEKDAYS):
            canvas.write(left + column * wide, top - 1, name.center(wide - 1), "muted")
            for row, week in enumerate(weeks):
                if week[column].month == self._day.month:
                    area = Region(left + column * wide, top + row * tall, wide - 1, 2)
                    self._draw_day(canvas, area, week[column])

    def _draw_day(self, canvas: Canvas, area: Region, day: date) -> None:
        if day > self._today:
            canvas.write(area.x, area.y, str(day.day).center(area.width), "line")
            canvas.target(area, partial(self.angela.notice, "That day is yet to come.", 3))
            return
        (mark, ink), note = _BEGUN if day in self._begun else ("", "text"), ""
        if result := self._results.get(day):
            is_at_par = result.outcome is Outcome.WIN and not result.aided
            mark, ink = _AT_PAR if is_at_par else _SOLVED
            note = "late" if result.is_late else ""
        look = "accent bold reverse" if day == self._day else f"{ink} bold on square"
        canvas.write(area.x, area.y, f"{day.day} {mark}".strip().center(area.width), look)
        note = "today" if day == self._today else note
        canvas.write(area.x, area.y + 1, note.center(area.width), "muted")
        canvas.target(area, partial(self._open, day), partial(self._point, day))
