"""The three files that a machine can be written as."""

from enum import Enum

from angela_tui.storage.csv_exports import boxes_csv, curve_csv, encoded
from solvers.matchbox.life import Life
from solvers.matchbox.machine_json import export_json


class Export(Enum):
    """A kind of export. Its value is the suffix of the default file name."""

    MACHINE = ".json"
    BOXES = "-boxes.csv"
    CURVE = "-curve.csv"

    def contents(self, name: str, life: Life) -> bytes:
        if self is Export.MACHINE:
            return export_json(name, life).encode("utf-8")
        return encoded((boxes_csv if self is Export.BOXES else curve_csv)(name, life))
