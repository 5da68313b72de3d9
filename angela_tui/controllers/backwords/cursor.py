"""The flip that the player is pointing at, or is half way through typing."""


class FlipCursor:
    def __init__(self) -> None:
        self.size, self.tens = 2, 0
        self.is_chosen = False
        """Whether anyone has pointed it at this word's flip, which is then previewed."""
        self.is_held = False
        """Whether a hint keeps it where it is, wherever the pointer goes."""
        self.hovered = 0

    def point(self, size: int, length: int) -> None:
        self.size, self.is_chosen, self.is_held = min(max(size, 2), length), True, False

    def hover(self, size: int, length: int) -> None:
        self.hovered = size
        if not self.is_held:
            self.point(size, length)

    def hold(self, size: int) -> None:
        self.size, self.is_chosen, self.is_held = size, True, True

    def rest(self, length: int) -> None:
        """Wait for a new choice, now that the word has changed."""
        self.point(self.size, length)
        self.is_chosen, self.hovered = False, 0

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
