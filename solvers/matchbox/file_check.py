"""The whole check of a game's file: each game in it, and each of their presets."""

import random
import time
from collections.abc import Sequence
from pathlib import Path

from solvers.errors import InputError, quoted
from solvers.exact import Graph, unfold
from solvers.exact.unfolding import unfold_unchecked
from solvers.games import AnyGame, read_game
from solvers.games.catalogue import find_listing, make
from solvers.games.faults import fault
from solvers.games.loading import games_in_source
from solvers.matchbox.learning_rules import read_rule
from solvers.options import name_in

_RERUNS, _RERUN_SECONDS = 30, 1


def check_source(file: str, source: str) -> list[Graph]:
    """Check each game in a file, and return its graph with the usual options."""
    kinds = games_in_source(file, source, Path(file).name)
    graphs = [_FileCheck(kind, kinds).run() for kind in kinds]
    _check_same_when_rerun(file, source, [graph.game for graph in graphs])
    return graphs


class _FileCheck:
    def __init__(self, kind: type[AnyGame], neighbours: Sequence[type[AnyGame]]) -> None:
        self._kind, self._in_file = kind, {each.name: each for each in neighbours}
        self._graphs: dict[str, Graph] = {}

    def run(self) -> Graph:
        kind = self._kind
        if (holder := find_listing(kind.name)) and holder.source != "user":
            words = f"the name {kind.name} is already taken by a {holder.source} game"
            raise fault(kind, "name", f"{words}. Choose another")
        game = make(kind, kind.name)
        graph = self._unfolded(game)
        self._check_uses_no_chance(game)
        for preset in kind.presets:
            self._check_preset(preset.game, preset.rule)
        return graph

    def _read(self, game_id: str) -> AnyGame:
        """Make the game that a preset names. Those of this file need not have been added."""
        try:
            kind = self._in_file.get(name_in(game_id))
            return make(kind, game_id) if kind else read_game(game_id)
        except InputError as error:
            words = f"the ID {quoted(game_id)} in presets cannot be read. {error}"
            raise fault(self._kind, "presets", words.rstrip(".")) from error

    def _unfolded(self, game: AnyGame) -> Graph:
        if game.id not in self._graphs:
            self._graphs[game.id] = unfold(game)
        return self._graphs[game.id]

    def _check_uses_no_chance(self, game: AnyGame) -> None:
        """Catch a rule that rolls dice, however seldom they change its answer."""
        before = random.getstate()
        unfold_unchecked(game)
        if random.getstate() != before:
            words = "a rule uses the random module. Rules must give the same answer every time"
            raise fault(self._kind, "", words)

    def _check_preset(self, game_id: str, rule: str) -> None:
        game = self._unfolded(self._read(game_id)).game
        try:
            read_rule(rule, game)
        except InputError as error:
            words = f"a preset's rule cannot be used. {error}"
            raise fault(self._kind, "presets", words.rstrip(".")) from error


def _check_same_when_rerun(file: str, source: str, games: Sequence[AnyGame]) -> None:
    """Refuse a file that picks a start by chance each time that it is run."""
    stop = time.monotonic() + _RERUN_SECONDS
    for _ in range(_RERUNS):
        if time.monotonic() > stop:
            return
        kinds = games_in_source(file, source, Path(file).name)
        for game, kind in zip(games, kinds, strict=False):
            again = make(kind, kind.name)
            if (text := again.text(again.start)) != (first := game.text(game.start)):
                words = (
                    f"the game starts once at {quoted(first)} and once at {quoted(text)}. It must "
                    "start the same way every time, or what she learns could not be opened again"
                )
                raise fault(kind, "start", words)
