"""The parts of a dialog's form."""

__all__: list[str] = []
