"""The commands for playing a game or a puzzle yourself, and the ways to the contests."""

from angela_tui.controllers.chapters import has_lesson
from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller
from angela_tui.storage.requests import Request
from solvers.exact.challenges import has_win_to_find
from solvers.matchbox.education import reachable_losing_counters

PLAYING, CONTESTS = Group(), Group()


@PLAYING.command(
    "h",
    "Hint",
    "Can you win? Then where to look; then how",
    lambda play: play.activity.has_hint,
    is_lockable=True,
)
def hint(play: Controller) -> None:
    play.activity.catch_up()
    if play.scene.board.your_turn:
        play.scene.looking.open(None)
        play.activity.hint()


@PLAYING.command(
    "u",
    "Undo",
    "Take back your move",
    lambda play: not play.activity.why_not_undo(),
    why_not=lambda play: play.activity.why_not_undo(),
    is_lockable=True,
)
def undo(play: Controller) -> None:
    play.activity.catch_up()
    if reason := play.activity.why_not_undo():  # The turn just finished has ended the game.
        play.app.notice(reason, 4)
    else:
        play.playback.run(play.activity.undo())


@PLAYING.command("n", "New game", "Start again; an unfinished game teaches her nothing")
def new_game(play: Controller) -> None:
    play.from_here(play.restart)


@PLAYING.command(
    "r",
    "Review",
    "See why the game ended so, and retry from any move",
    lambda play: play.activity.review(),
    why_not="A game can be reviewed once it is over.",
    is_lockable=True,
)
def review(play: Controller) -> None:
    play.activity.catch_up()
    if found := play.activity.review():
        play.app.navigator.open_review(found)


@PLAYING.command("x", "X-ray", "Which moves win and lose, and the exact figures", is_lockable=True)
def xray(play: Controller) -> None:
    play.scene.looking.xray = not play.scene.looking.xray


@PLAYING.command("s", "Set-up", "The game's size, who starts, and how she learns")
def set_up(play: Controller) -> None:
    play.app.navigator.open_set_up(play.life, play.restart)


@CONTESTS.command(
    "l",
    "Lesson",
    "The story's chapter on this game",
    lambda play: has_lesson(play.life.graph.game.name),
    is_lockable=True,
)
def lesson(play: Controller) -> None:
    play.app.navigator.open_lesson(play.life.graph.game.name)


@CONTESTS.command(
    "",
    "Find the win",
    "Win position after position, each harder",
    lambda play: has_win_to_find(play.life.graph),
)
def find_the_win(play: Controller) -> None:
    play.app.navigator.open_find_the_win(play.life.graph.game)


@CONTESTS.command("", "Teach her", "Make a fresh Angela unbeatable in the fewest games")
def teach_her(play: Controller) -> None:
    graph = play.life.graph
    can_be_taught = reachable_losing_counters(Request().fresh(graph, rewindable=False))
    play.app.navigator.choose_pupil(graph.game if can_be_taught else None)


@CONTESTS.command(
    "", "Your record", "Your results, streaks and bests", lambda play: not play.app.is_in_a_class
)
def your_record(play: Controller) -> None:
    play.app.navigator.open_record()
