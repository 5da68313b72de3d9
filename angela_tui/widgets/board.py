"""What every board does: draw the scene's position, and turn keys and clicks into moves."""

from functools import partial
from typing import Any, ClassVar, Protocol

from textual import events
from textual.geometry import Region

from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene, MadeMove
from angela_tui.widgets.art.triumph import draw_triumph
from angela_tui.widgets.drawing.canvas import Canvas, Response, shorten
from angela_tui.widgets.drawing.widget import Drawing, Glide
from solvers.english import counted
from solvers.matchbox.machine import Machine

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Referee(Protocol):
    """Called directly, not by message, so that each key sees what the one before it did."""

    def wants_move(self, confirming: bool) -> bool:
        """Catch up with any animation, and say whether it is now a person's turn."""

    def redraft(self, draft: Any, drop_hint: bool) -> None: ...

    def play_move(self, move: Any) -> None: ...

    def refuse(self, reason: str) -> None: ...


class BoardWidget(Drawing, can_focus=True):
    FOCUS_ON_CLICK = False
    TITLE: ClassVar[str] = "Table"
    LEGEND: ClassVar[str] = "a counter for each move"
    """How to read the boxes."""
    HOW: ClassVar[str] = "arrows and Enter, or click"
    BRIEFLY: ClassVar[str] = "arrows, Enter"
    CONTROLS: ClassVar[list[tuple[str, str]]] = [("arrows, enter", "Choose a move, and make it")]

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(classes="pane board")
        self.scene = scene
        self.referee: Referee | None = None
        self.glide = Glide(self)

    def paint(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def steer(self, across: int, down: int) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        raise NotImplementedError

    def typing(self, character: str) -> Response | None:
        """What this character does on the board, if anything."""
        return None

    @property
    def how(self) -> str:
        """How to move, in a few words."""
        return self.HOW

    def title(self, playing: bool) -> str:
        """Name the pane. `playing` is whether a person is at the board."""
        return self.TITLE

    @property
    def mover(self) -> str:
        return "you" if self.choosing else "the next to move"

    def mathematics(self) -> str:
        """Say what is known about the position, for the x-ray."""
        graph = self.scene.graph
        node = graph.node_of(self.position)
        if not graph.is_puzzle:
            if not graph.edges(node):
                return "The game is over."
            result = ("a draw", "won", "lost")[graph.values.value[node]]
            return f"With best play this is {result} for {self.mover}."
        if (left := graph.routes.distance(node)) is None:
            return "There is no way to the goal from here."
        return (
            f"The goal is {counted(left, graph.game.step)} away." if left else "This is the goal."
        )

    def agreement(self, machine: Machine) -> str:
        """Say how far her counters agree with the game's mathematics, if it has any."""
        return ""

    @property
    def position(self) -> Any:
        scene = self.scene
        return scene.position if scene.looking.box is None else scene.as_on_board(scene.looking.box)

    @property
    def choosing(self) -> bool:
        return self.scene.your_turn and self.scene.looking.box is None

    @property
    def made(self) -> MadeMove | None:
        return self.scene.last_move if self.scene.looking.box is None else None

    @property
    def lit(self) -> tuple[Any, str]:
        """A move to show before it is made, and its ink."""
        scene = self.scene
        if scene.looking.box is None:
            return scene.shown_move, scene.shown_ink or ("good" if scene.your_turn else HER)
        if scene.looking.counter is None:
            return None, RIVAL
        return scene.graph.move_of(self.position, scene.looking.counter), RIVAL

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        area = Region(0, 0, canvas.width, canvas.height - 1)
        if (triumph := scene.triumph) and scene.looking.box is None and not scene.looking.xray:
            self.glide.follow(triumph, triumph.seconds)
            games = counted(triumph.games, scene.graph.game_noun)
            draw_triumph(canvas, area, triumph.what, f"after {games}", self.glide.progress)
        else:
            self.glide.follow(
                scene.last_move, 0.4 if scene.last_move and scene.last_move.glides else 0
            )
            self.paint(canvas, area)
        if scene.looking.box is not None:
            prompt, ink = "Esc goes back to the game", "muted"
        elif scene.key_prompt:
            prompt, ink = scene.key_prompt, "accent bold"
        else:
            prompt, ink = (
                scene.prompt,
                f"{RIVAL} bold" if scene.your_turn else scene.shown_ink or "muted",
            )
            if scene.your_turn:
                fits = canvas.width >= len(prompt) + len(self.how) + 4
                prompt += f": {self.how if fits else self.BRIEFLY}"
        canvas.centre(canvas.height - 1, shorten(prompt, canvas.width), ink)

    def offer(
        self, canvas: Canvas, area: Region, click: Response, hover: Response | None = None
    ) -> None:
        """Make part of the board clickable."""
        if self.choosing:
            canvas.target(
                area, partial(self._then_redraw, click), hover and partial(self._then_redraw, hover)
            )

    def redraft(self, draft: Any, drop_hint: bool = False) -> None:
        """Put a half-made move in `scene.draft`, since a board keeps nothing of its own."""
        if self.referee:
            self.referee.redraft(draft, drop_hint)

    def play(self, move: Any) -> None:
        if self.referee:
            self.referee.play_move(move)

    def refuse(self, reason: str) -> None:
        if self.referee:
            self.referee.refuse(reason)

    def on_key(self, event: events.Key) -> None:
        response: Response | None
        if event.key in _ARROWS:
            response = partial(self.steer, *_ARROWS[event.key])
        else:
            response = self.confirm if event.key == "enter" else self.typing(event.character or "")
        if response and self.referee and (event.key == "enter" or not self.scene.key_prompt):
            event.stop()
            self._respond(response, confirming=event.key == "enter")

    def on_click(self, event: events.Click) -> None:
        """Runs before the click is looked up, so one during her turn lands after her move."""
        if not (self.referee and self.screen.is_active):
            return
        self.focus()
        if not self.referee.wants_move(confirming=True):
            event.prevent_default()

    def _respond(self, response: Response, confirming: bool) -> None:
        if self.referee and self.referee.wants_move(confirming):
            response()
        self.redraw()

    def _then_redraw(self, response: Response) -> None:
        response()
        self.redraw()
