"""Tuning the garbage collector and thread switching, for a process that draws."""

import gc
import sys


def tune_interpreter() -> None:
    # A frame makes thousands of short-lived objects, and would stop for the collector many times.
    gc.set_threshold(10_000, 10, 10)
    # It also gives up the GIL many times, and would wait 5 ms for it each time a kernel compiles.
    sys.setswitchinterval(0.001)
