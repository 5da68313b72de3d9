"""The steps that show some of her own boxes, for what a person could take away from them."""

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.controllers.study.walk import StudyWalk
from angela_tui.controllers.study.wording import EMPTY_MEANS_LOST
from angela_tui.screens.study.step import Shelved, StudyStep
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.audit import judged_seats
from solvers.matchbox.education import boxes_in_use, boxes_that_settle_for_a_tie, first_replies
from solvers.matchbox.life import Life


def replies_step(life: Life) -> StudyStep:
    boxes = first_replies(life)
    if judged_seats(life.graph, life.training.seat) is Seat.FIRST:
        title, boxes = "Her opening, and her reply to each answer", [0, *boxes]
        words = "The first box holds her openings, and the rest her next move."
    else:
        title = "Her reply to each opening"
        words = "Each box is one way to begin, and holds the replies that she has kept."
    words += " When you play her side, make any of these moves, and you need not lose."
    shelf = Shelved(title, _scene_of(life), lambda: [box for box in boxes if life.graph.seats[box]])
    return StudyStep(words, shelf)


def empty_boxes_step(walk: StudyWalk) -> StudyStep:
    lesson = "These are the positions to avoid." if walk.found.empty else "Here, no box is empty."
    return StudyStep(f"{EMPTY_MEANS_LOST} {lesson}", empty_boxes(walk, is_hiding=True))


def empty_boxes(walk: StudyWalk, is_hiding: bool) -> Shelved:
    """Make the shelf of the copy's empty boxes, perhaps without those still to be guessed."""
    scene, empty = BoxesScene.at_rest(walk.found.finished, walk.found.seat), walk.found.empty
    return Shelved(
        "The copy's empty boxes",
        scene,
        lambda: [box for box in empty if not (is_hiding and box in walk.quiz.hidden)],
    )


def never_losing_step(life: Life) -> StudyStep:
    """Show the wins that she lets go, or else the whole of her strategy."""
    scene, graph = _scene_of(life), life.graph
    if boxes := boxes_that_settle_for_a_tie(life):
        scene.looking.xray = True
        words = (
            "She learned never to lose, which is not the same as learning to win. In "
            f"{counted(len(boxes), 'box')} she could win (✓), yet may only tie (=)."
        )
        return StudyStep(words, Shelved("Wins that she may let go", scene, lambda: boxes))
    used, hers = boxes_in_use(life), len(graph.boxes(life.training.seat))
    so = (
        "That is not always winning"
        if (graph.worth == 0).any()
        else "This game has no ties, so she wins"
    )
    words = (
        f"All that she learned is never to lose. {so}. She still opens {len(used):,} of her "
        f"{counted(hers, 'box')}, and cannot tell you why they work."
    )
    return StudyStep(words, Shelved("Her whole strategy", scene, lambda: used))


def _scene_of(life: Life) -> BoxesScene:
    return BoxesScene.at_rest(life.machine, life.training.seat)
