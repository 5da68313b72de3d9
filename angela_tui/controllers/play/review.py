"""Why a game ended as it did, in words: its turning point, and a remark on each move."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from angela_tui.controllers.play.hints import why_best
from angela_tui.controllers.play.narration import YOU
from solvers.english import capitalised, counted, sentence
from solvers.exact import Graph
from solvers.exact.review import Judged, best_edge, judge, turning_point
from solvers.games import Outcome
from solvers.matchbox.record import GameRecord

_KEPT = {1: ("✓", "keeps the win"), 0: ("=", "keeps the tie"), -1: ("·", "lost anyway")}
_IN_A_PUZZLE = {1: ("✓", "shortest"), 0: ("✗", "a detour"), -1: ("✗", "fatal")}


class Review(ABC):
    """A finished game, with each move judged against best play."""

    MARKS: ClassVar[str]
    """What the signs beside the moves mean."""

    def __init__(
        self, graph: Graph, record: GameRecord, rival: str = YOU, start: Any | None = None
    ) -> None:
        """`start` is the first position as it lay on the board, if it is not the usual one."""
        self.graph, self.record, self.rival = graph, record, rival
        self.positions, moves = record.on_board(graph, start)
        self.moves = judge(graph, self.positions, moves)

    @property
    @abstractmethod
    def turning_point(self) -> Judged | None:
        """The slip that decided it, if there was one."""

    @abstractmethod
    def is_hers(self, move: Judged) -> bool: ...

    @abstractmethod
    def mark(self, move: Judged) -> tuple[str, str]:
        """Return a move's sign, and what that means."""

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def verdict(self) -> str:
        """Say why it ended as it did, and what would have been better."""

    def closing_line(self) -> str:
        """Say which kind of game it was, without giving away the answer."""
        return ""

    @abstractmethod
    def _already_lost(self, move: Judged) -> str: ...

    def remark(self, move: Judged) -> str:
        """Say what was best at this move, and what was wrong with it if it was a slip."""
        if move.before < 0:
            return self._already_lost(move)
        graph, position = self.graph, move.position
        best = graph.game.doing(position, move.best)
        why = sentence(f"{best} is best: {why_best(graph, position, move.best)}")
        opponent = self.rival if self.is_hers(move) else "her"
        return f"{harm(graph, position, move.move, opponent)} {why}" if move.is_slip else why


def review_of(graph: Graph, record: GameRecord, rival: str = YOU, start: Any = None) -> Review:
    return (PuzzleReview if graph.is_puzzle else GameReview)(graph, record, rival, start)


class PuzzleReview(Review):
    """An attempt at a puzzle: yours if the `rival` is you, and otherwise hers."""

    MARKS = "✓ is on a shortest route, and ✗ is a detour or fatal."

    @property
    def turning_point(self) -> Judged | None:
        return next((move for move in self.moves if move.is_slip), None)

    def is_hers(self, move: Judged) -> bool:
        return self.rival != YOU

    def mark(self, move: Judged) -> tuple[str, str]:
        return _IN_A_PUZZLE[move.after] if move.before > 0 else _KEPT[-1]

    def headline(self) -> str:
        return "How it went"

    def verdict(self) -> str:
        step, slips = self.graph.game.step, sum(move.is_slip for move in self.moves)
        if (first := self.turning_point) is None:
            solved = self.record.result is Outcome.WIN
            return f"No {step} was wasted." if solved else "No route reaches the goal at all."
        game = self.graph.game
        return (
            f"{counted(slips, step)} of {len(self.moves)} got no nearer the goal. The first was "
            f"{step} {first.number}, where {game.doing(first.position, first.best)} was better."
        )

    def _already_lost(self, move: Judged) -> str:
        return "No route reaches the goal from here."


class GameReview(Review):
    """A game between Angela and her `rival`."""

    MARKS = (
        "✓ keeps a win, = keeps a tie, and ✗ is a mistake that throws one away. A dot marks a move "
        "in a position that was lost already. The last mistake is the turning point."
    )

    @property
    def turning_point(self) -> Judged | None:
        return turning_point(self.moves)

    def is_hers(self, move: Judged) -> bool:
        return self.record.she_opens == (move.number % 2 == 1)

    def mark(self, move: Judged) -> tuple[str, str]:
        if move.is_slip:
            return "✗", f"loses the {'win' if move.before > 0 else 'tie'}"
        return _KEPT[move.after]

    def headline(self) -> str:
        if self.record.result is Outcome.DRAW:
            return "Why it was a tie"
        if self.rival == YOU:
            return f"Why you {'lost' if self.record.result is Outcome.WIN else 'won'}"
        return f"Why she {'won' if self.record.result is Outcome.WIN else 'lost'}"

    def verdict(self) -> str:
        if (turn := self.turning_point) is None or self._resigned_too_soon():
            return f"{self._without_a_slip()} {self._who_could_force_a_win()}".rstrip()
        game, position = self.graph.game, turn.position
        played = capitalised(f"{game.doing(position, turn.move)} threw it away")
        better = f"{game.doing(position, turn.best)} {'wins' if turn.before > 0 else 'holds it'}"
        return f"{sentence(f'{self._place(turn)} {self._standing(turn)}')} {played}; {better}."

    def closing_line(self) -> str:
        if (turn := self.turning_point) is None or self._resigned_too_soon():
            return self._without_a_slip()
        if self.is_hers(turn):
            in_her_box = turn._replace(position=self.graph.game.canonical(turn.position))
            return f"She went wrong {self._place(in_her_box)}."
        return sentence(
            f"{self._standing(turn)} {self._place(turn)}, and let it go. Review shows how"
        )

    def _already_lost(self, move: Judged) -> str:
        return sentence(f"{self._who_was(move)} lost here already, whatever the move")

    def _without_a_slip(self) -> str:
        if self.record.result is Outcome.DRAW:
            return "Neither side made a mistake."
        she_won = self.record.result is Outcome.WIN
        loser, winner = (self.rival, "she") if she_won else ("she", self.rival)
        if self._resigned_too_soon():
            return sentence(f"{loser} resigned a game that was not yet lost")
        return sentence(f"{loser} never had a chance: {winner} made no mistake")

    def _who_could_force_a_win(self) -> str:
        first = self.moves[0]
        if self._resigned_too_soon() or not first.before:
            return ""
        side = "moves first" if first.before > 0 else "does not move first"
        return f"From this start, whoever {side} can force a win."

    def _resigned_too_soon(self) -> bool:
        graph = self.graph
        return self.record.resigned(graph) and graph.values.value[self.record.end(graph)] >= 0

    def _who(self, move: Judged) -> str:
        return "she" if self.is_hers(move) else self.rival

    def _who_was(self, move: Judged) -> str:
        return "you were" if self._who(move) == YOU else f"{self._who(move)} was"

    def _standing(self, slip: Judged) -> str:
        return (
            f"{self._who_was(slip)} winning" if slip.before > 0 else f"{self._who(slip)} had a tie"
        )

    def _place(self, move: Judged) -> str:
        caption = self.graph.game.caption(move.position).replace(" ", "\N{NO-BREAK SPACE}")
        return f"at {caption or f'move {move.number}'}"


def harm(graph: Graph, position: Any, slip: Any, opponent: str) -> str:
    """Say what is wrong with a move."""
    game, loses = graph.game, graph.worth[graph.edge_of(position, slip)] < 0
    played, after = game.doing(position, slip), game.after(position, slip)
    if peril := game.peril(position, slip):
        return sentence(f"after {played}, {peril}")
    if graph.is_puzzle:
        return sentence(f"{played} gets no nearer the goal")
    if game.ending(after):
        return sentence(f"{played} {'loses' if loses else 'only ties'} at once")
    reply = game.doing(after, graph.move_of(after, best_edge(graph, graph.node_of(after))))
    return sentence(f"{played} lets {opponent} {'win' if loses else 'get a tie'} by {reply}")
