"""The Backwords screen, which draws a round and keeps its time."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from angela_tui.controllers.backwords.commentary import commentary
from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.hints import TIME_LIMIT, Hints
from angela_tui.controllers.backwords.round import Round
from angela_tui.controllers.backwords.tables import LENGTH
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.commands import WordCommands
from angela_tui.screens.backwords.word_panes import WordPanes
from angela_tui.screens.backwords.word_view import FLIP_CONTROLS
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from solvers.english import counted
from solvers.games.backwords import Backwords

RULES = (
    "A flip reverses the front of the word: flip 3 turns cbad into abcd. Put the word in order "
    "in as few flips as you can. Par is the fewest possible. Each bar is as tall as its letter is "
    "late in the alphabet.\n\nYou can step back through your flips to look at them. Trying another "
    "line from there counts as help, as does a hint, an undo, the x-ray or a look at a "
    f"solution.\n\nAnswers for up to {LENGTH} different letters come from a table of every word. "
    f"Other words are searched for up to {TIME_LIMIT:.0f} seconds. Whatever is not proved shows a "
    "?."
)


class BackwordsPage(Page):
    TICK_SECONDS = 0.05
    PLACE = "game"

    def __init__(
        self,
        game: Backwords | None = None,
        then: Callable[[BackwordsController], object] | None = None,
        is_dealt_blind: bool = False,
    ) -> None:
        """Open on the game's word, or the last one played, and `then` do something with it."""
        super().__init__()
        self._then = then
        hints = Hints(self.angela.tables, lambda job: self.jobs.watch(job, self._use_answers))
        self.controller = controller = BackwordsController(hints, self.angela, game, is_dealt_blind)
        self._panes = WordPanes(self, controller)

    @property
    def round(self) -> Round:
        return self.controller.round

    def heading(self) -> tuple[str, str]:
        goal = str(self.round.word.goal)
        until = (
            f"reads {goal}"
            if len(goal) <= (16 if self.has_class("-wide") else LENGTH)
            else "is in order"
        )
        return "Backwords", f"flip the front until it {until}"

    def rules(self) -> str:
        return RULES

    def controls(self) -> list[tuple[str, str]]:
        return FLIP_CONTROLS

    def status(self) -> Sequence[Span]:
        play, played = self.controller, self.round
        made = counted(played.made, "flip") + ("" if played.word.solved else " so far")
        if xray := play.xray:
            made = f"{xray.distance}{'' if xray.is_proved else '?'} to go"
        if not ((par := play.par) and play.shows_par):
            return [(made, "you bold")]
        return (made, "you bold"), (f" · par {len(par.flips)}{'' if par.optimal else '?'}", "text")

    def commands(self) -> list[Command]:
        return self._named_commands().listed()

    def footer(self) -> list[Command]:
        return self._named_commands().footer()

    def _named_commands(self) -> WordCommands:
        return WordCommands(self, self.controller)

    def body(self) -> ComposeResult:
        yield self._panes

    def narration(self) -> Span:
        return commentary(self.controller)

    def redraw(self) -> None:
        self._panes.follow_round()
        super().redraw()

    def on_mount(self) -> None:
        self.redraw()
        if self._then:
            self.call_after_refresh(self.obey, partial(self._then, self.controller))

    def tick(self) -> None:
        """Play the next flip that is due, or show the progress of a table that is being built."""
        if self.is_active and (self.controller.tick() or not self.controller.table):
            self.redraw()

    def release(self) -> None:
        self.controller.release()

    def stop(self) -> bool:
        return self.controller.stop()

    def _use_answers(self) -> None:
        self.controller.use_answers()
        if self.controller.wants_review and self.is_active and self.round.attempt.over:
            self._named_commands().review.run()
