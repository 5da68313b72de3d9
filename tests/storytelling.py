"""Players of the story, who need no screen."""

from angela_tui.controllers.chapters import place_in_story
from angela_tui.controllers.story.asks import Move, Pick
from angela_tui.controllers.story.telling import Telling
from angela_tui.storage.attempt import ChapterSoFar
from angela_tui.storage.tables import load_table
from tests.support import share_table


def telling(app, number, seed=1):
    share_table()
    story = place_in_story(app.attempts)
    story.begun.setdefault(number, ChapterSoFar(seed))
    return Telling(app, story, number, load_table(9))


def good_answer(told):
    """The hinted move or flip. Buttons are tried in turn, and so are the ways to fill a box."""
    ask, teller, tries = told.ask, told.teller, len(told.story.begun[told.number].answers)
    if isinstance(ask, Pick) or (isinstance(ask, Move) and told.number == 2):
        return ask.answers[tries % len(ask.answers)]
    if isinstance(ask, Move):
        graph, position = teller.life.graph, teller.scene.board.position
        worths = [graph.worth[graph.edge_of(position, move)] for move in ask.moves]
        return worths.index(max(worths))
    if ask.hint:
        said = teller.scene.narration
        ask.hint()
        teller.scene.narration = said
    return teller.cursor.size


def random_answers(dice):
    return lambda told: dice.choice(told.ask.answers)


def play(told, answer=good_answer, until=lambda told: False):
    """Play a chapter to its end, and return all the words that were on show, in order."""
    said = [told.teller.scene.narration[0]]
    for _ in range(20_000):
        if told.is_over or until(told):
            return said
        if told.ask:
            told.answer(answer(told))
        else:
            told.playback.step()
        if (words := told.teller.scene.narration[0]) != said[-1]:
            said.append(words)
    raise AssertionError(f"The chapter never ended. Its last words were: {said[-1]}")
