"""The pane that draws whichever exhibit the chapter has on show."""

from functools import partial

from textual.geometry import Region

from angela_tui.controllers.story.asks import Pick
from angela_tui.controllers.story.exhibits import (
    Bars,
    Cards,
    Counts,
    Levels,
    OpenBoxes,
    Splits,
    WhereCountersLead,
)
from angela_tui.controllers.story.telling import Telling
from angela_tui.widgets.art.flip_columns import draw_columns
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing, Glide
from angela_tui.widgets.story.figures import draw_card_rows, draw_comparison, draw_levels
from angela_tui.widgets.story.open_boxes import draw_open_boxes
from angela_tui.widgets.study.cards import draw_splits
from angela_tui.widgets.study.destinations import draw_destinations
from solvers.matchbox.education import counters_by_destination


class ExhibitPane(Drawing):
    def __init__(self, telling: Telling) -> None:
        super().__init__(id="exhibit")
        self._telling, self._glide = telling, Glide(self)

    def draw(self, canvas: Canvas) -> None:
        match self._telling.teller.parts[-1]:
            case OpenBoxes() as shown:
                self._draw_boxes(canvas, shown)
            case WhereCountersLead(machine):
                draw_destinations(canvas, machine.graph, counters_by_destination(machine))
            case Cards() as shown:
                draw_card_rows(canvas, shown)
            case Splits(splits):
                draw_splits(canvas, splits, len(splits))
            case Levels() as shown:
                draw_levels(canvas, shown)
            case Counts(columns) if columns:
                draw_columns(canvas, Region(2, 0, canvas.width - 4, canvas.height), columns)
            case Bars() as shown:
                draw_comparison(canvas, shown)

    def _draw_boxes(self, canvas: Canvas, shown: OpenBoxes) -> None:
        ask, scene = self._telling.ask, self._telling.teller.scene.boxes
        counters = list(ask.counters) if isinstance(ask, Pick) else []

        def pick(canvas: Canvas, area: Region, edge: int) -> None:
            if edge in counters:
                canvas.target(area, partial(self._telling.answer, counters.index(edge)))

        self._glide.follow(scene.cue, scene.cue.seconds if scene.cue else 0)
        pointed = counters[self._telling.pointed] if counters else None
        draw_open_boxes(canvas, shown, scene, pointed, pick, self._glide.progress)
