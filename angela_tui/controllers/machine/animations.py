"""The scripts that every activity shares: a draw, a move, a whole game and its lesson."""

from collections.abc import Callable, Generator
from typing import Any

from angela_tui.controllers.machine import narration
from angela_tui.controllers.machine.playback import Playback, Script
from angela_tui.controllers.machine.scene import HER, RIVAL, Scene
from solvers.english import sentence
from solvers.games import Outcome
from solvers.matchbox.machine import Machine
from solvers.matchbox.record import Record

BEAT = 0.55
FLASH = 0.9
_GLIDE_ABOVE = 0.15


def her_turn(playback: Playback, dice: int, preface: str = "") -> Generator[float, None, int]:
    """She opens her box and draws, unless someone enters the draw. Returns the counter."""
    scene = playback.scene
    scene.box = node = scene.graph.node_of(scene.position)
    scene.prompt, scene.asking = "Angela's turn", True
    scene.say(f"{preface}{narration.opening_box(scene, node)}.", log=False)
    yield BEAT
    edge = playback.life.trainer.draw(node, dice) if playback.entered is None else playback.entered
    scene.asking, playback.entered = False, None
    yield from show_draw(scene, edge, 1.4 * BEAT, preface)
    return edge


def show_draw(scene: Scene, edge: int, hold: float, preface: str = "", log: bool = True) -> Script:
    scene.box, scene.lit = int(scene.graph.source[edge]), scene.graph.move_of(scene.position, edge)
    scene.drawn.append(edge)
    scene.say(preface + narration.drawing(scene, edge), log=log)
    yield hold
    scene.make(scene.graph.move_of(scene.position, edge), HER, glides=hold > _GLIDE_ABOVE)


def show_move(scene: Scene, move: Any, who: str, log: bool = True) -> None:
    game = scene.graph.game
    scene.say(sentence(f"{who}: {game.describe(scene.position, move)}"), RIVAL, log)
    scene.make(move, RIVAL)


def show_game(
    scene: Scene, before: Machine, record: Record, rival: str, pace: Callable[[], float]
) -> Script:
    """Draw by draw, with `pace` seconds for each."""
    graph = scene.graph
    scene.begin(before, graph.positions[record.start], record.she_opens)
    draws = set(record.her_draws(graph))
    for edge in record.edges:
        if edge in draws:
            yield from show_draw(scene, edge, 0.6 * pace(), log=False)
        else:
            who = rival if graph.seats[graph.source[edge]] else "the only move left"
            show_move(scene, graph.move_of(scene.position, edge), who, log=False)
        yield pace() * (0.4 if edge in draws else 0.6)


def show_end(scene: Scene, after: Machine, record: Record) -> None:
    """The game's last picture, without the way there."""
    graph, (positions, moves) = scene.graph, record.on_board(scene.graph)
    scene.begin(after, positions[max(len(moves) - 1, 0)], record.she_opens)
    if moves:
        hers = graph.is_puzzle or not record.ends_on_her_turn
        scene.make(moves[-1], HER if hers else RIVAL, glides=False)
    mark_lesson(scene, after, record)


def mark_lesson(scene: Scene, after: Machine, record: Record) -> None:
    graph, end = scene.graph, record.end(scene.graph)
    scene.machine, scene.since, scene.yours = after, after.games - 1, False
    scene.drawn = record.her_draws(graph)
    dead_end = graph.edges(end) and not after.totals[end] and record.result is Outcome.LOSS
    scene.resigned_at = end if dead_end and end not in graph.source[scene.drawn] else None
    scene.box = int(graph.source[scene.drawn[-1]]) if scene.drawn else scene.resigned_at


def show_lesson(scene: Scene, after: Machine, record: Record, rival: str, flash: float) -> Script:
    """Say how it ended. A counter that goes is first seen going."""
    mark_lesson(scene, after, record)
    scene.say(
        narration.lesson(after, record, rival), "text bold" if rival == narration.YOU else "text"
    )
    if not after.counters[list(record.edges)].all():
        scene.leaving = True
        yield flash
        scene.leaving = False
