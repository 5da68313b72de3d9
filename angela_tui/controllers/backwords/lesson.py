"""The lesson on solving by hand: the simple method, the gap method's rules, then the exact way."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.backwords.tables import TableLoader
from angela_tui.style.glyphs import Span
from solvers.backwords import Table, Word, gaps, parse_word, random_word, simple_flips
from solvers.backwords.gap_method import AHEAD, CARD, GapRule, choose, closing_flips, outlook
from solvers.english import counted, listed
from solvers.errors import InputError

_DRILLS = 3
_NOT_READY = "One moment: the table that these words come from is still being built."


class Part(NamedTuple):
    """One part of the lesson: what it teaches, the words that it sets and how it judges a flip."""

    title: str
    teaching: str
    words: Callable[[Table], Iterator[Word]]
    task: Callable[[Word, Table], str]
    judge: Callable[[Word, int, Table], tuple[bool, str]]
    """Whether a flip is right, and why."""
    moral: str
    rounds: int = 1
    is_drill: bool = False
    """Whether only the first flip of each word is asked for."""
    shows_gaps: bool = True


def _fixed_words(*words: str) -> Callable[[Table], Iterator[Word]]:
    return lambda table: map(parse_word, words)


def _words_where(
    wanted: Callable[[Word, Table], bool], length: int
) -> Callable[[Table], Iterator[Word]]:
    """Make a source of the random words that are `wanted`, the same ones every time."""
    return lambda table: (
        word for seed in count() if wanted(word := random_word(length, seed), table)
    )


def _illustrates(rule: GapRule, word: Word, table: Table) -> bool:
    """Say whether the rule settles the word's first flip, and no other closing flip would do."""
    choice, best = choose(word.ranks), set(table.best_flips(word.ranks))
    rivals = set(closing_flips(word.ranks)) - {choice.flip}
    is_plain = choice.closes or rule is GapRule.SET_UP
    return choice.rule is rule and is_plain and choice.flip in best and not rivals & best


def _simple_task(word: Word, table: Table) -> str:
    largest = max(rank for place, rank in enumerate(word.ranks) if rank != place)
    symbol = word.symbols[largest]
    if word.ranks[0] == largest:
        return f"{symbol} is at the front. Now flip it to its place, number {largest + 1}."
    return f"The largest letter out of place is {symbol}. Bring it to the front."


def _judge_simple(word: Word, size: int, table: Table) -> tuple[bool, str]:
    right = simple_flips(word.ranks)[0]
    return size == right, "" if size == right else _simple_task(word, table)


def _card_task(word: Word, table: Table) -> str:
    closing = closing_flips(word.ranks)
    if len(closing) > 1:
        return f"Flips {listed(closing)} each close a gap. Which do the rules choose?"
    if closing:
        return f"Close a gap (¦): where does {word.symbols[word.ranks[0]]} belong?"
    return "Nothing closes a gap. Find a flip that adds none, and lets the next close one."


def _judge_by_card(word: Word, size: int, table: Table) -> tuple[bool, str]:
    choice, after = choose(word.ranks), word.flipped(size)
    closes, ends_well = outlook(after.ranks)
    sequel = f"{('nothing', 'one more gap', 'two more gaps')[closes]} can close"
    if closes == AHEAD >= len(gaps(after.ranks)):
        sequel = "you can finish"
    elif closes == AHEAD and not ends_well:
        sequel += f", ending with {word.symbols[0]} in front"
    if size in closing_flips(word.ranks):
        did = f"Flip {size} {reasons.joining(word, size)}"
        why = f"{did}." if after.solved else f"{did}, and then {sequel}."
    elif len(gaps(after.ranks)) > len(gaps(word.ranks)):
        why = f"Flip {size} adds a gap."
    else:
        why = f"Flip {size} closes no gap." if choice.closes else f"After flip {size}, {sequel}."
    return size == choice.flip, why if size == choice.flip else f"{why} See rule {choice.rule}."


def _spares(word: Word, table: Table) -> int:
    return table.distance(word.ranks) - len(gaps(word.ranks))


def _budget_task(word: Word, table: Table) -> str:
    count, spares = len(gaps(word.ranks)), _spares(word, table)
    how = "Close one with every flip." if not spares else "Where must a spare go?"
    return f"{counted(count, 'gap')} and {counted(spares, 'spare')}. {how}"


def _judge_optimal(word: Word, size: int, table: Table) -> tuple[bool, str]:
    if size in table.best_flips(word.ranks):
        return True, ""
    if size in closing_flips(word.ranks):
        return False, f"Flip {size} closes a gap, {reasons.catch(word, size)}."
    cost = "is a spare that leads nowhere" if _spares(word, table) else "needs a spare"
    return False, f"Flip {size} closes no gap, and {cost}."


def _drill(rule: GapRule, title: str, more: str, moral: str) -> Part:
    words = _words_where(partial(_illustrates, rule), 5 if rule is GapRule.CLOSE else 7)
    teaching = f"{CARD[rule]} {more}"
    return Part(
        f"Rule {rule}: {title}", teaching, words, _card_task, _judge_by_card, moral, _DRILLS, True
    )


PARTS = (
    Part(
        "The simple method",
        "Build the word from the back. Flip the largest misplaced letter to the front, then flip "
        "it to its place, where it can stay for good. Then do the same for the next largest.",
        _fixed_words("cebda"),
        _simple_task,
        _judge_simple,
        "That always works, but it is seldom the shortest way.",
        shows_gaps=False,
    ),
    Part(
        "A question: why 2n − 3?",
        "Two flips a letter makes 2n for n letters. The first letter falls into place by itself, "
        "which makes 2n − 2. Yet the method never needs more than 2n − 3. Which other flip is "
        "always saved? Count what each letter costs in this word, the worst of three letters.",
        _fixed_words("acb"),
        _simple_task,
        _judge_simple,
        "If b is out of place when its turn comes, it is in front already: it costs one flip.",
        shows_gaps=False,
    ),
    _drill(
        GapRule.CLOSE,
        "close a gap",
        "A gap (¦) parts neighbours that are not neighbours in the alphabet, or follows the word "
        "if the wrong letter is last. A flip changes only the pair where it cuts.",
        "No flip closes two gaps, so one that closes one is seldom wasted.",
    ),
    _drill(
        GapRule.SET_UP,
        "set one up",
        "Such a flip is called a spare. It nearly always cuts at a gap, and brings to the front a "
        "letter whose neighbour has a gap just before it.",
        "A spare closes nothing itself, but gets you going again.",
    ),
    _drill(
        GapRule.LOOK_AHEAD,
        "look ahead",
        "Try each in your head. Which letter comes to the front, and can it close a gap? And the "
        "letter after that?",
        "Looking ahead is what saves most flips.",
    ),
    _drill(
        GapRule.FIRST_BACK,
        "the first letter",
        "Every other letter has two neighbours to join, but “a” has only “b”. With it in front, "
        "you are more likely to be stuck.",
        "It is a small thing, but it costs nothing to notice.",
    ),
    _drill(
        GapRule.LARGER,
        "the larger flip",
        "No reason is plain to see, but over all words it does better than the smaller.",
        "Those five rules are the gap method. In a game, Watch shows it at work.",
    ),
    Part(
        "The exact way: a budget",
        "Count the gaps, and try to close one with every flip. If no way of doing so works, allow "
        "one spare flip, anywhere; then two. The first budget that works is the fewest flips "
        "possible. Nineteen words in twenty need one spare at most.",
        _words_where(
            lambda word, table: _spares(word, table) == 0 and len(gaps(word.ranks)) > 4, 6
        ),
        _budget_task,
        _judge_optimal,
        "One flip for each gap: nobody can do better.",
    ),
    Part(
        "When closing a gap is wrong",
        "A spare may have to come before you are stuck, as here. The article that Backwords "
        "comes from says that a friend, Karl, had a way to solve any word quickly by hand. It "
        "never gives that way, so nobody can tell from it whether this is the same.",
        _fixed_words("efabdcghi"),
        _budget_task,
        _judge_optimal,
        "In a game, the x-ray shows the gaps and the spares that you have left.",
    ),
)


class WordLesson:
    """The player's progress through the lesson. A wrong flip is explained, and not made."""

    def __init__(self, tables: TableLoader) -> None:
        self._tables = tables
        self.index = self.round = 0
        self.word = parse_word("cebda")
        self.said: Span = _NOT_READY, "muted"
        self._missed = self._word_finished = False

    @property
    def part(self) -> Part:
        return PARTS[self.index]

    @property
    def is_done(self) -> bool:
        return self._word_finished and self.round + 1 == self.part.rounds

    def go_to(self, index: int, round: int = 0) -> None:
        self.index, self.round = index, round
        self._missed = self._word_finished = False
        if table := self._tables.table:
            self.word = next(islice(self.part.words(table), round, None))
            self.said = self.part.task(self.word, table), "you"

    def flip(self, size: int) -> None:
        part, table = self.part, self._tables.table
        if table is None:
            return
        if self._word_finished:
            self.go_to(self.index, self.round + 1)
            return
        try:
            flipped = self.word.flipped(size)
        except InputError as error:
            self.said = str(error), "bad"
            return
        is_right, why = part.judge(self.word, size, table)
        if not is_right:
            hint = self._right_flip_hint(table) if self._missed else ""
            self.said = f"Not that one. {why}{hint}", "bad"
            self._missed = True
            return
        self._missed = False
        self.word, self._word_finished = flipped, part.is_drill or flipped.solved
        if not self._word_finished:
            after = part.task(flipped, table)
        else:
            after = f"{part.moral} Enter goes on." if self.is_done else "Enter for another word."
        self.said = " ".join(filter(None, ("Yes.", why, after))), "good"

    def _right_flip_hint(self, table: Table) -> str:
        sizes = range(2, len(self.word) + 1)
        right = next(size for size in sizes if self.part.judge(self.word, size, table)[0])
        return f" Try flip {right}."
