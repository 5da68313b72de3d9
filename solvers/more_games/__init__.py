"""Games written against `solvers.api` alone, for `angela games new` to copy."""
