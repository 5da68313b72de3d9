"""The story's table of contents, and the player's place in it. Home reads this, so it is light."""

from typing import NamedTuple

from angela_tui.storage.attempt import StoryAttempt
from angela_tui.storage.attempts import Attempts

SMALL_NIM, FULL_NIM = "nim:piles=2,3", "nim:piles=3,3,3"


class Chapter(NamedTuple):
    title: str
    gist: str
    game: str = SMALL_NIM
    """The game whose board and boxes it may show."""
    teaches: str = ""
    """The name of the game whose lesson it is."""


CHAPTERS = dict(
    enumerate(
        [
            Chapter("Matches", "Play the game that she will learn"),
            Chapter("A box for each position", "Build her"),
            Chapter("Be Angela", "Draw her counters, and throw them away"),
            Chapter("Let her practise", "Watch her become unbeatable", FULL_NIM),
            Chapter("Her secret", "Find the rule in her empty boxes", FULL_NIM),
            Chapter("Beat her", "Learn to win at Nim of any size", teaches="nim"),
            Chapter("The lift", "The same boxes solve a puzzle", "lift", teaches="lift"),
            Chapter("Backwords", "Sort any word, by a simple method", teaches="backwords"),
            Chapter("Every word at once", "Build the table of shortest solutions"),
            Chapter("Gaps", "Find a shortest solution by hand", teaches="backwords"),
        ],
        1,
    )
)


def place_in_story(attempts: Attempts) -> StoryAttempt:
    """Return the player's place, which is the very start if they have never opened the story."""
    return attempts.find(StoryAttempt) or StoryAttempt(game=SMALL_NIM, title="the story")


def next_chapter(story: StoryAttempt) -> int | None:
    """Return the chapter that is in hand or else the next, or None at the end of the story."""
    if story.chapter in story.begun:
        return story.chapter
    return next((n for n in CHAPTERS if n >= story.chapter and n not in story.finished), None)


def has_lesson(game: str) -> bool:
    return any(chapter.teaches == game for chapter in CHAPTERS.values())


def lesson_in(game: str, story: StoryAttempt) -> int:
    """Return the first chapter that teaches this game and is not finished, or else the last."""
    numbers = [number for number, chapter in CHAPTERS.items() if chapter.teaches == game]
    return next((number for number in numbers if number not in story.finished), numbers[-1])
