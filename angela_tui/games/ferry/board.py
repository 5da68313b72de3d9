"""The board for the wolf, the goat and the cabbage: two banks, and a boat on the river between."""

from functools import partial

from textual.geometry import Region, Size

from angela_tui.games.ferry.art import FARMER, PASSENGERS
from angela_tui.games.pictured.board import PicturedBoard
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.more_games.ferry import EVERYONE

_PASSENGER, _FARMER = Size(9, 3), Size(5, 3)


class FerryBoard(PicturedBoard):
    TITLE = "River"
    HOW = "click a passenger or the boat, or type a move's number"
    LEGEND = "a box has initials, and ~ the river"

    @property
    def reminder(self) -> str:
        return "Never leave the wolf with the goat, or the goat with the cabbage."

    def paint_position(self, canvas: Canvas, area: Region, pointed: int | None, ink: str) -> None:
        across = 3 * _PASSENGER.width + _FARMER.width  # Two banks, and the boat.
        scale = min((area.width - 2) // across, (area.height - 3) // (3 * _PASSENGER.height))
        wide, tall = scale * _PASSENGER.width, scale * _PASSENGER.height + 1  # With its name.
        if scale < 1:
            super().paint_position(canvas, area, pointed, ink)
            return
        bank = max(wide, area.width // 5)
        river = Region(bank, 0, area.width - 2 * bank, area.height)
        canvas.fill(area, "text on grass")
        canvas.fill(river, "text on water")
        for y in range(river.height):
            for x in range(river.x + 1 + y * 5 % 9, river.right - 1, 11):
                canvas.write(x, y, "~", "line on water")
        moves, is_near = self.moves, "F" in self.position
        rider = moves[pointed][1:] if pointed is not None else ""
        last = self.last_move
        peril = self.scene.graph.game.peril(last.before, last.move) if last else ""
        for row, who in enumerate(PASSENGERS):
            x = (bank - wide) // 2 + (0 if who in self.position else river.right)
            place = Region(x, (area.height - 3 * tall) // 2 + row * tall, wide, tall)
            is_eaten = peril.endswith(EVERYONE[who])
            if who != rider and not is_eaten:
                PASSENGERS[who].draw(canvas, place.shrink((0, 0, 1, 0)), "grass")
            look = f"{ink} bold reverse" if who == rider else "text on grass"
            label, look = ("eaten!", "bad bold reverse") if is_eaten else (EVERYONE[who], look)
            canvas.write(x, place.bottom - 1, label.center(wide), look)
            self._offer_crossing(canvas, place, f"F{who}")
        share = self.glide.progress if not is_near else 1 - self.glide.progress
        length = wide + scale * _FARMER.width
        x = river.x + 1 + round((river.width - length - 2) * share)
        self._paint_boat(canvas, Region(x, (area.height - tall) // 2, length, tall + 1), rider)

    def _paint_boat(self, canvas: Canvas, boat: Region, rider: str) -> None:
        canvas.fill(boat, "text on water")
        deck = boat.shrink((0, 0, 2, 0))
        bow, stern = deck.split_vertical(deck.height // _FARMER.height * _FARMER.width)
        FARMER.draw(canvas, bow if rider else deck, "water")
        if rider:
            PASSENGERS[rider].draw(canvas, stern, "water")
        canvas.write(boat.x, deck.bottom, "farmer".center(boat.width), "wood bold reverse")
        canvas.write(boat.x + 1, deck.bottom + 1, "▀" * (boat.width - 2), "wood on water")
        self._offer_crossing(canvas, boat, "F")

    def _offer_crossing(self, canvas: Canvas, area: Region, move: str) -> None:
        if move in self.moves:
            self.offer_move(canvas, area, self.moves.index(move))
        elif self.choosing:
            reason = f"The {EVERYONE[move[1]]} is on the other bank from the boat."
            self.offer(canvas, area, partial(self.refuse, reason))
