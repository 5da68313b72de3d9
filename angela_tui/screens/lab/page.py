"""Ten thousand Angelas at once."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.glyphs import Span
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.file_dialogs import ask_where_to_write
from angela_tui.screens.common.page import Page
from angela_tui.screens.lab.charts import Own, draw_curves, draw_histograms
from angela_tui.screens.lab.questions import READY, Question, QuestionDialog, about
from angela_tui.storage.csv_exports import encoded, lab_csv
from angela_tui.storage.files import write_file
from angela_tui.storage.library import Library
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.matchbox.history import Milestone
from solvers.matchbox.lab.conclusion import conclusion, labels
from solvers.matchbox.lab.experiment import Lab, Setup
from solvers.matchbox.life import Life
from solvers.seeds import new_seed


class LabPage(Page):
    DEFAULT_CSS = """
    LabPage {
        #questions { height: 1; }
        #curves { width: 1fr; height: 100%; }
        #histograms { width: 45%; height: 100%; }
    }
    """
    BINDINGS = [
        *(
            Binding(
                str(index + 1), f"ask({index})", question.text, show=False, tooltip=question.text
            )
            for index, question in enumerate(READY)
        ),
        Binding("s", "set_up", "Set-up", tooltip="Choose the game and the set-ups to compare"),
        Binding("r", "again", "Run again", tooltip="The same question with another seed"),
        Binding("e", "export", "Export CSV", tooltip="Write the curves for a spreadsheet"),
    ]

    def __init__(self, own: Life | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.lab: Lab | None = None
        self._life, self._seed = own, seed
        self._question = about(own) if own else READY[0]
        self._own: list[Own | None] = []
        self._was_running = False
        self._curves = Drawing(self._draw_curves, id="curves", classes="pane")
        self._histograms = Drawing(self._draw_histograms, id="histograms", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "The lab", self._question.text

    def rules(self) -> str:
        return (
            "One run is an anecdote, so the lab trains thousands of separate machines in each "
            "set-up. On the left is the share of them that lost each game. On the right is how "
            "many games they took to become unbeatable, with ▲ at your own Angela if she plays "
            "that game by that rule.\n\nA machine that gives up stops, and counts as losing its "
            "remaining games. The ± in the finding is a 95% confidence interval."
        )

    def status(self) -> Sequence[Span]:
        if not (self.lab and self.lab.progress):
            return []
        done = min(part.machines for part in self.lab.results)
        return [(f"{done:,} machines each", "text bold"), (f" · {self.lab.seconds:.1f} s", "muted")]

    def narration(self) -> Span:
        if not self.lab:
            return "Press 1, 2 or 3 for a ready question, or s for your own.", "text"
        if self.lab.running:
            if not self.lab.progress:
                return (
                    "Getting ready. Only the very first run needs a few seconds for this.",
                    "muted",
                )
            return f"Training: {self.lab.progress:.0%} done. Esc stops it.", "muted"
        stopped = "Stopped early. " if self.lab.progress < 1 else ""
        return stopped + conclusion(labels(self.lab.setups), self.lab.results), "text bold"

    def body(self) -> ComposeResult:
        yield Drawing(self._draw_questions, id="questions")
        with Horizontal():
            yield from (self._curves, self._histograms)

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)
        self.call_after_refresh(self._run, self._question)

    def release(self) -> None:
        self.stop()

    def stop(self) -> bool:
        running = bool(self.lab and self.lab.running)
        if self.lab:
            self.lab.cancel()
        return running

    def _tick(self) -> None:
        if self._was_running:
            self._was_running = bool(self.lab and self.lab.running)
            self.redraw()

    def _draw_questions(self, canvas: Canvas) -> None:
        x = 1
        for index, question in enumerate(READY):
            ink = "accent bold reverse" if question is self._question else "text"
            end = canvas.spans(x, 0, (f"{index + 1} ", "accent bold"), (f" {question.text} ", ink))
            canvas.target(Region(x, 0, end - x, 1), partial(self.action_ask, index))
            x = end + 2

    def _draw_curves(self, canvas: Canvas) -> None:
        if lab := self.lab:
            self._curves.caption("Share that lost each game", lab.setups[0].graph.game.title)
            draw_curves(canvas, labels(lab.setups), list(lab.results))

    def _draw_histograms(self, canvas: Canvas) -> None:
        if lab := self.lab:
            self._histograms.caption("Games to unbeatable", f"seed {lab.seed}")
            draw_histograms(canvas, labels(lab.setups), list(lab.results), self._own)

    def _run(self, question: Question | None) -> None:
        if question is None or not self.is_active:
            return

        def start(lab: Lab) -> None:
            self.stop()
            self.lab, self._question, self._was_running = lab, question, True
            self._own = [self._own_in(setup) for setup in lab.setups]
            lab.start()
            self.redraw()

        seed = new_seed() if self._seed is None else self._seed
        after_waiting(self.app, "Making the matchboxes", lambda _: question.lab(seed), start)

    def _own_in(self, setup: Setup) -> Own | None:
        """The machine that the lab was opened from, or else the latest of its kind."""
        saved = [entry.head for entry in Library(self.angela.warn).entries()]
        machines: list[tuple[str, str, int, list[Milestone]]] = [
            (head.game, head.rule, head.tally.games, head.moments) for head in saved
        ]
        if life := self._life:
            machines.insert(
                0, (life.graph.game.id, life.machine.rule.id, life.games, life.history.moments)
            )
        for game, rule, games, moments in machines:
            if games and (game, rule) == (setup.graph.game.id, setup.rule.id):
                won = (m.game for m in moments if m.what == "unbeatable" and m.seat is setup.seat)
                return next((Own(game, True) for game in won), Own(games, False))
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or bool(self.lab and self.lab.progress)

    def action_ask(self, index: int) -> None:
        self._run(READY[index])

    def action_again(self) -> None:
        self._run(self._question)

    def action_set_up(self) -> None:
        self.app.push_screen(QuestionDialog(self._question), self._run)

    def action_export(self) -> None:
        def write(path: Path) -> None:
            assert self.lab is not None
            write_file(path, encoded(lab_csv(self.lab)))

        ask_where_to_write(self.app, "Export the curves", "angela-lab", ".csv", write)
