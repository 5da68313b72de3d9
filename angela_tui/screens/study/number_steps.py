"""The steps for a game of numbers: her empty boxes, the rule that fits them, and its test."""

from functools import partial

from textual.containers import Horizontal
from textual.geometry import Region

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.controllers.study.walk import StudyWalk
from angela_tui.controllers.study.wording import (
    EMPTY_MEANS_LOST,
    name_of,
    rule_or_why_not,
    trial_in_words,
)
from angela_tui.screens.study.board_steps import empty_boxes
from angela_tui.screens.study.evidence import FURTHER_LOST, Evidence
from angela_tui.screens.study.step import Framed, PicturePane, Shelved, StudyStep
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import draw_large
from angela_tui.widgets.study.cards import MOST_CARDS, draw_cards
from angela_tui.widgets.study.destinations import draw_destinations
from angela_tui.widgets.study.plot import draw_plot
from solvers.matchbox.education import counters_by_destination
from solvers.study.findings import Findings
from solvers.study.larger import Trial

_MOST_MAPPED = 30


def evidence_step(found: Findings, evidence: Evidence) -> StudyStep:
    has_ties = (found.graph.worth == 0).any()
    if not evidence.is_plotted and found.larger and not has_ties:
        return _destinations_step(found)
    rows = " Wider or narrower rows may line it up." if evidence.is_a_line else ""
    ask = f"Can you see a pattern?{rows}" if found.empty else "Here, no box is empty."
    picture = PicturePane(evidence.title, evidence.draw, evidence.key, evidence.commands)
    return StudyStep(f"{EMPTY_MEANS_LOST} {ask}", picture)


def _destinations_step(found: Findings) -> StudyStep:
    """Show every counter that is left beside the empty box that it leads to, and then as a map."""
    ways, counters = counters_by_destination(found.finished), found.finished.counters.sum()
    paint = partial(draw_destinations, graph=found.graph, ways=ways)
    panes: list[PicturePane | Shelved] = [PicturePane("Where the copy's counters lead", paint)]
    if len(found.boxes) <= _MOST_MAPPED:
        scene = BoxesScene.at_rest(found.finished, found.seat)
        scene.view = "map"
        panes.append(Shelved("The same, as a map", scene).add_class("if-wide"))
    ends = "" if set(ways) <= set(found.empty) else ", or wins"
    words = f"{EMPTY_MEANS_LOST} Each of the {counters:,} counters left leads to one{ends}."
    return StudyStep(words, Horizontal(*panes))


def rule_step(walk: StudyWalk, evidence: Evidence) -> StudyStep:
    rule = walk.found.rule
    if rule is None:
        return StudyStep(rule_or_why_not(walk.found), _boxes_for_the_rule(walk, evidence))
    words = (
        "We searched for the shortest rule that picks out exactly the empty boxes. Angela does not "
        "know it: she only threw away what failed."
    )
    if rule.paired:
        words = (
            "We found this rule by search: Angela does not know it. The marks split each number "
            "into parts, so 3 is a 2 and a 1. In each column they come in pairs."
        )
    return StudyStep(
        words, _boxes_for_the_rule(walk, evidence), Framed("The rule", str(rule), "good bold")
    )


def _boxes_for_the_rule(walk: StudyWalk, evidence: Evidence) -> PicturePane | Shelved:
    rule = walk.found.rule
    if rule and rule.paired:
        return PicturePane("What the empty boxes share", evidence.draw_with_rule)
    if walk.shows_boards:
        return empty_boxes(walk, is_hiding=False)
    commands = list if rule else evidence.commands
    return PicturePane(evidence.title, evidence.draw_with_rule, evidence.key, commands)


def trial_step(walk: StudyWalk, evidence: Evidence) -> StudyStep:
    rule, trial, title = walk.found.rule, walk.found.trial, "The test, on a larger game"
    assert rule
    if not (trial and trial.tried):
        picture = _boxes_for_the_rule(walk, evidence)
    elif plot := evidence.plot_of(trial):
        key = [("■ empty box", "bad"), FURTHER_LOST]
        key += [("✗ the rule is wrong", "accent")] if trial.wrong else []
        marks, focus = plot
        picture = PicturePane(
            title, partial(draw_plot, marks=marks, focus=focus, row=rule.period), key
        )
    else:
        picture = PicturePane(title, partial(_draw_score, trial=trial))
    framed = Framed("The rule", str(rule), "muted" if trial and trial.wrong else "good bold")
    return StudyStep(trial_in_words(walk.found), picture, framed)


def _draw_score(canvas: Canvas, trial: Trial) -> None:
    """Draw where the rule broke, or else how often it held and some of what it foretold."""
    graph = trial.graph
    nodes = trial.wrong or [node for node in trial.tried if graph.values.value[node] < 0]
    count, ink = (len(trial.wrong), "accent") if trial.wrong else (len(trial.tried), "good")
    rows = min(canvas.height // 3, 6)
    score = f"{count:,} {'wrong' if trial.wrong else 'right'}"
    draw_large(canvas, Region(0, 1, canvas.width, rows), [score], ink)
    canvas.centre(
        rows + 1,
        f"The rule {'broke on these' if trial.wrong else 'foretold that these are lost'}",
        "muted",
    )
    truths = (("a tie", "won", "lost")[graph.values.value[node]] for node in nodes)
    cards = [
        (name_of(graph, n), (truth, "accent" if trial.wrong else "hue4"))
        for n, truth in zip(nodes[:MOST_CARDS], truths, strict=False)
    ]
    draw_cards(canvas, cards, len(nodes), top=rows + 2)
