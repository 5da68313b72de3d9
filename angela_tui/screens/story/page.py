"""The screen on which a chapter is told. It shows only the parts that the chapter has asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.chapters import CHAPTERS
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.controller import TICK
from angela_tui.controllers.story.asks import WAY_OUT, Flip, Move, Pick
from angela_tui.controllers.story.ending import CREDIT
from angela_tui.controllers.story.telling import Telling
from angela_tui.games import board_for, front_for
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS, WordView
from angela_tui.screens.common.page import Page
from angela_tui.screens.story.exhibit import ExhibitPane
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.word import WordPicture
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes

_Button = tuple[str, Callable[[], object]]


class StoryPage(Page):
    AUTO_FOCUS = ""
    TICK_SECONDS = TICK
    PLACE = "game"
    SCOPED_CSS = False
    DEFAULT_CSS = """
    StoryPage {
        #parts > * { width: 1fr; height: 100%; }
        &.-beside #parts > .board, &.-beside #parts > #word { width: 29; }
        &.-beside.-puzzle #parts > .board { width: 36; }
        &.-beside.-wide #parts > .board, &.-beside.-wide #parts > #word { width: 36%; }
        #buttons-row { height: 1; }
        &.-tall #buttons-row { height: 2; }
    }
    """

    def __init__(self, telling: Telling) -> None:
        super().__init__()
        self.telling, self._teller = telling, (teller := telling.teller)
        self.set_class(teller.life.graph.is_puzzle, "-puzzle")
        self.board = board_for(teller.scene.board)
        self.board.referee = self
        self._boxes = AllBoxes(front_for(teller.scene.boxes), lambda node: None)
        self._boxes.can_focus = False
        self._word = WordView(
            lambda: WordPicture(teller.word, gaps=teller.shows_gaps), teller.cursor, self._flip
        )
        self._exhibit = ExhibitPane(telling)

    def compose(self) -> ComposeResult:
        for widget in super().compose():
            yield widget
            if widget.id == "narration":
                yield Drawing(self._draw_buttons, id="buttons-row")

    def body(self) -> ComposeResult:
        yield Horizontal(self.board, self._word, self._boxes, self._exhibit, id="parts")

    def heading(self) -> tuple[str, str]:
        return self.telling.chapter.title, f"chapter {self.telling.number} of the story"

    def status(self) -> Sequence[Span]:
        here, finished = self.telling.number, self.telling.story.finished
        return [
            (" ✓", "good bold")
            if n in finished
            else (" ●", "you bold")
            if n == here
            else (" ·", "muted")
            for n in CHAPTERS
        ]

    def rules(self) -> str:
        return (
            "The story is played, a few minutes to a chapter. It keeps your place whenever you "
            f"leave, and nothing in it goes in your record.\n\n{CREDIT}"
        )

    def controls(self) -> list[tuple[str, str]]:
        match self.telling.ask:
            case Move():
                return self.board.CONTROLS
            case Flip():
                return FLIP_CONTROLS
        return [("arrows, enter", "Choose an answer, and give it; a click does the same")]

    def narration(self) -> Span:
        return self._teller.scene.narration

    # Commands.

    def commands(self) -> list[Command]:
        telling, is_last = self.telling, self.telling.number == len(CHAPTERS)
        return [
            *self._answering(),
            self._chapters(),
            Command(
                "]",
                self._next,
                "Skip chapter",
                "Go on to the next",
                not (telling.is_over or is_last),
            ),
            Command("[", self._start_again, "Start again", "Go back to the start of this chapter"),
            Command(
                "",
                self._set_aside,
                "Set it aside",
                "Leave the story, and have Home stop offering it",
            ),
        ]

    def footer(self) -> list[Command]:
        return [*(each for each in self._answering() if each.label), self._chapters()]

    def _chapters(self) -> Command:
        choose = self.angela.navigator.choose_chapter
        return Command("", choose, "Chapters", "Go to any chapter, or play one again")

    def _answering(self) -> list[Command]:
        telling, ask = self.telling, self.telling.ask
        if self._teller.is_training:
            faster, slower = (partial(self._change_speed, steps) for steps in (1, -1))
            return [
                Command("+ = enter", faster, "Faster", "Train three times as fast"),
                Command("-", slower, "Slower", "Train slower, to follow each game"),
            ]
        if isinstance(ask, Move | Flip):
            hint = [Command("h", ask.hint, "Hint", "Get help with this move")] if ask.hint else []
            return hint + [
                Command("tab", run, label, "Stop trying, and go on")
                for label, run in self._buttons()
            ]
        if not (answers := self._answers()):
            return [Command("enter space", telling.catch_up)]
        label, run = answers[telling.pointed]
        if len(answers) == 1:
            return [Command("enter space", run, label, "Go on with the story")]
        is_counter = isinstance(ask, Pick) and ask.counters
        return [
            Command("left up shift+tab", partial(self._point, -1)),
            Command(
                "right down tab",
                partial(self._point, 1),
                "Point at another",
                "Go round the answers",
            ),
            Command("enter space", run, label if is_counter else "Choose it", "Give this answer"),
        ]

    def _answers(self) -> list[_Button]:
        """List what the arrows choose among: the buttons, or some counters."""
        if isinstance(ask := self.telling.ask, Pick) and ask.counters:
            return [(ask.labels[0], partial(self.telling.answer, each)) for each in ask.answers]
        return self._buttons()

    def _buttons(self) -> list[_Button]:
        telling, go = self.telling, self.angela.navigator
        match telling.ask:
            case Pick(labels, counters) if not counters:
                return [(label, partial(telling.answer, at)) for at, label in enumerate(labels)]
            case Move(way_out=label) if label:
                return [(label, partial(telling.answer, WAY_OUT))]
            case None if telling.is_over and telling.number < len(CHAPTERS):
                return [(f"Next: {CHAPTERS[telling.number + 1].title}", self._next)]
            case None if telling.is_over:
                return [
                    ("Play the word of the day", partial(go.open_daily_word, instead=True)),
                    ("See the other games", go.go_home),
                ]
        return []

    def _point(self, step: int) -> None:
        self.telling.pointed = (self.telling.pointed + step) % len(self._answers())

    def _change_speed(self, steps: int) -> None:
        self.telling.playback.pace.change(steps)
        self.telling.playback.wake()

    def _next(self) -> None:
        self.angela.navigator.open_story(self.telling.move_on(), instead=True)

    def _start_again(self) -> None:
        self.telling.start_again()
        self.angela.navigator.open_story(self.telling.number, instead=True)

    def _set_aside(self) -> None:
        self.telling.set_aside()
        self.angela.leave(self)
        self.angela.notice("The story will wait for you. It is under More, on the first screen.", 6)

    def _flip(self, size: int) -> None:
        self.telling.catch_up()
        if isinstance(ask := self.telling.ask, Flip):
            if size not in ask.answers:
                self.angela.notice(f"This word has flips from 2 to {ask.length}.", 3)
            self.telling.answer(size)

    # What the board asks of its referee.

    def wants_move(self, confirming: bool) -> bool:
        was_asked = isinstance(self.telling.ask, Move)
        self.obey(self.telling.catch_up)
        # Enter makes the move that is lit, and during her turn none was.
        return isinstance(self.telling.ask, Move) and (was_asked or not confirming)

    def play_move(self, move: Any) -> None:
        if isinstance(ask := self.telling.ask, Move) and move in ask.moves:
            self.obey(partial(self.telling.answer, ask.moves.index(move)))

    def refuse(self, reason: str) -> None:
        self.angela.notice(reason, 3)

    # Time and drawing.

    def on_mount(self) -> None:
        self.redraw()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._give_focus()

    def tick(self) -> None:
        if self.is_active and not self.angela.input_pending and self.telling.tick():
            self.redraw()

    def redraw(self) -> None:
        parts, machine = self._teller.parts, self._teller.scene.boxes.machine
        named = {"board": self.board, "word": self._word, "boxes": self._boxes}
        for name, pane in named.items():
            pane.display = name in parts
        self._exhibit.display = not isinstance(parts[-1], str)
        self.set_class(len(parts) > 1, "-beside")
        self._boxes.set_class(
            len(parts) == 1 or self.has_class("-tall"), "pane"
        )  # Its frame takes room.
        game = machine.graph.game
        self.board.caption(self.board.title(playing=True), "" if len(parts) > 1 else game.aim)
        self._boxes.caption("Her boxes", self.board.legend if self._boxes.display else "")
        self._word.caption(str(self._teller.word))
        self._give_focus()
        super().redraw()

    def _give_focus(self) -> None:
        """Let the board or the word have the keys, unless something else is being asked."""
        ask, is_moving = (
            self.telling.ask,
            self.telling.playback.busy and not self._teller.is_training,
        )
        takes_keys = self.board if self.board.display else self._word
        wanted = (
            takes_keys
            if takes_keys.display and (isinstance(ask, Move | Flip) or is_moving)
            else None
        )
        if self.focused is not wanted:
            self.set_focus(wanted)

    def _draw_buttons(self, canvas: Canvas) -> None:
        x, is_asked_to_move = 1, isinstance(self.telling.ask, Move)
        for place, (label, run) in enumerate(self._buttons()):
            is_pointed = place == self.telling.pointed and not is_asked_to_move
            mark, ink = ("▸", "you bold reverse") if is_pointed else (" ", "you on panel")
            x = canvas.button(x, 0, run, (f"{mark} {label} ", ink)) + 1
