"""Chance that depends on a seed and a game's number alone, so any game can be played again.

Saved machines rely on these exact numbers. They keep to 62 bits, where Python's integers and the
processor's agree.
"""

_MASK = (1 << 62) - 1
_UNIT = 1.0 / (1 << 53)


def dice_for(seed: int, game: int) -> int:
    return scramble(scramble(seed) ^ game)


def scramble(bits: int) -> int:
    """Mix the bits with SplitMix64's finaliser, cut to 62 bits."""
    bits = (bits + 0x1E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0x3F58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x14D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


def roll(dice: int) -> int:
    """Advance the dice by Knuth's congruential generator: enough for the few draws of one game."""
    return (dice * 0x1851F42D4C957F2D + 0x14057B7EF767814F) & _MASK


def chance(dice: int) -> float:
    """Read the dice as a number from 0 up to 1. Only the high bits are good."""
    return (dice >> 9) * _UNIT


def below(dice: int, bound: int) -> int:
    return int(chance(dice) * bound)
