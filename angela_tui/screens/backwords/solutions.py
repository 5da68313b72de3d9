"""Every optimal solution of a word, as a tree that is worked out only where it is opened."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from angela_tui.controllers.backwords.hints import Hints
from angela_tui.controllers.backwords.narration import unproved
from angela_tui.controllers.backwords.reasons import best_flips
from angela_tui.controllers.commands import Command
from angela_tui.screens.backwords.film import draw_film
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from solvers.backwords import AllSolutions, Flips, Word
from solvers.english import counted, spaced

_FEW = 8
"""With no more solutions than this, every branch is opened at once."""


def _amount(solutions: AllSolutions) -> str:
    amount = counted(solutions.count, "solution")
    return amount if solutions.complete else f"at least {amount}"


def _label(size: int, solutions: AllSolutions) -> Text:
    return Text.assemble(f"flip {size}  ", (_amount(solutions), "dim"))


class SolutionsPage(Page):
    DEFAULT_CSS = """
    SolutionsPage {
        #body { layout: horizontal; }
        Tree { width: 34; height: 1fr; padding: 0 1; }
        #preview { width: 1fr; height: 1fr; }
        &.-long #body { layout: vertical; }
        &.-long Tree { width: 100%; max-height: 17; }
    }
    """

    def __init__(self, word: Word, play: Callable[[Flips], None]) -> None:
        super().__init__()
        self._word, self._play = word, play
        self._hints = Hints(self.angela.tables, lambda job: self.jobs.watch(job, self._add_nodes))
        self._tree: Tree[Flips] = Tree(Text(str(word)), (), classes="pane")
        self._tree.guide_depth, self._tree.border_title = 2, "Shortest solutions"
        self.set_class(len(word) > 10, "-long")
        self._branches: dict[Flips, list[Flips]] = {}
        """For each path that has been opened, those that go one flip further."""
        self._unopened: list[TreeNode[Flips]] = [self._tree.root]
        self._preview = Drawing(self._draw_preview, id="preview", classes="pane")

    def heading(self) -> tuple[str, str]:
        return "Backwords", f"every shortest way from {self._word}"

    def rules(self) -> str:
        return (
            "Each branch is a flip that keeps to a shortest way, with the number of solutions "
            "that go on from it. A line of flips is one whole solution: choose it to see it played."
        )

    def controls(self) -> list[tuple[str, str]]:
        return [("arrows, enter", "Open a branch, or play a solution; a click does the same")]

    def status(self) -> Sequence[Span]:
        found = self._found(())
        return [(_amount(found), "good bold")] if found and found.best.optimal else []

    def narration(self) -> Span:
        found = self._found(())
        if found and not found.best.optimal:
            return f"{unproved(found.best)} Press w to watch it.", "bad"
        if self._unopened or not found:
            return "Stopped." if self._hints.stopped else "Counting… Esc stops it.", "muted"
        flips = counted(len(found.best.flips), "flip")
        return (
            f"{_amount(found).capitalize()} of {flips}. Enter opens a branch, or plays a line.",
            "text",
        )

    def commands(self) -> list[Command]:
        play = partial(self._leave_and_play, self._tree.cursor_node or self._tree.root)
        return [Command("w", play, "Watch", "Watch the first solution along this branch")]

    def body(self) -> ComposeResult:
        yield from (self._tree, self._preview)

    def on_mount(self) -> None:
        self._add_nodes()

    def release(self) -> None:
        self._hints.cancel()

    def stop(self) -> bool:
        running = self._hints.searching and not self._hints.stopped
        self._hints.cancel()
        return running

    def _word_after(self, flips: Flips | None) -> Word:
        return reduce(Word.flipped, flips or (), self._word)

    def _found(self, path: Flips) -> AllSolutions | None:
        """Count the solutions along a path. One cut short by time is at least its branches'."""
        found = self._hints.all_solutions(self._word_after(path).ranks)
        if found is None or found.complete or path not in self._branches:
            return found
        branches = list(filter(None, map(self._found, self._branches[path])))
        return replace(found, count=max(found.count, sum(each.count for each in branches)))

    def _add_nodes(self) -> None:
        while self._unopened and self._open(self._unopened[0]):
            if (node := self._unopened.pop(0).expand()).is_root and node.children:
                self._tree.cursor_line = 1
        self.redraw()

    def _open(self, node: TreeNode[Flips]) -> bool:
        """Add a node's branches. Return False while an answer is still to come."""
        path, word = node.data or (), self._word_after(node.data)
        found = self._hints.all_solutions(word.ranks)
        if found and (word.solved or not found.best.optimal):
            node.allow_expand = False
            return True
        if not found or not (onward := self._hints.after_each_flip(word.ranks)):
            return False
        sizes = best_flips(found.best, onward)
        branches = [self._hints.all_solutions(word.flipped(size).ranks) for size in sizes]
        if None in branches:
            return False
        self._branches[path] = [(*path, size) for size in sizes]
        for size, branch in zip(sizes, filter(None, branches), strict=True):
            if branch.count == 1 and branch.complete:
                line = Text(f"flip {spaced((size, *branch.best.flips))}")
                node.add_leaf(line, (*path, size))
            else:
                twig = node.add(_label(size, branch), (*path, size))
                if found.count <= _FEW and found.complete:
                    self._unopened.append(twig)
        self._recount(node)
        return True

    def _recount(self, node: TreeNode[Flips]) -> None:
        """Raise the counts of this branch and those above it, by what opening it has found."""
        while node.parent and node.data:
            if found := self._found(node.data):
                node.set_label(_label(node.data[-1], found))
            node = node.parent

    def _draw_preview(self, canvas: Canvas) -> None:
        if (flips := self._solution_along(self._tree.cursor_node or self._tree.root)) is not None:
            self._preview.caption("Flip by flip", "w plays it")
            draw_film(canvas, self._word, flips)

    def _solution_along(self, node: TreeNode[Flips]) -> Flips | None:
        """Return the first solution that starts with the node's flips, once it is known."""
        rest = self._hints.all_solutions(self._word_after(node.data).ranks)
        return None if rest is None else (*(node.data or ()), *rest.best.flips)

    @on(Tree.NodeExpanded)
    def _expanded(self, event: Tree.NodeExpanded[Flips]) -> None:
        if not event.node.children and event.node.allow_expand and event.node not in self._unopened:
            self._hints.stopped = False
            self._unopened.append(event.node)
            self._add_nodes()

    @on(Tree.NodeHighlighted)
    def _highlighted(self) -> None:
        self.redraw()

    @on(Tree.NodeSelected)
    def _selected(self, event: Tree.NodeSelected[Flips]) -> None:
        if not event.node.allow_expand:
            self._leave_and_play(event.node)

    def _leave_and_play(self, node: TreeNode[Flips]) -> None:
        if self.is_active and (flips := self._solution_along(node)) is not None:
            self.angela.leave(self)
            self._play(flips)
