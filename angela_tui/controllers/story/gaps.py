"""The chapter on gaps, by which a person can solve a word at par, and a search can be quick."""

from functools import partial
from math import factorial

from angela_tui.controllers.backwords import reasons
from angela_tui.controllers.play.animations import BEAT
from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.exhibits import Bars
from angela_tui.controllers.story.teller import Teller
from angela_tui.controllers.story.words import solve_rightly
from solvers.backwords import Table, Word, gaps, parse_word, word_at_distance
from solvers.backwords.effort import words_tried
from solvers.english import counted

TRIED_BLIND, TRIED_WITH_GAPS = "words tried blind", "words tried with gaps"
_LAST_WORD_FLIPS = 6


def gaps_and_spares(teller: Teller) -> Tale[None]:
    teller.show("word")
    yield from _find_the_gaps(teller)
    task, objection = partial(_task, teller.table), partial(_objection, teller.table)
    opening = (
        "To close a gap, flip the front letter to just before a letter that it belongs beside, "
        "or to the end if it belongs there."
    )
    flips = yield from solve_rightly(teller, task, objection, opening)
    yield from teller.tell(
        f"One flip for each gap: {flips} in all. Nobody can do better, so that is par.", "good"
    )
    teller.set_word(parse_word("dcafeb"))
    yield from teller.tell(
        "In this word, no flip closes a gap. So you must spend one that closes none, called a "
        "spare. Make a flip that stops at a ¦, and look at the new front letter. If that can "
        "close a gap, it was a good spare.",
        button="Try it",
    )
    yield from solve_rightly(teller, task, objection, "")
    yield from teller.tell(
        "So par is the gaps plus the spares. Try to close a gap with every flip. If you get "
        "stuck, you need a spare, and it may have to come earlier. Now try a full word.",
        "good",
    )
    teller.set_word(word := _word_with_one_spare(teller))
    flips = yield from solve_rightly(teller, task, objection, f"Par is {_LAST_WORD_FLIPS}.")
    yield from teller.tell(
        f"You win! Nine letters at par, in {flips} flips, and with no table.", "good"
    )
    yield from _race(teller, word)


def _find_the_gaps(teller: Teller) -> Tale[None]:
    teller.set_word(word := parse_word("bfedca"))
    yield from teller.quiz(
        "You cannot carry a table in your head, so look at neighbours instead. Some of these "
        "belong side by side, in either order, as they do in the alphabet. Which of these pairs "
        "does not?",
        {
            "d and c": "In the alphabet, c is next to d.",
            "c and a": (
                "So there is a gap between c and a. Sooner or later, a flip must part those two."
            ),
            "f and e": "In the alphabet, e is next to f.",
        },
        "c and a",
    )
    teller.shows_gaps, count = True, len(gaps(word.ranks))
    yield from teller.quiz(
        "Each gap is marked ¦. The end counts as one too, unless the last letter is right. A "
        f"flip changes just one pair of neighbours, where it stops. So what must these {count} "
        "gaps cost?",
        {
            f"At most {count} flips": "A flip might close no gap at all.",
            f"At least {count} flips": "One flip can close one gap at most, and the goal has none.",
        },
        f"At least {count} flips",
    )


def _spares(table: Table, word: Word) -> int:
    return table.distance(word.ranks) - len(gaps(word.ranks))


def _task(table: Table, word: Word) -> str:
    count, spares = len(gaps(word.ranks)), _spares(table, word)
    if spares:
        ask = "Which spare brings a useful letter to the front?"
        if reasons.closing_flips(word):
            ask = "Look ahead: can you close one and keep going, or is it time for the spare?"
        return f"There are {counted(count, 'gap')} and {counted(spares, 'spare')}. {ask}"
    return (
        f"{counted(count, 'gap')} left, and from here every flip can close one. Where does "
        f"{word.symbols[word.ranks[0]]} belong?"
    )


def _objection(table: Table, word: Word, size: int) -> str:
    if size in table.best_flips(word.ranks):
        return ""
    if size in reasons.closing_flips(word):
        return f"Flip {size} closes a gap, {reasons.catch(word, size)}."
    cost = "as a spare it leads nowhere" if _spares(table, word) else "there is no flip to spare"
    return f"Flip {size} closes no gap, and {cost}."


def _word_with_one_spare(teller: Teller) -> Word:
    while True:
        ranks = word_at_distance(teller.table, _LAST_WORD_FLIPS, teller.dice.getrandbits(30))
        if _spares(teller.table, word := Word.from_ranks(ranks)) == 1:
            return word


def _race(teller: Teller, word: Word) -> Tale[None]:
    """Set three ways of solving the player's word against each other, by the words they try."""
    blind, with_gaps = (words_tried(word.ranks, counts_gaps) for counts_gaps in (False, True))
    teller.figures |= {TRIED_BLIND: blind, TRIED_WITH_GAPS: with_gaps}
    runners = [
        ("Blind search", blind, "accent"),
        ("Building the table", factorial(len(word)), "hue4"),
        ("Search by gaps", with_gaps, "good"),
    ]
    teller.set_word(word)
    guess = yield from teller.choose(
        "Three programs race to solve your word. One tries every line of flips blind. One builds "
        "the whole table. One searches, but turns back when it has more gaps than flips left. "
        "Which tries the fewest words?",
        *(label for label, _, _ in runners),
    )
    teller.show(bars := Bars(f"Words tried, to solve {word} at par", []))
    teller.say("They are off.")
    most = max(tried for _, tried, _ in runners)
    for frame in range(1, 41):
        so_far = round(most ** (frame / 40))
        bars.rows = [(label, min(tried, so_far), ink) for label, tried, ink in runners]
        yield BEAT / 5
    verdict = (
        "You guessed right."
        if runners[guess][1] == min(each[1] for each in runners)
        else "Gaps win."
    )
    yield from teller.tell(
        f"{verdict} Counting gaps tried {with_gaps:,} words, where blind search tried {blind:,}. "
        "The table cost the most, but it answers for every other word too. One idea did more "
        "than all that brute force.",
        "accent",
    )
