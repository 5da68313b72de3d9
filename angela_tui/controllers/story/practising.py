"""The two chapters in which she trains: at the full game of Nim, and at the lift puzzle."""

from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.puzzle_play import PuzzleByHand
from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.teller import Teller
from angela_tui.storage.scorebook import Scores
from solvers.english import counted, sentence

GAMES_TO_LEARN, LIFT_ATTEMPTS = "games to learn", "attempts at the lift"
_GUESSES = 20, 200, 2000, 20_000
_TRIPS_BEFORE_A_WAY_OUT = 4


def let_her_practise(teller: Teller) -> Tale[str]:
    life, graph = teller.life, teller.life.graph
    teller.show("board", "boxes")
    boxes = len(graph.boxes(life.training.seat))
    guess = yield from teller.choose(
        f"Here is a fresh Angela for three piles of three: {boxes} boxes. She will train, playing "
        "game after game against someone who moves at random, and she always starts. How many "
        "games will pass before nobody can beat her?",
        *(f"About {games:,}" for games in _GUESSES),
    )
    yield from teller.watch_her_train()
    games = teller.figures[GAMES_TO_LEARN] = life.games
    is_near = _GUESSES[guess] / 3.2 <= games <= _GUESSES[guess] * 3.2
    verdict = "Good guess!" if is_near else f"You guessed {_GUESSES[guess]:,}."
    yield from teller.tell(
        f"{verdict} It took {counted(games, 'game')}, and {life.machine.tally.discards} counters "
        "are in the jar. Now she is unbeatable when she starts. Do you believe it?",
        "accent",
        "Play her",
    )
    dice = teller.dice.getrandbits(62)
    game = GameAgainstAngela(teller.playback, teller.unscored(she_opens=True), dice)
    yield from teller.play(game, has_hints=False)
    yield from teller.tell(
        "She wins, and no move of yours could have stopped her. She still draws blind, but every "
        f"counter that she can meet is a winning one. {teller.keep_her('Angela, trained')}"
    )
    return (
        "Nobody told her how to play: throwing away a counter after each loss was all that it took."
    )


def the_lift(teller: Teller) -> Tale[str]:
    life, graph = teller.life, teller.life.graph
    teller.show("board")
    yield from teller.tell(
        "Here is a puzzle for one. Get everyone to the top floor. The lift holds two, and cannot "
        "move empty. Vampires must never outnumber the maidens who are with them.",
        button="Try it",
    )
    trips = yield from _try_the_lift(teller)
    teller.scene.begin(life.machine, graph.game.start)
    teller.show("board", "boxes")
    yield from teller.tell(
        "Angela gets a box for each way that people can stand. Its name counts the vampires and "
        "the maidens on the ground floor, and its arrow points to the floor that the lift is at."
    )
    yield from teller.quiz(
        "In each box is a counter for each trip, even a fatal one. She draws blind. What should "
        "she do when a trip ends badly?",
        {
            "Think again": "She has nothing to think with. She has only her counters.",
            "Throw that counter away": "Then she starts again. A trip also ends badly if it leads "
            "to an empty box, or back to where she has already been.",
            "Throw all her draws away": "Her earlier trips may have been good ones.",
        },
        "Throw that counter away",
    )
    yield from teller.watch_her_train()
    route, attempts = life.route(), life.games
    assert route
    teller.figures[LIFT_ATTEMPTS] = attempts
    yours = f" You took {trips}." if trips else ""
    yield from teller.tell(
        f"She got there at attempt {attempts}, in {counted(len(route.edges), 'trip')}.{yours} The "
        f"fewest possible is {graph.routes.distance()}. She has no idea what a vampire is.",
        "accent",
    )
    return (
        "The same boxes solve a quite different problem: list the positions, and drop what fails."
    )


def _try_the_lift(teller: Teller) -> Tale[int | None]:
    """Let the player try, until they arrive or hand over to her. Return their trips, if any."""
    board, game = teller.scene.board, teller.life.graph.game
    puzzle = PuzzleByHand(teller.playback, teller.unscored(), Scores([]))
    yield from puzzle.script()
    how = (
        "Click people into the lift, and then Go. Or type 1 for a vampire, 2 for a maiden, and "
        "Enter."
    )
    teller.say(how)
    while board.your_turn:
        has_tried = puzzle.fatal_moves or len(board.played) >= _TRIPS_BEFORE_A_WAY_OUT
        move = yield from teller.move(puzzle.hint, "Let Angela try" if has_tried else "")
        if move is None:
            return None
        peril = game.peril(board.position, move)
        yield from puzzle.move(move)
        if peril:
            yield from teller.tell(sentence(peril), "bad", "Take it back")
            yield from puzzle.undo()
        teller.say(
            f"{counted(len(board.played), 'trip')} so far. Vampires must never outnumber maidens, "
            "on a floor or in the lift. If you are stuck, h gives a hint."
        )
    trips = len(board.played)
    yield from teller.tell(
        f"You did it, in {counted(trips, 'trip')}! Could matchboxes do that?", "good"
    )
    return trips
