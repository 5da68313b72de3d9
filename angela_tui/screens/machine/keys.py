"""The keys of a machine's screen. Letters a to h are left free for naming Nim's piles."""

from textual.binding import Binding, BindingType


def _key(keys: str, action: str, label: str, tooltip: str, shown: str | None = None) -> Binding:
    return Binding(keys, action, label, key_display=shown, tooltip=tooltip, id=action)


MACHINE_KEYS: list[BindingType] = [
    _key("n", "new_game", "New game", "Start a game; an abandoned one teaches nothing"),
    _key("u", "undo", "Undo", "Take back your move"),
    _key("t", "train", "Train", "Let her train; again, to pause"),
    _key("t", "pause", "Pause", "Pause the training"),
    _key("plus,equals_sign", "speed(1)", "Faster", "Train faster, up to flat out", "+"),
    _key("minus", "speed(-1)", "Slower", "Train slower, down to one draw a second", "-"),
    _key("full_stop", "step", "Step", "Train by one step", "."),
    _key("x", "xray", "X-ray", "Which counters win and lose, and the mathematics"),
    _key("s", "set_up", "Set-up", "Choose the game, her seat, her rule and her trainer"),
    _key("left_square_bracket", "rewind(-1)", "Rewind", "Go back a game in her life", "["),
    _key("right_square_bracket", "rewind(1)", "Forward", "Go forward a game", "]"),
    _key(
        "left_curly_bracket", "discard(-1)", "Last discard", "Go back to when a counter went", "{"
    ),
    _key("right_curly_bracket", "discard(1)", "Next", "Go on to when the next counter went", "}"),
    _key("space", "go_on", "Go on", "Take the next step, when she is waiting for you"),
    _key("i", "replay", "Replay", "Watch the game that is shown, draw by draw"),
    _key("z", "fresh", "Fresh Angela", "Start a fresh Angela; this one is kept"),
    _key("p", "class_mode", "Class mode", "A large board and box, step by step; again, to leave"),
    _key("p", "leave_class", "Leave class", "Go back to all the boxes"),
    _key("k", "kit", "Print a kit", "A PDF for building her from real matchboxes"),
    _key("ctrl+o", "machines", "Machines", "Open, copy, export or delete saved machines"),
]

TWO_PLAYER_KEYS: list[BindingType] = [
    _key("y", "accept", "Take the advice", "Change her training as she suggests"),
    _key("o", "opponent", "Trainer", "Train against random, perfect or self"),
    _key("w", "where", "Start", "Train from the usual start, or from anywhere"),
    _key("r", "refill", "Refill", "Put fresh counters in her empty boxes"),
    _key("l", "lab", "Lab", "See how she compares with ten thousand others"),
]

PUZZLE_KEYS: list[BindingType] = [
    _key("h", "hint", "Hint", "Show a move on a shortest route"),
    _key("r", "routes", "Routes", "Replay her route beside the shortest"),
]
