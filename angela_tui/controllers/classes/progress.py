"""How a pair is doing: what their games have taught her, and whether they need help."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from angela_tui.storage.classes import Pair, Progress, SchoolClass
from solvers.exact import Graph
from solvers.games import Outcome
from solvers.matchbox.education import reachable_losing_counters
from solvers.matchbox.history import HumanGame
from solvers.matchbox.life import Life
from solvers.matchbox.record import GameRecord
from solvers.matchbox.replay import Past

_WINS_MISSED, _GAMES_WITHOUT_A_WIN = 2, 6
_IDLE_MINUTES = 3


def progress_of(life: Life) -> Progress:
    """Sum up her games against the pair, up to her first training."""
    by_hand = list(takewhile(lambda each: isinstance(each, HumanGame), life.history.chapters))
    if has_trained := len(by_hand) < life.games:
        past = Past(life, len(by_hand))
        past.seek()
        life = past.fork()
    graph, records = life.graph, [each.record for each in life.history.against_people()]
    since_loss = list(takewhile(lambda each: each.result is not Outcome.LOSS, reversed(records)))
    gone = np.flatnonzero(life.machine.counters == 0).tolist()
    return Progress(
        games=life.games,
        losses=life.machine.tally.losses,
        unbeatable_at=next((m.game for m in life.milestones() if m.what == "unbeatable"), None),
        discarded=tuple(counter_in_words(graph, edge) for edge in gone),
        to_go=reachable_losing_counters(life),
        games_since_loss=len(since_loss),
        wins_missed=sum(_could_have_won(graph, record) for record in since_loss),
        has_trained=has_trained,
    )


def counter_in_words(graph: Graph, edge: int) -> tuple[str, str]:
    """Write a counter as it is stored: its box, and the position that it leads to."""
    return graph.text(graph.source[edge]), graph.text(graph.target[edge])


def _could_have_won(graph: Graph, record: GameRecord) -> bool:
    their_moves = list(record.edges[record.she_opens :: 2])
    return bool((graph.values.value[graph.source[their_moves]] > 0).any())


def is_playing(pair: Pair) -> bool:
    """Say whether a pair has the game open, and is still teaching her by hand."""
    is_done = pair.progress.unbeatable_at is not None or pair.progress.has_trained
    return pair.is_here and not is_done


def trouble(pair: Pair, pairs: Sequence[Pair], school_class: SchoolClass) -> str:
    """Say why a pair needs help, if they do."""
    if not is_playing(pair):
        return ""
    progress, idle = pair.progress, _minutes_behind(pair, pairs, school_class.resumed_at)
    if idle >= _IDLE_MINUTES:
        return f"no game for {idle} min"
    if progress.wins_missed >= _WINS_MISSED:
        return f"missed {progress.wins_missed} wins"
    if progress.games_since_loss >= _GAMES_WITHOUT_A_WIN:
        return f"no win in {progress.games_since_loss} games"
    return ""


def _minutes_behind(pair: Pair, pairs: Sequence[Pair], since: float) -> int:
    """Count the minutes for which others have played on without them.

    So nobody is idle merely because the whole class has stopped to talk.
    """
    latest = max(each.active_at for each in pairs if not each.is_on_paper)
    return int(latest - max(pair.active_at, since)) // 60
