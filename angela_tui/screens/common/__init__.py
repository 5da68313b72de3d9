"""What all screens share: the page, its chrome, dialogs and background work."""
