"""The flip that the player is pointing at, or is half way through typing."""


class FlipCursor:
    def __init__(self) -> None:
        self.size, self.tens = 2, 0

    def point(self, size: int, length: int) -> None:
        self.size = min(max(size, 2), length)

    def type_digit(self, digit: int | None, length: int) -> int | None:
        """Take a digit, or None for any other key. Return the flip once its number is complete."""
        tens, self.tens = self.tens, 0
        if digit is None:
            return None
        if tens or not 0 < 10 * digit <= length:
            return tens + digit
        self.tens = 10 * digit
        self.point(digit, length)
        return None
