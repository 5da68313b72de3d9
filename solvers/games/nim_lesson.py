"""Nim taught by playing it: equal piles, then columns, then the last match."""

from solvers.games.coaching import Exercise

LESSON = (
    Exercise(
        "Two equal piles",
        "nim:piles=3,5:last=wins",
        "To begin with, whoever takes the last match wins. Leave her two equal piles, and you can "
        "copy in one pile whatever she does in the other. So the last match will be yours.",
        "Leave two equal piles.",
        "Every match of hers had a partner. With more piles, it is their parts that pair off.",
    ),
    Exercise(
        "Columns headed 4, 2, 1",
        "nim:piles=3,4,5:last=wins",
        "Split each pile into a 4, a 2 and a 1, using each at most once: 5 is 4 + 1. The columns "
        "show the parts. If you leave every column in pairs, she must break a pair, and you can "
        "always mend it.",
        "Leave every column in pairs: the arrows show what a move would leave.",
        "The bottom row is called the nim-sum. Leave it all 0s, every turn, and you win.",
        shows_working=True,
    ),
    Exercise(
        "Mending several columns at once",
        "nim:piles=1,3,7:last=wins",
        "Find the highest column that is not in pairs, and choose a pile that has a part in it. "
        "One take from that pile can mend every column, for a pile that gives up its 4 can keep "
        "any smaller parts that it needs.",
        "Leave every column in pairs.",
        "That is the whole method, for any piles at all.",
        shows_working=True,
    ),
    Exercise(
        "When the last match loses",
        "nim:piles=1,1,4:last=loses",
        "Now whoever takes the last match loses. Play just as before, with one exception: when "
        "your move will leave only single matches, leave an odd number of them, so that the last "
        "falls to her.",
        "Leave an odd number of single matches.",
        "Pairs until only single matches would be left, and then an odd number.",
        shows_working=True,
    ),
    Exercise(
        "The article's game",
        "nim:piles=3,3,3:last=loses",
        "The last match loses, and the columns are hidden. Leave pairs, and watch for the moment "
        "when only single matches will be left. If you get stuck, h gives a hint.",
        "Leave pairs, or an odd number of single matches.",
        "You have beaten an Angela who makes no mistakes. Enter goes on to Find the win, to see "
        "how long a streak you can build.",
    ),
)
