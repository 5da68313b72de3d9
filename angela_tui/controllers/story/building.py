"""The first three chapters: playing Nim, building Angela, and being her."""

from collections.abc import Sequence
from itertools import count

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.animations import BEAT, FLASH, show_discard, show_draw
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.controllers.story.asks import Pick, Tale
from angela_tui.controllers.story.exhibits import OpenBoxes
from angela_tui.controllers.story.teller import Teller
from solvers.english import capitalised, counted, listed
from solvers.exact.review import best_edge
from solvers.games import Outcome
from solvers.games.nim import Piles
from solvers.matchbox.record import GameRecord


def matches(teller: Teller) -> Tale[str]:
    teller.show("board")
    teller.say(
        "Take as many matches as you like from one pile. Whoever takes the last match loses."
    )
    for losses in count():
        if (yield from _play_for_the_matches(teller, is_helped=losses > 0)):
            break
        yield from teller.tell(
            "You took the last match, so you lose. To win, leave your opponent just one.",
            "accent",
            "Try again",
        )
        teller.say("This time a good move is lit. Enter makes it, or a click on it.")
    yield from teller.tell(
        "You win: your opponent took the last match. This game is called Nim, and your opponent is "
        "called Angela. She has no brain at all. She is made of matchboxes.",
        "good",
    )
    return "Now you know Nim: take from one pile, and leave the last match to the other player."


def _play_for_the_matches(teller: Teller, is_helped: bool) -> Tale[bool]:
    """Play a game against a fresh Angela whose boxes are not shown. Say whether you won it."""
    life, scene, board, graph = teller.life, teller.scene, teller.scene.board, teller.life.graph
    scene.begin(life.machine, graph.game.start, she_opens=False)
    while graph.edges(node := graph.node_of(board.position)):
        if board.is_her_move:
            edge = life.trainer.draw(node, teller.dice.getrandbits(62))
            reply = graph.game.doing(board.position, graph.move_of(board.position, edge))
            yield BEAT
            teller.say(f"Your opponent replies by {reply}.")
            yield from show_draw(scene, edge, 2 * BEAT)
        else:
            if is_helped and graph.values.value[node] > 0:
                board.shown_move = graph.move_of(board.position, best_edge(graph, node))
            board.make((yield from teller.move()), RIVAL)
    return not board.is_her_move


def a_box_for_each_position(teller: Teller) -> Tale[str]:
    teller.say(
        "Let us build her. This matchbox is for one position: piles of 0 and 2. It needs a counter "
        "for each move that can be made there. Make a move, to put one in."
    )
    yield from _fill_box(teller, (0, 2))
    yield from teller.tell(
        "That box is full. Each counter is named for the piles that its move leaves. Now try a "
        "harder one.",
        "good",
    )
    teller.say("This box is for two piles of 2. Fill it the same way: make each different move.")
    yield from _fill_box(teller, (2, 2))
    yield from teller.tell(
        "That box is full too. There are four moves but only two counters, because it makes no "
        "difference which pile is which.",
        "good",
    )
    graph, machine = teller.life.graph, teller.life.machine
    teller.scene.begin(machine, graph.game.start)
    teller.show("boxes")
    teller.scene.boxes.only = tuple(teller.scene.boxes.on_show)  # All of them, but no jar yet.
    boxes = len(graph.boxes(teller.life.training.seat))
    yield from teller.quiz(
        f"Here are the rest, filled the same way: {boxes} boxes and {machine.counters.sum()} "
        "counters. That is the whole of Angela. On her turn she opens the box for the position. "
        "How do you think she picks a counter?",
        {
            "She takes the best": "Nothing on a counter says whether its move is good.",
            "She looks ahead": "A matchbox cannot think about what you might do next.",
            "She draws one blind": "She shakes the box, and plays whichever counter comes out.",
        },
        "She draws one blind",
    )
    return "Angela is a box for each position and a counter for each move, and she knows nothing."


def _fill_box(teller: Teller, piles: Piles) -> Tale[None]:
    """Take moves until each counter is in. If two moves share one, that must be seen as well."""
    graph, scene, game = teller.life.graph, teller.scene, teller.life.graph.game
    node, filled = graph.node_of(piles), list[int]()
    made: set[object] = set()
    wanted = len(graph.edges(node))
    has_twins = len(list(game.moves(piles))) > wanted
    teller.show("board", OpenBoxes([node], filled))
    while True:
        scene.begin(teller.life.machine, piles)
        move = yield from teller.move()
        edge, is_new_move = graph.edge_of(piles, move), move not in made
        counter, doing = narration.sign_of(graph, edge), capitalised(game.doing(piles, move))
        scene.board.make(move, RIVAL)
        made.add(move)
        if edge not in filled:
            filled.append(edge)
            words = (
                f"{doing} leaves piles of {listed(scene.board.position)}. In goes counter "
                f"{counter}."
            )
        elif is_new_move:
            words = (
                f"{doing} leaves the same piles the other way round. Counter {counter} does for "
                "both."
            )
        else:
            words = f"That move has its counter already: {counter}."
        teller.say(words)
        is_full = len(filled) == wanted
        if is_full and (len(made) > wanted or not has_twins):
            yield from teller.tell(words)
            return
        yield 2 * BEAT
        onward = "Now take from the other pile. Does that need a new counter?"
        teller.say(
            f"{words}\n{onward if is_full else 'The matches are back. Find a different move.'}"
        )


def be_angela(teller: Teller) -> Tale[str]:
    life, graph = teller.life, teller.life.graph
    opening = "Now you are Angela's hands, against a player who makes no mistakes."
    while True:
        record = yield from _draw_for_her(teller, opening)
        if record.result is Outcome.WIN:
            life.learn_from(record)
            yield from teller.tell(
                "She won, by luck. Her counters go back in their boxes, so a win teaches her "
                "nothing.",
                button="Play again",
            )
        else:
            yield from _throw_one_away(teller, record)
            if record.resigned(graph):
                break
            yield from teller.tell(
                "That counter is gone for good, so she can never make that move again. But her "
                "real mistake may have come earlier. Play again, and see how she finds it.",
                button="Play again",
            )
        opening = f"Game {life.games + 1}."
    yield from teller.tell(
        "So the blame has moved back a step. An empty box marks a position that she cannot win, "
        "and the counters that lead her to one go next."
    )
    if kept := teller.keep_her("My first Angela"):
        yield from teller.tell(
            f"You have built her, and taught her for {counted(life.games, 'game')}. {kept}"
        )
    return (
        "That is all her learning: whenever she loses, the last counter that she drew is thrown "
        "away."
    )


def _draw_for_her(teller: Teller, opening: str) -> Tale[GameRecord]:
    """Play one game, in which the player draws each of her counters blind."""
    life, scene, board, graph = teller.life, teller.scene, teller.scene.board, teller.life.graph
    scene.begin(life.machine, graph.game.start)
    opened = OpenBoxes([], has_jar=life.machine.tally.discards > 0)
    teller.show("board", opened)

    while not (record := board.record()).is_over(life.machine):
        node = graph.node_of(board.position)
        if not board.is_her_move:
            move = graph.move_of(board.position, best_edge(graph, node))
            opening = f"The other player replies by {graph.game.doing(board.position, move)}."
            teller.say(opening, RIVAL)
            board.make(move, RIVAL)
            yield 2 * BEAT
            continue
        held = [edge for edge in graph.edges(node) if life.machine.counters[edge]]
        opened.nodes, opened.face_down = [*opened.nodes, node], teller.dice.sample(held, len(held))
        which = (
            "Its counters are face down: draw one." if len(held) > 1 else "Draw its only counter."
        )
        teller.say(
            f"{opening} Here is {narration.box(graph, node)}, for the matches that are left. "
            f"{which}"
        )
        edge = opened.face_down[(yield Pick(["Draw it"], opened.face_down))]
        opened.face_down, move = (), graph.move_of(board.position, edge)
        scene.boxes.drawn.append(edge)
        board.shown_move = move
        drew = f"You drew counter {narration.sign_of(graph, edge)}."
        yield from teller.tell(
            f"{drew} It means {graph.game.doing(board.position, move)}.", button="Make the move"
        )
        board.make(move, HER)
        yield BEAT
    if record.resigned(graph):
        opened.nodes = [*opened.nodes, record.end(graph)]
    return record


def _throw_one_away(teller: Teller, record: GameRecord) -> Tale[None]:
    """Ask which counter goes until the answer is the last one drawn, and let her learn."""
    life, graph = teller.life, teller.life.graph
    draws, opened = record.her_draws(graph), teller.parts[-1]
    assert isinstance(opened, OpenBoxes)
    opened.has_jar = True
    counters: Sequence[int] = [
        edge for node in opened.nodes for edge in graph.edges(node) if life.machine.counters[edge]
    ]
    lost = "You took the last match for her, so she lost."
    if record.resigned(graph):
        lost = (
            f"Now {narration.box(graph, record.end(graph))} is empty, so she has no move. She "
            "gives up, or resigns, and that is a loss too."
        )
    teller.say(f"{lost} To learn from that, she throws one counter away, into a jar. Which?")
    while (edge := counters[(yield Pick(["Throw it away"], counters))]) != draws[-1]:
        why = "She did not draw that one, so this game says nothing about it."
        if edge in draws:
            why = (
                "It may have been a bad move, but she cannot tell, as she had another turn after "
                "it. She is sure only of her last draw."
            )
        teller.say(f"Not that. {why} Try again.", "accent")
    life.learn_from(record)
    teller.say(f"Yes: her last draw, {narration.named(graph, edge)}.", "good")
    yield from show_discard(teller.scene, life.machine, record, 2 * FLASH)
