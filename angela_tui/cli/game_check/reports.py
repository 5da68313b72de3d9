"""What a checking process leaves in its folder for the command that started it."""

import msgspec

REPORT, FAULT_LOG = "angela-report.json", "angela-faults.txt"


class Checked(msgspec.Struct):
    """One game that passed, with its usual options."""

    name: str
    summary: str
    """Its size and who wins, in words."""
    signature: int
    texts: list[str]
    """Of each position in its graph, in order."""


class Report(msgspec.Struct):
    games: list[Checked] = []
    problem: str = ""
