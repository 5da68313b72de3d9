"""What to say when her training has reached an end, and what would take it further."""

from dataclasses import replace
from typing import NamedTuple

from angela_tui.controllers.verdicts import briefly, when_trained
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.life import MOST_GAMES, Life
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training


class Advice(NamedTuple):
    text: str = ""
    offer: str = ""
    """What Train is called, while it would follow this advice."""
    training: Training | None = None
    """The training that it would then start."""
    refills: bool = False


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
    if life.is_changed_by_hand:
        after = {}
        is_harmed = (life.machine.counters[life.graph.worth >= 0] == 0).any()
        if is_harmed and not verdict.unbeatable and (verdict.clean or has_ended(life)):
            return Advice(
                "She can be beaten, and training cannot mend that, as good counters are in the "
                "jar. Press Tab to pick a box, and put them back."
            )
    if verdict.gave_up and not (training.anywhere and verdict.clean):
        return _on_giving_up(life)
    if verdict.clean:
        return Advice(
            f"Fully trained{after.get('clean', '')}, {seats}: every counter that could lose her a "
            "game is in the jar."
        )
    if verdict.unbeatable:
        return Advice(
            f"Unbeatable{after.get('unbeatable', '')}, {seats}! Play her, and see.\n"
            "Some boxes that she never opens now could still learn: t trains those too.",
            "Train the rest",
            replace(training, anywhere=True),
        )
    if verdict.stalled and training.opponent != Opponent.RANDOM and not training.opponent.slips:
        return Advice(
            f"Training has stalled: {training.opponent.as_player} has no more to teach her, yet "
            "she can be beaten. Press t for a random player, whose odd moves will.",
            "Train at random",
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
    opening = f"Angela has given up {briefly(training.seat)}: a box of her first turn is empty"
    if not graph.is_lost(training.seat):
        why = "because she lost too often early on. Press t to refill it and train on."
        return Advice(f"{opening}, {why}", "Refill and train", training, refills=True)
    other = training.seat.other
    why = f"because a good player always wins then. Press t to train her {briefly(other)}."
    return Advice(f"{opening}, {why}", f"Train {briefly(other)}", replace(training, seat=other))


def _on_puzzle(life: Life) -> str:
    attempts, step = counted(life.games, "attempt"), life.graph.game.step
    if route := life.route():
        steps, fewest = len(route.edges), life.graph.routes.distance()
        against = "the fewest possible" if steps == fewest else f"where {fewest} would do"
        return (
            f"Solved in {attempts}, by trial and error. Her route takes {counted(steps, step)}, "
            f"{against}. Press w to watch it beside a shortest one."
        )
    if life.verdict.impossible:
        return (
            f"Impossible, and she has proved it in {attempts}: her first box is empty. If there "
            "were a route, she would have kept its counters."
        )
    return ""
