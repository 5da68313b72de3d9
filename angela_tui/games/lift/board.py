"""The board for Vampires and Maidens: the building, its people and the lift."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.games.lift.art import MAIDEN, VAMPIRE
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.sprites import draw_lettered
from solvers.games.lift import Building, Lift, Party

_KINDS = (("vampire", "V", "hue4", VAMPIRE), ("maiden", "M", "hue1", MAIDEN))
_NOBODY = Party(0, 0)
_FIGURE_WIDTHS = {1: 2, 2: 4, 3: 6, 5: 10, 6: 12, 7: 14, 8: 16}
"""By its height: a figure and the gap beside it."""
_SMALL = (("◣ö◢", "◥V◤"), (" ● ", "◢M◣"))
"""Two rows high, which is too few for pixels."""


class _Draft(NamedTuple):
    kind: int = 0
    loaded_at: Building | None = None
    load: Party = _NOBODY


class LiftBoard(BoardWidget):
    TITLE = "Building"
    HOW = "v and m load, Enter sends"
    LEGEND = "vampires, maidens below · lift is ↓ or ↑"
    BRIEFLY = "v, m, Enter"
    CONTROLS = [
        ("v, m", "Put a vampire or a maiden in the lift; V and M take one out"),
        ("arrows, enter", "Choose who, move them in or out, and send the lift"),
        ("click", "Move someone in or out, or press Go"),
    ]

    @property
    def _draft(self) -> _Draft:
        return self.scene.draft or _Draft()

    @property
    def lift(self) -> Lift:
        assert isinstance(self.scene.graph.game, Lift)
        return self.scene.graph.game

    @property
    def load(self) -> Party:
        """Who is in the lift: the riders of a highlighted move, or else those put in so far."""
        if (highlighted := self.highlighted_move[0]) is not None:
            return Party(*highlighted)
        _, loaded_at, load = self._draft
        return load if self.choosing and loaded_at == self.position else _NOBODY

    def paint(self, canvas: Canvas, area: Region) -> None:
        lift, position, riders, height = self.lift, self.position, self.load, 1.0
        last = self.last_move
        travelling = last is not None and self.glide.progress < 1 and not any(riders)
        if last and (travelling or last.move.fatal):
            riders, height = last.move, self.glide.progress
        seats, crowd = min(lift.capacity, 3), min(max(lift.everyone), 8)
        fitting = (
            rows
            for rows, wide in _FIGURE_WIDTHS.items()
            if 4 * rows + 2 <= area.height and (seats + crowd) * wide + 5 <= area.width
        )
        row = max(fitting, default=1)
        car_width = max(seats * _FIGURE_WIDTHS[row] + 2 + (row != 2), 8)
        shaft = Region(area.width - car_width - 1, 0, car_width, area.height)
        floors = {False: 2 * row + (area.height > 4 * row + 2), True: area.height - 1}
        for y in range(area.height):
            canvas.write(shaft.x + car_width // 2, y, "┊", "line")
        _paint_windows(canvas, Region(1, 2 * row + 2, shaft.x - 1, area.height - 4 * row - 3))
        for down, party in ((False, lift.top(position)), (True, position.ground)):
            here = down == position.lift_down
            waiting = Party(*map(int.__sub__, party, riders)) if here else party
            room = Region(1, floors[down] - 2 * row, shaft.x - 2, 2 * row)
            fatal = party.fatal and not travelling
            canvas.write(1, floors[down], "━" * (shaft.x - 1), "bad" if fatal else "line")
            name = "ground" if down else "top"
            sign = (f" {name}: bitten! ", "bad bold") if fatal else (f" {name} ", "muted")
            canvas.spans(2, floors[down], sign)
            self._paint_party(canvas, room, waiting, 1 if here else 0, fatal)
        start, end = floors[not position.lift_down], floors[position.lift_down]
        bottom = round(start + (end - start) * height)
        self._paint_car(
            canvas, Region(shaft.x, bottom - 2 * row - 1, car_width, 2 * row + 2), riders
        )

    def _paint_car(self, canvas: Canvas, car: Region, riders: Party) -> None:
        fatal = riders.fatal and not self.choosing and self.highlighted_move[0] is None
        canvas.fill(car, "text")
        canvas.frame(car, "bad" if fatal else RIVAL if self.choosing else "accent")
        self._paint_party(
            canvas, car.shrink((1, 1, 1, 1 + (car.width % 2 or car.height != 6))), riders, -1, fatal
        )
        if self.choosing:
            position: Building = self.position
            label = f" Go {'↑' if position.lift_down else '↓'} "
            x = car.x + (car.width - len(label)) // 2
            canvas.write(
                x, car.bottom - 1, label, f"{RIVAL} bold reverse" if any(riders) else RIVAL
            )
            self.offer(canvas, Region(car.x, car.bottom - 1, car.width, 1), self.confirm)

    def _paint_party(
        self, canvas: Canvas, room: Region, party: Party, step: int, fatal: bool
    ) -> None:
        """Draw a group of people. A click on one adds `step` of that kind to the lift's load."""
        tall = room.height // 2
        for kind, (count, (_, letter, ink, _)) in enumerate(zip(party, _KINDS, strict=True)):
            row = Region(room.x, room.y + kind * tall, room.width, tall)
            wide, middle = _FIGURE_WIDTHS[tall], row.y + tall // 2
            if count * wide <= row.width + 1:
                for index in range(count):
                    figure = Region(row.x + index * wide, row.y, wide - 1, tall)
                    _paint_person(canvas, figure, kind, "bad" if fatal and kind else ink)
                    if fatal and kind and tall > 1:
                        _paint_bite(canvas, figure)
            else:
                canvas.write(row.x, middle, f"{letter}×{count}", f"{ink} bold")
            if step:
                self.offer(canvas, row, partial(self._change_load, kind, step))
            if step > 0 and self.choosing and kind == self._draft.kind:
                canvas.write(row.right, middle, "›", f"{RIVAL} bold")

    def steer(self, across: int, down: int) -> None:
        self.redraft(self._draft._replace(kind=(self._draft.kind + down) % 2))
        if across:
            self._change_load(self._draft.kind, across)

    def typing(self, character: str) -> Response | None:
        if character.lower() not in ("v", "m"):
            return None
        return partial(
            self._change_load, "vm".index(character.lower()), 1 if character.islower() else -1
        )

    def confirm(self) -> None:
        if any(load := self.load):
            self.redraft(_Draft(self._draft.kind))
            self.play(load)
        else:
            self.refuse(
                "The lift will not move empty. Load it with v or m, or by clicking someone."
            )

    def _change_load(self, kind: int, step: int) -> None:
        """Put someone in the lift (`step` 1) or take them out (-1), or say why not."""
        counts, name = list(self.load), _KINDS[kind][0]
        counts[kind] += step
        self.redraft(self._draft._replace(kind=kind))
        if counts[kind] < 0:
            self.refuse(f"There is no {name} in the lift.")
        elif counts[kind] > self.lift.beside_lift(self.position)[kind]:
            self.refuse(f"No {name} is waiting on this floor.")
        elif sum(counts) > self.lift.capacity:
            self.refuse(f"The lift holds only {self.lift.capacity}. V or M takes someone out.")
        else:
            self.redraft(_Draft(kind, self.position, Party(*counts)), drop_hint=True)


def _paint_person(canvas: Canvas, area: Region, kind: int, ink: str) -> None:
    _, letter, _, sprite = _KINDS[kind]
    if area.height != 2:
        draw_lettered(canvas, area, sprite, ink, letter)
        return
    for y, line in enumerate(_SMALL[kind], area.y):
        canvas.write(area.x, y, line, f"{ink} bold")
    canvas.write(area.x + 1, area.y + 1, letter, f"{ink} bold reverse")


def _paint_bite(canvas: Canvas, maiden: Region) -> None:
    """Draw fangs on either side of a maiden's head, and a drop under each."""
    middle, apart = maiden.x + maiden.width // 2, 1 + maiden.height // 3
    for x in (middle - apart, middle + apart):
        canvas.write(x, maiden.y, "▼", "text bold")
        canvas.speck(x, maiden.y + 1, "•", "bad")


def _paint_windows(canvas: Canvas, wall: Region) -> None:
    """Draw the windows of the floors between, at which the lift never stops."""
    if wall.height < 2:
        return
    tall = 2 if wall.height >= 8 else 1
    across, down = wall.width // (4 * tall), (wall.height - 1) // (tall + 1)
    line = (" " * tall + "░░" * tall + " " * tall) * across
    top = wall.y + (wall.height - down * (tall + 1) + 1) // 2
    for floor in range(down):
        for y in range(tall):
            canvas.write(
                wall.x + wall.width % (4 * tall) // 2, top + floor * (tall + 1) + y, line, "line"
            )
