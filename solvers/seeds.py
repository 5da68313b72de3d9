"""Seeds for runs that were not given one."""

from random import Random, SystemRandom

MOST_SEED = 2**53  # Beyond this, JSON readers round.

seed_source: Random = SystemRandom()


def new_seed() -> int:
    """Pick a random seed that is short enough to copy by hand."""
    return seed_source.randrange(1_000_000)
