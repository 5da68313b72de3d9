"""What the two modes with a saved machine share: her name, her attempts, and their footers."""

from angela_tui.controllers.play.commands import boxes, classroom, past, playing, training
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.stage import Opening, Stage
from angela_tui.controllers.verdicts import BY_HAND
from angela_tui.storage.attempt import MachineAttempt
from angela_tui.storage.library import OpenMachine

IN_CLASS_FOOTER = classroom.go_on, playing.new_game, classroom.leave_class
TRAINING_FOOTER = training.train, training.faster, training.slower, boxes.next_view, training.step
PAST_FOOTER = past.game_before, past.game_after, playing.review, past.replay, boxes.next_view


class SavedMachineMode(Mode):
    PANES = ("boxes",)

    def __init__(self, stage: Stage, machine: OpenMachine, opening: Opening = "usual") -> None:
        super().__init__(stage, machine.life)
        self.play.keep(machine)
        self._opening = opening

    @property
    def file_name(self) -> str:
        """The name by which an attempt knows her."""
        assert self.play.saver is not None
        return self.play.saver.machine.path.stem

    def start(self) -> None:
        play, attempts = self.play, self.play.app.attempts.newest_first(MachineAttempt)
        hers = [each for each in attempts if each.machine == self.file_name]
        untouched = (each for each in attempts if not (each.moves or each.aided or each in hers))
        play.app.attempts.forget(*untouched)
        if hers and hers[0].in_class:
            play.in_class = self._opening == "exact" or (bool(hers[0].moves) and not hers[0].over)
        if self._opening == "chosen" and play.saver:
            play.saver.want()
        play.come_back(even_if_over=self._opening == "exact")
        if self._opening == "training":
            training.train(play)

    def new_attempt(self, subject: str, she_opens: bool) -> MachineAttempt:
        game = self.play.life.graph.game
        return MachineAttempt(
            subject=subject,
            game=game.id,
            title=game.title,
            machine=self.file_name,
            games=self.play.life.games,
            she_opens=she_opens,
            in_class=self.play.in_class,
        )

    def board_caption(self) -> str:
        assert self.play.saver is not None
        if self.play.is_unsaved:
            return "not saved"
        if self.play.life.is_changed_by_hand:
            return BY_HAND
        name = self.play.saver.machine.name
        return "" if name == self.heading()[0] else name
