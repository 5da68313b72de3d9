"""What happened and why, in two lines of plain words."""

import re

from angela_tui.controllers.play.scene import HER, BoardScene, Scene
from angela_tui.controllers.verdicts import when
from angela_tui.style.glyphs import sign
from solvers.english import counted, listed, sentence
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
    return f"{sign_of(graph, edge)} from {box(graph, graph.source[edge])}"


def where_we_were(board: BoardScene) -> str:
    """Remind a person who comes back to a game of how it stood."""
    assert board.last_move is not None
    game, (before, move, ink, _) = board.graph.game, board.last_move
    last = f"The last {game.step} was {'hers' if ink == HER else 'yours'}"
    return f"Here is your game, as you left it. {last}: {game.describe(before, move)}."


def who_starts(life: Life, seat: Seat) -> str:
    """Say who starts a game in which she has this seat, and what to expect of her there."""
    graph, starter = life.graph, "Angela starts" if seat is Seat.FIRST else "You start"
    if graph.is_lost(seat):
        return f"{starter}. You can win, whatever she does, if you make no slip."
    if life.verdict_in(seat).unbeatable:
        if seat is Seat.FIRST:
            return "Angela starts, and never loses when she does. Press m to start yourself."
        return f"{starter}. She has learned never to lose {when(seat)}."
    if life.verdict_in(seat.other).unbeatable:
        key = "t" if seat in life.training.seat else "y"
        return f"{starter}. She is unbeatable only {when(seat.other)}: {key} trains her for this."
    if graph.is_lost(seat.other):
        return f"{starter}. Her side can always win, once she has learned how."
    return f"{starter}. With best play this game is a draw."


def opening_box(scene: Scene, node: int) -> str:
    opening = f"Angela opens {box(scene.graph, node)}"
    likeness = scene.graph.game.likeness(scene.board.position)
    return f"{opening} (it shows the table {likeness})" if likeness else opening


def drawing(scene: Scene, edge: int) -> str:
    graph, node = scene.graph, int(scene.graph.source[edge])
    move = graph.game.describe(scene.board.position, graph.move_of(scene.board.position, edge))
    only = " her only counter," if scene.boxes.machine.totals[node] == 1 else ""
    return f"{opening_box(scene, node)} and draws{only} {sign_of(graph, edge)}: {move}."


def lesson(after: Machine, record: GameRecord, rival: str) -> str:
    """Say how a game ended, and what she learned. `after` has just learned from it."""
    if after.graph.is_puzzle:
        return _how_attempt_ended(after, record)
    return f"{result(after.graph, record, rival)} {_what_she_learned(after, record, rival)}"


def ending(after: Machine, record: GameRecord, why: str) -> str:
    """Say how a person's game ended and `why`, and then briefly what she learned."""
    graph, draws = after.graph, record.her_draws(after.graph)
    if after.rule.shows_counts:
        learned = _what_she_learned(after, record, YOU)
    elif record.result is Outcome.LOSS and draws:
        learned = f"Her last draw, {named(graph, draws[-1])}, is thrown away."
    else:
        learned = "In Find the win (W) she plays on." if record.resigned(graph) else ""
    return f"{result(graph, record, YOU)} {why} {learned}".rstrip()


def quiet_games(tally: Tally) -> str:
    """Sum up a run of games that were not shown. Most often they taught her nothing."""
    if tally.discards:
        return f"She plays {counted(tally.games, 'more game')}"
    if tally.losses:
        return f"She learns nothing from the next {tally.games:,}"
    did = "wins" if not tally.draws else "wins or draws" if tally.wins else "draws"
    return f"She {did} the next {tally.games:,}" if tally.games > 1 else f"She {did} a game"


def brief_lesson(after: Machine, record: GameRecord, rival: str, quiet: Tally) -> str:
    """Tell a lesson briefly, always in the same order, so that it can be skimmed."""
    graph, draws = after.graph, record.her_draws(after.graph)
    plain_loss = record.result is Outcome.LOSS and draws and not after.rule.shows_counts
    if graph.is_puzzle or not plain_loss:
        return lesson(after, record, rival)
    opening = f"{quiet_games(quiet)}, then loses" if quiet.games else "She loses"
    where = f", at empty {box(graph, record.end(graph))}" if record.resigned(graph) else ""
    emptied = "" if after.totals[graph.source[draws[-1]]] else " That empties the box."
    return (
        f"{opening} game {after.games:,}{where}.\n"
        f"Her last draw, {named(graph, draws[-1])}, is thrown away.{emptied}"
    )


def totals(machine: Machine) -> str:
    games = counted(machine.games, machine.graph.game_noun)
    if machine.rule.shows_counts:
        return f"{games}. Heaps grow when she wins, and shrink when she loses."
    return f"{games}, and {counted(machine.tally.discards, 'counter')} thrown away."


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
        Outcome.DRAW: "A draw",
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
        return sentence(f"{rival} throws away its last draw, {named(graph, edge)}")
    if not after.totals[graph.source[edge]]:
        return (
            f"She had no choice but {named(graph, edge)}. "
            "It goes: now she knows that position is lost."
        )
    if record.resigned(graph):
        return f"The counter that led her there, {named(graph, edge)}, is thrown away."
    return (
        f"Her last draw, {named(graph, edge)}, is thrown away: she will never make that move again."
    )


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
        why = f"a repeat, for she has been at {graph.box_name(end)} already"
    else:
        why = f"a dead end, for {box(graph, end)} is empty"
    return (
        f"Attempt {after.games:,} fails: {why}. "
        f"Her last draw, {named(graph, edge)}, is thrown away."
    )


def headlines(scene: Scene) -> list[str]:
    """Cut the narration down to what the back of a room can read, the most needed first."""
    graph, game = scene.graph, scene.graph.game
    if scene.boxes.awaits_draw:
        return ["Draw a counter", "or Space draws one"]
    if scene.boxes.counter_out is not None and scene.board.shown_move is not None:
        move, brief = (
            words(scene.board.position, scene.board.shown_move)
            for words in (game.describe, game.describe_counter)
        )
        return [
            move if len(move) < 19 else brief,
            f"She drew counter {graph.kind(scene.boxes.counter_out) + 1}",
        ]
    if scene.board.your_turn:
        made = scene.board.last_move
        return ["Your move", *([f"She: {game.describe(made.before, made.move)}"] if made else [])]
    opening = re.split("[:.!]", scene.words.narration[0].strip())[0]
    if gone := list(filter(scene.boxes.just_went, scene.board.trail)):
        counter = f"Discard {graph.kind(gone[0]) + 1}, {box(graph, graph.source[gone[0]])}"
        return [counter, opening] if scene.boxes.leaving else [opening, counter]
    return [opening, WHICH_GOES] if scene.words.narration[0].endswith(WHICH_GOES) else [opening]
