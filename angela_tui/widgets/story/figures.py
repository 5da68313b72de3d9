"""The story's pictures of words and numbers: rows of cards, the growing table, and bars."""

from textual.geometry import Region

from angela_tui.controllers.story.exhibits import Bars, Cards, Levels
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.study.cards import draw_card
from solvers.english import counted

_CARD_WIDTH, _MOST_IN_A_COLUMN, _COLUMNS = 13, 11, 5
_SIGNS = {"you": "▸", "good": "+", "bad": "×"}


def draw_card_rows(canvas: Canvas, shown: Cards) -> None:
    tall = min(canvas.height // len(shown.rows), 7)
    top = (canvas.height - tall * len(shown.rows)) // 2 + 1
    widest = max(len(cards) for _, cards in shown.rows)
    right = (canvas.width + widest * _CARD_WIDTH) // 2
    for row, (heading, cards) in enumerate(shown.rows):
        canvas.centre(top + row * tall, heading, "text bold")
        for place, card in enumerate(cards, -len(cards)):
            draw_card(
                canvas,
                Region(right + place * _CARD_WIDTH, top + row * tall + 2, _CARD_WIDTH - 2, 2),
                *card,
            )


def draw_levels(canvas: Canvas, shown: Levels) -> None:
    """Draw a column of words for each number of flips. A lit word also has a sign."""
    pitch = min(canvas.width // _COLUMNS, 14)
    left, top = (
        (canvas.width - pitch * _COLUMNS) // 2 + 1,
        max((canvas.height - _MOST_IN_A_COLUMN - 4) // 2, 0),
    )
    for flips, words in enumerate(shown.words):
        x = left + flips * pitch
        canvas.write(x + 1, top, counted(flips, "flip") if flips else "solved", "accent bold")
        for y, word in enumerate(words, top + 2):
            ink = shown.lit.get(word, "")
            canvas.spans(
                x,
                y,
                (_SIGNS.get(ink, " "), f"{ink or 'text'} bold"),
                (word, f"{ink} bold reverse" if ink else "text"),
            )
    met = counted(sum(map(len, shown.words)), "word")
    canvas.write(left + 1, top + _MOST_IN_A_COLUMN + 3, f"{met} in the table", "muted")


def draw_comparison(canvas: Canvas, shown: Bars) -> None:
    pitch = min((canvas.height - 3) // max(len(shown.rows), 1), 4)
    top = (canvas.height - pitch * len(shown.rows) - 1) // 2
    canvas.centre(top, shown.heading, "text bold")
    labels = max((len(label) for label, _, _ in shown.rows), default=0)
    most = max((figure for _, figure, _ in shown.rows), default=1)
    for row, (label, figure, ink) in enumerate(shown.rows):
        y = top + 2 + row * pitch
        x = canvas.spans(2, y, (label.ljust(labels), "text"), (f"{figure:>9,}  ", f"{ink} bold"))
        canvas.bar(Region(x, y, canvas.width - x - 2, max(pitch // 2, 1)), figure / most, ink)
