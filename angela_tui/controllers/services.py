"""What any controller may ask of the app, so that it need not import it."""

from collections.abc import Callable
from typing import Protocol

from angela_tui.storage.attempts import Attempts
from angela_tui.storage.scorebook import Scorebook
from angela_tui.storage.settings import Settings


class Services(Protocol):
    settings: Settings
    attempts: Attempts
    scorebook: Scorebook
    clock: Callable[[], float]

    @property
    def locks_hints(self) -> bool:
        """Whether this is a class whose teacher has not yet unlocked the hints."""

    @property
    def is_in_a_class(self) -> bool: ...

    def announce(self, text: str) -> None: ...
    def notice(self, text: str, seconds: float) -> None: ...
    def warn(self, message: str) -> None: ...
