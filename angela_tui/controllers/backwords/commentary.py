"""What the Backwords screen says under the word, chosen by how things stand."""

from angela_tui.controllers.backwords import narration, reasons
from angela_tui.controllers.backwords.controller import BackwordsController, HintStep
from angela_tui.style.glyphs import Span
from solvers.english import spaced

_ON_SHARING = "Copy gives you the line above, to share. It spoils nothing."


def commentary(play: BackwordsController) -> Span:
    played, showing = play.round, play.demonstration
    if play.message:
        return play.message
    if played.word.solved:
        return _on_solving(play), "good bold"
    if showing and showing.steps:
        return narration.on_rule(showing.steps[0]), "text"
    if showing:
        return f"Playing {spaced(showing.flips)}. Esc stops.", "text"
    if play.hint_step or play.wants_solution:
        return _hint(play)
    if play.cursor.is_chosen:
        preview = narration.preview(played.word, play.cursor.size, play.xray)
        return f"{preview}\n{narration.where_we_are(played)}" if played.is_away else preview, "text"
    if played.is_away:
        return narration.where_we_are(played, play.was_watched), "text"
    if play.shows_xray:
        spares = "A flip closes one gap at most. A flip that closes none is a spare."
        return f"{narration.first_gap(played.word)}\n{spares}", "text"
    return narration.invitation(played), "text"


def _on_solving(play: BackwordsController) -> str:
    played, par = play.round, play.par
    if played.is_away:
        return narration.on_other_solution(played, play.was_watched)
    cheer = narration.on_win(played, par)
    if par and not par.optimal:
        return cheer
    if played.attempt.on_ladder:
        return f"{cheer}\n{narration.on_ladder(played, play.ladder_length)}"
    onward = _ON_SHARING if play.day_card else "Enter brings another word."
    return f"{cheer}\n{onward}"


def _hint(play: BackwordsController) -> Span:
    word = play.round.word
    if (advice := play.advice()) is None:
        if play.hints.is_in_table(word.ranks):
            return "The table is still being built. The answer will appear here.", "muted"
        return "Searching… Esc stops it." if play.hints.searching else "Stopped.", "muted"
    doubt = "" if advice[0].optimal else "Not proved the best. "
    if play.over_par:
        doubt = doubt or "Par is out of reach. "
    if play.hint_step is HintStep.NUDGE:
        return f"{doubt}{reasons.nudge(word, *advice)} Press h for the flip.", "you"
    return f"{doubt}{reasons.explain_flip(word, *advice)}", "you"
