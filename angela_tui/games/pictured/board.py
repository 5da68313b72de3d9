"""A board for any game at all: its own picture, or else its position in words, and its moves."""

from functools import cached_property, lru_cache, partial
from math import ceil
from typing import Any

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.widgets.art.picture import Picture
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response, shorten
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.english import squeezed

_MOST_POINTABLE = 100


class PicturedBoard(BoardWidget):
    """A picture above a list of moves. Its draft is a position and the index of a move there."""

    HOW = "click a move or type its number, or use the arrows and Enter"
    CONTROLS = [
        ("click", "Make a move, in the list or on the picture"),
        ("0-9", "Make the move that has that number"),
        ("arrows, enter", "Choose a move, see what it would change, and make it"),
    ]
    _rows = 1

    @property
    def moves(self) -> list[Any]:
        graph, position = self.scene.graph, self.position
        return list(graph.game.moves(position)) if graph.edges(graph.node_of(position)) else []

    @property
    def _cursor(self) -> int | None:
        """The move that is lit. None is, until a hint, an arrow or the pointer chooses one."""
        moves, (highlighted, _) = self.moves, self.highlighted_move
        if highlighted is not None and highlighted in moves:
            return moves.index(highlighted)
        position, index = self.scene.draft or (None, 0)
        return int(index) if self.choosing and position == self.position else None

    @property
    def how(self) -> str:
        if self._cursor is None:
            return self.HOW
        return "this shows what would change. Enter or a click does it"

    @property
    def legend(self) -> str:
        graph = self.scene.graph
        names_its_box = graph.counter_name(0) == squeezed(graph.box_name(int(graph.target[0])))
        return "a counter names the box that it leads to" if names_its_box else self.LEGEND

    def _picture(self, position: Any) -> Picture:
        game = self.scene.graph.game
        return Picture(game.picture(position), game.colours)

    @cached_property
    def _changes(self) -> Any:
        """A cached function from a position to the cells that each of its moves would change."""

        def changes(position: Any) -> list[dict[Offset, str]]:
            game, now = self.scene.graph.game, self._picture(position)
            reached = (game.after(position, move) for move in game.moves(position))
            return [now.changes(self._picture(each)) for each in reached]

        return lru_cache(maxsize=4)(changes)

    def paint(self, canvas: Canvas, area: Region) -> None:
        game, position, moves = self.scene.graph.game, self.position, self.moves
        highlighted, ink = self.highlighted_move
        entries = [game.describe(position, move) for move in moves]
        openings = (game.describe(game.start, move) for move in game.moves(game.start))
        pitch = min(max(map(cell_len, (*entries, *openings))) + 4, area.width)
        columns = area.width // pitch
        # The room for the list depends on the game alone, so that the picture keeps still.
        most = min(ceil(self._most_moves / columns), 6)
        spare = area.height - (self._picture(position).size.height or LETTER_ROWS + 1) - 1
        listed = most if most <= spare else max(spare - 1, 2)
        above = Region(0, 0, area.width, area.height - listed - 1)
        pointed, ink = self._cursor, ink if highlighted is not None else RIVAL
        self.paint_position(canvas, above, pointed, ink)
        canvas.fill(Region(0, above.bottom, area.width, listed + 1), "text")
        is_paged = len(entries) > columns * listed
        room = Region(0, above.bottom + (not is_paged), area.width, listed)
        self._paint_list(canvas, room, entries, pitch, ink, pointed)

    def paint_position(self, canvas: Canvas, area: Region, pointed: int | None, ink: str) -> None:
        """Draw the position, marked in this ink with what the `pointed` move would change."""
        game, position = self.scene.graph.game, self.position
        if (picture := self._picture(position)).rows:
            self._paint_picture(canvas, area, picture, pointed, ink)
        else:
            middle = area.shrink((area.height // 4, 1, area.height // 4, 1))
            draw_large(canvas, middle, [game.caption(position) or game.text(position)], "text")
            self._paint_change(canvas, area.bottom - 1, pointed, ink)

    def offer_move(self, canvas: Canvas, area: Region, index: int) -> None:
        """Make an area light one of the moves under the pointer, and play it on a click."""
        self.offer(canvas, area, partial(self._play, index), partial(self._hover, index))

    @cached_property
    def _most_moves(self) -> int:
        first = self.scene.graph.first
        return int((first[1:] - first[:-1]).max())

    def _paint_picture(
        self, canvas: Canvas, area: Region, picture: Picture, pointed: int | None, ink: str
    ) -> None:
        frame = Size(*map(max, picture.size, self._picture(self.scene.graph.game.start).size))
        scale = picture.scale_for(area.size)
        left, top = (
            max(room - scale * size, 0) // 2 for room, size in zip(area.size, frame, strict=True)
        )
        if 0 < len(self.moves) <= _MOST_POINTABLE and (self.choosing or pointed is not None):
            changes = self._changes(self.position)
            whole = Region(left, top, frame.width * scale, frame.height * scale)
            refuse = partial(self.refuse, "No move changes that part. Choose one from the list.")
            self.offer(canvas, whole, refuse)
            for cell in set[Offset]().union(*changes):
                spot = Region(left + cell.x * scale, top + cell.y * scale, scale, scale)
                if area.overlaps(spot):
                    click = partial(self._click_cell, cell, picture.is_solid(cell))
                    self.offer(canvas, spot, click, partial(self._point_at_cell, cell))
            picture.preview({} if pointed is None else changes[pointed], ink, scale)
        picture.draw(canvas, Region(left, top, area.width - left, area.height - top), scale)

    def _moves_changing(self, cell: Offset) -> list[int]:
        """List the moves that change this cell of the picture, the smallest change first."""
        changes = self._changes(self.position)
        found = (index for index, each in enumerate(changes) if cell in each)
        return sorted(found, key=lambda index: len(changes[index]))

    def _point_at_cell(self, cell: Offset) -> None:
        if (moves := self._moves_changing(cell)) and self._hint_index not in moves:
            self._hover(moves[0])

    def _click_cell(self, cell: Offset, is_piece: bool) -> None:
        """Make the smallest move that changes the cell, unless it is a piece with a choice."""
        moves = self._moves_changing(cell)
        if not moves:  # The position has changed since it was drawn.
            return
        if self._hint_index in moves:
            self.play(self.scene.shown_move)
            return
        least, *others = (self._changes(self.position)[index].keys() for index in moves)
        if is_piece and any(least - other for other in others):
            self.refuse(
                "That can move in more than one way. Click where it is to go, or choose from the "
                "list."
            )
        else:
            self._play(moves[0])

    def _paint_change(self, canvas: Canvas, y: int, pointed: int | None, ink: str) -> None:
        """Write the position's caption, and the caption that the pointed move would lead to."""
        game, position = self.scene.graph.game, self.position
        spans = [(game.caption(position), "muted")]
        if pointed is not None:
            reached = game.caption(game.after(position, self.moves[pointed]))
            spans += [(" → ", "muted"), (reached, f"{ink} bold")]
        if (width := sum(cell_len(text) for text, _ in spans)) > canvas.width:
            spans, width = [("" if pointed is None else "→ ", "muted"), spans[-1]], canvas.width
        if spans[-1][0]:
            canvas.spans((canvas.width - width) // 2, y, *spans)

    def _paint_list(
        self,
        canvas: Canvas,
        area: Region,
        entries: list[str],
        pitch: int,
        ink: str,
        pointed: int | None,
    ) -> None:
        """Draw the page of moves that has the cursor, in columns."""
        columns, keys = area.width // pitch, self._keys
        self._rows = max(min(area.height, ceil(len(entries) / columns)), 1)
        room = columns * self._rows
        first = (pointed or 0) // room * room
        page = entries[first : first + room]
        left = (area.width - pitch * ceil(len(page) / self._rows)) // 2
        for index, words in enumerate(page, first):
            column, row = divmod(index - first, self._rows)
            cell = Region(left + column * pitch, area.y + row, pitch, 1)
            look = (
                f"{ink} bold reverse" if index == pointed else "text" if self.choosing else "muted"
            )
            key = keys[index] if self.choosing else ""
            canvas.spans(cell.x, cell.y, (f"{key:>1}", f"{RIVAL} bold"))
            canvas.write(cell.x + 1, cell.y, f" {shorten(words, pitch - 3)} ", look)
            self.offer_move(canvas, cell, index)
        if len(entries) > room:
            canvas.centre(area.bottom, f"‹ {len(entries) - len(page)} more ›", "muted")
            for x, step in ((0, -room), (area.width // 2, room)):
                turn = partial(self._point, (first + step) % (room * ceil(len(entries) / room)))
                self.offer(canvas, Region(x, area.bottom, area.width // 2, 1), turn)

    @property
    def _keys(self) -> list[str]:
        """Each move's digit key, if any. A move that is a number is its own, so 2 takes 2."""
        moves = self.moves
        is_numbers = all(isinstance(move, int) for move in moves)
        numbers = moves if is_numbers else range(1, len(moves) + 1)
        return [str(number) if str(number) in DIGITS else "" for number in numbers]

    @property
    def _hint_index(self) -> int | None:
        hint, moves = self.scene.shown_move, self.moves
        return moves.index(hint) if hint is not None and hint in moves else None

    def _hover(self, index: int) -> None:
        if index != self._hint_index:
            self.point_elsewhere((self.position, index))

    def _point(self, index: int) -> None:
        self.redraft((self.position, index), drop_hint=index != self._cursor)

    def _play(self, index: int) -> None:
        self.redraft(None)
        self.play(self.moves[index])

    def steer(self, across: int, down: int) -> None:
        count = len(self.moves)
        step = down + across * (self._rows if self._rows < count else 1)
        self._point(0 if self._cursor is None else (self._cursor + step) % count)

    def confirm(self) -> None:
        if self._cursor is None:
            self._point(0)
        else:
            self._play(self._cursor)

    def typing(self, character: str) -> Response | None:
        return partial(self._play_key, character) if character in DIGITS else None

    def _play_key(self, key: str) -> None:
        if key in self._keys:
            self._play(self._keys.index(key))
        else:
            self.refuse(f"No move has the number {key} here. Use the arrows and Enter, or click.")
