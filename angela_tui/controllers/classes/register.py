"""The whole class as its teacher sees it, for the live view and for printing."""

from collections import Counter
from collections.abc import Callable

from angela_tui.controllers.classes.progress import counter_in_words, is_playing, trouble
from angela_tui.storage.classes import ClassFile, Pair
from angela_tui.style.glyphs import Span
from solvers.exact import unfold
from solvers.games import read_game


class Register:
    def __init__(self, file: ClassFile, warn: Callable[[str], object]) -> None:
        self.file, self.warn = file, warn
        self.school_class, self.pairs = file.read(), file.pairs(warn)
        self.graph = unfold(read_game(self.school_class.game))
        self.boxes: list[int] = self.graph.boxes(self.graph.favoured_seat).tolist()

    def refresh(self) -> bool:
        """Read the class again. Return True if anything has changed."""
        before = self.school_class, self.pairs
        self.school_class, self.pairs = self.file.read(), self.file.pairs(self.warn)
        return before != (self.school_class, self.pairs)

    @property
    def on_screens(self) -> list[Pair]:
        """The pairs whose counters are known, which those on paper are not."""
        return [pair for pair in self.pairs if not pair.is_on_paper]

    @property
    def finishes(self) -> list[int]:
        """The games that it took, for each pair who have made her unbeatable."""
        return sorted(filter(None, (pair.progress.unbeatable_at for pair in self.pairs)))

    @property
    def in_trouble(self) -> list[Pair]:
        return [pair for pair in self.pairs if trouble(pair, self.pairs, self.school_class)]

    def name_of(self, pair: Pair) -> str:
        """Return a pair's name as the projector may show it."""
        return f"Pair {pair.number}" if self.school_class.hides_names else pair.name

    def standing(self, pair: Pair) -> Span:
        """Say in a few words how a pair is doing."""
        progress = pair.progress
        if progress.unbeatable_at is not None:
            return f"✓ unbeatable at game {progress.unbeatable_at}", "good"
        if why := trouble(pair, self.pairs, self.school_class):
            return f"Help: {why}", "bad bold"
        if progress.has_trained:
            return "switched to training", "muted"
        if is_playing(pair):
            return "playing", "text"
        return "not yet unbeatable" if pair.is_on_paper else "away", "muted"

    def throwers(self, box: int) -> dict[int, int]:
        """Count, for each counter in a box, the pairs who have thrown it away."""
        name = self.graph.text(box)
        thrown = Counter(
            counter
            for pair in self.pairs
            for counter in pair.progress.discarded
            if counter[0] == name
        )
        return {edge: thrown[counter_in_words(self.graph, edge)] for edge in self.graph.edges(box)}

    def as_json(self) -> dict[str, object]:
        graph = self.graph
        discarded = {
            graph.text(box): {
                graph.text(graph.target[edge]): pairs for edge, pairs in self.throwers(box).items()
            }
            for box in self.boxes
        }
        pupils = [pair.results() for pair in self.pairs]
        return {"game": self.school_class.game, "pupils": pupils, "discarded": discarded}
