"""The mathematics, with no screens or printing. `solvers.api` is the public way in."""

import time

IMPORTED_AT = time.time()
"""Source that is newer than this may not be the source that is running."""
