"""The app's behaviour, with no Textual: what a person can do, and what is said in reply."""
