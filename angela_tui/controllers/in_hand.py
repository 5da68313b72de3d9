"""The attempt that a player has in hand. All keeping, help and scoring go through here."""

from typing import Generic, TypeVar

import msgspec

from angela_tui.controllers.services import Services
from angela_tui.storage.attempt import Attempt
from angela_tui.storage.scorebook import Result

Kind = TypeVar("Kind", bound=Attempt, covariant=True)


class InHand(Generic[Kind]):
    def __init__(self, attempt: Kind, app: Services) -> None:
        self.attempt, self._app = attempt, app
        self._as_kept, self._is_stored = b"", False

    @property
    def is_helped(self) -> bool:
        return self.attempt.aided and self.attempt.IS_SCORED

    @property
    def is_on_its_own(self) -> bool:
        """Whether no help is to be had, as in a class whose teacher has not unlocked it."""
        return self._app.locks_hints

    def keep(self, even_unchanged: bool = False) -> None:
        """Store the attempt if it has changed. That also makes it the one that Home continues."""
        if even_unchanged or msgspec.json.encode(self.attempt) != self._as_kept:
            self._is_stored |= self._app.attempts.keep(self.attempt, is_new=not self._is_stored)
            self._as_kept = msgspec.json.encode(self.attempt)

    def take_help(self, what: str) -> None:
        """Count the attempt as helped, and say so. Nothing changes one that is scored already."""
        attempt = self.attempt
        if attempt.IS_SCORED and not (attempt.aided or attempt.scored):
            attempt.aided = True
            self.keep()
            self._app.announce(f"{what}. That counts as help.")

    def score(self, *results: Result) -> None:
        """Add the attempt's results to the record, with its help, unless that has been done."""
        attempt = self.attempt
        if attempt.scored or not attempt.IS_SCORED:
            return
        self.keep(even_unchanged=True)  # To hear of any help that it has had in another window.
        for result in results:
            self._app.scorebook.add(
                msgspec.structs.replace(result, aided=attempt.aided, attempt=attempt.id)
            )
        attempt.scored = True
