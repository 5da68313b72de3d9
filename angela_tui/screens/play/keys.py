"""The keys of the screens with a board. Letters a to g are left free for naming Nim's piles."""

from dataclasses import replace

from textual.binding import Binding, BindingType


def key(keys: str, command: str, label: str, tooltip: str, shown: str | None = None) -> Binding:
    """The command is written as a call, such as `rewind(-1)`, for the page's `action_do`."""
    name, _, arguments = command.rstrip(")").partition("(")
    action = f"do({name!r}, {arguments})" if arguments else f"do({name!r})"
    return Binding(keys, action, label, key_display=shown, tooltip=tooltip, id=command)


def under(heading: str, *keys: Binding) -> list[BindingType]:
    """The help lists them together."""
    return [replace(each, group=Binding.Group(heading)) for each in keys]


PLAYING, CONTESTS, TRAINING = "Playing", "Getting better", "Training her"

HINT = key("h", "hint", "Hint", "Can you win? Then where to look; then how")
UNDO = key("u", "undo", "Undo", "Take back your move")
XRAY = key("x", "xray", "X-ray", "Which moves win and lose, and the mathematics")
REVIEW = key("v", "review", "Review", "See why the game ended so, and retry from any move")
LESSON = key("L", "lesson", "Lesson", "Learn how to win, by playing")
FIND_THE_WIN = key("W", "find_the_win", "Find the win", "Win position after position, each harder")
RECORD = key("R", "record", "Your record", "Your results, streaks and bests")

MACHINE_KEYS = [
    *under(
        PLAYING,
        key("n", "new_game", "New game", "Start a game; an abandoned one teaches nothing"),
        HINT,
        UNDO,
        XRAY,
        key("s", "set_up", "Set-up", "Choose the game, her seat, her rule and her trainer"),
    ),
    *under(CONTESTS, RECORD),
    *under(
        TRAINING,
        key("t", "train", "Train", "Let her train; again, to pause"),
        key("t", "pause", "Pause", "Pause the training"),
        key(
            "plus,equals_sign",
            "speed(1)",
            "Faster",
            "Train three times as fast, up to flat out",
            "+",
        ),
        key("minus", "speed(-1)", "Slower", "Train slower, down to one draw a second", "-"),
        key(
            "full_stop", "step", "Step", "Train to her next lesson; at the slowest, by a draw", "."
        ),
        key("f", "findings", "What she found", "Once she has learned: her answer, and its cost"),
        key("z", "fresh", "Fresh Angela", "Start again, with an Angela who knows nothing"),
        key("l", "lab", "Lab", "See how she compares with ten thousand others"),
    ),
    *under(
        "Her boxes",
        key("j", "next_view", "Next view", "Go round the three views of her boxes"),
        key("f2", "view('boxes')", "Boxes", "See each box, and the counters in it"),
        key("f3", "view('map')", "Map", "See how her counters lead from box to box"),
        key("f4", "view('overview')", "Overview", "See every box at once, however many"),
    ),
    *under(
        "Her past",
        key("left_square_bracket", "rewind(-1)", "Rewind", "Go back a game in her life", "["),
        key("right_square_bracket", "rewind(1)", "Forward", "Go forward a game", "]"),
        key(
            "left_curly_bracket",
            "discard(-1)",
            "Last discard",
            "Go back to when a counter went",
            "{",
        ),
        key(
            "right_curly_bracket", "discard(1)", "Next", "Go on to when the next counter went", "}"
        ),
        key("i", "replay", "Replay", "Watch the game that is shown, draw by draw"),
        key("ctrl+o", "machines", "Machines", "Open, copy, export or delete saved machines"),
    ),
    *under(
        "In class",
        key(
            "p", "class_mode", "Class mode", "A large board and box, step by step; again, to leave"
        ),
        key("p", "leave_class", "Leave class", "Go back to all the boxes"),
        key("space", "go_on", "Go on", "Take the next step, when she is waiting for you"),
        key("k", "kit", "Print a kit", "A PDF for building her from real matchboxes"),
    ),
]
