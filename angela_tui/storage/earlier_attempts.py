"""The games under way that releases before 2.0.0 kept in the settings, and their attempts."""

import time
from collections.abc import Iterator, Mapping
from datetime import date
from functools import reduce

from msgspec import Struct

from angela_tui.storage.attempt import Attempt, Count, TeachHerAttempt, WordAttempt


class _Round(Struct, array_like=True):
    """A Backwords word. Version 1.0.0 has only the first five fields."""

    word: str
    origin: str
    flips: list[int]
    made: Count
    watched: bool
    on_ladder: bool | None = None
    aided: bool = False
    scored: bool | None = None
    day: str = ""

    def __post_init__(self) -> None:
        self.attempt()

    def attempt(self) -> WordAttempt:
        """Make its attempt. Raise ValueError if the word, a flip or the date is impossible."""
        from solvers.backwords import Word, parse_word  # It is slow, and few ever need it.

        day = date.fromisoformat(self.day) if self.day else None
        made = self.flips[: self.made]
        is_solved = reduce(Word.flipped, made, parse_word(self.word)).solved
        is_scored = is_solved if self.scored is None else self.scored
        is_shown = self.watched and not self.scored  # It is still the player's to solve.
        return WordAttempt(
            subject=self.day or self.word,
            game="backwords",
            title="the word of the day" if day else "Backwords",
            word=self.word,
            origin=self.origin.partition("seed ")[0].rstrip(" ·"),
            on_ladder=self.origin.startswith("ladder")
            if self.on_ladder is None
            else self.on_ladder,
            day=day,
            flips=[] if is_shown else made if is_solved else self.flips,
            other_line=self.flips if is_shown else None,
            made=len(made),
            aided=self.aided or self.watched,
            scored=is_scored and not is_shown,
            scored_flips=made if is_scored and is_solved else [],
            over=is_solved and not is_shown,
        )


class _Game(Struct):
    table: list[str]


class _Pupil(Struct):
    """Teach her. One that was finished or forgotten has no fields."""

    seed: int | None = None
    aided: bool = False
    games: list[_Game] = []


EARLIER_SETTINGS = {
    "last played": str,
    "backwords spares": bool,
    "backwords round": _Round,
    "pupil": _Pupil,
}
"""The schema of each. A pupil's name goes on with her game's ID."""


def earlier_attempts(settings: Mapping[str, object]) -> Iterator[tuple[str, Attempt | None]]:
    """Yield the name of each earlier setting, with the attempt that it holds, if any."""
    for name, value in settings.items():
        if isinstance(value, _Round):
            attempt = value.attempt()
            if settings.get("last played") == attempt.game:
                attempt.played_at = time.time()
            yield name, attempt
        elif isinstance(value, _Pupil):
            yield name, _teach_her(name.removeprefix("pupil "), value)
    yield from ((name, None) for name in ("last played", "backwords spares") if name in settings)


def _teach_her(game: str, pupil: _Pupil) -> TeachHerAttempt | None:
    if pupil.seed is None:
        return None
    games = [each.table[1:] for each in pupil.games]
    return TeachHerAttempt(
        subject=game, game=game, title="Teach her", seed=pupil.seed, aided=pupil.aided, games=games
    )
