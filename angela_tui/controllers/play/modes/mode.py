"""A mode is a way of playing. It lists its commands and panes, and supplies its activity."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.commands.group import PlayCommand
from angela_tui.controllers.play.controller import Controller
from angela_tui.controllers.play.sparring import CLEAN
from angela_tui.controllers.play.stage import Stage
from angela_tui.style.glyphs import Span
from solvers.matchbox.life import Life

Pane = Literal["boxes", "briefing", "streak"]
"""A pane that goes with the board: "boxes" alone, or "briefing", perhaps with "streak"."""
Listed = Sequence[PlayCommand | Command]
"""Commands on the controller, and any of the mode's own."""


class Mode:
    PANES: ClassVar[Sequence[Pane]]

    def __init__(self, stage: Stage, life: Life) -> None:
        self.play = Controller(stage, life, self.new_game, self.game_in_hand)

    def new_game(self) -> Activity:
        raise NotImplementedError

    def game_in_hand(self, even_if_over: bool) -> Activity:
        """Make the activity that goes on with the stored attempt, or else a new game."""
        raise NotImplementedError

    def commands(self) -> Listed:
        """List every command, in the order of the help."""
        raise NotImplementedError

    def footer(self) -> Listed:
        """Choose the commands that matter now, the most needed first."""
        return self.commands()

    def heading(self) -> tuple[str, str]:
        """Return the screen's name, and its rule in a few words."""
        game = self.play.life.graph.game
        return game.title, game.aim

    def rules(self) -> str:
        """Return paragraphs for the help."""
        raise NotImplementedError

    def status(self) -> Sequence[Span]:
        """Return the right-hand end of the title."""
        return ()

    def briefing(self) -> tuple[str, str]:
        """Return a title, and what to do, if it has that pane."""
        return "", ""

    def standing(self) -> str:
        """Say in a few words how far she has got, for the row under her boxes."""
        return ""

    def board_caption(self) -> str:
        """Return a word or two for under the board."""
        return ""

    def under_the_board(self) -> str:
        """Return the board's caption, which always says so once a game has had help."""
        play, hand = self.play, self.play.activity.hand
        has_worse_news = play.is_unsaved or play.life.is_changed_by_hand
        return (
            "with help" if hand and hand.is_helped and not has_worse_news else self.board_caption()
        )

    def start(self) -> None:
        """Begin, now that the screen is ready."""
        self.play.come_back()

    def play_again(self) -> None:
        """Answer Enter, or a click on the board's prompt, once a game is over."""
        self.play.restart()

    def after_change(self) -> bool:
        """Follow up any command or tick. Return True if that gave something new to see."""
        return False

    def bind(self, listed: Listed) -> list[Command]:
        """Give the commands their controller, so that a page can show and run them."""
        return [each if isinstance(each, Command) else each.on(self.play) for each in listed]


class SparringMode(Mode):
    """A mode that sets a task in its briefing, against an Angela who makes no mistakes."""

    TITLE: ClassVar[str]

    def heading(self) -> tuple[str, str]:
        game = self.play.life.graph.game
        return self.TITLE, f"{game.label} · {game.aim}"

    def rules(self) -> str:
        graph, (_, task) = self.play.life.graph, self.briefing()
        return f"{graph.game.instructions}\n\n{task}\n\n{'' if graph.is_puzzle else CLEAN}".rstrip()
