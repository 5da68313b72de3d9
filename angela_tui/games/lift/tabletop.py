"""The building and people of Vampires and Maidens, for its printed kit."""

from collections.abc import Sequence

from angela_tui.kit.paper import BLACK, GREY, PALE, POINT, Area, Paper
from angela_tui.kit.tabletop import DISC, Piece, Tabletop
from solvers.games.lift import Building, Lift

_CLOAK = [
    (-1, -0.35),
    (-0.3, -0.1),
    (0.3, -0.1),
    (1, -0.35),
    (0.6, 0.4),
    (0.35, 1),
    (-0.35, 1),
    (-0.6, 0.4),
]
_DRESS = [(-0.25, -0.25), (0.25, -0.25), (0.85, 1), (-0.85, 1)]
_MOST_DRAWN = 6


class LiftTabletop(Tabletop):
    game: Lift

    def rules(self) -> str:
        return (
            f"Get everyone to the top floor. The lift holds {self.game.capacity} at most, and "
            "needs at least one rider. Vampires must never outnumber maidens, on either floor or "
            "in the lift, or they bite. Vampires with no maiden near do no harm. Riders count as "
            "being on the floor where the lift stops."
        )

    def set_up(self) -> str:
        return f"Put {self.game.everyone} on the ground floor, with the lift beside them."

    def reading(self) -> str:
        return (
            "A box is named by who is on the ground floor: vampires first, then maidens, then ↓ if "
            "the lift is down there or ↑ if it is at the top. V is a vampire and M a maiden, so "
            '"VM: 1V 1M down → 3 3 ↓" means send one of each down, and go to box 3 3 ↓. The goal '
            "is 0 0 ↑. If any other position has no box, someone has been bitten."
        )

    def board(self, paper: Paper, area: Area) -> None:
        floors, shaft = area.beside(0.7 * area.width, area.width / 60)
        paper.block(shaft, PALE)
        paper.centred(shaft, "Lift shaft", area.width / 14 + 3, shade=GREY)
        for row, name in ((0, "Top floor"), (1.1, "Ground floor")):
            paper.block(floor := floors.cell(0, row, 1, 2.1), 248)
            paper.centred(floor.above(9)[0], name, area.width / 14 + 3, shade=GREY)

    def pieces(self) -> Sequence[Piece]:
        def lift(paper: Paper, area: Area) -> None:
            paper.block(area, "accent", BLACK)
            paper.centred(area.above(8)[0], f"Lift for {self.game.capacity}", 12, bold=True)

        vampires, maidens = self.game.everyone
        return [
            Piece(_vampire, vampires, 20, 24),
            Piece(_maiden, maidens, 20, 24),
            Piece(lift, 1, 48, 38),
        ]

    def picture(self, paper: Paper, area: Area, position: Building) -> None:
        across = min(max(self.game.everyone), _MOST_DRAWN)
        area = area.holding(across + 1.2, 5.2, most=9)
        floors, shaft = area.beside(area.width * across / (across + 1.2), area.width / 30)
        paper.block(shaft, PALE, None)
        car = shaft.cell(0, 1.6 if position.lift_down else 0, 1, 2.6)
        paper.block(car, "accent", BLACK)
        paper.centred(car, "↓" if position.lift_down else "↑", 14)
        for row, party in ((0, self.game.top(position)), (1.15, position.ground)):
            floor = floors.cell(0, row, 1, 2.15)
            paper.pen(area.height / 70)
            paper.line(floor.x, floor.bottom, floor.x + floor.width, floor.bottom)
            for kind, (count, draw) in enumerate(zip(party, (_vampire, _maiden), strict=True)):
                for index in range(count if count <= across else 1):
                    draw(paper, floor.cell(index, kind, across, 2.05).inset(area.height / 90))
                if count > across:
                    paper.centred(floor.cell(0.5, kind, 2, 2), f"× {count}", 10, bold=True)


def _vampire(paper: Paper, area: Area) -> None:
    _person(paper, area, _CLOAK, "hue4", "V")


def _maiden(paper: Paper, area: Area) -> None:
    _person(paper, area, _DRESS, "hue1", "M")


def _person(
    paper: Paper, area: Area, body: Sequence[tuple[float, float]], fill: str, letter: str
) -> None:
    paper.shape(area, body, fill)
    paper.shape(area.above(0.44 * area.height)[0].holding(1, 1), DISC, fill)
    paper.centred(area.above(0.54 * area.height)[1], letter, 0.42 * area.height / POINT, bold=True)
