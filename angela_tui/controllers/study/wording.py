"""The sentences that report a study, for the screen and the command line alike."""

from solvers.english import counted
from solvers.exact import Graph
from solvers.study.findings import Findings

_ENOUGH_TO_SHOW_A_PATTERN = 3
EMPTY_MEANS_LOST = "We let a copy of her finish learning. Whoever must move at an empty box loses."


def rule_or_why_not(found: Findings) -> str:
    if found.rule:
        return str(found.rule)
    if not found.has_numbers:
        return "No rule was looked for. That needs a game whose positions are numbers."
    if not found.empty:
        return "None of her boxes is empty, so there is nothing for a rule to explain."
    if len(found.empty) < _ENOUGH_TO_SHOW_A_PATTERN:
        return (
            f"With only {counted(len(found.empty), 'empty box')}, no rule is shorter than the "
            "list. A larger game may show a pattern."
        )
    return (
        f"We searched, and found no short rule that picks out her {len(found.empty):,} empty "
        "boxes. There may still be a pattern that a person can find."
    )


def trial_in_words(found: Findings) -> str:
    """Say how the rule did on a larger game."""
    if not (trial := found.trial) or not trial.tried:
        return "There is no larger game to try it on, so it may hold only for her own boxes."
    tried = counted(len(trial.tried), "further position")
    game = f"In the game that starts at {name_of(trial.graph, 0)}"
    if trial.graph.game.id != found.graph.game.id:  # It was named, and may have other rules.
        game = f"In {trial.graph.game.title} ({trial.graph.game.aim})"
    if not trial.wrong:
        return f"{game}, it held on all {tried}. That is good evidence, but not a proof."
    return (
        f"{game}, it broke on {len(trial.wrong):,} of {tried}. The first is "
        f"{name_of(trial.graph, trial.wrong[0])}: {mistake_at(trial.graph, trial.wrong[0])}."
    )


def mistake_at(graph: Graph, node: int) -> str:
    """Say how a rule is wrong about a position."""
    truth = ("a tie", "won", "lost")[graph.values.value[node]]
    return f"it is {truth}, and the rule says it is {'not' if truth == 'lost' else 'lost'}"


def name_of(graph: Graph, node: int) -> str:
    """Name a position of numbers for a sentence, as 1,2,3."""
    return graph.text(node).strip("(,)").replace(", ", ",")
