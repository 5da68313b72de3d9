"""The base of every board, which draws a position and turns keys and clicks into moves."""

from functools import partial
from typing import Any, ClassVar, Protocol

from textual import events
from textual.geometry import Region

from angela_tui.controllers.play.scene import HER, RIVAL, BoardScene, MadeMove, Triumph
from angela_tui.widgets.art.triumph import TRIUMPH_SECONDS, draw_triumph
from angela_tui.widgets.drawing.canvas import Canvas, Response, shorten
from angela_tui.widgets.drawing.widget import Drawing, Glide
from solvers.english import counted

_WIDE_ENOUGH_FOR_BOTH = 70
_TALL_ENOUGH_FOR_TWO_ROWS = 14
_BRIEFLY = "click, or arrows and Enter"
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Referee(Protocol):
    """The page that takes a board's moves: called directly, so each key sees the last's effect."""

    def wants_move(self, confirming: bool) -> bool:
        """Finish any animation, and say whether it is now a person's turn."""

    def play_move(self, move: Any) -> None: ...

    def refuse(self, reason: str) -> None: ...


class BoardWidget(Drawing, can_focus=True):
    FOCUS_ON_CLICK = False
    TITLE: ClassVar[str] = "Board"
    LEGEND: ClassVar[str] = "each box has a counter for each move"
    HOW: ClassVar[str] = "click, or use the arrows and Enter"
    """How to move, by pointer and by keys, where the board is wide enough to say it."""
    CONTROLS: ClassVar[list[tuple[str, str]]] = [("arrows, enter", "Choose a move, and make it")]

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(classes="pane board")
        self.scene = scene
        self.referee: Referee | None = None
        self.glide = Glide(self)
        self._click_has_moved = False

    def paint(self, canvas: Canvas, area: Region) -> None:
        """Draw the position in the area above the prompt."""
        raise NotImplementedError

    def steer(self, across: int, down: int) -> None:
        """Respond to an arrow key."""
        raise NotImplementedError

    def confirm(self) -> None:
        """Respond to Enter."""
        raise NotImplementedError

    def typing(self, character: str) -> Response | None:
        """Return the response to a typed character, or None if the board has no use for it."""
        return None

    @property
    def how(self) -> str:
        """How to move, as things stand. It is never longer than `HOW`."""
        return self.HOW

    @property
    def reminder(self) -> str:
        """What a move is, in one line. It is said on each turn, so that none need be refused."""
        return self.scene.graph.game.instructions

    @property
    def legend(self) -> str:
        """How to read her boxes."""
        return self.LEGEND

    def title(self, playing: bool) -> str:
        """Return the pane's title. `playing` is whether a person is at the board."""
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
            result = {1: "won", 0: "a tie", -1: "lost"}[int(graph.values.value[node])]
            return f"With best play this is {result} for {self.mover}."
        if (left := graph.routes.distance(node)) is None:
            return "There is no way to the goal from here."
        return (
            f"The goal is {counted(left, graph.game.step)} away." if left else "This is the goal."
        )

    @property
    def position(self) -> Any:
        """The position to draw: that of the box that the person has opened, or else the game's."""
        scene = self.scene
        if scene.looking.box is not None:
            return scene.as_on_board(scene.looking.box)
        return scene.recalled.before if scene.recalled else scene.position

    @property
    def choosing(self) -> bool:
        """Whether a person may now choose a move on this board."""
        return self.scene.your_turn and self.scene.looking.box is None

    @property
    def last_move(self) -> MadeMove | None:
        """The game's last move, or None while the board shows some other position."""
        is_elsewhere = self.scene.looking.box is not None or self.scene.recalled
        return None if is_elsewhere else self.scene.last_move

    @property
    def hinted(self) -> Any:
        """The move that the scene shows, such as a hint, unless the pointer is on another."""
        return None if self.scene.is_pointing_elsewhere else self.scene.shown_move

    @property
    def highlighted_move(self) -> tuple[Any, str]:
        """The move to highlight before it is made (or None), and the ink to draw it in."""
        scene = self.scene
        if scene.looking.box is None and scene.recalled:
            return scene.recalled.move, scene.recalled.ink
        if scene.looking.box is None:
            return self.hinted, scene.shown_ink or ("good" if scene.your_turn else HER)
        if scene.looking.counter is None:
            return None, RIVAL
        return scene.graph.move_of(self.position, scene.looking.counter), RIVAL

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        how, is_narrow = self.how, canvas.width < len(self.HOW) + len("Your move: ")
        has_two_rows = is_narrow and canvas.height >= _TALL_ENOUGH_FOR_TWO_ROWS
        area = Region(0, 0, canvas.width, canvas.height - 1 - has_two_rows)
        if (triumph := scene.triumph) and scene.looking.box is None and not scene.looking.xray:
            self.glide.follow(triumph, TRIUMPH_SECONDS)
            self._celebrate(canvas, area, triumph)
        else:
            move = scene.last_move
            self.glide.follow(move, 0.4 if move and move.glides else 0)
            self.paint(canvas, area)
        if scene.looking.box is not None:
            prompt, ink = "Esc goes back to the game", "muted"
        elif scene.key_prompt:
            prompt, ink = scene.key_prompt, "accent bold"
        elif scene.your_turn and has_two_rows:
            canvas.centre(area.bottom, scene.prompt, f"{RIVAL} bold")
            prompt, ink = _BRIEFLY, RIVAL
        elif scene.your_turn:
            prompt, ink = scene.prompt if is_narrow else f"{scene.prompt}: {how}", f"{RIVAL} bold"
        else:
            prompt, ink = scene.prompt, scene.shown_ink or "muted"
            ink = "accent bold" if prompt.startswith("Enter") else ink
        canvas.centre(canvas.height - 1, shorten(prompt, canvas.width), ink)

    def _celebrate(self, canvas: Canvas, area: Region, triumph: Triumph) -> None:
        """Draw the cup, and beside it the final position if there is room for both."""
        if area.width >= _WIDE_ENOUGH_FOR_BOTH:
            self.paint(canvas, Region(0, 0, area.width // 2, area.height))
            area = area.split_vertical(area.width // 2)[1]
        draw_triumph(canvas, area, triumph.title, triumph.lines, self.glide.progress)

    def offer(
        self, canvas: Canvas, area: Region, click: Response, hover: Response | None = None
    ) -> None:
        """Make part of the board clickable, if a person is choosing a move."""
        if self.choosing:
            canvas.target(area, click, hover and partial(self.obey, hover))

    def redraft(self, draft: Any, drop_hint: bool = False) -> None:
        """Put a half-made move in `scene.draft`, since a board keeps nothing of its own."""
        self.scene.redraft(draft, drop_hint)

    def point_elsewhere(self, draft: Any) -> None:
        """Light the move that is under the pointer, in place of any hint, while it is there."""
        self.scene.redraft(draft, drop_hint=False)
        self.scene.set_hint_aside(True)

    def play(self, move: Any) -> None:
        self._click_has_moved = True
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
            if self.referee.wants_move(confirming=event.key == "enter"):
                response()
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        """Finish her turn before the click is looked up, so that it lands after her move.

        The rest of a double click that made a move is dropped. Once a game is over, only a click
        on the prompt goes on, so that no stray one can skip the result.
        """
        if not (self.referee and self.screen.is_active):
            return
        self.focus()
        if event.chain > 1 and self._click_has_moved:
            event.prevent_default()
            return
        self._click_has_moved, where = False, event.get_content_offset(self)
        is_on_prompt = where is not None and where.y == self.size.height - 1
        if not self.referee.wants_move(confirming=is_on_prompt or bool(self.scene.key_prompt)):
            event.prevent_default()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Bring back the hint. If the pointer is on another move, that then sets it aside again."""
        self.on_leave()

    def on_leave(self) -> None:
        if self.scene.is_pointing_elsewhere:
            self.scene.set_hint_aside(False)
            self.call_later(self.redraw)

    def obey(self, action: Response) -> None:
        """Answer the pointer, and redraw only the board. Its referee shows any move."""
        action()
        self.redraw()
