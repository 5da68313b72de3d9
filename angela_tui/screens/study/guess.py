"""The step at which you guess whether some positions are lost or won."""

from functools import partial

from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.scene import BoardScene
from angela_tui.controllers.study.quiz import Quiz
from angela_tui.controllers.study.wording import name_of
from angela_tui.games import board_for
from angela_tui.screens.study.evidence import FURTHER_LOST, Evidence
from angela_tui.screens.study.step import PicturePane, StudyStep
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import draw_large
from angela_tui.widgets.drawing.widget import Drawing
from solvers.games.grid import Board

_GUESS_FIRST = "First guess Lost or Won, by ← or →, or a click."


class GuessStep(StudyStep):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    GuessStep #answers { width: 22; }
    .-wide GuessStep #answers { width: 32; }
    """

    def __init__(self, quiz: Quiz, evidence: Evidence | None) -> None:
        """With no `evidence` to guess from, the position is shown on the game's board."""
        self._quiz, self._evidence = quiz, evidence
        self._scene = BoardScene(quiz.graph, quiz.graph.positions[quiz.node])
        self._shown: Drawing
        if evidence:
            key = (
                [*evidence.key[:2], FURTHER_LOST]
                if evidence.key and not quiz.hidden
                else evidence.key
            )
            self._shown = PicturePane(evidence.title, evidence.draw_with_guesses, key)
        else:
            self._shown = board_for(self._scene)
            self._shown.can_focus = False
        self._answers = Drawing(self._draw_answers, id="answers", classes="pane")
        super().__init__("", Horizontal(self._shown, self._answers))

    def words(self) -> Span:
        return self._quiz.words()

    def commands(self) -> list[Command]:
        quiz, rows = self._quiz, self._evidence.commands() if self._evidence else []
        if quiz.is_marked:
            onward = Command("enter space", quiz.go_on, "Next", "Guess the next position")
            return rows if quiz.is_over else [onward, *rows]
        return [
            Command("left", partial(quiz.guess, True), "Lost", "Guess that it is lost"),
            Command("right", partial(quiz.guess, False), "Won", "Guess that it is won"),
            Command("enter space", quiz.go_on, enabled=False, why_not=_GUESS_FIRST),
            *rows,
        ]

    def follow(self) -> None:
        quiz, graph = self._quiz, self._quiz.graph
        self._answers.caption(f"Guess {quiz.index + 1} of {len(quiz.nodes)}")
        if not self._evidence:
            self._scene.begin(position := graph.positions[quiz.node])
            puts_one_down = isinstance(position, Board) and graph.moves[0].source is None
            piece = f", with {position.mover.upper()}" if puts_one_down else ""
            self._scene.prompt = f"It is her turn{piece}"
            self._shown.caption("The position")

    def _draw_answers(self, canvas: Canvas) -> None:
        quiz, top = self._quiz, max((canvas.height - 15) // 2, 0)
        if self._evidence:
            name = name_of(quiz.graph, quiz.node)
            draw_large(canvas, Region(0, top + 1, canvas.width, 4), [name.replace(",", " ")], "you")
        width = (canvas.width - 1) // 2
        for x, word, lost in ((0, "Lost", True), (canvas.width - width, "Won", False)):
            ink, is_chosen, is_true = "you", False, lost == quiz.is_lost(quiz.node)
            if quiz.is_marked:
                is_chosen = is_true == quiz.marks[quiz.index]
                ink = "good" if is_true else "bad" if is_chosen else "muted"
            area = Region(x, top + 7, width, 3)
            canvas.frame(area, ink if is_chosen else "line", heavy=is_chosen)
            canvas.write(x + 1, area.y + 1, word.center(width - 2), f"{ink} bold")
            canvas.target(area, partial(quiz.guess, lost))
        marks = [("✓ ", "good bold") if right else ("✗ ", "bad bold") for right in quiz.marks]
        marks += [("· ", "muted")] * (len(quiz.nodes) - len(marks))
        canvas.spans(canvas.width // 2 - len(marks), top + 12, *marks)
