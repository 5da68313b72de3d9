"""Teach her: make a fresh Angela unbeatable by hand, in as few games as you can."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.activity import Activity
from angela_tui.controllers.play.human_play import GameAgainstAngela
from angela_tui.controllers.play.playback import Playback
from angela_tui.controllers.play.review import Review
from angela_tui.controllers.play.scene import RIVAL, Cue
from angela_tui.controllers.play.two_player import SetPieceController
from angela_tui.storage.requests import Request
from angela_tui.storage.scorebook import TEACH_HER, Result, Scorebook, Scores
from angela_tui.storage.settings import Settings
from angela_tui.style.glyphs import Span
from solvers.english import counted
from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import AnyGame, Outcome
from solvers.matchbox.education import within_reach
from solvers.matchbox.history_schema import HumanGameDocument, chapter_fields
from solvers.matchbox.life import Life

SUGGESTED = "nim:piles=2,3", "nim:piles=8:last=wins:take=3", "nim", "hexapawn"
"""From the quickest to teach."""
_CELEBRATION = 2.5


class _Pupil(msgspec.Struct):
    """A try that is under way, as the settings keep it."""

    seed: int
    aided: bool
    games: list[HumanGameDocument]


def resumed(graph: Graph, settings: Settings) -> tuple[Life, bool]:
    """The pupil who was left part of the way, or else a fresh one; and whether help was had."""
    if not within_reach(fresh := Request().fresh(graph)):
        raise InputError(f"She has nothing to learn at {graph.game.title}. Choose a larger game.")
    with suppress(ValueError, msgspec.ValidationError):
        pupil = msgspec.convert(settings.get(_key(graph.game), {}), _Pupil)
        life = Request(seed=pupil.seed).fresh(graph)
        for game in pupil.games:
            life.learn_from(game.read(graph).checked(life.machine))
        return life, pupil.aided
    return fresh, False


def standing(game: AnyGame, settings: Settings, scorebook: Scorebook) -> str:
    pupil: dict[str, object] = settings.get(_key(game), {})
    scores, games = scorebook.scores(TEACH_HER, game.id), pupil.get("games")
    unaided, aided = (scores.only(aided).fewest() for aided in (False, True))
    if isinstance(games, list) and games:
        return f"under way, after {counted(len(games), 'game')}"
    if unaided is not None:
        return f"your best is {counted(unaided, 'game')}"
    return "not yet done" if aided is None else f"your best is {aided}, with help"


def _key(game: AnyGame) -> str:
    return f"pupil {game.id}"


class _Game(GameAgainstAngela):
    def __init__(self, playback: Playback, teacher: "TeachingController") -> None:
        # Always the same dice, or starting again would be a free second draw.
        super().__init__(playback, 0)
        self._teacher = teacher

    def preface(self) -> str:
        if self.scene.played:
            return ""
        return f"Game {self.life.games + 1}. She learns only by losing, so beat her if you can.\n"

    def conclude(self, review: Review) -> str:
        said = narration.ending(self.life.machine, review.record, review.closing_line())
        return self._teacher.after_game() or said


class TeachingController(SetPieceController):
    WITHHELD = tuple(
        each for each in SetPieceController.WITHHELD if each not in ("fresh", "teach_her")
    )
    RESTING_FOOTER = "new_game xray next_view fresh teach_her".split()

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.aided = False
        self.par: int | None = None
        self.at_first = within_reach(Request().fresh(self.life.graph, rewindable=False))
        self.to_go = within_reach(self.life)
        """Her losing counters that a game can still bring her to. At none, she is unbeatable."""
        self.scores = Scores([])

    def enrol(self, scorebook: Scorebook, aided: bool) -> None:
        self._scorebook, self.aided = scorebook, aided
        self.scores = scorebook.scores(TEACH_HER, self.life.graph.game.id)

    def new_activity(self) -> Activity:
        return _Game(self.playback, self)

    def status(self) -> Sequence[Span]:
        played = counted(self.life.games, "game") + " with help" * self.aided
        return (played, f"{RIVAL} bold"), (f" · par {self.par}" if self.par else "", "muted")

    def refresh(self) -> None:
        super().refresh()
        if isinstance(self.activity, _Game) and self.activity.aided and not self.aided:
            self.aided = True
            self._remember()

    def can(self, command: str) -> bool:
        return super().can(command) and (command != "new_game" or self.to_go > 0)

    def after_game(self) -> str:
        """What to say, if that game has made her unbeatable."""
        self.to_go = within_reach(self.life)
        self._remember()
        if self.to_go:
            return ""
        game, games, best = self.life.graph.game, self.life.games, self.best(self.aided)
        self._scorebook.add(
            Result(TEACH_HER, game.id, game.full_title, Outcome.WIN, self.aided, games, self.par)
        )
        self.enrol(self._scorebook, self.aided)
        self.scene.prompt = "Enter to choose again"
        news = f"Your best is {best}." if best and best <= games else "That is your best yet."
        took = counted(games, "game") + ", with help" * self.aided
        return f"You made her unbeatable in {took}! {self._against_par()}{news}"

    def tick(self, held: bool = False) -> bool:
        changed = super().tick(held)
        if not (self.to_go or self.playback.busy or self.scene.triumph):
            self.scene.triumph, self.scene.cue = "unbeatable", Cue(_CELEBRATION)
            return True
        return changed

    def best(self, aided: bool) -> int | None:
        return self.scores.only(aided).fewest()

    def forget(self) -> None:
        self._settings.set(_key(self.life.graph.game), {})

    def _against_par(self) -> str:
        if not self.par:
            return ""
        over = self.life.games - self.par
        side = "over" if over > 0 else "under"
        return f"That is {abs(over)} {side} par. " if over else "That is par. "

    def _remember(self) -> None:
        life = self.life
        games = [chapter_fields(chapter, life.graph) for chapter in life.history.chapters]
        pupil = {"seed": life.training.seed, "aided": self.aided, "games": games}
        self._settings.set(_key(life.graph.game), pupil if self.to_go else {})

    def _announce(self) -> None:
        """The closing line says it."""
