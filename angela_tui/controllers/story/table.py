"""The chapter in which the player builds the table of shortest solutions, backwards."""

from math import factorial

from angela_tui.controllers.backwords.columns import Column
from angela_tui.controllers.play.animations import BEAT
from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.exhibits import Counts, Levels
from angela_tui.controllers.story.teller import Teller
from angela_tui.controllers.story.words import flip_rightly
from solvers.backwords import Word, parse_word, simple_counts
from solvers.english import counted

_GOAL = parse_word("abcd")
_SIZES = range(2, len(_GOAL) + 1)


def every_word_at_once(teller: Teller) -> Tale[str]:
    teller.set_word(_GOAL)
    teller.show("word")
    length = len(_GOAL)
    total, added, squared = str(factorial(length)), str(sum(range(length + 1))), str(length**2)
    yield from teller.quiz(
        "Let us find par for every word of four letters. There are 4 choices for the first letter, "
        "then 3 are left for the second, then 2, then 1. How many words is that?",
        {
            added: "Each first letter goes with each second one, so multiply.",
            squared: "Each letter is used once, so the choices shrink: 4, 3, 2, 1.",
            total: f"4 × 3 × 2 × 1 is {total}. We could search for each one's solution, but there "
            "is a quicker way.",
        },
        total,
    )
    table = Levels([[str(_GOAL)], []])
    teller.show("word", table)
    opening = (
        "Start from the solved word, and go backwards. A flip undoes itself, so any word that is "
        f"one flip from {_GOAL} can be solved in one. Make each of the three flips."
    )
    yield from _flip_every_way(teller, table, _GOAL, opening)
    table.words.append([])
    first, *others = table.words[1]
    opening = (
        "Those are all the words that take one flip. Now go one further: make each flip of "
        f"{first}."
    )
    yield from _flip_every_way(teller, table, parse_word(first), opening)
    yield from _grow_the_rest(teller, table, others)
    yield from _solve_by_the_table(teller, table)
    yield from teller.quiz(
        "Why did we start from the solved word, and not from a jumbled one?",
        {
            "It is easier backwards": "A flip is the same in both directions.",
            "Every solution ends there": "So one search outwards from it meets every word, "
            "each by its shortest way. A search from a jumbled word would solve only that one.",
            "It has fewer flips": "Every word of four letters has the same three flips.",
        },
        "Every solution ends there",
    )
    yield from _show_nine_letters(teller)
    return "Searching backwards from the goal finds the shortest solution of every word in one go."


def _column_of(table: Levels, word: Word) -> int | None:
    return next((flips for flips, words in enumerate(table.words) if str(word) in words), None)


def _flip_every_way(teller: Teller, table: Levels, word: Word, opening: str) -> Tale[None]:
    """Have each flip of a word made, and put the words that are new in the last column."""
    left, flips = list(_SIZES), len(table.words) - 1
    teller.say(opening)
    while left:
        teller.set_word(word)
        teller.cursor.size, table.lit = left[0], {str(word): "you"}
        if (size := (yield from teller.flip())) not in left:
            teller.say(f"You have tried flip {size}. Try flip {left[0]}.", "accent")
            continue
        left.remove(size)
        teller.set_word(reached := word.flipped(size))
        if (met := _column_of(table, reached)) is None:
            table.words[-1].append(str(reached))
            words = (
                f"Flip {size} gives {reached}. It is new, so write it down: it takes "
                f"{counted(flips, 'flip')}."
            )
            table.lit[str(reached)] = "good"
        else:
            words = (
                f"Flip {size} gives {reached}, which we have met. It has a shorter way already, "
                "so leave it out."
            )
            table.lit[str(reached)] = "bad"
        if left:
            teller.say(words)
            yield (2 if met is None else 4) * BEAT
            teller.say(f"{words}\nBack to {word}. Make another flip.")
        else:
            yield from teller.tell(words)


def _grow_the_rest(teller: Teller, table: Levels, waiting: list[str]) -> Tale[None]:
    """Go on by the same steps, from the words still `waiting` in the last column but one."""
    teller.show(table)
    yield from teller.tell(
        "The rest is more of the same: flip each word of one column, to fill the next.",
        button="Do the rest",
    )
    turned_away = 0
    while sum(map(len, table.words)) < factorial(len(_GOAL)):
        if not waiting:
            waiting = list(table.words[-1])
            table.words.append([])
        word = parse_word(waiting.pop(0))
        table.lit = {str(word): "you"}
        for reached in map(word.flipped, _SIZES):
            is_new = _column_of(table, reached) is None
            if is_new:
                table.words[-1].append(str(reached))
            table.lit[str(reached)] = "good" if is_new else "bad"
            turned_away += not is_new
        teller.say(f"Flipping {word}. Left out so far, as already met: {turned_away}.")
        yield 1.5 * BEAT
    table.lit = {}


def _solve_by_the_table(teller: Teller, table: Levels) -> Tale[None]:
    most = len(table.words) - 1
    teller.set_word(parse_word(teller.dice.choice(table.words[most])))
    teller.show("word", table)

    def task(word: Word) -> str:
        return f"Flip {word} to a word in the column to its left."

    def objection(word: Word, size: int) -> str:
        here, there = (_column_of(table, each) or 0 for each in (word, word.flipped(size)))
        return (
            ""
            if there < here
            else f"That gives {word.flipped(size)}, which takes {counted(there, 'flip')}."
        )

    opening = f"Every word is in the table, and none takes more than {most} flips. Now use it. "
    while not teller.word.solved:
        table.lit = {str(teller.word): "you"}
        teller.say(opening + task(teller.word))
        yield from flip_rightly(teller, task, objection)
        opening = "One column nearer. "
    table.lit = {str(_GOAL): "good"}
    yield from teller.tell(
        "Solved at par, with no searching at all. The table had done the work.", "good"
    )


def _show_nine_letters(teller: Teller) -> Tale[None]:
    counts, simple = teller.table.counts, simple_counts(teller.table.length)
    teller.show(shown := Counts([]))
    teller.say(f"Now the same for nine letters: {sum(counts):,} words, a column at a time.")
    for levels in range(1, len(counts) + 1):
        shown.columns = [Column("at par", "good", counts[:levels])]
        yield BEAT
    shown.columns = [Column("at par", "good", counts), Column("simple", "accent", simple)]
    yield from teller.tell(
        f"Each row counts the words that take so many flips: at par on the left, by the simple "
        f"method on the right. At par, none needs more than {len(counts) - 1} flips. This computer "
        f"worked that out in {teller.table.seconds:.3f} seconds."
    )
