"""The flip that the player is pointing at, or is half way through typing."""


class FlipCursor:
    def __init__(self) -> None:
        self.size, self.tens = 2, 0

    def point(self, size: int, length: int) -> None:
        self.size = min(max(size, 2), length)

    def type_digit(self, digit: int | None, length: int) -> int | None:
        """The flip, once it is whole. Any other key is a None, and forgets a first digit."""
        tens, self.tens = self.tens, 0
        if digit is None or tens or not 0 < 10 * digit <= length:
            return None if digit is None else tens + digit
        self.tens = 10 * digit
        self.point(digit, length)
        return None
