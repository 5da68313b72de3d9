"""One chapter being told. It keeps every answer, so that it can come back to the same place."""

from collections.abc import Callable

from angela_tui.controllers.chapters import CHAPTERS, next_chapter
from angela_tui.controllers.play.controller import TICK
from angela_tui.controllers.play.playback import Script
from angela_tui.controllers.play.stage import App
from angela_tui.controllers.story import building, ending, gaps, practising, table, thinking, words
from angela_tui.controllers.story.asks import Ask, Move, Tale
from angela_tui.controllers.story.teller import Teller
from angela_tui.storage.attempt import ChapterSoFar, StoryAttempt
from solvers.backwords import Table
from solvers.seeds import new_seed

FIRST_WITH_A_TABLE = 8
_SCRIPTS: dict[int, Callable[[Teller], Tale[str]]] = {
    1: building.matches,
    2: building.a_box_for_each_position,
    3: building.be_angela,
    4: practising.let_her_practise,
    5: thinking.her_secret,
    6: thinking.beat_her,
    7: practising.the_lift,
    8: words.backwords,
    9: table.every_word_at_once,
    10: lambda teller: ending.after(gaps.gaps_and_spares(teller), teller),
}
"""Each returns the one sentence that says what the player now knows."""


class Telling:
    def __init__(self, app: App, story: StoryAttempt, number: int, table: Table | None) -> None:
        self._app, self.story, self.number, self.chapter = app, story, number, CHAPTERS[number]
        so_far = story.begun.setdefault(number, ChapterSoFar(new_seed()))
        earlier, self._answers = list(so_far.answers), so_far.answers
        self.teller = Teller(app, self.chapter.game, so_far.seed, story.figures, table)
        self.playback, self._tale = self.teller.playback, _SCRIPTS[number](self.teller)
        self.ask: Ask | None = None
        """What the player is being asked, unless something is moving or the chapter is over."""
        self.pointed = 0
        """The button or the counter that Enter would choose."""
        self.is_over = False
        story.chapter = number
        self._answers.clear()
        self.playback.run(self._until_the_next_ask(None))
        for answer in earlier:
            self.playback.hurry()
            if not (self.ask and answer in self.ask.answers):  # The chapter has been rewritten.
                break
            self._take(answer)
        self.keep()

    def answer(self, answer: int) -> None:
        if self.ask and answer in self.ask.answers:
            self._take(answer)
            self.keep()

    def tick(self) -> bool:
        """Move any animation on. Return True if there is anything new to see."""
        return self.playback.tick(TICK)

    def catch_up(self) -> None:
        """Finish what is moving, unless it is her training, which is there to be watched."""
        while self.playback.busy and not self.teller.is_training:
            self.playback.step()

    def move_on(self) -> int | None:
        """Leave this chapter behind, and return the number of the one after it, if any."""
        story, following = self.story, self.number + 1
        story.begun.pop(self.number, None)
        story.chapter = min(following, len(CHAPTERS))
        story.over |= following not in CHAPTERS or next_chapter(story) is None
        self.keep()
        return following if following in CHAPTERS else None

    def start_again(self) -> None:
        self.story.begun.pop(self.number, None)
        self.keep()

    def set_aside(self) -> None:
        self.story.over = True
        self.keep()

    def keep(self) -> None:
        self._app.attempts.keep(self.story)

    def _take(self, answer: int) -> None:
        self._answers.append(answer)
        self.playback.run(self._until_the_next_ask(answer))

    def _until_the_next_ask(self, answer: int | None) -> Script:
        board, self.ask = self.teller.scene.board, None
        board.your_turn, board.prompt = False, ""
        try:
            beat = self._tale.send(answer)
            while isinstance(beat, float | int):
                yield beat
                beat = next(self._tale)
        except StopIteration as end:
            self._conclude(end.value)
            return
        self.ask, self.pointed, board.your_turn = beat, 0, isinstance(beat, Move)
        board.prompt = "Your move" if board.your_turn else ""

    def _conclude(self, moral: str) -> None:
        self.is_over, self.pointed, self.teller.scene.board.prompt = True, 0, ""
        self.teller.say(moral, "good bold")
        self.story.finished.add(self.number)
        self.move_on()
