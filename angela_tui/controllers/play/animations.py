"""Scripts that animate her drawing a counter, a move, a whole game, and a counter going.

Each is a generator that changes the scene, and yields the seconds to show it for.
"""

from collections.abc import Callable
from typing import Any

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.scene import HER, RIVAL, Cue, Scene
from solvers.english import sentence
from solvers.games import Outcome
from solvers.matchbox.machine import Machine
from solvers.matchbox.record import GameRecord

BEAT = 0.55
FLASH = 1.2
_GLIDE_ABOVE = 0.15


def her_turn(playback: Playback, dice: int) -> Script:
    """Play her turn: open her box, draw unless a real draw is entered, and move."""
    scene = playback.scene
    scene.boxes.in_hand = node = scene.graph.node_of(scene.board.position)
    scene.board.prompt = "Angela's turn"
    scene.boxes.awaits_draw, scene.boxes.counter_out = True, None
    scene.say(narration.opening_box(scene, node))
    yield BEAT
    edge = playback.life.trainer.draw(node, dice) if playback.entered is None else playback.entered
    scene.boxes.awaits_draw, playback.entered = False, None
    while True:
        scene.say(narration.drawing(scene, edge))
        _bring_out_counter(scene, edge, 0.45)
        yield 1.4 * BEAT
        if playback.entered is None:
            break
        edge, playback.entered = playback.entered, None  # The real draw came after hers.
        scene.boxes.drawn.pop()
    scene.board.make(scene.graph.move_of(scene.board.position, edge), HER)


def show_draw(scene: Scene, edge: int, seconds: float) -> Script:
    """Show her box opening, the counter coming out, and its move being made."""
    _bring_out_counter(scene, edge, min(0.6 * seconds, 0.45))
    yield seconds
    scene.board.make(
        scene.graph.move_of(scene.board.position, edge), HER, glides=seconds > _GLIDE_ABOVE
    )


def _bring_out_counter(scene: Scene, edge: int, seconds: float) -> None:
    scene.boxes.in_hand, scene.boxes.counter_out = int(scene.graph.source[edge]), edge
    scene.board.shown_move = scene.graph.move_of(scene.board.position, edge)
    scene.boxes.cue = Cue(seconds)
    scene.boxes.drawn.append(edge)


def show_move(scene: Scene, move: Any, who: str) -> None:
    game = scene.graph.game
    scene.say(sentence(f"{who}: {game.describe(scene.board.position, move)}"), RIVAL)
    scene.board.make(move, RIVAL)


def show_game(
    scene: Scene,
    before: Machine,
    record: GameRecord,
    rival: str,
    pace: Callable[[], float],
    skip_moves: int | None = None,
) -> Script:
    """Show a game draw by draw, with `pace` seconds for each.

    With `skip_moves`, that many moves are made at once, and the narration is left as it is.
    """
    graph, draws = scene.graph, set(record.her_draws(scene.graph))
    _jump_to(scene, before, record, skip_moves or 0)
    for edge, move in list(zip(record.edges, record.on_board(graph)[1], strict=True))[skip_moves:]:
        if edge in draws:
            if skip_moves is None:
                scene.say(narration.drawing(scene, edge))
            yield from show_draw(scene, edge, 0.6 * pace())
        elif skip_moves is None:
            who = rival if graph.seats[graph.source[edge]] else "the only move left"
            show_move(scene, move, who)
        else:
            scene.board.make(move, RIVAL)
        yield pace() * (0.4 if edge in draws else 0.6)


def show_end(scene: Scene, after: Machine, record: GameRecord) -> None:
    """Show a game's last picture, without the moves that led there."""
    _jump_to(scene, after, record, len(record.edges))
    mark_lesson(scene, after, record)
    recall_last_draw(scene, record)


def recall_last_draw(scene: Scene, record: GameRecord) -> None:
    """Put her last draw back on the board, since the end of a game for two shows little."""
    board, draws = scene.board, record.her_draws(scene.graph)
    if draws and not scene.graph.is_puzzle:
        move = board.played[board.trail.index(draws[-1])]
        board.recalled = move._replace(ink="bad") if record.result is Outcome.LOSS else move


def _jump_to(scene: Scene, machine: Machine, record: GameRecord, moves: int) -> None:
    """Start the scene afresh, with a game's first `moves` made already."""
    graph, draws = scene.graph, record.her_draws(scene.graph)
    positions, made = record.on_board(graph)
    scene.begin(machine, positions[0], record.she_opens)
    for move in made[:moves]:
        scene.board.make_at_once(move)
    scene.boxes.drawn = [edge for edge in scene.board.trail if edge in draws]


def mark_lesson(scene: Scene, after: Machine, record: GameRecord) -> None:
    """Put her boxes in the scene as they are after a game, with her draws marked."""
    graph, boxes, end = scene.graph, scene.boxes, record.end(scene.graph)
    scene.board.your_turn = False
    boxes.machine, boxes.news_after = after, after.games - 1
    boxes.drawn, boxes.counter_out = record.her_draws(graph), None
    # She resigned if she lost at an empty box, unless it was only emptied by this very game.
    dead_end = graph.edges(end) and not after.totals[end] and record.result is Outcome.LOSS
    boxes.resigned_at = end if dead_end and end not in graph.source[boxes.drawn] else None
    boxes.in_hand = int(graph.source[boxes.drawn[-1]]) if boxes.drawn else boxes.resigned_at


def show_lesson(
    scene: Scene, after: Machine, record: GameRecord, rival: str, flash: float
) -> Script:
    """Say how it ended. A counter that goes is first seen going."""
    scene.say(narration.lesson(after, record, rival))
    recall_last_draw(scene, record)
    yield from show_discard(scene, after, record, flash)


def ask_which_goes(scene: Scene, before: Machine, record: GameRecord) -> Script:
    """Ask a class which counter goes, before it is shown."""
    end = record.end(scene.graph)
    scene.boxes.machine, scene.board.your_turn, scene.boxes.counter_out = before, False, None
    if scene.graph.edges(end):
        scene.boxes.in_hand = end
    scene.say(f"{narration.result(scene.graph, record, narration.YOU)} {narration.WHICH_GOES}")
    yield BEAT


def show_discard(scene: Scene, after: Machine, record: GameRecord, flash: float) -> Script:
    mark_lesson(scene, after, record)
    if any(map(scene.boxes.just_went, record.edges)):
        scene.boxes.leaving, scene.boxes.cue = True, Cue(min(0.7 * flash, 0.8))
        yield flash
        scene.boxes.leaving, scene.boxes.cue = False, None
