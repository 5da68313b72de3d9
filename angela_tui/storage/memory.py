"""How much memory is really to be had. In a container that is less than the machine has free."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

# By the controller that /proc/self/cgroup names: the limit, the use, and the cache within the use.
_FILES = {
    "": ("memory.max", "memory.current", ("active_file", "inactive_file")),
    "memory": (
        "memory.limit_in_bytes",
        "memory.usage_in_bytes",
        ("total_active_file", "total_inactive_file"),
    ),
}


def available_memory(root: Path = Path("/")) -> int:
    return min([psutil.virtual_memory().available, *_room_in_control_groups(root)])


def _room_in_control_groups(root: Path) -> Iterator[int]:
    """Yield the bytes left under the limit of each cgroup that holds this process."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            _, controller, group = line.split(":", 2)
            if controller in _FILES:
                own = Path(group.lstrip("/"))
                for folder in (own, *own.parents):
                    with suppress(OSError, ValueError):  # Not mounted here, or with no limit.
                        yield _room(root / "sys/fs/cgroup" / controller / folder, controller)


def _room(folder: Path, controller: str) -> int:
    limit, used, cached = _FILES[controller]
    room = int((folder / limit).read_bytes()) - int((folder / used).read_bytes())
    with suppress(OSError):
        figures = map(str.split, (folder / "memory.stat").read_text("utf-8").splitlines())
        room += sum(int(size) for name, size in figures if name in cached)
    return room
