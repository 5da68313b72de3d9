"""A pair of pupils in a class, who make their own Angela unbeatable by playing her."""

from angela_tui.controllers.classes.link import Link
from angela_tui.controllers.classes.progress import progress_of
from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.commands import boxes, past, playing, training
from angela_tui.controllers.play.modes.mode import Listed
from angela_tui.controllers.play.modes.versus import Versus
from angela_tui.controllers.play.scene import Triumph
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.classes import Progress
from angela_tui.storage.library import OpenMachine
from solvers.english import counted
from solvers.exact.challenges import has_win_to_find

_TASK = "She learns only when she loses. Beat her until she cannot be beaten."


class PairMode(Versus):
    def __init__(self, stage: Stage, machine: OpenMachine, link: Link) -> None:
        super().__init__(stage, machine, "exact")
        self._link, self._reported_games, self._progress = link, -1, Progress()
        self._has_hints = False

    def heading(self) -> tuple[str, str]:
        pair = self._link.pair
        return pair.name, f"pair {pair.number} · {self.play.life.graph.game.aim}"

    def rules(self) -> str:
        return f"{_TASK}\n\n{super().rules()}"

    def board_caption(self) -> str:
        return "not saved" if self.play.is_unsaved else ""

    def standing(self) -> str:
        return super().standing() or ("" if self.play.life.games else _TASK)

    def commands(self) -> Listed:
        """List the commands that keep to this one Angela, since hers are the games that count."""
        trainers = () if self.play.is_in_the_past else (training.train, training.step)
        return (
            *(playing.hint, playing.undo, playing.review, playing.xray),
            *(*trainers, training.faster, training.slower, training.findings, training.lab),
            *boxes.BOXES,
            *(each for each in past.PAST if each is not past.machines),
            self._challenge(),
            self._not_you(),
            Command("escape", self.play.escape),  # With no Home to go back to, nothing else has it.
        )

    def footer(self) -> Listed:
        allowed = self.commands()
        offered = [each for each in super().footer() if each in allowed]
        return self._challenge(), *offered, self._not_you()

    def after_change(self) -> bool:
        """Tell the teacher of each game, and celebrate once she is seen to be unbeatable."""
        play, life = self.play, self.play.life
        had_hints, self._has_hints = self._has_hints, not play.app.locks_hints
        if had_hints and not self._has_hints:
            self._put_help_away()
        if life.games != self._reported_games and not self._progress.has_trained:
            self._reported_games, self._progress = life.games, progress_of(life)
            self._link.report(self._progress)
        is_newly_unbeatable = self._progress.unbeatable_at == life.games and play.is_at_rest
        if not (is_newly_unbeatable and play.activity.BY_HAND) or play.scene.board.triumph:
            return False
        games = counted(life.games, "game")
        play.scene.board.triumph = Triumph("unbeatable", [f"after {games}"])
        more = "Then press n, for a challenge." if self._challenge().enabled else ""
        play.scene.say(
            f"You have made her unbeatable, in {games}! Look at the counters that she has kept: "
            f"what is her secret? {more}",
            "good bold",
        )
        return True

    def _put_help_away(self) -> None:
        """End any help that was in use when the teacher locked the hints."""
        scene = self.play.scene
        scene.looking.xray = False
        if scene.boxes.only == "losing":
            scene.boxes.only = None
        self.play.come_back(even_if_over=True)

    def _challenge(self) -> Command:
        life = self.play.life
        return Command(
            "n",
            lambda: playing.find_the_win(self.play),
            "New challenge",
            "Use her secret to win position after position, each harder",
            enabled=life.verdict.unbeatable and has_win_to_find(life.graph),
            why_not="Enter starts the next game, once this one is over.",
        )

    def _not_you(self) -> Command:
        return Command("", self._link.hand_over, "Not you?", "Let another pair play here")
