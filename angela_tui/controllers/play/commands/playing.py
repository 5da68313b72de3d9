"""The commands for playing a game or a puzzle yourself, and the ways to the contests."""

from angela_tui.controllers.play.commands.group import Group
from angela_tui.controllers.play.controller import Controller

PLAYING, CONTESTS = Group("Playing"), Group("Getting better")


@PLAYING.command("n", "New game", "Start a game; an abandoned one teaches nothing")
def new_game(play: Controller) -> None:
    play.from_here(play.restart)


@PLAYING.command(
    "h", "Hint", "Can you win? Then where to look; then how", lambda play: play.activity.has_hint
)
def hint(play: Controller) -> None:
    play.activity.catch_up()
    if play.scene.board.your_turn:
        play.scene.looking.open(None)
        play.activity.hint()


@PLAYING.command("u", "Undo", "Take back your move")
def undo(play: Controller) -> None:
    play.activity.catch_up()
    if reason := play.activity.why_not_undo():
        play.say(reason, "bad")
    else:
        play.playback.run(play.activity.undo())


@PLAYING.command("x", "X-ray", "Which moves win and lose, and the mathematics")
def xray(play: Controller) -> None:
    play.scene.looking.xray = not play.scene.looking.xray


@PLAYING.command("s", "Set-up", "Choose the game, her seat, her rule and her trainer")
def set_up(play: Controller) -> None:
    play.app.navigator.open_set_up(play.life, play.restart)


# In a group of its own, since the puzzles give it another key.
@Group("Playing").command(
    "v",
    "Review",
    "See why the game ended so, and retry from any move",
    lambda play: play.activity.review(),
)
def review(play: Controller) -> None:
    play.activity.catch_up()
    if found := play.activity.review():
        play.app.navigator.open_review(found)


@CONTESTS.command("R", "Your record", "Your results, streaks and bests")
def your_record(play: Controller) -> None:
    play.app.navigator.open_record()


@CONTESTS.command(
    "L", "Lesson", "Learn how to win, by playing", lambda play: play.life.graph.game.lesson()
)
def lesson(play: Controller) -> None:
    play.app.navigator.open_lesson(play.life.graph.game)


@CONTESTS.command("W", "Find the win", "Win position after position, each harder")
def find_the_win(play: Controller) -> None:
    play.app.navigator.open_find_the_win(play.life.graph.game)


@CONTESTS.command("T", "Teach her", "Make a fresh Angela unbeatable in the fewest games")
def teach_her(play: Controller) -> None:
    play.app.navigator.choose_pupil(play.life.graph.game)
