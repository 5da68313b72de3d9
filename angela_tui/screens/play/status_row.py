"""The row under her boxes. It says who won each game, or what is going on instead."""

from functools import partial

from textual.geometry import Region

from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from solvers.english import percent
from solvers.games import Outcome
from solvers.matchbox.audit import chances_of_losing, losing_counters

_MARKS: dict[Outcome, Span] = {
    Outcome.WIN: ("▀", HER),
    Outcome.DRAW: ("─", "muted"),
    Outcome.LOSS: ("▄", RIVAL),
}
_UNTAUGHT = "Angela is these boxes. She knows nothing yet, and learns only by losing."


class StatusRow:
    def __init__(self, mode: Mode) -> None:
        self._mode, self._play = mode, mode.play
        self._figures: tuple[object, str] = None, ""

    def draw(self, canvas: Canvas) -> None:
        play = self._play
        if play.scene.looking.xray and not play.life.graph.is_puzzle:
            canvas.write(1, 0, shorten(self._exact_figures(), canvas.width - 2), "text")
        elif caption := play.activity.caption():
            x = canvas.write(1, 0, caption, f"{HER} bold")
            if play.activity.past and play.life.games:
                self._draw_timeline(canvas, Region(x + 2, 0, canvas.width - x - 3, 1))
        elif not play.life.graph.is_puzzle:
            self._draw_who_won(canvas)

    def _draw_who_won(self, canvas: Canvas) -> None:
        life, standing = self._play.life, self._mode.standing()
        shown = self._play.scene.boxes.machine.games
        games = [each for each in life.history.against_people() if each.end <= shown]
        if not games:
            canvas.write(
                1, 0, standing or ("" if shown or life.is_changed_by_hand else _UNTAUGHT), "muted"
            )
            return
        right = canvas.right(0, standing, "muted", margin=1)
        key = ("▀ Angela", HER), ("  ▄ you", RIVAL)
        x = canvas.write(1, 0, "Who won ", "muted")
        room = right - x - sum(len(text) for text, _ in key) - 4
        pitch = 3 if 3 * len(games) <= room else 1
        for game in games[-room:]:
            mark, ink = _MARKS[game.record.result]
            canvas.write(x, 0, mark * max(pitch - 1, 1), ink)
            canvas.target(Region(x, 0, pitch, 1), partial(self._play.seek, game.end))
            x += pitch
        canvas.spans(right - 2 - sum(len(text) for text, _ in key), 0, *key)

    def _draw_timeline(self, canvas: Canvas, area: Region) -> None:
        games, last = self._play.life.games, area.width - 1
        here = round(last * self._play.viewed / games)
        canvas.spans(area.x, 0, ("━" * here, "muted"), ("◆", HER), ("─" * (last - here), "line"))
        for step in range(area.width):
            seek = partial(self._play.seek, round(games * step / last))
            canvas.target(Region(area.x + step, 0, 1, 1), seek)

    def _exact_figures(self) -> str:
        """Count her losing counters and work out her chance of losing, once for each change."""
        boxes = self._play.scene.boxes
        machine, seat = boxes.machine, boxes.seat
        state = self._play.life, machine.games, int(machine.totals.sum()), seat
        if state != self._figures[0]:
            losing, chance = (
                len(losing_counters(machine, seat)),
                chances_of_losing(machine).of(seat),
            )
            risk = f"a player who never errs beats her {percent(chance)} of the time"
            if not chance:  # Such a player may never set the trap that would catch her.
                is_safe = self._play.life.verdict_in(seat).unbeatable
                is_safe &= machine.games == self._play.life.games
                risk = "nobody can beat her" if is_safe else "only a trap could beat her"
                risk += ", as she never meets them" if is_safe and losing else ""
            self._figures = state, f"Counters that lose: {losing:,} · {risk}"
        return self._figures[1]
