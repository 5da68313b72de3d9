"""An activity: a game, training or a rewind. The base class is the one that does nothing."""

from collections.abc import Sequence
from typing import Any, ClassVar

from angela_tui.controllers.in_hand import InHand
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.review import Review
from angela_tui.storage.attempt import BoardAttempt
from angela_tui.style.glyphs import Span
from solvers.matchbox.replay import Past


class Activity:
    BY_HAND: ClassVar[bool] = False
    """Whether a person is at the board."""
    TAKES_REAL_DRAWS: ClassVar[bool] = False
    """Whether, in class, her draw can be one that was made from a real matchbox."""
    CHANGES_FOR_CLASS: ClassVar[bool] = False
    """Whether entering or leaving class mode puts another activity in its place."""

    hand: InHand[BoardAttempt] | None = None
    """The attempt that is being played, if one is."""
    past: Past | None = None
    """Her boxes as they were, if those are on show."""

    def __init__(self, playback: Playback) -> None:
        self.playback, self.scene, self.life = playback, playback.scene, playback.life
        self.graph, self.game = playback.life.graph, playback.life.graph.game

    def script(self) -> Script:
        yield from ()

    @property
    def is_training(self) -> bool:
        return False

    @property
    def has_hint(self) -> bool:
        return False

    @property
    def is_under_way(self) -> bool:
        """Whether a person has made a move, in a game that is not over."""
        return False

    @property
    def is_stuck(self) -> bool:
        """Whether a person has made a fatal move, and can only take it back."""
        return False

    def caption(self) -> str:
        """Say what is going on, if it is not a person's game."""
        return ""

    def status(self) -> Sequence[Span]:
        return ()

    def catch_up(self) -> None:
        """Finish her turn at once."""

    def skip_ahead(self, is_impatient: bool) -> None:
        """Skip to the end of the lesson on show, past an unseen discard only if `is_impatient`."""

    def review(self) -> Review | None:
        """Return the review of the game on show, if it is over."""
        return None

    def after_change(self) -> None:
        """Keep the attempt up to date, with any help that the person is looking at."""

    def hint(self) -> None:
        """Give the next hint. Call it only if it `has_hint`."""

    def move(self, move: Any) -> Script:
        yield from ()

    def why_not_undo(self) -> str:
        """Return the reason why undo is refused, or an empty string if it is allowed."""
        return "Undo is for your own moves. To go back through her games, press [."

    def undo(self) -> Script:
        yield from ()
