"""The questions on the back of a sheet, each with its answer for the teacher."""

from typing import NamedTuple

from angela_tui.kit.one_page import die_faces
from solvers.english import counted, listed
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.study.findings import study


class SheetQuestion(NamedTuple):
    asked: str
    answer: str


def questions_for(life: Life) -> list[SheetQuestion]:
    graph = life.graph
    return _about_a_puzzle(graph) if graph.is_puzzle else _about_a_game(graph, life.training.seat)


def _about_a_game(graph: Graph, seat: Seat) -> list[SheetQuestion]:
    winner = {
        1: "Yes. With best play, whoever goes first wins.",
        0: "It makes no difference. With best play, the game is a draw.",
        -1: "No. With best play, whoever goes second wins.",
    }
    return [
        SheetQuestion("Is it better to go first?", winner[int(graph.values.value[0])]),
        SheetQuestion(
            "When she loses, why do you cross out only her last counter?",
            "Only that move is sure to be bad: it let you win, or left her an empty box. Her "
            "earlier moves may have been good ones.",
        ),
        SheetQuestion(
            "Does she lose as often in your last five games as in your first five? Why?",
            "Against good play she goes on losing, since her side cannot win. As her boxes empty "
            "she resigns sooner, and at last before she has moved."
            if graph.is_lost(seat)
            else "Usually not. Each loss costs her a bad move, which she can never make again.",
        ),
        SheetQuestion(
            "Which boxes are empty? What does an empty box know?", _empty_boxes(graph, seat)
        ),
        SheetQuestion(
            "Ask other pairs. Which counters has nobody crossed out? Why?",
            _safe_counters(graph, seat),
        ),
        SheetQuestion(
            "Write her way of playing as a rule that a person could follow.", _rule(graph, seat)
        ),
    ]


def _empty_boxes(graph: Graph, seat: Seat) -> str:
    lost = [
        f"box {graph.box_name(box)}" for box in graph.boxes(seat) if graph.values.value[box] < 0
    ]
    if not lost:
        return "No box can become empty, since each has a move that does not lose."
    return (
        "An empty box knows that every move from there loses to good play. Only these can become "
        f"empty, and not every pair will get to them all: {listed(lost)}."
    )


def _safe_counters(graph: Graph, seat: Seat) -> str:
    def name(edge: int) -> str:
        """Name a counter as its box does. An arrow will not do, since two may point alike."""
        return named if (named := graph.counter_name(edge)).isalnum() else die_faces(graph, edge)

    safe = (
        f"{listed(names)} in box {graph.box_name(box)}"
        for box in graph.boxes(seat).tolist()
        if (names := [name(edge) for edge in graph.edges(box) if graph.worth[edge] >= 0])
    )
    unseen = "A bad counter stays too, if she never draws it or nobody punishes it."
    if not (counters := "; ".join(safe)):
        return f"Every counter can lose. {unseen}"
    return f"These counters can never go, because they do not lose: {counters}. {unseen}"


def _rule(graph: Graph, seat: Seat) -> str:
    if rule := study(Machine(graph), seat, 0, lambda share: None).rule:
        return f"Leave the other player a lost position. {rule}"
    return "We have no short rule for this game. Accept any that agrees with the answers above."


def _about_a_puzzle(graph: Graph) -> list[SheetQuestion]:
    goals = graph.depth[graph.outcome > 0]
    return [
        SheetQuestion(
            "When an attempt fails, why do you cross out only her last counter?",
            "That is the move that ended the attempt. Her earlier moves may yet lead to the goal.",
        ),
        SheetQuestion(
            "What does an empty box know?",
            "That she has tried every move from there, and each one ended an attempt.",
        ),
        SheetQuestion(
            "Write down her route. How many moves has it? Can you find a shorter one?",
            f"The shortest route has {counted(int(goals.min()), 'move')}. Hers may be longer, "
            "since she stops at the first that she finds."
            if len(goals)
            else "There is no route. She proves it when her first box is empty.",
        ),
        SheetQuestion(
            "Ask other pairs how many attempts they needed. Why are the numbers not the same?",
            "Her draws are luck, so one pair's number says little. Many pairs' numbers say more.",
        ),
    ]
