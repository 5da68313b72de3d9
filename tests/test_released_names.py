"""Programs written against a released version keep working. Never regenerate `released/`."""

from pathlib import Path

import pytest

from tests.released_names import public_names

RELEASES = sorted((Path(__file__).parent / "released").glob("*.txt"))


def accepts(now, released):
    """Whether every call that fitted the released arguments fits today's."""

    def by_place(arguments):
        return [each.rstrip("=") for each in arguments[: [*arguments, "*"].index("*")]]

    names = {each.rstrip("=") for each in now}
    return (
        by_place(now)[: len(by_place(released))] == by_place(released)
        and all(each.rstrip("=") in names for each in released if each != "*")
        and all(each in released for each in now if each[-1] not in "=*")
    )


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_there_and_takes_its_arguments(release):
    today, broken = public_names(), []
    for line in release.read_text(encoding="utf-8").splitlines():
        name, called, arguments = line.rstrip(")").partition("(")
        released = arguments.replace(",", " ").split()
        if name not in today or (called and not accepts(today[name] or [], released)):
            broken.append(line)
    assert broken == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= * c= d=", True),
        ("a= b= c=", True),
        ("b= a= * c=", False),
        ("a b * c=", False),
        ("a b=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
    ],
)
def test_what_counts_as_a_break(now, fits):
    assert accepts(now.split(), "a b= * c=".split()) is fits
