"""The story's ending: the first article's question, with the player's own figures."""

from angela_tui.controllers.story.asks import Tale
from angela_tui.controllers.story.exhibits import Bars
from angela_tui.controllers.story.gaps import TRIED_BLIND, TRIED_WITH_GAPS
from angela_tui.controllers.story.practising import GAMES_TO_LEARN, LIFT_ATTEMPTS
from angela_tui.controllers.story.teller import Teller
from angela_tui.controllers.story.thinking import BOXES_BEATEN

CREDIT = (
    "Angela comes from the article “Vampires, maidens and Angela, my old "
    "matchbox computer”, after an idea of Martin Gardner's. Backwords is from another, “Forth for "
    "Enlightenment, part seven of ten, Backwords 3”."
)
_FIGURES = (
    (GAMES_TO_LEARN, "Games for her to learn Nim", "accent"),
    (LIFT_ATTEMPTS, "Her attempts at the lift", "accent"),
    (BOXES_BEATEN, "Boxes that your rule beat", "good"),
    (TRIED_BLIND, "Words tried blind", "accent"),
    (TRIED_WITH_GAPS, "Words tried by gaps", "good"),
)
_REPLIES = {
    "Thinking": (
        "A rule fits any size, and fits in your head. But you found Nim's by looking at what "
        "brute force had left in her boxes."
    ),
    "Brute force": (
        "It needs no idea, and works on anything small enough. But each larger game costs far "
        "more, and it never says why."
    ),
    "Both": (
        "They work well in turn: brute force finds the answers, and a person who studies them "
        "finds the idea."
    ),
}


def after(chapter: Tale[None], teller: Teller) -> Tale[str]:
    """Tell the last chapter, and then the ending."""
    yield from chapter
    figures = teller.figures
    teller.show(
        Bars(
            "Your own figures",
            [(words, figures[key], ink) for key, words, ink in _FIGURES if key in figures],
        )
    )
    answer = yield from teller.choose(
        "Her boxes and the table both work by brute force: trying everything, with no idea why. "
        "Pairs and gaps came from thinking. One last question, with no right answer: which is "
        "the better way to solve a problem?",
        *_REPLIES,
    )
    yield from teller.tell(list(_REPLIES.values())[answer])
    yield from teller.tell(CREDIT)
    return "Studying what a computer does can teach a person an idea that the computer never had."
