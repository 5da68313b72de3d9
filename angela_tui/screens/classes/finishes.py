"""The view of the class's results: the games that each pair needed, on the lab's histogram."""

from collections import Counter
from math import ceil
from statistics import median_low

import numpy as np
from textual.geometry import Region

from angela_tui.controllers.classes.register import Register
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import counted
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.learning_rules import DISCARD_NAME
from solvers.matchbox.opponents import Opponent

_MACHINES, _MOST_GAMES = 10_000, 1000
_SHARE_SHOWN = 0.99


class Finishes(Drawing, can_focus=True):
    def __init__(self, register: Register) -> None:
        super().__init__(classes="pane")
        self._register = register
        setups = setups_for(register.graph, [DISCARD_NAME], [str(Opponent.CARELESS)])
        self._lab = Lab(setups, _MACHINES, _MOST_GAMES, seed=1)
        self._machines_seen: int | None = None

    def has_news(self) -> bool:
        """Say whether the lab has more to show. The first call starts it."""
        if self._machines_seen is None:
            self._lab.start(cores=1)
        seen, self._machines_seen = self._machines_seen, self._lab.results[0].machines
        return seen != self._machines_seen

    def stop(self) -> None:
        self._lab.cancel()

    def narration(self) -> Span:
        (results,), finishes = self._lab.results, self._register.finishes
        ours = "No pair has finished yet."
        if finishes:
            ours = (
                "The middle pair of those who have finished took "
                f"{counted(median_low(finishes), 'game')}."
            )
        if not results.machines:
            return f"{ours} The lab is at work…", "text"
        theirs = f"most need over {_MOST_GAMES:,}"
        if results.spread and 2 * results.succeeded > results.machines:
            theirs = f"the middle one took {results.spread.median:,}"
        return (
            f"{ours} Of the simulated pairs, who play blindly one move in five, {theirs}.",
            "text",
        )

    def draw(self, canvas: Canvas) -> None:
        (results,), finishes = self._lab.results, self._register.finishes
        simulated = results.succeeded_after
        usual = np.searchsorted(simulated.cumsum(), _SHARE_SHOWN * simulated.sum())
        last, width = max(int(usual), *finishes, 20), canvas.width - 4
        games_a_bar = ceil((last + 1) / width)
        bars = last // games_a_bar + 1
        pitch = width // bars
        left = (canvas.width - bars * pitch) // 2
        stacks = Counter(games // games_a_bar for games in finishes)
        rows = min(max([3, *stacks.values()]), canvas.height // 2 - 2)
        axis = canvas.height - rows - 3

        heights = np.bincount(np.arange(len(simulated)) // games_a_bar, simulated)[:bars]
        for bar, height in enumerate(heights):
            column = Region(left + bar * pitch, 2, max(pitch - 1, 1), axis - 2)
            canvas.column(column, height / max(heights.max(), 1), "line")
        canvas.write(left, axis, "─" * (bars * pitch), "line")
        step = next(
            step
            for step in (5, 10, 20, 50, 100, 200, 500, 10_000)
            if step // games_a_bar * pitch >= 8
        )
        for games in range(0, last + 1, step):
            canvas.write(left + games // games_a_bar * pitch, axis, f"{games:,}", "text bold")
        for bar, pairs in stacks.items():
            for row in range(min(pairs, rows)):
                is_cut = pairs > rows and row == rows - 1
                mark = f"+{pairs - row}" if is_cut else "▆" * max(pitch - 1, 1)
                canvas.write(left + bar * pitch, axis + 1 + row, mark, "good bold")
        canvas.write(2, 0, "Games until she is unbeatable", "text bold")
        canvas.right(0, f"Above the line: {results.machines:,} simulated pairs", "muted", margin=2)
        below = (
            f"Below the line: a block for each of your {counted(len(finishes), 'finished pair')}"
        )
        canvas.right(canvas.height - 1, below, "good", margin=2)
