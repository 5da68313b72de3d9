"""Vampires and Maidens: get everyone to the top floor with nobody bitten."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from solvers.english import counted
from solvers.errors import InputError
from solvers.games.rules import Dial, Ending, Outcome, Preset, Puzzle
from solvers.options import Options

MOST_OF_EACH = 30


class Party(NamedTuple):
    """Some people: those on a floor, or those who ride."""

    vampires: int
    maidens: int

    @property
    def fatal(self) -> bool:
        return 0 < self.maidens < self.vampires

    def __str__(self) -> str:
        kinds = ((self.vampires, "vampire"), (self.maidens, "maiden"))
        return " and ".join(counted(count, kind) for count, kind in kinds if count) or "nobody"


class Building(NamedTuple):
    """A position: who is on the ground floor, and where the lift is."""

    ground: Party
    lift_down: bool


class Lift(Puzzle[Building, Party]):
    name = "lift"
    label = "Vampires and Maidens"
    pitch = "Get everyone upstairs with nobody bitten."
    defaults = {"vampires": "3", "maidens": "3", "capacity": "2"}
    in_title = "vampires", "maidens"
    usage = "vampires, maidens: up to 30 of each · capacity: from 1"
    presets = tuple(
        Preset(
            f"{each} and {each}, a lift for {capacity}",
            f"lift:vampires={each}:maidens={each}:capacity={capacity}",
        )
        for each, capacity in ((3, 2), (3, 3), (4, 2), (4, 3), (5, 3), (6, 3))
    )
    dials = (
        Dial("vampires", [range(MOST_OF_EACH + 1)]),
        Dial("maidens", [range(MOST_OF_EACH + 1)]),
        Dial("capacity", [range(1, 2 * MOST_OF_EACH + 1)]),
    )
    step = "trip"

    def __init__(self, everyone: Party, capacity: int) -> None:
        if capacity == 0:
            raise InputError("A lift for nobody cannot move. Give it a capacity of at least 1.")
        if not any(everyone):
            raise InputError("There are no people to carry. Add a vampire or a maiden.")
        if everyone.fatal:
            raise InputError(
                f"The start is already fatal: with {everyone}, the maidens are outnumbered. "
                "Have at least as many maidens as vampires."
            )
        self.everyone, self.capacity = everyone, capacity
        self.start = Building(everyone, lift_down=True)
        vampires, maidens = everyone
        self.id = f"lift:vampires={vampires}:maidens={maidens}:capacity={capacity}"
        self.title = f"Vampires and Maidens {vampires},{maidens}"
        self.aim = f"the lift holds {capacity}"
        self.instructions = (
            "Get everyone to the top floor. The lift needs a rider. If vampires ever outnumber "
            "maidens, on a floor or in the lift, they bite."
        )

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        everyone = Party(*(options.number(kind, 0, MOST_OF_EACH) for kind in Party._fields))
        return cls(everyone, options.number("capacity", 0, 999))

    def top(self, position: Building) -> Party:
        vampires, maidens = position.ground
        return Party(self.everyone.vampires - vampires, self.everyone.maidens - maidens)

    def beside_lift(self, position: Building) -> Party:
        return position.ground if position.lift_down else self.top(position)

    def moves(self, position: Building) -> Iterator[Party]:
        waiting = self.beside_lift(position)
        for maidens in range(min(waiting.maidens, self.capacity) + 1):
            for vampires in range(min(waiting.vampires, self.capacity - maidens) + 1):
                if vampires or maidens:
                    yield Party(vampires, maidens)

    def after(self, position: Building, move: Party) -> Building:
        (vampires, maidens), down = position
        sign = -1 if down else 1
        ground = Party(vampires + sign * move.vampires, maidens + sign * move.maidens)
        return Building(ground, not down)

    def ending(self, position: Building) -> Ending | None:
        if any(position.ground):
            return None
        return Ending(Outcome.WIN, "everyone is safely at the top")

    def peril(self, position: Building, move: Party) -> str:
        arrival = self.after(position, move)
        for party, place in (
            (move, "in the lift"),
            (arrival.ground, "on the ground floor"),
            (self.top(arrival), "on the top floor"),
        ):
            if party.fatal:
                return f"{party.vampires} vampires bite {counted(party.maidens, 'maiden')} {place}"
        return ""

    def text(self, position: Building) -> str:
        (vampires, maidens), down = position
        return f"{vampires},{maidens},{'down' if down else 'up'}"

    def caption(self, position: Building) -> str:
        (vampires, maidens), down = position
        return f"{vampires} {maidens} {'↓' if down else '↑'}"

    def parse(self, text: str) -> Building:
        if not (parts := re.fullmatch(r"([0-9]{1,2}),([0-9]{1,2}),(down|up)", text)):
            raise self._not_a_position(text)
        return Building(Party(int(parts[1]), int(parts[2])), parts[3] == "down")

    def describe(self, position: Building, move: Party) -> str:
        return f"{move} {'up' if position.lift_down else 'down'}"

    def describe_counter(self, position: Building, move: Party) -> str:
        riders = " ".join(f"{count}{kind}" for count, kind in zip(move, "VM", strict=True) if count)
        return f"{riders} {'up' if position.lift_down else 'down'}"

    def counter_name(self, position: Building, move: Party) -> str:
        """Name a counter for its riders: VM for one of each, or 3V2M for a crowd."""
        riders = [(count, kind) for count, kind in zip(move, "VM", strict=True) if count]
        return "".join(kind * n if sum(move) <= 3 else f"{n}{kind}" for n, kind in riders)

    def doing(self, position: Building, move: Party) -> str:
        return f"sending {self.describe(position, move)}"

    def clue(self, position: Building, move: Party) -> str:
        return f"Send {counted(sum(move), 'rider')} {'up' if position.lift_down else 'down'}."
