"""The parts of a dialog's form."""
