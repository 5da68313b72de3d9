"""A look at a saved machine without opening her: her score, her boxes and her losses."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from angela_tui.controllers.play.scene import HER, RIVAL, BoxesScene
from angela_tui.controllers.verdicts import briefly, milestone_in_words
from angela_tui.games import front_for, poster_of
from angela_tui.screens.common.background import Jobs
from angela_tui.storage.database import DamageError
from angela_tui.storage.machine_file import Entry, Summary
from angela_tui.widgets.art.posters import draw_counters
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.losses import draw_losses
from angela_tui.widgets.matchboxes.overview import Overview
from angela_tui.widgets.matchboxes.shelf import Shelf
from solvers.english import counted
from solvers.errors import AngelaError
from solvers.games import Puzzle, Seat
from solvers.matchbox.learning_rules import REWARD_NAME
from solvers.matchbox.life import Life


class Preview(Horizontal):
    DEFAULT_CSS = """
    Preview {
        & > Vertical { width: 35%; }
        #about { height: 1fr; }
        #her-curve { height: 40%; display: none; }
        #her-boxes { width: 1fr; height: 100%; }
        &.-empty > Vertical { width: 100%; }
        &.-empty #her-boxes { display: none; }
    }
    """

    def __init__(self, jobs: Jobs, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._jobs, self._warn = jobs, warn
        self._entry: Entry | None = None
        self._life: Life | None = None
        self._trouble = ""
        self._loading = False
        self._about = Drawing(self._draw_about, id="about", classes="pane")
        self._boxes = Drawing(self._draw_boxes, id="her-boxes", classes="pane")
        self._curve = Drawing(self._draw_curve, id="her-curve", classes="pane")

    def compose(self) -> ComposeResult:
        yield Vertical(self._about, self._curve)
        yield self._boxes

    def show(self, entry: Entry | None) -> None:
        self.set_class(entry is None, "-empty")
        if entry != self._entry:
            self._entry, self._life, self._trouble = entry, None, ""
            game = entry.summary.read_game() if entry and not entry.summary.obstacle else None
            self.set_class(game is not None and not isinstance(game, Puzzle), "-duel")
            self._fetch()

    def _fetch(self) -> None:
        """Load one machine at a time: a large one takes seconds, and the cursor may run on."""
        if (entry := self._entry) and not (self._loading or self._life or self._trouble):
            self._loading = True
            self._jobs.start(partial(_load, entry), partial(self._fetched, entry))

    def _fetched(self, entry: Entry, loaded: Life | AngelaError) -> None:
        self._loading = False
        if isinstance(loaded, DamageError):  # It has been set aside, even if nobody is looking.
            self._warn(str(loaded))
        if entry == self._entry and isinstance(loaded, Life):
            self._life = loaded
        elif entry == self._entry:
            self._trouble = str(loaded)
        self._fetch()

    def _draw_about(self, canvas: Canvas) -> None:
        if self._entry is None:
            self._about.caption("")
            draw_counters(canvas, Region(0, 0, canvas.width, canvas.height - 2))
            canvas.centre(canvas.height - 2, "Every machine that you teach is kept here.", "muted")
            return
        summary = self._entry.summary
        self._about.caption(
            summary.name, f"{datetime.fromtimestamp(summary.saved_at):%d %b %Y, %H:%M}"
        )
        if summary.obstacle:
            facts = f"{summary.game}\n{summary.rule}\n{counted(summary.tally.games, 'game')}"
            draw_prose(canvas, facts, "muted")
        else:
            _draw_facts(canvas, summary)

    def _draw_boxes(self, canvas: Canvas) -> None:
        if (life := self._life) is None:
            self._boxes.caption("Her boxes")
            draw_prose(canvas, self._trouble or "Opening…", "bad" if self._trouble else "muted")
            return
        seat = life.training.seat
        scene = BoxesScene.at_rest(life.machine, seat)
        room = canvas.area.size
        shelf = Shelf(front_for(scene), room)
        view = Overview(scene, room) if "overview" in scene.views and not shelf.fits else shelf
        self._boxes.caption(f"Her {counted(len(life.graph.boxes(seat)), 'box')}", view.key)
        view.draw(canvas)

    def _draw_curve(self, canvas: Canvas) -> None:
        if (life := self._life) is None or life.graph.is_puzzle:
            self._curve.caption("")
            return
        scale = draw_losses(canvas, life.history, life.machine.tally, life.games, lambda game: None)
        self._curve.caption("Games that she lost", scale)


def _load(entry: Entry) -> Life | AngelaError:
    try:
        return entry.load()
    except AngelaError as error:
        return error


def _draw_facts(canvas: Canvas, summary: Summary) -> None:
    game, tally, width = summary.read_game(), summary.tally, canvas.width - 2
    poster = min(canvas.height - 13, canvas.width // 4)
    y = 0
    if poster >= 3:
        y = (canvas.height - poster - 12) // 2
        poster_of(game.name)(canvas, Region(0, y, canvas.width, poster))
        y += poster + 1
    y = canvas.paragraph(1, y, width, game.title, "text bold")
    if isinstance(game, Puzzle):
        about, scores = game.aim, [("arrived", tally.wins, HER), ("failed", tally.losses, RIVAL)]
    else:
        rewarded = ", and is rewarded" if summary.rule.startswith(REWARD_NAME) else ""
        about = f"She trains {briefly(Seat.named(summary.training.seat))}{rewarded}."
        scores = [
            ("won", tally.wins, HER),
            ("tied", tally.draws, "muted"),
            ("lost", tally.losses, RIVAL),
        ]
    gap = 1 if canvas.height > 10 else 0
    y = canvas.paragraph(1, y, width, about, "muted") + gap
    names, digits = max(len(name) for name, _, _ in scores), len(f"{tally.games:,}")
    for name, count, ink in scores:
        x = canvas.write(1, y, f"{name:<{names}} {count:>{digits},} ")
        canvas.bar(Region(x, y, width - x, 1), count / max(tally.games, 1), ink)
        y += 1
    y += gap
    for moment in summary.moments[-3:]:
        ink = "good" if moment.welcome else "bad"
        y = canvas.paragraph(1, y, width, milestone_in_words(moment), ink)
