"""A machine's settings, score and boxes, printed for a person or summed up for JSON."""

from typing import Any

from rich.columns import Columns
from rich.text import Text

from angela_tui.cli.output import say, show
from angela_tui.controllers.verdicts import BY_HAND, when_trained
from angela_tui.style.glyphs import COUNTERS, GONE, counter_shape
from solvers.english import counted, percent
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine, Tally

_MOST_BOXES = 60
_COLOURS = ("red", "yellow", "blue", "green", "magenta", "cyan")
_REASONS = {
    "games": "Played {games}.",
    "unbeatable": "Unbeatable after {games}.",
    "clean": "Clean after {games}: no losing counter is left.",
    "solved": "Solved in {games}.",
    "impossible": "Proved impossible in {games}: her first box is empty.",
    "gave-up": "She gave up after {games}: a box that she can meet on her first turn is empty.\n"
    "Try the other --seat, or refill her boxes in the app.",
    "stalled": "Stalled after {games}: no game of this training can change a box any more.\n"
    "Try --opponent random, or --start anywhere.",
    "limit": "Stopped at the limit, after {games}.\nRaise --max-games{quicker}.",
}


def print_report(life: Life, tally: Tally, stopped: str, name: str) -> None:
    """Print her settings, why she `stopped`, the score in `tally`, and her boxes."""
    graph, training = life.graph, life.training
    settings = [name, graph.game.title, graph.game.aim]
    if not graph.is_puzzle:
        settings += [
            f"Angela {training.seat}",
            life.machine.rule.name,
            f"against {training.opponent}",
            BY_HAND if life.is_changed_by_hand else "",
        ]
    show(Text(" · ".join(filter(None, [*settings, f"seed {training.seed}"])), "bold"))
    games = counted(tally.games, graph.game_noun)
    say(_REASONS[stopped].format(games=games, quicker=_quicker_way(life)))
    if graph.is_puzzle:
        _show_route(life)
    else:
        _show_score(life, tally)
    boxes = graph.boxes(training.seat).tolist()
    say()
    show(Columns([_box(life.machine, node) for node in boxes[:_MOST_BOXES]], padding=(0, 3)))
    if len(boxes) > _MOST_BOXES:
        say(f"... and {len(boxes) - _MOST_BOXES:,} more boxes. --json lists them all.")


def _quicker_way(life: Life) -> str:
    """Return advice to end the sentence about --max-games, or "" for a puzzle."""
    if life.graph.is_puzzle:
        return ""
    if life.machine.rule.can_stall:
        return ", or try --until clean --opponent perfect, which is usually quicker"
    return ", or try --rule discard: reward is seldom unbeatable"


def _show_score(life: Life, tally: Tally) -> None:
    seat = life.training.seat
    say(
        f"Won {tally.wins:,}, drew {tally.draws:,}, lost {tally.losses:,}; "
        f"{counted(tally.discards, 'counter')} thrown away."
    )
    say(
        f"{'Unbeatable' if life.verdict.unbeatable else 'Beatable'} {when_trained(life)}, with "
        f"{counted(len(losing_counters(life.machine, seat)), 'losing counter')} left. "
        f"Chance of losing to perfect play: {percent(chances_of_losing(life.machine).of(seat))}."
    )


def _show_route(life: Life) -> None:
    graph = life.graph
    if route := life.route():
        stops = route.texts(graph)
        shown = stops if len(stops) <= 40 else [*stops[:20], "...", *stops[-20:]]
        show(f"Her route, {counted(len(route.edges), graph.game.step)}: {' → '.join(shown)}")
    if (shortest := graph.routes.distance()) is not None:
        routes = counted(graph.routes.count, "route")
        say(f"The shortest takes {counted(shortest, graph.game.step)}, by {routes}.")


def _box(machine: Machine, node: int) -> Text:
    counts = machine.counters[machine.graph.edges(node)].tolist()
    box = Text(f"{machine.graph.text(node)} ")
    if not any(counts):
        return box.append("empty", "dim")
    if len(counts) > len(COUNTERS):
        return box.append(f"{sum(map(bool, counts))} of {len(counts)} kinds")
    for kind, count in enumerate(counts):
        number = f"{count} " if machine.rule.shows_counts else ""
        if count:
            box.append(counter_shape(kind) + number, _COLOURS[kind % len(_COLOURS)])
        else:
            box.append(f"{GONE} " if number else GONE, "dim")
    return box


def summarise(life: Life, tally: Tally, stopped: str) -> dict[str, Any]:
    """Return her settings, score and boxes as a document for --json."""
    graph, training = life.graph, life.training
    summary: dict[str, Any] = {
        "game": graph.game.id,
        "rule": life.machine.rule.id,
        "seed": training.seed,
        "seat": str(training.seat),
        "stopped": stopped,
    }
    if graph.is_puzzle:
        route = life.route()
        summary |= {
            "games": tally.games,
            "discards": tally.discards,
            "route": route.texts(graph) if route else None,
            "shortest": graph.routes.distance(),
            "shortest_routes": graph.routes.count,
        }
    else:
        summary |= {
            "opponent": str(training.opponent),
            "start": training.start,
            **tally._asdict(),
            "unbeatable": life.verdict.unbeatable,
            "losing_counters": len(losing_counters(life.machine, training.seat)),
        }
    boxes = life.machine.contents(training.seat).items()
    return summary | {"boxes": [{"position": box, "counters": held} for box, held in boxes]}
