"""Today's date where the person is. For a visitor in a browser, that may not be the server's."""

import os
from datetime import UTC, date, datetime, timedelta

MINUTES_EAST = "ANGELA_MINUTES_EAST"
"""Set for a visitor's process: how far their clock is ahead of UTC."""


def today() -> date:
    if minutes := os.environ.get(MINUTES_EAST):
        return (datetime.now(UTC) + timedelta(minutes=int(minutes))).date()
    return date.today()
