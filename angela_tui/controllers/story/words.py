"""The chapter that brings in Backwords and its simple method, and the way to set a word."""

from collections.abc import Callable

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.play.animations import BEAT
from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.teller import Teller
from solvers.backwords import Guide, Word, parse_word, simple_counts, simple_flips
from solvers.english import counted

_FLIPS_BEFORE_HELP = 8


def flip_rightly(
    teller: Teller, task: Callable[[Word], str], objection: Callable[[Word, int], str]
) -> Tale[int]:
    """Ask for a flip until one meets no objection, and make it. After two misses, point at one."""
    word, misses = teller.word, 0
    right = next(size for size in range(2, len(word) + 1) if not objection(word, size))

    def hint() -> None:
        teller.cursor.hold(right)
        why = f"{task(word)} Try flip {right}."
        if teller.shows_gaps:
            guide = Guide(teller.table)
            advice = word, guide.solve(word.ranks), guide.after_each_flip(word.ranks)
            teller.cursor.hold(reasons.hinted_flip(*advice))
            why = reasons.explain_flip(*advice)
        teller.say(f"{why} Enter makes it.", "you")

    while why := objection(word, size := (yield from teller.flip(hint))):
        if (misses := misses + 1) > 1:
            teller.cursor.hold(right)
        teller.say(
            f"Not that. {why} {f'Try flip {right}.' if misses > 1 else task(word)}", "accent"
        )
    teller.set_word(word.flipped(size))
    return size


def solve_rightly(
    teller: Teller, task: Callable[[Word], str], objection: Callable[[Word, int], str], opening: str
) -> Tale[int]:
    """Have the word on show solved, by flips that meet no objection. Return how many it took."""
    flips = 0
    while not teller.word.solved:
        teller.say(task(teller.word) if flips else f"{opening} {task(teller.word)}".strip())
        yield from flip_rightly(teller, task, objection)
        flips += 1
    yield BEAT
    return flips


def backwords(teller: Teller) -> Tale[str]:
    teller.show("word")
    yield from _sort_freely(teller, parse_word("cabd"))
    teller.set_word(word := parse_word("cebda"))
    yield from teller.quiz(
        "A longer word needs a plan. One letter, once it is in its place, need never be moved "
        "again. Which?",
        {
            "a, at the front": "Every flip moves the front letter.",
            "c, in the middle": "To reach the letters behind it, a flip must move it too.",
            "e, at the end": "Shorter flips never touch the end. So build the word from the back.",
        },
        "e, at the end",
    )
    opening = "A flip can send only the front letter to the end."
    flips = yield from solve_rightly(teller, _simple_task, _simple_objection, opening)
    yield from teller.tell(
        f"Solved, in {counted(flips, 'flip')}. That is the simple method: bring the tallest "
        "letter to the front, flip it to its place, and go on to the next tallest. It always "
        "works.",
        "good",
    )
    yield from _count_the_worst(teller)
    teller.set_word(word := parse_word("cihedbafg"))
    yield from teller.tell(
        f"On this word the simple method takes {len(simple_flips(word.ranks))} flips. Yet it can "
        f"be done in {teller.table.distance(word.ranks)}. The fewest possible is called par.",
        button="Show me",
    )
    for size in teller.table.route(word.ranks):
        teller.say(f"Flip {size}.")
        teller.set_word(teller.word.flipped(size))
        yield 2 * BEAT
    return "With the simple method you always win at Backwords, but seldom in the fewest flips."


def _sort_freely(teller: Teller, word: Word) -> Tale[None]:
    def hint() -> None:
        teller.cursor.hold(size := teller.table.route(teller.word.ranks)[0])
        teller.say(f"Try flip {size}: Enter makes it.", "you")

    teller.set_word(word)
    teller.say(
        f"This puzzle is Backwords. Make the word read {word.goal}. Your only move is a flip: "
        "click a letter, or type the number under it, and the word is reversed from the front up "
        "to there."
    )
    flips = 0
    while not teller.word.solved:
        size, before = (yield from teller.flip(hint)), teller.word
        teller.set_word(before.flipped(size))
        teller.say(
            f"Flip {size} turned {before} into {teller.word}. Go on, until it reads {word.goal}."
        )
        if (flips := flips + 1) >= _FLIPS_BEFORE_HELP and not teller.word.solved:
            hint()
    yield from teller.tell(f"You win! That took {counted(flips, 'flip')}.", "good")


def _simple_task(word: Word) -> str:
    largest = max(rank for place, rank in enumerate(word.ranks) if rank != place)
    symbol = word.symbols[largest]
    if word.ranks[0] == largest:
        return f"Now {symbol} is at the front. Flip it to its place, number {largest + 1}."
    return f"The tallest letter out of place is {symbol}. Bring it to the front."


def _simple_objection(word: Word, size: int) -> str:
    if size == simple_flips(word.ranks)[0]:
        return ""
    return f"Flip {size} would give {word.flipped(size)}."


def _count_the_worst(teller: Teller) -> Tale[None]:
    """Work out that the simple method needs at most 2n - 3 flips."""
    teller.set_word(parse_word("acb"))
    opening = (
        "How slow can that method be? Solve this short word, and count the flips for each letter."
    )
    yield from solve_rightly(teller, _simple_task, _simple_objection, opening)
    yield from teller.quiz(
        "You spent two flips on c, one on b, and none on a. Now imagine a long word, solved from "
        "the back in the same way. Could b ever need two flips?",
        {
            "Yes": "When b's turn comes, only a and b are left. If b is not second, where is it?",
            "No": (
                "By its turn only a and b are left. If b is out of place, it is at the front "
                "already."
            ),
        },
        "No",
    )
    most = len(simple_counts(9)) - 1
    yield from teller.quiz(
        "So each letter costs two flips at most, except that b costs one and a costs none. What is "
        "the most for a word of nine letters?",
        {
            str(most + 3): "That is two flips for every letter, but two of them are cheaper.",
            str(most + 1): "That saves both of a's flips, but not the one that b saves.",
            str(most): "Two for each of the nine, less three. So n letters cost 2n − 3 at most.",
        },
        str(most),
    )
