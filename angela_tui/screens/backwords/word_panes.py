"""The panes of the Backwords screen. The word has all the room that nothing else needs now."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.screens.backwords.commands import WordCommands
from angela_tui.screens.backwords.panes import (
    draw_day_card,
    draw_gap_rules,
    draw_ladder,
    draw_table,
)
from angela_tui.screens.backwords.trail import draw_trail
from angela_tui.screens.backwords.word_view import WordView
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.triumph import TRIUMPH_SECONDS, draw_triumph
from angela_tui.widgets.art.word import CHANGE_MARKS, WordPicture
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing, Glide
from solvers.backwords.guide import CHANGES
from solvers.english import counted

_LONGEST_BESIDE_A_PANE = 16


class WordPanes(Vertical):
    DEFAULT_CSS = """
    WordPanes {
        Horizontal > * { height: 100%; }
        #word { width: 1fr; }
        #ladder { width: 16; }
        #side { width: 25%; min-width: 24; }
        #side.-card { width: 38%; }
        #trail { height: 3; }
    }
    """

    def __init__(self, page: Page, play: BackwordsController) -> None:
        super().__init__()
        self._page, self._play = page, play
        self._view = WordView(self._picture, play.cursor, play.flip, self._go_on)
        self._ladder = Drawing(self._draw_ladder, id="ladder", classes="pane")
        self._side = Drawing(self._draw_side, id="side", classes="pane")
        self._cheering = Glide(self._side)

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield from (self._ladder, self._view, self._side)
        yield Drawing(lambda canvas: draw_trail(canvas, self._play), id="trail")

    def follow_round(self) -> None:
        """Show and caption the panes that the round calls for."""
        play, attempt, side = self._play, self._play.round.attempt, self._side_painter()
        is_short = len(play.round.word) <= _LONGEST_BESIDE_A_PANE - (4 if side else 0)
        self._ladder.display = attempt.on_ladder and is_short and not play.shows_xray
        self._side.display = side is not None
        self._side.set_class(side == self._draw_day, "-card")
        notes = (
            attempt.origin,
            "late" if attempt.is_late else "",
            "with help" if attempt.aided else "",
        )
        is_judging = play.shows_xray and not play.round.word.solved
        caption = self._key() if is_judging else " · ".join(filter(None, notes))
        self._view.caption(str(play.round.word), caption)

    def _side_painter(self) -> Callable[[Canvas], None] | None:
        """Choose what goes beside the word, if anything."""
        play, played = self._play, self._play.round
        is_short = len(played.word) <= _LONGEST_BESIDE_A_PANE
        if play.demonstration and play.demonstration.steps and is_short:
            return self._draw_gap_rules
        if play.day_card and played.word.solved and not played.is_away:
            return self._draw_day
        if play.is_triumphant and is_short:
            return self._draw_cup
        is_in_table = play.hints.is_in_table(played.word.ranks)
        return self._draw_table if play.shows_xray and is_in_table else None

    def _picture(self) -> WordPicture:
        play, xray = self._play, self._play.xray
        is_ruled = bool(play.demonstration and play.demonstration.steps)
        return WordPicture(
            play.round.word,
            gaps=play.shows_xray or bool(play.hint_step) or is_ruled,
            verdicts=(xray.verdicts if xray else {}) if play.shows_xray else None,
        )

    def _key(self) -> list[Span]:
        """Explain the x-ray's marks."""
        xray, meanings = self._play.xray, dict[int | None, str](CHANGES.items())
        if xray is None:
            return [("working it out…", "muted")]
        if any(each.change is None for each in xray.verdicts.values()):
            meanings[None] = "not proved"
        return [
            (f"{CHANGE_MARKS[each][0]} {meanings[each]}", CHANGE_MARKS[each][1])
            for each in meanings
        ]

    def _go_on(self) -> None:
        commands = WordCommands(self._page, self._play)
        (commands.own_line if self._play.round.is_away else commands.new_word).run()

    def _draw_ladder(self, canvas: Canvas) -> None:
        self._ladder.caption("Ladder", "letters")
        draw_ladder(canvas, self._play.ladder_length)

    def _draw_side(self, canvas: Canvas) -> None:
        if paint := self._side_painter():
            paint(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        self._side.caption(*draw_table(canvas, self._play, self._page.angela.tables))

    def _draw_gap_rules(self, canvas: Canvas) -> None:
        assert self._play.demonstration is not None
        self._side.caption("The gap method", "Esc stops")
        draw_gap_rules(canvas, self._play.demonstration.steps[0])

    def _draw_day(self, canvas: Canvas) -> None:
        assert self._play.day_card is not None
        self._side.caption(f"The word of {self._play.day_card.result.title}")
        commands = WordCommands(self._page, self._play)
        buttons = commands.copy, commands.calendar
        draw_day_card(canvas, self._play.day_card, buttons, self._page.run_offer)

    def _draw_cup(self, canvas: Canvas) -> None:
        played = self._play.round
        self._cheering.follow(played, TRIUMPH_SECONDS)
        self._side.caption("")
        lines = [f"{counted(played.made, 'flip')}, the fewest"]
        draw_triumph(canvas, canvas.area, "par", lines, self._cheering.progress)
