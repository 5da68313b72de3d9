"""The board for Vampires and Maidens: the building, its people and the lift."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.games.lift.art import MAIDEN, VAMPIRE
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from solvers.games.lift import Building, Lift, Party

_KINDS = (("vampire", VAMPIRE), ("maiden", MAIDEN))
_NOBODY = Party(0, 0)
_FIGURES = Size(16, 12), Size(8, 6), Size(6, 3), Size(4, 2), Size(2, 1)
"""The room that a figure takes, with the gap beside it, from the largest down."""
_MOST_SEATS_DRAWN = 4


class _Layout(NamedTuple):
    figure: Size
    is_stacked: bool
    """Whether the vampires on a floor stand above the maidens, and not beside them."""
    car_width: int
    crowd: int
    """The most figures in a row on a floor."""

    @property
    def width(self) -> int:
        return self.crowd * self.figure.width + self.car_width + 2

    @property
    def floor_height(self) -> int:
        return self.figure.height * (2 if self.is_stacked else 1)


class _Draft(NamedTuple):
    kind: int = 0
    loaded_at: Building | None = None
    load: Party = _NOBODY
    by_arrows: bool = False


class LiftBoard(BoardWidget):
    TITLE = "Building"
    HOW = "click people in, then Go. Or type 1 (vampire), 2 (maiden), Enter"
    CONTROLS = [
        ("click", "Move someone in or out of the lift, or press Go"),
        ("1, 2, 0", "Put a vampire in, put a maiden in, or let everyone out"),
        ("arrows, enter", "Choose who, move them in or out, and send the lift"),
    ]

    @property
    def reminder(self) -> str:
        return "Vampires must never outnumber maidens, on a floor or in the lift."

    @property
    def legend(self) -> str:
        """Explain a box's name by the first."""
        vampires, maidens = self.lift.everyone
        return f"{self.scene.graph.box_name(0)} means {vampires} V, {maidens} M, lift below"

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
        _, loaded_at, load, _ = self._draft
        return load if self.choosing and loaded_at == self.position else _NOBODY

    def _layout(self, room: Size) -> _Layout:
        """Choose the largest figures that fit, side by side if they can be."""
        everyone, seats = self.lift.everyone, min(self.lift.capacity, _MOST_SEATS_DRAWN)
        layouts = [
            _Layout(figure, is_stacked, max(seats * figure.width + 1, 9), crowd)
            for figure in _FIGURES
            for is_stacked, crowd in ((False, sum(everyone)), (True, max(everyone)))
        ]

        def fits(layout: _Layout) -> bool:
            return layout.width <= room.width and 2 * layout.floor_height + 3 <= room.height

        return next(filter(fits, layouts), layouts[-1])

    def paint(self, canvas: Canvas, area: Region) -> None:
        position, riders, last, height = self.position, self.load, self.last_move, 1.0
        travelling = last is not None and self.glide.progress < 1 and not any(riders)
        if last and (travelling or last.move.fatal):
            riders, height = last.move, self.glide.progress
        layout = self._layout(area.size)
        spare = area.size - (layout.width + 2 * layout.figure.width, 3 * layout.floor_height + 3)
        area = area.shrink(
            (spare.height // 2, spare.width // 2, spare.height // 2, spare.width // 2)
        )
        left, shaft = area.x + 1, area.right - layout.car_width - 1
        floors = {False: area.y + layout.floor_height + 1, True: area.bottom - 1}
        for y in range(area.y, area.bottom):
            canvas.write(shaft + layout.car_width // 2, y, "┊", "line")
        for down, party in ((False, self.lift.top(position)), (True, position.ground)):
            here, fatal = down == position.lift_down, party.fatal and not travelling
            name = f" {'ground' if down else 'top'}{': bitten!' if fatal else ' floor'} "
            name = name if len(name) < shaft - left else name.replace(" floor", "")
            canvas.write(left, floors[down], "━" * (shaft - left), "bad" if fatal else "line")
            canvas.write(left + 1, floors[down], name, "bad bold" if fatal else "muted")
            room = Region(
                left, floors[down] - layout.floor_height, shaft - left, layout.floor_height
            )
            waiting = Party(*map(int.__sub__, party, riders)) if here else party
            self._paint_floor(canvas, room, layout, waiting, here, fatal)
        start, end = floors[not position.lift_down], floors[position.lift_down]
        top = round(start + (end - start) * height) - layout.figure.height - 1
        car = Region(shaft, top, layout.car_width, layout.figure.height + 2)
        self._paint_car(canvas, car, layout.figure, riders)

    def _paint_floor(
        self, canvas: Canvas, room: Region, layout: _Layout, party: Party, here: bool, fatal: bool
    ) -> None:
        """Draw those who wait on a floor. Where the lift is `here`, a click puts one in it."""
        wide, tall = layout.figure
        if layout.is_stacked:
            places = room.split_horizontal(tall)
        else:
            places = room.split_vertical(self.lift.everyone.vampires * wide)
        for kind, (count, place) in enumerate(zip(party, places, strict=True)):
            people = _paint_people(canvas, place, layout.figure, kind, count, fatal)
            if here:
                self.offer(canvas, people, partial(self._change_load, kind, 1))
            if here and self.choosing and self._draft.by_arrows and kind == self._draft.kind:
                canvas.write(place.x - 1, place.y + tall // 2, "›", f"{RIVAL} bold")

    def _paint_car(self, canvas: Canvas, car: Region, figure: Size, riders: Party) -> None:
        fatal = riders.fatal and not self.choosing and self.highlighted_move[0] is None
        canvas.fill(car, "text")
        canvas.frame(car, "bad" if fatal else RIVAL if self.choosing else "accent")
        x, is_crowded = car.x + 1, sum(riders) * figure.width > car.width - 1
        for kind, count in enumerate(riders):
            wide = (car.width - 1) // 2 if is_crowded else count * figure.width
            place = Region(x, car.y + 1, wide, figure.height)
            _paint_people(canvas, place, figure, kind, count, fatal)
            self.offer(canvas, place, partial(self._change_load, kind, -1))
            x += wide
        if self.choosing:
            label = f" Go {'↑' if self.position.lift_down else '↓'} "
            ink = f"{RIVAL} bold reverse" if any(riders) else RIVAL
            canvas.write(car.x + (car.width - len(label)) // 2, car.bottom - 1, label, ink)
            self.offer(canvas, Region(car.x, car.bottom - 1, car.width, 1), self.confirm)

    def steer(self, across: int, down: int) -> None:
        self.redraft(self._draft._replace(kind=(self._draft.kind + down) % 2, by_arrows=True))
        if across:
            self._change_load(self._draft.kind, across)

    def typing(self, character: str) -> Response | None:
        if character == "0":
            return partial(self.redraft, None, drop_hint=True)
        return (
            partial(self._change_load, int(character) - 1, 1) if character in ("1", "2") else None
        )

    def confirm(self) -> None:
        if any(load := self.load):
            self.redraft(self._draft._replace(load=_NOBODY))
            self.play(load)
        else:
            self.refuse("The lift will not move empty. Click someone, or type 1 or 2, to load it.")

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
            self.refuse(
                f"The lift holds only {self.lift.capacity}. Click a rider, or type 0, to make room."
            )
        else:
            loaded = self._draft._replace(loaded_at=self.position, load=Party(*counts))
            self.redraft(loaded, drop_hint=True)


def _paint_people(
    canvas: Canvas, room: Region, figure: Size, kind: int, count: int, fatal: bool
) -> Region:
    """Draw people of one kind in a row, or else their number. Return the area that they take."""
    person = _KINDS[kind][1]
    if count * figure.width > room.width:
        end = canvas.write(room.x, room.bottom - 1, f"{person.letter}×{count}", "text bold")
        return Region(room.x, room.y, end - room.x, room.height)
    for index in range(count):
        place = Region(room.x + index * figure.width, room.y, figure.width - 1, figure.height)
        person.draw(canvas, place)
        if fatal and person is MAIDEN and figure.height > 2:
            neck = place.x + place.width // 2 - 1, place.y + (place.height - 1) // 2
            canvas.write(*neck, "▼ ▼", "bad bold on skin")
    return Region(room.x, room.y, count * figure.width, room.height)
