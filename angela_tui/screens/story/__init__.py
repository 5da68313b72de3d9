"""The story: one page for any chapter, and the pane in which its exhibits are drawn."""
