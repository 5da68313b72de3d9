"""The board for Nim: piles of matches, and under the x-ray their nim-sum."""

from functools import partial
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.games.nim.art import draw_empty_place, draw_match, mark_match
from angela_tui.games.nim.columns import NimColumns
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas, Response
from angela_tui.widgets.drawing.widget import DIGITS
from solvers.english import counted, listed
from solvers.games.nim import PILE_NAMES, Nim, Take

_LABEL = 6
_TALLEST = 17
_PILES_WITH_KEYS = PILE_NAMES[:7]  # H is the hint, so that pile needs the arrows or a click.


class _Draft(NamedTuple):
    pile: int = 0
    matches: int = 1
    digits: str = ""
    """The first of two, once it has been typed."""


class NimBoard(BoardWidget):
    TITLE = "Matches"
    HOW = "click a match, or use the arrows and Enter"
    CONTROLS = [
        ("click", "Take that match and those to its right"),
        ("a then 2", "Take two matches from pile A; with one pile, just type 2"),
        ("arrows, enter", "Choose a pile and how many, and take them"),
    ]

    @property
    def _draft(self) -> _Draft:
        return self.scene.draft or _Draft()

    @property
    def nim(self) -> Nim:
        assert isinstance(self.scene.graph.game, Nim)
        return self.scene.graph.game

    @property
    def reminder(self) -> str:
        limit = self.nim.limit
        amount = f"up to {counted(limit, 'match')}" if limit else "any number of matches"
        if len(self.nim.start) == 1:
            return f"Take {amount}: type how many, or count them from the right and click."
        return f"Take {amount} from one pile. Click, or type b2 for 2 from B."

    @property
    def legend(self) -> str:
        """Explain a counter's name by an example: the one that she drew last, if there is one."""
        graph, hers = self.scene.graph, [each for each in self.scene.played if each.ink == HER]
        edge = graph.edge_of(hers[-1].before, hers[-1].move) if hers else 0
        left = [size for size in graph.positions[graph.target[edge]] if size]
        piles = f"piles of {listed(left)}" if len(left) > 1 else counted(sum(left), "match")
        piles = piles if left else "no matches"
        return f"counter {graph.counter_name(edge)} leaves {piles}"

    def paint(self, canvas: Canvas, area: Region) -> None:
        nim, longest, columns = self.nim, max(self.nim.start), self._columns(area.width)
        beside, above = (columns.width + 1, columns.heading_rows) if columns else (0, 0)
        room = max(area.width - _LABEL - beside - 1, 1)
        crowded = longest > room - 1
        rows = area.height - above - bool(columns) - crowded  # One each for the sum and stepper.
        is_tight = rows < 3 * len(nim.start)  # Then the last pile does without the row under it.
        pitch = min((rows + is_tight) // len(nim.start), _TALLEST) or 1
        tall = max(pitch - 1, 1)
        top = above + max(rows - pitch * len(nim.start) + 1, 0) // 2
        wide = min(longest * max(min(room // longest, tall + 3), 1), room)
        left = _LABEL + (room - wide) // 2
        middles = [top + pile * pitch + tall // 2 for pile in range(len(nim.start))]
        for pile, (size, y) in enumerate(zip(self.position, middles, strict=True)):
            chosen = self.choosing and pile == (self.hinted or self._take)[0]
            ink = f"{RIVAL} bold reverse" if chosen else "text bold"
            canvas.spans(left - _LABEL + 1, y, (PILE_NAMES[pile], ink), (f"{size:>3}", "muted"))
            matches = Region(left, y - tall // 2, wide, tall)
            self._paint_pile(canvas, matches, pile, has_gap=pitch > tall and not is_tight)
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

    def _paint_pile(self, canvas: Canvas, area: Region, pile: int, has_gap: bool) -> None:
        size, longest = self.position[pile], max(self.nim.start)
        each = ceil(longest / area.width)  # Matches to a cell, when they cannot all be drawn.
        pitch = max(area.width // longest, 1)
        highlighted, ink = self.highlighted_move
        is_cursor = highlighted is None and self.choosing
        if is_cursor:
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
            is_going = going and match + each > size - going
            # The cursor leaves its matches as they are, so that a pile can still be counted.
            draw_match(canvas, slot, ink if is_going and not (is_cursor and has_gap) else "")
            if is_going and has_gap:
                mark_match(canvas, slot, ink)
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
        if character and character.upper() in _PILES_WITH_KEYS:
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
        rule = "every column's 1s in pairs (a nim-sum of 0)"
        if total.endgame:
            rule = "only 1s, an odd number of them"
        how = f"Set aside lots of {nim.limit + 1}, and" if nim.limit else "To win,"
        if len(nim.start) == 1 and nim.limit:
            extra = "" if nim.last_wins else "one more than "
            how, rule = "To win,", f"{extra}a multiple of {nim.limit + 1}"
        return f"This is {'lost' if total.lost else 'won'} for {self.mover}. {how} leave {rule}."
