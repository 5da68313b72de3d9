"""The board for Nim: piles of matches, and under the x-ray their nim-sum."""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from textual.geometry import Region

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.games.nim.art import draw_empty_place, draw_match
from angela_tui.games.nim.columns import NimColumns
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.english import counted
from solvers.exact import Graph
from solvers.games.nim import PILE_NAMES, Nim, Take
from solvers.matchbox.machine import Machine

_LABEL = 6
_TALLEST = 17


class _Draft(NamedTuple):
    pile: int = 0
    matches: int = 1
    digits: str = ""
    """The first of two, once it has been typed."""


class NimBoard(BoardWidget):
    HOW = "a letter, then a number"
    LEGEND = "piles, sorted · a counter for each move"
    CONTROLS = [
        ("a then 2", "Take two matches from pile A; for pile H, type a capital"),
        ("arrows, enter", "Choose a pile and how many, and take them"),
        ("click", "Take that match and those to its right"),
    ]

    @property
    def _draft(self) -> _Draft:
        return self.scene.draft or _Draft()

    @property
    def nim(self) -> Nim:
        assert isinstance(self.scene.graph.game, Nim)
        return self.scene.graph.game

    @property
    def how(self) -> str:
        return self.HOW if len(self.nim.start) > 1 else "type how many"

    def paint(self, canvas: Canvas, area: Region) -> None:
        nim, longest, columns = self.nim, max(self.nim.start), self._columns(area.width)
        beside, above = (columns.width + 1, columns.heading_rows) if columns else (0, 0)
        room = max(area.width - _LABEL - beside - 1, 1)
        crowded = longest > room - 1
        rows = area.height - above - bool(columns) - crowded  # One each for the sum and stepper.
        pitch = min(rows // len(nim.start), _TALLEST) or 1
        tall = pitch - 1 if pitch > 2 else pitch
        top = above + max(rows - pitch * len(nim.start) + pitch - tall, 0) // 2
        wide = min(longest * max(min(room // longest, tall + 3), 1), room)
        left = _LABEL + (room - wide) // 2
        middles = [top + pile * pitch + tall // 2 for pile in range(len(nim.start))]
        for pile, (size, y) in enumerate(zip(self.position, middles, strict=True)):
            chosen = self.choosing and pile == self._take[0]
            ink = f"{RIVAL} bold reverse" if chosen else "text bold"
            canvas.spans(left - _LABEL + 1, y, (PILE_NAMES[pile], ink), (f"{size:>3}", "muted"))
            self._paint_pile(canvas, Region(left, y - tall // 2, wide, tall), pile)
        if columns:
            bottom = min(middles[-1] + (tall + 3) // 2, above + rows)
            columns.draw(canvas, left + wide + 1, top - above + (tall > 2), middles, bottom)
        if crowded and self.choosing:
            self._paint_stepper(canvas, area.bottom - 1)

    def _columns(self, width: int) -> NimColumns | None:
        if not (self.scene.looking.xray or self.scene.shows_working):
            return None
        take = self.highlighted_move[0] or (self._take if self.choosing else None)
        return NimColumns(self.nim, self.position, take, width - _LABEL - 1)

    def _paint_pile(self, canvas: Canvas, area: Region, pile: int) -> None:
        size, longest = self.position[pile], max(self.nim.start)
        each = ceil(longest / area.width)  # Matches to a cell, when they cannot all be drawn.
        pitch = max(area.width // longest, 1)
        highlighted, ink = self.highlighted_move
        if highlighted is None and self.choosing:
            highlighted, ink = self._take, RIVAL
        going = highlighted[1] if highlighted and highlighted[0] == pile else 0
        last = self.last_move
        went = last.move[1] if last and last.move[0] == pile else 0
        for match in range(0, max(size, self.nim.start[pile]), each):
            slot = Region(area.x + match // each * pitch, area.y, pitch, area.height)
            if match >= size:
                just_taken = match < size + went
                draw_empty_place(canvas, slot, last.ink if last and just_taken else "")
                continue
            draw_match(canvas, slot, ink if going and match + each > size - going else "")
            count = min(size - match, self._most_taken(size))
            hint = self.scene.shown_move
            if hint and hint[0] == pile and size - match < hint[1] + each:  # One of the hint's.
                self.offer(canvas, slot, partial(self._try_to_take, *hint))
            elif each > 1:  # A click is too coarse to take by, so it only sets the stepper.
                self.offer(canvas, slot, partial(self.redraft, _Draft(pile, count), drop_hint=True))
            else:
                point = partial(self.point_elsewhere, _Draft(pile, count))
                self.offer(canvas, slot, partial(self._try_to_take, pile, count), point)

    def _most_taken(self, size: int) -> int:
        return min(size, self.nim.limit or size)

    def _paint_stepper(self, canvas: Canvas, y: int) -> None:
        x = 1
        for label, response in (
            ("−", partial(self.steer, 1, 0)),
            (self.nim.describe(self.position, self.hinted or self._take), self.confirm),
            ("+", partial(self.steer, -1, 0)),
        ):
            end = canvas.write(x, y, f" {label} ", f"{RIVAL} bold reverse")
            self.offer(canvas, Region(x, y, end - x, 1), response)
            x = end + 1

    @property
    def _take(self) -> Take:
        """The pile and number of matches at the cursor, adjusted to the nearest legal move."""
        piles, (pile, count, _) = self.position, self._draft
        pile = pile if piles[pile] else next((i for i, n in enumerate(piles) if n), 0)
        return pile, max(min(count, self._most_taken(piles[pile])), 1)

    def _choose(self, pile: int, count: int) -> None:
        self.redraft(_Draft(pile, count))

    def steer(self, across: int, down: int) -> None:
        pile, count = self._take
        stocked = [index for index, size in enumerate(self.position) if size]
        pile = stocked[(stocked.index(pile) + down) % len(stocked)]
        self.redraft(_Draft(pile, count - across), drop_hint=True)

    def confirm(self) -> None:
        self._try_to_take(*(self.hinted or self._take))

    def typing(self, character: str) -> Response | None:
        is_letter = character not in ("", "h")  # That is the hint, so pile H takes a capital.
        if is_letter and character.upper() in PILE_NAMES[: max(len(self.position), 5)]:
            return partial(self._name_pile, PILE_NAMES.index(character.upper()))
        return partial(self._type_digit, character) if character in DIGITS else None

    def _name_pile(self, pile: int) -> None:
        if pile >= len(self.position):
            self.refuse(f"There is no pile {PILE_NAMES[pile]}.")
            return
        self.redraft(_Draft(pile), drop_hint=True)
        if not self.position[pile]:
            self.refuse(f"Pile {PILE_NAMES[pile]} is empty. Choose another.")

    def _type_digit(self, digit: str) -> None:
        pile, count = self._draft.pile, int(self._draft.digits + digit)
        if sum(map(bool, self.position)) == 1:
            pile = self._take[0]
        if 0 < 10 * count <= self._most_taken(self.position[pile]):
            self.redraft(_Draft(pile, count, digit), drop_hint=True)  # A second may follow.
        else:
            self._try_to_take(pile, count)

    def _try_to_take(self, pile: int, count: int) -> None:
        """Take the matches, or say why that is not allowed."""
        size, limit = self.position[pile], self.nim.limit
        self._choose(pile, 1)
        if not size:
            self.refuse(f"Pile {PILE_NAMES[pile]} is empty. Type another pile's letter first.")
        elif count < 1:
            self.refuse("You must take at least one match.")
        elif count > size:
            self.refuse(f"Pile {PILE_NAMES[pile]} has only {counted(size, 'match')}.")
        elif limit and count > limit:
            self.refuse(f"You may take at most {counted(limit, 'match')} a turn.")
        else:
            self.play((pile, count))
            self._choose(self._take[0], 1)

    def mathematics(self) -> str:
        nim, total = self.nim, self.nim.sum_of(self.position)
        if not any(self.position):
            return f"The game is over: the last match {'wins' if nim.last_wins else 'loses'}."
        tip = " (L shows how)" if self.choosing else ""
        rule = f"every column in pairs{tip}: a nim-sum of 0"
        if total.endgame:
            rule = "only 1s, an odd number of them"
        how = f"Set aside lots of {nim.limit + 1}, and" if nim.limit else "To win,"
        return f"{how} leave {rule}. This is {'lost' if total.lost else 'won'} for {self.mover}."

    def agreement(self, machine: Machine) -> str:
        left = machine.counters > 0
        agreeing, kinds = int((left & _wins_by_nim_sum(self.scene.graph)).sum()), int(left.sum())
        if agreeing == kinds:
            return f"All her {kinds:,} counters agree with the mathematics, by brute force."
        return (
            f"{agreeing:,} of her {kinds:,} counters agree with the mathematics (✓). "
            "The rest (✗) can lose."
        )


@lru_cache(maxsize=1)
def _wins_by_nim_sum(graph: Graph) -> NDArray[np.bool_]:
    """Mark the edges that win by the nim-sum alone, as an independent check on her counters."""
    nim = graph.game
    assert isinstance(nim, Nim)
    return np.array([nim.sum_of(piles).lost for piles in graph.positions])[graph.target]
