"""Who trains her. The kernels, the audit, the commands and the dialogs all read this."""

from enum import StrEnum

from solvers.english import listed
from solvers.errors import InputError, quoted


class Opponent(StrEnum):
    RANDOM = "random"
    PERFECT = "perfect"
    SELF = "self"

    @classmethod
    def named(cls, name: str) -> "Opponent":
        if name not in list(cls):
            raise InputError(f"There is no opponent {quoted(name)}. Choose {listed(cls, 'or')}.")
        return cls(name)
