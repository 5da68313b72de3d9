"""Backwords as a puzzle that matchboxes can attack."""

from typing import Self

from solvers.backwords.words import Ranks, Word, flip, parse_word, random_word
from solvers.errors import InputError
from solvers.games.rules import Ending, Outcome, Preset, Puzzle
from solvers.options import Options

LONGEST_ON_SCREEN = 26
LONGEST_FOR_MATCHBOXES = 8


class Backwords(Puzzle[Ranks, int]):
    name = "backwords"
    label = "Backwords"
    pitch = "Sort a word by flipping its front."
    defaults = {"length": "9", "word": ""}
    in_title = ("word",)
    usage = f"length or word: at most {LONGEST_FOR_MATCHBOXES} letters for matchboxes"
    presets = tuple(
        Preset(f"{len(word)} letters: {word}", f"backwords:word={word}")
        for word in ("acb", "bdac", "cebda", "planet", "dgbfcae")
    )
    step = "flip"

    def __init__(self, word: Word, seed: int | None = None) -> None:
        if word.solved:
            raise InputError(f"{word} is already in order. Try a word that needs a flip.")
        self.word, self.seed = word, seed
        self.start = word.ranks
        self.id = f"backwords:word={self.text(self.start).replace(' ', ',')}"
        self.title = f"Backwords {word}"
        self.aim = f"flip it to {word.goal}"
        self.instructions = (
            "A flip reverses the front of the word: flip 3 turns cbad into abcd. "
            f"Flip until it reads {word.goal}."
        )

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        if "word" not in options.given:
            return cls(random_word(options.number("length", 2, LONGEST_ON_SCREEN), seed), seed)
        word = parse_word(options.text("word"), LONGEST_ON_SCREEN)
        if "length" in options.given and options.text("length") != str(len(word)):
            raise options.wrong("length", f"left out, or {len(word)} to match the word")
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
        word = parse_word(text)
        if word.goal != self.word.goal:
            raise self._not_a_position(text)
        return word.ranks

    def describe(self, position: Ranks, move: int) -> str:
        return f"flip {move}"

    def doing(self, position: Ranks, move: int) -> str:
        return self.describe(position, move)
