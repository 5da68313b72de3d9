"""What to say when her training has reached an end, and what would take it further."""

from dataclasses import replace
from typing import NamedTuple

from angela_tui.controllers.verdicts import briefly, when_trained
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.audit import losing_counters
from solvers.matchbox.life import MOST_GAMES, Life
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training


class Advice(NamedTuple):
    text: str = ""
    offer: str = ""
    training: Training | None = None
    """What accepting the offer changes to."""


def has_ended(life: Life) -> bool:
    """Say whether her present training can go no further."""
    verdict = life.verdict
    gave_up = verdict.gave_up and not life.training.anywhere
    settled = verdict.stalled or verdict.solved or verdict.impossible
    return gave_up or settled or life.games >= MOST_GAMES


def advise(life: Life) -> Advice:
    if life.graph.is_puzzle:
        return Advice(_on_puzzle(life))
    verdict, training = life.verdict, life.training
    seats = when_trained(life)
    after = {moment.what: f" after {counted(moment.game, 'game')}" for moment in life.milestones()}
    if verdict.gave_up and not (training.anywhere and verdict.clean):
        return _on_giving_up(life)
    if verdict.clean:
        return Advice(
            f"Clean{after.get('clean', '')}, {seats}: not one losing counter is left. Press f to "
            "see what she found, or z for a fresh Angela."
        )
    if verdict.unbeatable:
        left = counted(len(losing_counters(life.machine, training.seat)), "losing counter")
        return Advice(
            f"Unbeatable{after.get('unbeatable', '')}, {seats}! Press n to try her, or f to see "
            f"what she found. Her unused boxes hold {left}: y trains those.",
            "Train the rest",
            replace(training, anywhere=True),
        )
    if verdict.stalled and training.opponent != Opponent.RANDOM and not training.opponent.slips:
        return Advice(
            f"Training has stalled: no game against {training.opponent} can change a box any more, "
            "yet she can be beaten. Press y for a random player, whose blunders teach her.",
            "Random trainer",
            replace(training, opponent=Opponent.RANDOM),
        )
    if verdict.stalled:
        return Advice("Training has stalled: she can lose before she ever draws a counter.")
    return Advice()


def advise_on_seat(life: Life, seat: Seat) -> Advice:
    """Offer to train her in a seat that she is playing in, unless that could do no good."""
    if life.graph.is_lost(seat) or life.verdict_in(seat).unbeatable:
        return Advice()
    return Advice("", "Train her for this", replace(life.training, seat=Seat.BOTH, anywhere=False))


def _on_giving_up(life: Life) -> Advice:
    graph, training = life.graph, life.training
    why = (
        "best play beats this seat" if graph.is_lost(training.seat) else "she lost too often early"
    )
    other = Seat.FIRST if training.seat is Seat.BOTH else training.seat.other
    return Advice(
        f"Angela has given up training {briefly(training.seat)}: a box of her first turn is empty, "
        f"because {why}. Press r to refill, or y for the other seat.",
        "Other seat",
        replace(training, seat=other),
    )


def _on_puzzle(life: Life) -> str:
    attempts, step = counted(life.games, "attempt"), life.graph.game.step
    if route := life.route():
        steps, fewest = len(route.edges), life.graph.routes.distance()
        against = "as short as can be" if steps == fewest else f"against the shortest's {fewest}"
        return (
            f"Solved in {attempts}, by blind trial. Her route takes {counted(steps, step)}, "
            f"{against}. Press r to see the two side by side, or z for a fresh Angela."
        )
    if life.verdict.impossible:
        return (
            f"Impossible, and she has proved it in {attempts}: her first box is empty. If there "
            "were a route, she would have kept its counters."
        )
    return ""
