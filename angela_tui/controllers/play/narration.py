"""What happened and why, in two lines of plain words."""

import re
from typing import Any

from angela_tui.controllers.play.scene import HER, BoardScene, Scene
from angela_tui.controllers.verdicts import when
from angela_tui.style.colours import HUES
from angela_tui.style.glyphs import sign
from solvers.english import capitalised, counted, listed, number_word, sentence
from solvers.exact import Graph
from solvers.games import Outcome, Seat
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine, Tally
from solvers.matchbox.record import GameRecord

WHICH_GOES = "Which counter goes?"
YOU = "you"


def box(graph: Graph, node: int) -> str:
    """Name a box, with no-break spaces so that the name stays on one line."""
    return f"box {graph.box_name(node)}".replace(" ", "\N{NO-BREAK SPACE}")


def sign_of(graph: Graph, edge: int) -> str:
    return sign(graph.kind(edge), graph.counter_name(edge))


def named(graph: Graph, edge: int) -> str:
    """Name a counter by its sign and its box."""
    return f"counter {sign_of(graph, edge)} from {box(graph, graph.source[edge])}"


def where_we_were(board: BoardScene) -> str:
    """Remind a person who comes back to a game of how it stood."""
    assert board.last_move is not None
    game, (before, move, ink, _) = board.graph.game, board.last_move
    last = f"The last {game.step} was {'hers' if ink == HER else 'yours'}"
    return f"Here is your game, as you left it. {last}: {game.doing(before, move)}."


def you_start(life: Life) -> str:
    """Say what to expect of her in a game that the person starts."""
    if life.graph.is_lost(Seat.SECOND):
        return "You start. You can win, whatever she does, if you make no mistake."
    if life.verdict_in(Seat.SECOND).unbeatable:
        return f"You start. She has learned never to lose {when(Seat.SECOND)}."
    if life.verdict_in(Seat.FIRST).unbeatable:
        return f"You start. She is unbeatable only {when(Seat.FIRST)}: t trains her for this."
    return "You start. Angela will answer by drawing a counter from one of her boxes."


def likeness(board: BoardScene, position: Any) -> str:
    """Say why a box does not look like the position that it is for, if it does not."""
    way = board.graph.game.likeness(position)
    if way == "sorted":
        return "the order of the piles does not matter to her"
    return way and f"her box shows the board {way}"


def opening_box(scene: Scene, node: int) -> str:
    why = likeness(scene.board, scene.board.position)
    return f"Angela opens {box(scene.graph, node)}. {sentence(why) if why else ''}".rstrip()


def drawing(scene: Scene, edge: int) -> str:
    graph, position, node = scene.graph, scene.board.position, int(scene.graph.source[edge])
    move = graph.game.doing(position, graph.move_of(position, edge))
    counter = "her only counter," if scene.boxes.machine.totals[node] == 1 else "counter"
    drew = f"Angela draws {counter} {sign_of(graph, edge)} from {box(graph, node)}"
    return f"{drew}. It means {move}."


def on_recalled(board: BoardScene, game: str) -> str:
    """Caption the board of a game that is over, which may be showing her last move."""
    if not board.recalled:
        return game
    return f"Her {'losing' if board.recalled.ink == 'bad' else 'last'} move, {game.lower()}"


def lesson(after: Machine, record: GameRecord, rival: str) -> str:
    """Say how a game ended, and what she learned. `after` has just learned from it."""
    if after.graph.is_puzzle:
        return _how_attempt_ended(after, record)
    return f"{result(after.graph, record, rival)} {_what_she_learned(after, record, rival)}"


def ending(after: Machine, record: GameRecord, why: str) -> str:
    """Say how a person's game ended, and then what she learned, or else `why` it ended so."""
    graph, draws = after.graph, record.her_draws(after.graph)
    if after.rule.shows_counts:
        learned = _what_she_learned(after, record, YOU)
    elif record.result is Outcome.LOSS and draws:
        learned = f"Her last draw, {named(graph, draws[-1])}, goes in the jar for good."
    else:
        return f"{result(graph, record, YOU)} {why}".rstrip()
    return f"{result(graph, record, YOU)} {learned}"


def quiet_games(tally: Tally) -> str:
    """Sum up a run of games that were not shown. Most often they taught her nothing."""
    games = capitalised(
        f"{number_word(tally.games)} game{'s pass' if tally.games > 1 else ' passes'}"
    )
    if tally.discards:
        return games
    return f"{games} {'with nothing learned' if tally.losses else 'without a loss'}"


def brief_lesson(after: Machine, record: GameRecord, rival: str, quiet: Tally) -> str:
    """Tell a lesson briefly, always in the same order, so that it can be skimmed."""
    graph, draws = after.graph, record.her_draws(after.graph)
    plain_loss = record.result is Outcome.LOSS and draws and not after.rule.shows_counts
    if graph.is_puzzle or not plain_loss:
        return lesson(after, record, rival)
    opening = f"{quiet_games(quiet)}. Then she" if quiet.games else "She"
    loses, counter = "loses", named(graph, draws[-1])
    goes = f"So her last draw, {counter}, goes in the jar."
    if record.resigned(graph):
        loses = f"finds {box(graph, record.end(graph))} empty, and resigns"
        goes = f"{capitalised(counter)} led her there, so it goes in the jar."
    return f"{opening} {loses}.\n{goes}"


def totals(machine: Machine) -> str:
    games = counted(machine.games, machine.graph.game_noun)
    if machine.rule.shows_counts:
        return f"{games}. She gains counters when she wins, and gives some up when she loses."
    return f"{games}, and {counted(machine.tally.discards, 'counter')} in the jar."


def result(graph: Graph, record: GameRecord, rival: str) -> str:
    """Say who won, and how."""
    end = record.end(graph)
    if end_of_game := graph.game.ending(graph.positions[end]):
        why = f"{rival if record.ends_on_her_turn else 'she'} {end_of_game.reason}"
    elif record.ends_on_her_turn:
        why = f"{box(graph, end)} is empty, so she resigns"
    else:
        why = f"{rival} resigns at an empty box"
    headline = {
        Outcome.WIN: "Angela wins",
        Outcome.DRAW: "A tie",
        Outcome.LOSS: "You win" if rival == YOU else "Angela loses",
    }
    if rival == YOU and record.result is not Outcome.WIN:
        why = why.replace("she ", "Angela ", 1)
    return f"{headline[record.result]}: {why}."


def _what_she_learned(after: Machine, record: GameRecord, rival: str) -> str:
    graph, rule, draws = after.graph, after.rule, record.her_draws(after.graph)
    if rule.shows_counts:
        changes = {Outcome.WIN: rule.on_win, Outcome.DRAW: rule.on_draw, Outcome.LOSS: rule.on_loss}
        change = changes[record.result]
        if not (draws and change):
            return "No box of hers changes."
        shapes = listed(sign_of(graph, edge) for edge in draws[-6:])
        verb = f"gains {change} more" if change > 0 else f"loses {-change}"
        return f"Each kind of counter that she drew ({shapes}) {verb}."
    gone = [
        edge
        for edge in record.edges
        if not after.counters[edge] and after.gone_at[edge] == after.games
    ]
    if not gone:
        if record.result is Outcome.LOSS:
            return "She drew no counter, so there is none to throw away."
        return "Her counters go back in their boxes: only losing teaches her."
    edge = gone[0]
    if record.result is not Outcome.LOSS:
        return sentence(f"{rival} throws away {named(graph, edge)}")
    if not after.totals[graph.source[edge]]:
        return (
            f"She had no choice but {named(graph, edge)}. "
            "It goes in the jar, and next time that box is empty, so she resigns."
        )
    if record.resigned(graph):
        return f"What led her there was {named(graph, edge)}, so that goes in the jar."
    return f"So {named(graph, edge)} goes in the jar, and she will never make that move again."


def _how_attempt_ended(after: Machine, record: GameRecord) -> str:
    graph, edge = after.graph, record.edges[-1]
    if record.result is Outcome.WIN:
        steps = counted(len(record.edges), graph.game.step)
        return f"Attempt {after.games:,} arrives, in {steps}. That is her route."
    end = record.end(graph)
    if peril := graph.game.peril(graph.positions[graph.source[edge]], graph.moves[edge]):
        why = peril
    elif stuck := graph.game.ending(graph.positions[end]):
        why = stuck.reason
    elif end in graph.source[list(record.edges)]:
        why = f"she is back at {box(graph, end)}, so she is going round in a circle"
    else:
        why = f"{box(graph, end)} is empty, so that is a dead end"
    return f"Attempt {after.games:,} fails: {why}. So {named(graph, edge)} goes in the jar."


def _spoken(graph: Graph, edge: int) -> str:
    """Name a counter without drawing it. One that has no name is known by its colour."""
    return graph.counter_name(edge) or HUES[graph.kind(edge) % len(HUES)]


def headlines(scene: Scene) -> list[str]:
    """Cut the narration down to what the back of a room can read, the most needed first."""
    graph, game = scene.graph, scene.graph.game
    if scene.boxes.awaits_draw:
        return [f"Draw from {box(graph, scene.boxes.in_hand or 0)}", "or Enter draws one"]
    if scene.boxes.counter_out is not None and scene.board.shown_move is not None:
        move, brief = (
            words(scene.board.position, scene.board.shown_move)
            for words in (game.describe, game.describe_counter)
        )
        return [
            move if len(move) < 19 else brief,
            f"She drew {_spoken(graph, scene.boxes.counter_out)}",
        ]
    if scene.board.your_turn:
        made = scene.board.last_move
        return ["Your move", *([f"She: {game.describe(made.before, made.move)}"] if made else [])]
    opening = re.split("[:.!]", scene.narration[0].strip())[0]
    if gone := list(filter(scene.boxes.just_went, scene.board.trail)):
        counter = f"Throw away {_spoken(graph, gone[0])}"
        return [counter, opening] if scene.boxes.leaving else [opening, counter]
    return [opening, WHICH_GOES] if scene.narration[0].endswith(WHICH_GOES) else [opening]
