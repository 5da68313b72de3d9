"""What all screens share: the page, its chrome, dialogs and background work."""

__all__: list[str] = []
