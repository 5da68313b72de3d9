"""The rows under the word: the player's flips, any other line, and how they stand against par."""

from collections.abc import Callable, Sequence
from functools import partial

from angela_tui.controllers.backwords.controller import BackwordsController
from angela_tui.controllers.backwords.narration import budget, first_gap
from angela_tui.controllers.backwords.review import review
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, in_view, shorten
from solvers.backwords import gap_flips, simple_flips
from solvers.english import spaced

_LABEL = 13


def draw_trail(canvas: Canvas, play: BackwordsController) -> None:
    """Draw the rows. A click on a flip shows the word after it."""
    played = play.round
    own = [(str(size), "you") for size in played.own_line]
    reviews = review(played, play.hints) if played.attempt.over else None
    for index, step in enumerate(reviews or ()):
        own[index] = (f"✗{step.flip}", "bad") if step.wasted else own[index]
    if own:
        here = played.made if played.is_on_own_line else None
        _draw_line(canvas, 0, "Your flips", own, here, play.go_to_own)
    if not played.is_on_own_line:
        other = [(str(size), "accent") for size in played.line]
        label = "Watched" if play.was_watched else "Other line"
        _draw_line(canvas, 1, label, other, played.made, play.go_to)
    words, ink = _against_par(play)
    canvas.write(1, canvas.height - 1, shorten(words, canvas.width - 2), ink)


def _draw_line(
    canvas: Canvas,
    y: int,
    label: str,
    flips: Sequence[Span],
    here: int | None,
    go_to: Callable[[int], object],
) -> None:
    """Draw the start and each flip, as many as fit around the one on show, which is `here`."""
    stops = [("start", "muted"), *flips]
    room = (canvas.width - _LABEL - 5) // (max((len(words) for words, _ in flips), default=1) + 2)
    shown = in_view(len(stops), len(flips) if here is None else here, room)
    x = canvas.write(1, y, label.ljust(_LABEL - 2) + ("…" if shown.start else " "), "muted")
    for at in shown:
        words, ink = stops[at]
        look = f"{ink} bold reverse" if at == here else ink
        x = canvas.button(x, y, partial(go_to, at), (f" {words} ", look))
    canvas.write(x, y, "…" if shown.stop < len(stops) else "", "muted")


def _against_par(play: BackwordsController) -> Span:
    """Compare a solve with the methods, or else keep the budget of gaps and spare flips."""
    played, par = play.round, play.par
    if play.day_card and played.word.solved and not played.is_away:
        return play.day_card.line_to_share(), "text"
    if played.word.solved and played.attempt.over and par:
        best = f"{'A shortest way' if par.optimal else 'The best found'}: {spaced(par.flips)}"
        by_gaps, simply = (len(method(played.start.ranks)) for method in (gap_flips, simple_flips))
        methods = f" · gap method {by_gaps}, simple method {simply}"
        return best if play.is_beginning else best + methods, "muted"
    if not played.word.solved and (play.shows_xray or play.over_par):
        return budget(played, par if play.shows_par else None, play.over_par), "accent"
    return first_gap(played.word) if play.hint_step else "", "muted"
