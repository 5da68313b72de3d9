"""What the two modes with a saved machine share: her name, and a footer for each activity."""

from angela_tui.controllers.play.commands import boxes, classroom, past, playing, training
from angela_tui.controllers.play.commands.group import PlayCommand
from angela_tui.controllers.play.modes.mode import Listed, Mode
from angela_tui.controllers.play.stage import Stage
from angela_tui.storage.library import OpenMachine

IN_CLASS_FOOTER = classroom.go_on, playing.new_game, classroom.leave_class, playing.xray
TRAINING_FOOTER = (
    *(training.train, training.pause, training.faster, training.slower, training.step),
    *(boxes.next_view, playing.new_game),
)
FOOTER_ENDING = playing.your_record, classroom.enter_class, classroom.print_kit, past.machines
"""Shown at rest, where there is room for it."""


class SavedMachineMode(Mode):
    def __init__(self, stage: Stage, machine: OpenMachine, trains_at_once: bool = False) -> None:
        super().__init__(stage, machine.life)
        self.play.keep(machine)
        self._trains_at_once = trains_at_once

    def start(self) -> None:
        (training.train if self._trains_at_once else playing.new_game)(self.play)
        self.play.app.settings.set("last played", self.play.life.graph.game.name)

    def board_caption(self) -> str:
        assert self.play.saver is not None
        if self.play.is_unsaved:
            return "not saved"
        name = self.play.saver.machine.name
        return "" if name == self.heading()[0] else name


def past_footer(review: PlayCommand) -> Listed:
    by_discard = past.discard_before, past.discard_after
    return past.game_before, past.game_after, review, *by_discard, playing.new_game, past.replay
