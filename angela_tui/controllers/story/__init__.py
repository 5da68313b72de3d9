"""The story. A chapter is a generator, which changes the real scene and asks the player things.

asks      what a chapter can ask for
exhibits  what it can show, besides the board, her boxes and a word
teller    what it does those things with
telling   runs it, and keeps the answers, from which it is told again after a quit
"""
