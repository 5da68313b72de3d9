"""The two chapters on Nim's rule: finding it in her boxes, and using it to beat her."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from angela_tui.controllers.play.playback import Script
from angela_tui.controllers.play.review import Review, harm
from angela_tui.controllers.play.sparring import SparringGame, clean_life
from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.exhibits import Cards, Splits, WhereCountersLead
from angela_tui.controllers.story.teller import Teller
from angela_tui.controllers.study.splits import split_of
from angela_tui.controllers.study.wording import name_of
from solvers.exact import Graph, unfold
from solvers.exact.review import best_edge
from solvers.games import Seat, read_game
from solvers.games.nim import Nim
from solvers.matchbox.education import trained_clean
from solvers.matchbox.machine import Machine
from solvers.study.findings import Findings, study
from solvers.study.larger import further_nodes
from solvers.study.numbers import smallest_first

BOXES_BEATEN = "boxes beaten"


def her_secret(teller: Teller) -> Tale[str]:
    seed = teller.life.training.seed
    found = study(teller.life.machine, Seat.BOTH, seed, lambda share: None)
    empty = [name_of(found.graph, box) for box in found.empty]
    teller.show(WhereCountersLead(found.finished))
    yield from teller.tell(
        f"With more training, every bad counter goes. Then {len(empty)} boxes are empty, and "
        "whoever must move there loses. Look at the counters that are left: each one leaves you "
        "at an empty box. That is her whole secret."
    )
    teller.show(Cards([("Lost for whoever must move", [(name, "empty", "bad") for name in empty])]))
    yield from _guess_beyond_her_boxes(teller, found)
    yield from _see_the_pairs(teller, found)
    yield from _compare_the_endings(teller, empty)
    return (
        "To win at Nim, leave every part in pairs, but when only single matches will be left, "
        "leave her an odd number of them."
    )


def _guess_beyond_her_boxes(teller: Teller, found: Findings) -> Tale[None]:
    """Ask about a lost position and a won one, each with two equal piles in it."""
    larger = found.larger[0]
    twins = [
        n
        for n in further_nodes(larger, found.graph)
        if larger.positions[n][1] == larger.positions[n][2]
    ]
    lost = next(node for node in twins if larger.values.value[node] < 0)
    won = next(node for node in twins if larger.values.value[node] > 0)
    yield from teller.quiz(
        f"She has no box for larger piles, but you can look for a pattern. If it is your turn at "
        f"{name_of(larger, lost)}, are you lost, or can you win?",
        {
            "I can win": "Look at her empty boxes that have just two piles.",
            "I am lost": "The two piles are equal, as in two of her empty boxes. Whatever you take "
            "from one, she can take from the other.",
        },
        "I am lost",
    )
    reached = name_of(larger, int(larger.target[best_edge(larger, won)]))
    yield from teller.quiz(
        f"And if it is your turn at {name_of(larger, won)}?",
        {
            "I can win": f"You can leave her {reached}, which is lost for her.",
            "I am lost": "Is there a move that leaves her two equal piles, and nothing else?",
        },
        "I can win",
    )


def _see_the_pairs(teller: Teller, found: Findings) -> Tale[None]:
    rule, larger = found.rule, found.larger[0]
    assert rule
    splits = [split_of(rule, found.graph, box) for box in found.empty]
    teller.show(Splits([each for each in splits if each.verdict == "pairs"]))
    yield from teller.tell(
        "But why is 1,2,3 lost? Split each pile into parts of 1, 2 and 4, using each size once at "
        "most: 3 is a 2 and a 1. Each coloured mark is a part. In these empty boxes, every mark "
        "has a partner in its column."
    )
    unlike = [n for n in further_nodes(larger, found.graph) if len({0, *larger.positions[n]}) == 4]
    for is_lost in teller.dice.sample([True, False], 2):
        node = teller.dice.choice([n for n in unlike if (larger.values.value[n] < 0) == is_lost])
        split = split_of(rule, larger, node)
        teller.show(Splits([split._replace(verdict="?")]))
        count = "Count the marks in each column. Two are a pair, but one or three are not."
        right = "Lost: all in pairs" if is_lost else "Won: not all in pairs"
        why = "Every column is in pairs, so whoever must move here loses."
        if not is_lost:
            reached = name_of(larger, int(larger.target[best_edge(larger, node)]))
            why = (
                f"A mark has no partner. Whoever moves can leave {reached}, which is all in pairs."
            )
        yield from teller.quiz(
            f"Here is {split.name}, split the same way. Is it lost or won, for whoever must move?",
            {"Lost: all in pairs": count, "Won: not all in pairs": count} | {right: why},
            right,
        )
    assert found.trial
    teller.show(Splits(sorted(splits, key=lambda each: each.verdict == "exception")))
    yield from teller.tell(
        "Pairs explain all her empty boxes but two. When only single matches are left, you are "
        f"lost if their number is odd. We tried this rule on {len(found.trial.tried):,} larger "
        f"positions, and it failed on {len(found.trial.wrong) or 'none'}."
    )


def _compare_the_endings(teller: Teller, empty: Sequence[str]) -> Tale[None]:
    graph = unfold(read_game("nim:last=wins"))
    other = trained_clean(Machine(graph), Seat.BOTH, teller.life.training.seed, lambda share: None)
    boxes = smallest_first(graph, graph.boxes(Seat.BOTH).tolist())
    others = [name_of(graph, box) for box in boxes if not other.totals[box]]
    shared = set(empty) & set(others)

    def side_by_side(marks_shared: bool) -> Cards:
        def cards(names: Sequence[str]) -> list[tuple[str, str, str]]:
            return [
                (n, "in both", "good") if marks_shared and n in shared else (n, "empty", "bad")
                for n in names
            ]

        return Cards(
            [("If the last match loses", cards(empty)), ("If the last match wins", cards(others))]
        )

    teller.show(side_by_side(marks_shared=False))
    look = "Look for each name of the top row in the bottom row."
    yield from teller.quiz(
        "Some people play that the last match wins. We trained a second Angela that way, and here "
        "are her empty boxes. How many are the same for both?",
        {
            "None": look,
            str(len(shared)): "The opposite ending changes far less than you might expect.",
            "All": look,
        },
        str(len(shared)),
    )
    teller.show(side_by_side(marks_shared=True))
    yield from teller.tell(
        "The two differ only where no pile has more than one match. Until then, play just the same."
    )


class _Exercise(NamedTuple):
    game: str
    teaching: Sequence[str]
    moral: str
    shows_columns: bool = True


_EXERCISES = (
    _Exercise(
        "nim:piles=3,5:last=wins",
        [
            "Now use her secret against her. You start, and she will not resign, so that you can "
            "practise. To keep it simple, for now whoever takes the last match wins."
        ],
        "Whatever she took from one pile, you took from the other. So the last match was yours.",
        shows_columns=False,
    ),
    _Exercise(
        "nim:piles=3,4,5:last=wins",
        [
            "The columns split each pile into parts of 4, 2 and 1. This time the mark for a part "
            "is the digit 1. The bottom row, called the nim-sum, has a 1 under any column that "
            "is not in pairs.",
            "To find your move, look for the largest part that has no partner. Choose a pile that "
            "has that part. Leave in it just the parts that the other piles need as partners.",
            "Here the 4s pair off, but the 2 in pile A has no partner. The only partner that the "
            "others need is a 1, for the 1 in pile C. So leave just 1 in pile A.",
        ],
        "Any move breaks a pair, and you can always mend it. So you always have a reply, and the "
        "last match was bound to be yours.",
    ),
    _Exercise(
        "nim:piles=1,1,4:last=loses",
        [
            "Now back to her own rule: the last match loses. Play just as before, with one "
            "exception. When your move will leave only single matches, leave an odd number of them."
        ],
        "From an odd number, taking one each in turn, she gets the last.",
    ),
)
_LARGE_GAME = "nim:piles=3,5,7,9,11:last=loses"


def beat_her(teller: Teller) -> Tale[str]:
    teller.show("board")
    for exercise in _EXERCISES:
        yield from _win(teller, unfold(read_game(exercise.game)), exercise)
    graph = unfold(read_game(_LARGE_GAME))
    boxes = len(graph.boxes(Seat.BOTH))
    teaching = (
        f"For these five piles Angela needs {boxes:,} boxes and {len(graph.target):,} counters. "
        "You need only your rule, with a column for 8s. The last match loses."
    )
    yield from _win(
        teller, graph, _Exercise(_LARGE_GAME, [teaching], f"One rule has beaten {boxes:,} boxes.")
    )
    teller.figures[BOXES_BEATEN] = boxes
    return (
        "She must learn each size of game from nothing, but a rule that you understand fits them "
        "all."
    )


def _win(teller: Teller, graph: Graph, exercise: _Exercise) -> Tale[None]:
    teller.playback.change_life(clean_life(graph))
    teller.scene.board.shows_working = exercise.shows_columns
    teller.scene.begin(teller.life.machine, graph.game.start)
    for words in exercise.teaching:
        yield from teller.tell(words)
    yield from teller.play(_ExerciseGame(teller))
    yield from teller.tell(f"You win! {exercise.moral}", "good")


class _ExerciseGame(SparringGame):
    """A game that can only be won: a wrong move is explained, and not made."""

    def __init__(self, teller: Teller) -> None:
        super().__init__(teller.playback, teller.unscored(), teller.life.graph.game.start, "")
        self._dice, self._misses = teller.dice, 0

    @property
    def _task(self) -> str:
        assert isinstance(self.game, Nim)
        position = self.scene.board.position
        if self.game.sum_of(position).endgame:
            return "Leave an odd number of single matches."
        if (piles := sum(map(bool, position))) <= 2:
            return "Leave her two equal piles." if piles == 2 else "Take the last of them."
        return (
            "Leave every column in pairs. Digits after a → show what would be left if you took "
            "the lit matches."
        )

    def move(self, move: Any) -> Script:
        board, graph = self.scene.board, self.graph
        if graph.worth[graph.edge_of(board.position, move)] > 0:
            self._misses = 0
            yield from super().move(move)
            return
        self._misses, board.your_turn, advice = self._misses + 1, True, self._task
        if self._misses > 1:
            best = best_edge(graph, graph.node_of(board.position))
            board.shown_move, advice = (
                graph.move_of(board.position, best),
                "A good move is lit.",
            )
        self.scene.say(f"Not that. {harm(graph, board.position, move, 'her')} {advice}", "accent")

    def offer_move(self) -> None:
        super().offer_move()
        self.scene.say(f"{self.scene.narration[0]}\n{self._task}".strip())

    def holding_out(self, node: int) -> int:
        return self._dice.choice(self.graph.edges(node))

    def playing_on(self, node: int) -> str:
        return "She replies"

    def conclude(self, review: Review) -> None:
        """Say nothing, since the chapter goes on."""
