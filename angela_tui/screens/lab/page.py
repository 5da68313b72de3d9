"""The lab's screen: ten thousand Angelas trained at once, and charts of how they did."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.commands import Command
from angela_tui.screens.common.chrome import tabs
from angela_tui.screens.common.dialogs import Choose
from angela_tui.screens.common.file_dialogs import ask_where_to_write
from angela_tui.screens.common.page import Page
from angela_tui.screens.lab.charts import (
    LETTERS,
    Curve,
    draw_curves,
    draw_histograms,
    draw_question,
)
from angela_tui.screens.lab.own import Own, own_result
from angela_tui.screens.lab.questions import Question, QuestionDialog, ready_questions
from angela_tui.storage.csv_exports import encoded, lab_csv
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from solvers.games import read_game
from solvers.limits import IS_VISITOR
from solvers.matchbox.lab.conclusion import conclusion, first_boxes
from solvers.matchbox.lab.experiment import Lab
from solvers.matchbox.lab.labels import labels
from solvers.matchbox.life import Life
from solvers.seeds import new_seed

_CAPTIONS: dict[Curve, str] = {
    "lost": "share that lost to their trainer",
    "won": "share that won each game",
    "drawn": "share that tied each game",
    "playing": "share still playing",
    "first box": "Michie's graph: the mean counters in the boxes of her first turn",
}


class LabPage(Page):
    PLACE = "lab"
    DEFAULT_CSS = """
    LabPage {
        #questions { height: 1; }
        #answer { height: 2; }
        &.-asking #answer { display: none; }
        #curves { width: 1fr; height: 100%; }
        #histograms { width: 42%; height: 100%; }
        &.-one-pane #histograms { display: none; }
    }
    """
    TICK_SECONDS = 0.1

    def __init__(self, own: Life | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.lab: Lab | None = None
        self._life, self._seed, self._ready = own, seed, ready_questions(own)
        self._question, self._curve = self._ready[0], self._ready[0].curve
        self._guess: int | None = None
        """The guess that is pointed at, or that was made for the experiment on show."""
        self._own: list[Own | None] = []
        self._was_running = False
        self._curves = Drawing(self._draw_curves, id="curves", classes="pane")
        self._histograms = Drawing(self._draw_histograms, id="histograms", classes="pane")
        self.add_class("-one-pane", "-asking")

    def heading(self) -> tuple[str, str]:
        return "The lab", read_game(self._question.game_ids[0]).title

    def rules(self) -> str:
        repeat = ""
        if self.lab and not IS_VISITOR:
            repeat = f"\n\nTo repeat this run, give angela lab --seed {self.lab.seed}."
        return (
            "One run is an anecdote, so the lab trains thousands of separate machines in each "
            "set-up. On the left is the share of them that lost, won or drew each game, or "
            "Michie's graph: the counters in the boxes of her first turn. On the right is how "
            "many games they took to become unbeatable. ▲ marks the Angela that you came from, "
            "beside the trainer who played most of her games.\n\n"
            "A weak trainer is easy to beat, so the finding does not go by the chart. It goes by "
            "who is unbeatable, or by one test for all: each machine's exact chance of losing to a "
            "perfect player, and to a random one. The ± is a 95% confidence interval.\n\n"
            "A machine that gives up stops, and the chart counts her as losing her remaining "
            "games, unless she is refilled."
        ) + repeat

    def controls(self) -> list[tuple[str, str]]:
        return [
            (f"1-{len(self._ready)}", "Choose a question; a click does the same"),
            ("a-d, click", "Make a guess, and run the experiment"),
        ]

    def status(self) -> Sequence[Span]:
        if not (self.lab and self.lab.progress):
            return []
        done = min(part.machines for part in self.lab.results)
        return [(f"{done:,} machines each", "text bold")]

    def narration(self) -> Span:
        if not self.lab:
            return "Guess first: click an answer, or type its letter. Or just press Enter.", "muted"
        if self.lab.running:
            if not self.lab.progress:
                return "Getting ready. Only the very first run needs a few seconds for it.", "muted"
            return f"Training: {self.lab.progress:.0%} done. Esc stops it.", "muted"
        stopped = "Stopped early. " if self.lab.progress < 1 else ""
        setups, results, cure = self.lab.setups, self.lab.results, "Refill, below, restocks them."
        if self._curve == "first box":
            finding = first_boxes(setups, results, cure)
        else:
            finding = conclusion(setups, results, self._question.asked, cure)
        return stopped + finding, "muted" if self._question.guesses else "text"

    def commands(self) -> list[Command]:
        lab, run = self.lab, partial(self._run, self._question)
        has_run = lab is not None
        results = lab.results if lab else []
        some_gave_up = any(part.stopped and not part.is_puzzle for part in results)
        refill = partial(self._run, replace(self._question, refill=True))
        return [
            Command(
                "enter space", run, "Run", "Train the machines, once you have guessed", not has_run
            ),
            Command(
                "v",
                self._next_curve,
                "View next chart",
                "Losses, wins, ties, or Michie's graph",
                has_run,
            ),
            Command("s", self._set_up, "Set-up", "Choose the game and the set-ups to compare"),
            Command(
                "", refill, "Refill", "Again, restocking the machines that give up", some_gave_up
            ),
            Command("n", run, "New run", "The same question, with fresh machines", has_run),
            Command(
                "",
                self._export,
                "Export",
                "Write the curves or each machine's result",
                bool(lab and lab.progress),
            ),
            *(
                Command(
                    LETTERS[index].lower(), partial(self._make_guess, index), enabled=not has_run
                )
                for index in range(len(self._choices))
            ),
            Command("up", partial(self._move_guess, -1), enabled=not has_run),
            Command("down", partial(self._move_guess, 1), enabled=not has_run),
            *(
                Command(str(key), partial(self._show, question, None))
                for key, question in enumerate(self._ready, 1)
            ),
        ]

    def body(self) -> ComposeResult:
        yield Drawing(self._draw_questions, id="questions")
        with Horizontal():
            yield from (self._curves, self._histograms)
        yield Drawing(self._draw_answer, id="answer")

    def release(self) -> None:
        self.stop()

    def stop(self) -> bool:
        running = bool(self.lab and self.lab.running)
        if self.lab:
            self.lab.cancel()
        return running

    def redraw(self) -> None:
        self.set_class(not self.lab or self._curve == "first box", "-one-pane")
        self.set_class(not (self.lab and self._question.guesses), "-asking")
        super().redraw()

    def tick(self) -> None:
        if self._was_running:
            self._was_running = bool(self.lab and self.lab.running)
            self.redraw()

    def _draw_questions(self, canvas: Canvas) -> None:
        x, gap = 0, " " if canvas.width > 90 else ""
        for index, question in enumerate(self._ready):
            chosen = question.text == self._question.text
            words = f" {question.text}{gap}"
            key = f"{gap}{index + 1}", "accent bold reverse" if chosen else "accent bold"
            show = partial(self._show, question, None)
            x = canvas.button(x, 0, show, key, (words, key[1] if chosen else "text")) + 1

    def _draw_curves(self, canvas: Canvas) -> None:
        if not (lab := self.lab):
            self._curves.caption("Guess first")
            words = self._question.text, self._question.detail
            draw_question(canvas, words, self._choices, self._guess, self._point, self._make_guess)
            return
        names = tuple(each.replace("drawn", "tied") for each in self._curves_offered)
        title = tabs(names, self._curves_offered.index(self._curve))[:-1]
        self._curves.caption(title, _CAPTIONS[self._curve])
        draw_curves(canvas, labels(lab.setups), list(lab.results), self._curve)

    @property
    def _curves_offered(self) -> list[Curve]:
        results = self.lab.results if self.lab else []
        is_puzzle = any(part.is_puzzle for part in results)
        needless = {
            "lost": is_puzzle,
            "won": is_puzzle,
            "drawn": not any(part.draw_rate.any() for part in results),
            "playing": not (is_puzzle or any(part.stopped for part in results)),
        }
        return [each for each in _CAPTIONS if each == self._curve or not needless.get(each)]

    def _draw_histograms(self, canvas: Canvas) -> None:
        if lab := self.lab:
            title = "Attempts that it took" if lab.results[0].is_puzzle else "Games to unbeatable"
            self._histograms.caption(title)
            draw_histograms(canvas, labels(lab.setups), list(lab.results), self._own)

    @property
    def _choices(self) -> Sequence[str]:
        return self._question.guesses.choices if self._question.guesses else ()

    def _point(self, guess: int) -> None:
        self._guess = guess
        self.redraw()

    def _move_guess(self, step: int) -> None:
        if self._choices:
            self._guess = 0 if self._guess is None else (self._guess + step) % len(self._choices)

    def _make_guess(self, guess: int) -> None:
        self._guess = guess
        self._run(self._question)

    def _draw_answer(self, canvas: Canvas) -> None:
        """Give the answer in plain words, and mark the guess, once the experiment is complete."""
        lab, guesses, guess = self.lab, self._question.guesses, self._guess
        if not (lab and guesses) or self._was_running or lab.progress < 1:
            return
        right, words = guesses.judge(lab)
        if guess is None:
            draw_prose(canvas, words, "text bold")
        elif guess in right:
            draw_prose(canvas, f"You guessed right! {words}", "good bold")
        else:
            draw_prose(canvas, f"You guessed “{guesses.choices[guess]}”. {words}", "accent bold")

    def _show(self, question: Question, lab: Lab | None) -> None:
        self.stop()
        if question.text != self._question.text or question.curve != self._question.curve:
            self._curve = question.curve
        if lab is None or question.guesses is None:
            self._guess = None
        self.lab, self._question, self._was_running = lab, question, bool(lab)
        if lab:
            self._own = [
                own_result(self._life, each) if self._life else None for each in lab.setups
            ]
            lab.start()

    def _run(self, question: Question) -> None:
        seed, show = new_seed() if self._seed is None else self._seed, partial(self._show, question)
        self.wait_for("Making the matchboxes", lambda _: question.lab(seed), show)

    def action_tab(self, index: int) -> None:
        self._curve = self._curves_offered[min(index, len(self._curves_offered) - 1)]
        self.redraw()

    def _next_curve(self) -> None:
        offered = self._curves_offered
        self._curve = offered[(offered.index(self._curve) + 1) % len(offered)]

    def _set_up(self) -> None:
        self.ask(QuestionDialog(self._question), self._run)

    def _export(self) -> None:
        def make(each_machine: bool) -> bytes:
            lab = self.lab
            assert lab is not None
            if each_machine:  # The same seed gives the same machines.
                lab = Lab(lab.setups, lab.machines, lab.games, lab.seed, lab.refill, each_machine)
                lab.finish()
            return encoded(lab_csv(lab))

        def ask_where(each_machine: bool) -> None:
            ask_where_to_write(
                self.app, "Export", "angela-lab", ".csv", partial(make, each_machine)
            )

        choices = (
            ("The curves", "CSV, a row for each game", False),
            ("Each machine", "CSV, her own score and result", True),
        )
        self.ask(Choose("Export", "", choices), ask_where)
