"""Training, shown a lesson at a time. Games that teach her nothing pass as a tally.

She is trained first and the lesson is replayed afterwards, so pace never changes her life.
"""

from itertools import count

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.advice import advise, has_ended
from angela_tui.controllers.play.animations import (
    FLASH,
    recall_last_draw,
    show_discard,
    show_end,
    show_game,
    show_lesson,
)
from angela_tui.controllers.play.playback import Playback, Script
from angela_tui.controllers.play.scene import Triumph
from angela_tui.controllers.verdicts import plainly, when, when_trained
from solvers.english import counted
from solvers.matchbox.life import MOST_GAMES, news
from solvers.matchbox.machine import Machine
from solvers.matchbox.record import GameRecord
from solvers.matchbox.replay import Past

_READING_TIME = 2.2
_TOLD_IN_FULL = 2  # Her first lessons, from which a newcomer learns to read the rest.
_SLICE = 0.002  # Short enough that a key never waits long behind it.
_SLICES_BEFORE_COMPILING = 30  # Counted across pictures: a slow computer fits few into each.
_PICTURE = 0.25


class TrainingActivity(Activity):
    def __init__(self, playback: Playback, has_game_waiting: bool) -> None:
        super().__init__(playback)
        self._last_prompt = (
            "Enter: back to your game" if has_game_waiting else "Enter: your turn to play"
        )
        self._rival = self.life.training.opponent.as_player
        self._last_tally = self.life.machine.tally
        """Her score as it stood after the last lesson."""
        self._in_lesson = self._showed_discard = False
        self._slices = count()

    @property
    def is_training(self) -> bool:
        return self.playback.busy

    def caption(self) -> str:
        doing = "Training paused" if self.playback.paused else "Training"
        rival = "" if self.graph.is_puzzle else f" against {self._rival}"
        where = ", from any box" if self.life.training.anywhere else ""
        if self.playback.paused:
            rival = where = ""
        return f"{doing}{rival}{where} · {self.playback.pace}" if self.is_training else ""

    def skip_ahead(self, is_impatient: bool) -> None:
        while self._in_lesson and (is_impatient or self._showed_discard):
            self.playback.step()

    def script(self) -> Script:
        life, scene = self.life, self.scene
        scene.begin(life.machine, self.game.start)
        scene.board.prompt = "Training"
        if self.graph.is_lost(life.training.seat) and not has_ended(life):
            scene.say(
                f"Beware: a good player always wins {when(life.training.seat)}, so this training "
                "can end only with her giving up. To change who starts, press s.",
                "bad",
            )
            yield 2 * _READING_TIME
        else:
            scene.say("She plays game after game. Each time she fails, her boxes change.")
        seats = "" if self.graph.is_puzzle else when_trained(life)
        while not has_ended(life):
            before, self._showed_discard = life.verdict, False
            yield from (self._whole_game() if self.playback.draw_by_draw else self._next_lessons())
            events = news(before, life.verdict)
            earned = [what for what in events if what in ("unbeatable", "clean", "solved")]
            # Giving up, or a person's hand, can leave no losing counter, but wins no cup.
            is_hollow = life.is_changed_by_hand and not life.verdict.unbeatable
            if earned and not is_hollow and (life.training.anywhere or not life.verdict.gave_up):
                games = f"after {counted(life.games, self.graph.game_noun)}"
                scene.board.triumph = Triumph(plainly(earned[-1]), [*filter(None, [seats]), games])
                if "clean" in events or not life.training.anywhere:
                    break
                scene.say(f"Unbeatable {games}, {seats}! Now for the rest.", "accent")
                yield _READING_TIME
            if self.playback.stepping and not (self.playback.draw_by_draw or has_ended(life)):
                self.playback.paused = self._showed_discard
                yield 0.01
        scene.boxes.machine = life.machine
        if (route := life.route()) and not scene.board.triumph:
            show_end(scene, life.machine, route)
        scene.board.prompt = self._last_prompt
        limit = f"She has reached the limit of {MOST_GAMES:,} games."
        scene.say(advise(life).text or limit, "accent")

    def _whole_game(self) -> Script:
        life, scene = self.life, self.scene
        record = life.trainer.preview_game(life.games)
        scene.board.prompt = self._title(life.games + 1)
        yield from show_game(scene, life.machine, record, self._rival, lambda: self._slowly(1))
        life.train(life.games + 1)
        self._last_tally = life.machine.tally
        yield from show_lesson(scene, life.machine, record, self._rival, self._slowly(FLASH))
        yield self._slowly(_READING_TIME)

    def _title(self, game: int) -> str:
        return f"{self.graph.game_noun.capitalize()} {game:,}"

    def _slowly(self, seconds: float) -> float:
        """Return `seconds`, or next to none if the speed has been raised during this game."""
        return seconds if self.playback.draw_by_draw else 0.05

    def _next_lessons(self) -> Script:
        """Train and show a picture's worth of lessons. Meanwhile the scene keeps a copy of her."""
        life, playback, rate = self.life, self.playback, self.playback.pace.rate
        wanted = 1 if playback.stepping else max(round(min(rate * _PICTURE, MOST_GAMES)), 1)
        first, verdict, began = life.lessons, life.verdict, playback.clock()
        if self.scene.boxes.machine is life.machine:
            self.scene.boxes.machine = life.machine.copy()
        goal = first + max(wanted - 1, 1)  # Of several, the last is left for the board to show.
        while True:
            life.train(MOST_GAMES, _SLICE, goal)
            done = life.lessons >= goal or life.verdict != verdict
            if done or playback.paused or playback.clock() - began > _PICTURE or has_ended(life):
                break
            if next(self._slices) == _SLICES_BEFORE_COMPILING:
                life.trainer.start_compiling()
            yield 0
        record = None
        if wanted > 1 and life.verdict == verdict and not has_ended(life):
            record = life.trainer.preview_game(life.games)  # One game, for the board to show.
            life.train(life.games + 1)
        if life.verdict != verdict or (wanted == 1 and life.lessons > first):
            yield from self._show_last_lesson(is_climax=life.verdict != verdict)
        else:
            self._show_totals(record)
            yield max((life.lessons - first) / rate - (playback.clock() - began), 0.01)

    def _show_totals(self, record: GameRecord | None) -> None:
        scene, since, now = self.scene, self.scene.boxes.machine.games, self.life.machine.copy()
        if record:
            show_end(scene, now, record)
            scene.boxes.in_hand = scene.boxes.resigned_at = None
            scene.boxes.drawn, scene.board.trail = [], []
            scene.boxes.news_after = since
            scene.board.prompt = narration.on_recalled(scene.board, self._title(now.games))
            self._last_tally = now.tally
            scene.say(narration.totals(now))
        else:
            scene.begin(now, self.game.start)
            scene.board.prompt = self._title(now.games)
            scene.say(f"{narration.quiet_games(now.tally.since(self._last_tally))}.")

    def _show_last_lesson(self, is_climax: bool) -> Script:
        """Show her latest game, in as much detail as there is time for."""
        life, scene, past = self.life, self.scene, Past(self.life, self.life.games)
        while not past.seek(_SLICE):
            yield 0
        assert past.record is not None
        record, quiet = past.record, past.before.tally.since(self._last_tally)
        self._last_tally, self._in_lesson = life.machine.tally, True
        if quiet.games and self._beat(False) > 1:
            scene.begin(past.before, self.game.start)
            scene.board.prompt = "Playing on…"
            yield 0.15 * self._beat(False)
        scene.board.prompt = self._title(life.games)
        yield from self._lead_up(past.before, record, is_climax)
        scene.say(narration.brief_lesson(life.machine, record, self._rival, quiet))
        beat = self._beat(is_climax)
        share = 0.35 if beat > 1 else 0.7
        self._showed_discard = True
        recall_last_draw(scene, record)
        scene.board.prompt = narration.on_recalled(scene.board, self._title(life.games))
        yield from show_discard(scene, life.machine, record, min(share * beat, FLASH))
        rest = 0.15 if beat > 1 else 0.3
        if not life.machine.totals[self.graph.source[scene.boxes.drawn]].all():  # A box is emptied.
            rest += 0.2
        if life.machine.rule.shows_counts:
            rest += share
        yield rest * beat
        self._in_lesson = False

    def _lead_up(self, before: Machine, record: GameRecord, is_climax: bool) -> Script:
        """Show the moves that led to a lesson: all of them, the last few, or only the end."""
        beat, moves = self._beat(is_climax), len(record.edges)
        if not moves or beat <= 1:
            show_end(self.scene, before, record)
            return
        if is_climax and not self.life.verdict.gave_up:
            self.scene.board.prompt += ": watch closely"
        if beat > 3:
            pace = max(min(beat / moves, 0.9), 0.25 if moves < 16 else 4 / moves)
            yield from show_game(self.scene, before, record, self._rival, lambda: pace)
        else:  # Only from the draw that matters.
            draws = record.her_draws(self.graph)
            skipped = record.edges.index(draws[-1]) if draws else 0
            pace = 0.45 * beat / (0.4 + 0.6 * (moves - skipped))
            yield from show_game(self.scene, before, record, "", lambda: pace, skipped)

    def _beat(self, is_climax: bool) -> float:
        """Return the seconds to spend on this lesson."""
        rate = self.playback.pace.rate
        beat = 1 / rate if rate else 6
        if is_climax or (beat > 1 and self.life.lessons <= _TOLD_IN_FULL):
            return max(beat, 4)
        return max(beat, 2) if self.playback.stepping else beat
