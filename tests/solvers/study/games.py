"""Games that the finder was not built for. In each, a move is the position that it leaves."""

from solvers.api import Ending, Game, Outcome


def game_from(first, onward, canonical=None, last_wins=True):
    class Made(Game):
        name, start = "made", first

        def moves(self, position):
            return list(onward(position))

        def after(self, position, move):
            return move

        def ending(self, position):
            outcome = Outcome.LOSS if last_wins else Outcome.WIN
            return None if self.moves(position) else Ending(outcome, "moved last")

    if canonical:
        Made.canonical = lambda self, position: canonical(position)
    return Made()


def in_order(numbers):
    return tuple(sorted(numbers))


def changed(numbers, place, to):
    return (*numbers[:place], to, *numbers[place + 1 :])


def by_steps(steps):
    return lambda at: [(at[0] - a, at[1] - b) for a, b in steps if a <= at[0] and b <= at[1]]


def squares(pile):
    return [pile - n * n for n in range(1, pile + 1) if n * n <= pile]


def wythoff(heaps):
    takes = range(1, max(heaps) + 1)
    return by_steps([step for n in takes for step in ((n, 0), (0, n), (n, n))])(heaps)


def staircase(steps):
    """Move any coins down one step. Those that leave the lowest are gone."""
    for place, coins in enumerate(steps):
        for count in range(1, coins + 1):
            left = changed(steps, place, coins - count)
            yield changed(left, place - 1, left[place - 1] + count) if place else left


def nim_without_empty_piles(piles):
    for place, pile in enumerate(piles):
        yield from (in_order(filter(None, changed(piles, place, n))) for n in range(pile))


def counting_up(total):
    return [total + n for n in (1, 2, 3) if total + n <= 21]
