"""Backwords as a puzzle that matchboxes can learn."""

import unicodedata
from datetime import date
from typing import Self

from solvers.backwords.symbols import split_symbols
from solvers.backwords.words import Ranks, Word, flip, parse_word, random_word, word_of_day
from solvers.errors import InputError
from solvers.games.rules import Ending, Outcome, Preset, Puzzle
from solvers.options import Options

LONGEST_ON_SCREEN = 26
LONGEST_FOR_MATCHBOXES = 8


class Backwords(Puzzle[Ranks, int]):
    name = "backwords"
    label = "Backwords"
    pitch = "Sort a word by flipping its front."
    defaults = {"length": "9", "word": "", "goal": "", "day": ""}
    in_title = ("word",)
    usage = f"length or word: at most {LONGEST_FOR_MATCHBOXES} letters for matchboxes"
    presets = tuple(
        Preset(f"{len(word)} letters: {word}", f"backwords:word={word}")
        for word in ("acb", "bdac", "cebda", "planet", "dgbfcae")
    )
    step = "flip"

    def __init__(self, word: Word, seed: int | None = None, day: date | None = None) -> None:
        """A word that was dealt has its `seed`, and a date's word has its `day`."""
        require_unsolved(word)
        # An ID is read in small letters, and must give back the same game.
        word = Word(word.ranks, tuple(symbol.lower() for symbol in word.symbols))
        self.word, self.seed, self.day = word, seed, day
        self.start = word.ranks
        self.id = _id_of(word)
        self.title = f"Backwords {word}"
        self.aim = f"flip it to {word.goal}"
        self.instructions = (
            "A flip reverses the front of the word: flip 3 turns cbad into abcd. "
            f"Flip until it reads {word.goal}."
        )

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        if "day" in options.given:
            day = _read_day(options)
            return cls(word_of_day(day), day=day)
        if "word" not in options.given:
            return cls(random_word(options.number("length", 2, LONGEST_ON_SCREEN), seed), seed)
        word = parse_word(options.text("word"), LONGEST_ON_SCREEN)
        if "length" in options.given and options.text("length") != str(len(word)):
            raise options.wrong("length", f"left out, or {len(word)} to match the word")
        if "goal" in options.given:
            letters, goal = split_symbols(options.text("word")), split_symbols(options.text("goal"))
            if sorted(goal) != sorted(letters) or goal != sorted(goal, key=goal.index):
                raise options.wrong("goal", "the word's letters, with equal ones side by side")
            word = _sorted_as(letters, goal)
        return cls(word)

    def moves(self, position: Ranks) -> range:
        return range(2, len(position) + 1)

    def after(self, position: Ranks, move: int) -> Ranks:
        return flip(position, move)

    def ending(self, position: Ranks) -> Ending | None:
        solved = list(position) == sorted(position)
        return Ending(Outcome.WIN, "the word is in order") if solved else None

    def text(self, position: Ranks) -> str:
        return str(Word(position, self.word.symbols))

    def parse(self, text: str) -> Ranks:
        letters, symbols = [each.lower() for each in split_symbols(text)], self.word.symbols
        if sorted(letters) != sorted(symbols[rank] for rank in self.start):
            raise self._not_a_position(text)
        return tuple(map(symbols.index, letters))

    def describe(self, position: Ranks, move: int) -> str:
        return f"flip {move}"

    def doing(self, position: Ranks, move: int) -> str:
        return self.describe(position, move)


def _read_day(options: Options) -> date:
    if len(options.given) > 1:
        raise InputError("A day has its own word. Give backwords:day= with no other option.")
    try:
        return date.fromisoformat(options.text("day"))
    except ValueError:
        raise options.wrong("day", "a date, written like 2026-12-29") from None


def require_unsolved(word: Word) -> Word:
    if word.solved:
        raise InputError(f"{word} is already in order. Try a word that needs a flip.")
    return word


def upgraded_id(stored: str) -> str:
    """Return the ID that means what a saved machine's ID meant when she was saved.

    Before 2.0, letters were sorted by their code points, so a machine for `młot` learned to reach
    `motł`. She keeps that goal.
    """
    word = stored.removeprefix(f"{Backwords.name}:word=")
    if word != stored and word.isalpha() and not word.isascii():
        return _id_of(_by_code_points([letter.lower() for letter in split_symbols(word)]))
    return stored


def _id_of(word: Word) -> str:
    """Write the game's ID. It names the goal unless every release sorts the word that way."""
    text = str(word).replace(" ", ",")
    is_usual = word == parse_word(text)
    if is_usual and (text.isascii() or word == _by_code_points(split_symbols(text))):
        return f"{Backwords.name}:word={text}"
    return f"{Backwords.name}:word={text}:goal={str(word.goal).replace(' ', ',')}"


def _by_code_points(letters: list[str]) -> Word:
    return _sorted_as(letters, sorted(letters, key=lambda each: unicodedata.normalize("NFD", each)))


def _sorted_as(letters: list[str], goal: list[str]) -> Word:
    """Make the word of these letters whose sorted order is `goal`."""
    symbols = tuple(dict.fromkeys(goal))
    return Word(tuple(map(symbols.index, letters)), symbols)
