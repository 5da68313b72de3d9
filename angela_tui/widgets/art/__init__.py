"""Pictures of pieces and words. Home uses them, so nothing here imports numpy."""
