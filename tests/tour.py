"""The way to every screen and dialog, for the tests and for `make gallery`."""

from contextlib import asynccontextmanager
from typing import NamedTuple
from unittest.mock import Mock

from angela_tui.storage.database import StorageError
from solvers.backwords import solve
from tests.piloting import playing
from tests.school import a_class, pupils, teaching
from tests.support import store, trained

WORD = "backwords:word=hbgdciafe"
DAY = "backwords:day=2026-03-14"
LONG_WORD = "backwords:word=qwertyuiopasdfghjklzxcvbnm"
FOUND, MACHINES = "DO:What_she_found", "DO:Machines"
STUDY = f"TRAIN {FOUND} WAIT:Next"
DISK_FULL = "Cannot write machines/3f9a1c.db: database or disk is full."


class Stop(NamedTuple):
    game: str | None
    keys: str
    """Pressed in turn. DO:A_label runs a command by name, TRAIN trains her to the end, STEPS:20
    until a counter is leaving after that game, WAIT:words waits for those words, TYPE:text sends a
    field, WELL and BADLY play a game out, TEACH makes her unbeatable, FINISH solves a word,
    CHAPTER:3 opens that chapter, TOLD:some_words plays it until they are said, and after FULL
    nothing can be saved."""
    words: str
    """On show once it is reached."""
    rule: str | None = None
    who: str = ""
    """The "teacher" of a class or a "pair" in it, in place of someone who plays alone."""


STOPS = {
    "home": Stop(None, "", "Start the story"),
    "home help": Stop(None, "question_mark", "Close"),
    "story": Stop(None, "DO:The_story", "Every word at once"),
    "story: matches": Stop(None, "enter", "last match loses"),
    "story: filling": Stop(None, "CHAPTER:2 TOLD:other_pile", "new counter?"),
    "story: her boxes": Stop(None, "CHAPTER:2 TOLD:the_rest", "picks a counter"),
    "story: drawing": Stop(None, "CHAPTER:3 right", "face down"),
    "story: blame": Stop(None, "CHAPTER:3 TOLD:resigns", "Which?"),
    "story: guess": Stop(None, "CHAPTER:4", "About 200"),
    "story: trained": Stop(None, "CHAPTER:4 TOLD:believe", "Play her"),
    "story: secret": Stop(None, "CHAPTER:5", "whole secret"),
    "story: pairs": Stop(None, "CHAPTER:5 TOLD:same_way", "lost or won"),
    "story: endings": Stop(None, "CHAPTER:5 TOLD:just_the_same", "in both"),
    "story: nim lesson": Stop(None, "CHAPTER:6 TOLD:8s enter", "nim-sum"),
    "story: lift": Stop(None, "CHAPTER:7 enter 2 enter enter", "Let Angela try"),
    "story: her route": Stop(None, "CHAPTER:7 TOLD:no_idea", "attempt"),
    "story: a word": Stop(None, "CHAPTER:8", "This puzzle"),
    "story: table": Stop(None, "CHAPTER:9 TOLD:leave_it_out", "in the table"),
    "story: nine letters": Stop(None, "CHAPTER:9 TOLD:worked_that", "5,804"),
    "story: gaps": Stop(None, "CHAPTER:10 TOLD:Par_is", "spare"),
    "story: race": Stop(None, "CHAPTER:10 TOLD:One_idea", "Blind search"),
    "story: the end": Stop(None, "CHAPTER:10 TOLD:never_had", "word of the day"),
    "counter by hand": Stop("nim", "WAIT:Your tab right tab delete", "faultless"),
    "nim": Stop("nim", "", "Your move"),
    "nim after games": Stop("nim", "WELL enter BADLY enter WELL", "Who won"),
    "nim training": Stop("nim", "STEPS:100", "Games that she lost"),
    "nim trained": Stop("nim", "TRAIN", "Unbeatable"),
    "nim x-ray": Stop("nim", "WAIT:Your x", "nim-sum"),
    "nim box": Stop("nim", "TRAIN tab right tab", "Esc goes back"),
    "nim rewound": Stop("nim", "TRAIN DO:Last_counter_lost [", "back to the game"),
    "which angela": Stop("nim", "TRAIN [ n", "A copy of her past"),
    "other seat": Stop("noughts", "TRAIN y", "not trained"),
    "teaching hint": Stop(None, "DO:Teach_her down down down enter WAIT:Your h h", "Steer her"),
    "par gone": Stop("backwords:word=gdibfahce", "WAIT:par 6 h h", "out of reach: 1 made"),
    "nim class": Stop("nim", "p n", "real draw"),
    "nim map": Stop("nim", "TRAIN v tab right", "its counters"),
    "nim heaps": Stop("nim", "full_stop WAIT:paused", "kind of counter", "reward"),
    "found: counters": Stop("nim", STUDY, "17 counters left"),
    "found: guess": Stop("nim", f"{STUDY} enter left", "Guess 1 of 5"),
    "found: binary": Stop("nim", f"{STUDY} ] ]", "exception"),
    "found: test": Stop("nim", f"{STUDY} ] ] ]", "not a proof"),
    "found: cost": Stop("nim", f"{STUDY} ] ] ] ]", "from 15,15,15"),
    "found: line": Stop("subtraction", f"{STUDY} ] right enter", "Guess 2 of 5"),
    "found: period": Stop("subtraction", f"{STUDY} ] ]", "remainder of 0 or 2"),
    "found: grid": Stop("chomp:size=6x2", f"{STUDY} ]", "never met"),
    "found: broken": Stop("chomp:size=2x6", f"{STUDY} ] ] ]", "it broke on"),
    "found: no rule": Stop("chomp", f"{STUDY} ] ]", "no short rule"),
    "found: replies": Stop("hexapawn", STUDY, "each opening"),
    "found: board": Stop("hexapawn", f"{STUDY} ] ]", "is hidden"),
    "found: strategy": Stop("hexapawn", f"{STUDY} ] ] ]", "cannot tell you why"),
    "found: ties": Stop("noughts", f"{STUDY} ] ] ]", "only tie"),
    "empty boxes": Stop("nim", "TRAIN DO:Empty_boxes", "v shows all"),
    "x-ray of risky boxes": Stop("nim", "TRAIN DO:Risky_boxes", "Risky: "),
    "found: route": Stop("lift", f"TRAIN {FOUND}", "in this order"),
    "lift map": Stop("lift", "DO:Map", "fatal"),
    "large map": Stop("nim:piles=5,7,9", "WAIT:Your v", "her moves"),
    "hexapawn overview": Stop("hexapawn:size=4x4", "v", "boxes:"),
    "refill": Stop("nim", "TRAIN DO:Refill", "counters back"),
    "review": Stop("nim", "y BADLY r", "Why you"),
    "review of hexapawn": Stop("hexapawn", "BADLY r", "Better"),
    "review of the lift": Stop("lift", "2 enter r", "got no nearer"),
    "review of chomp": Stop("chomp", "y BADLY r", "Better"),
    "practice": Stop("noughts", "BADLY r enter", "not scored"),
    "hint": Stop("nim", "y h h h", "Enter does it"),
    "shut boxes": Stop("nim", "TRAIN y", "so as not to spoil"),
    "find the win": Stop(
        None, "DO:Find_the_win WAIT:Position WELL enter WAIT:Find WELL", "2 in a row"
    ),
    "pupils": Stop(None, "DO:Teach_her", "not yet done"),
    "teach her": Stop(None, "DO:Teach_her enter WAIT:Your WELL", "could still lose"),
    "record": Stop("nim", "WELL DO:Find_the_win WAIT:Position WELL DO:Your_record", "Unaided"),
    "set-up help": Stop("nim", "s question_mark", "field to field"),
    "nim help": Stop("nim", "question_mark", "Close"),
    "nim set-up": Stop("nim", "s", "Cancel"),
    "nim kit": Stop("nim", "DO:Print_a_kit", "Write the PDF"),
    "palette": Stop("nim", "/", "You start"),
    "notice": Stop("nim", "DO:Fresh_Angela", "A fresh Angela"),
    "large nim": Stop("nim:piles=1,7,40:take=12", "", "Your move"),
    "lift": Stop("lift", "1 2", "Your move"),
    "lift bitten": Stop("lift", "2 enter", "bitten!"),
    "lift perfect": Stop("lift", "WELL", "PERFECT"),
    "lift set-up": Stop("lift", "s", "Cancel"),
    "lift solved": Stop("lift", "TRAIN x", "Solved"),
    "lift routes": Stop("lift", "TRAIN w right right right", "Shortest"),
    "hexapawn": Stop("hexapawn", "enter enter", "draws"),
    "hexapawn x-ray": Stop("hexapawn:size=4x4", "WAIT:Your x", "With best play"),
    "noughts": Stop("noughts", "", "Your move", "reward"),
    "noughts set-up": Stop("noughts", "s", "Cancel", "reward"),
    "machines": Stop(None, f"{MACHINES} down", "Her 19 boxes"),
    "no machines": Stop(None, "/ m a c h enter", "None yet"),
    "rename": Stop(None, f"{MACHINES} f2", "new name"),
    "delete": Stop(None, f"{MACHINES} delete", "for good"),
    "export": Stop(None, f"{MACHINES} DO:Export", "Her boxes"),
    "overwrite": Stop(
        None,
        f"{MACHINES} DO:Export enter enter WAIT:Wrote DO:Export enter TYPE:lift.json",
        "exists already",
    ),
    "unknown game": Stop(None, f"{MACHINES} down down down", "does not have"),
    "not saved": Stop("nim", "FULL TRAIN q", "would be lost"),
    "bad import": Stop(None, f"{MACHINES} DO:Import enter", "Type a file"),
    "lab": Stop(None, "DO:The_lab", "With a random player"),
    "lab result": Stop(None, "DO:The_lab c", "You guessed"),
    "michie's graph": Stop("noughts", "DO:The_lab 4 enter", "gave up"),
    "lab of a puzzle": Stop("lift", "DO:The_lab 2 a", "You guessed"),
    "lab set-up": Stop(None, "DO:The_lab s", "Cancel"),
    "more games": Stop(None, "6", "bottom left"),
    "chomp": Stop("chomp", "WAIT:Your down down", "Your move"),
    "chomp map": Stop("chomp:size=3x2", "TRAIN v", "empty box"),
    "subtraction": Stop("subtraction", "y h h h", "replies lose"),
    "ferry": Stop("ferry", "down down down", "the goat over"),
    "jugs": Stop("jugs", "1 down", "Your move"),
    "hanoi": Stop("hanoi", "a c a right", "put it on"),
    "hanoi routes": Stop("hanoi", "TRAIN w right right", "Shortest"),
    "backwords": Stop(WORD, "WAIT:par 5 3 x h h", "lip"),
    "long backwords": Stop(LONG_WORD, "x", "gap"),
    "backwords at par": Stop("backwords:word=ihgfedcba", "WAIT:par 9", "PAR"),
    "backwords review": Stop(WORD, "WAIT:par 5 2 FINISH r", "Where par was lost"),
    "backwords set-up": Stop(WORD, "s", "Deal"),
    "backwords help": Stop(WORD, "question_mark", "Close"),
    "own word": Stop(WORD, "DO:Your_own_word 1 1 enter", "is repeated"),
    "shorter word": Stop(WORD, "DO:Matchboxes", "shorter one"),
    "solutions": Stop(WORD, "DO:Solutions", "Enter opens"),
    "long solutions": Stop(LONG_WORD, "DO:Solutions", "Enter opens"),
    "statistics": Stop(WORD, "DO:Statistics", "cihedbafg"),
    "ladder": Stop(None, "5", "climb the ladder"),
    "gap method": Stop(WORD, "w down down enter", "Rule"),
    "repeats": Stop("backwords:word=mississippi", "x", "par 7"),
    "word of the day": Stop(None, "DO:Word_of_the_day", "the word of 20"),
    "backwords x-ray": Stop(WORD, "WAIT:par 5 3 x" + " right" * 6, "Flips to go"),
    "other line": Stop(WORD, "WAIT:par 5 3 7 [ [ 4 2", "Other line"),
    "unproved": Stop("backwords:word=badcfehgjilknmporqtsvuxwzy", "x", "not proved"),
    "day's card": Stop(DAY, "WAIT:par 2 2 FINISH", "Copy"),
    "calendar": Stop(DAY, "WAIT:par FINISH DO:Calendar right", "late"),
    "four spares": Stop(WORD, "DO:Four_spares", "acbedgfih"),
    "word list": Stop(WORD, "DO:Statistics DO:List_the_words", "need 8 flips"),
    "record of words": Stop("backwords:word=ihgfedcba", "WAIT:par 9 DO:Your_record", "100%"),
    "word by matchboxes": Stop("backwords:word=bdac", "DO:Matchboxes WAIT:Pause t TRAIN", "Solved"),
    "pair": Stop(None, "WAIT:Your", "Not you?", who="pair"),
    "pair finished": Stop(None, "TEACH", "her secret?", who="pair"),
    "pair's challenge": Stop(None, "TEACH n", "Position 1", who="pair"),
    "class": Stop(None, "", "need help", who="teacher"),
    "class: boxes": Stop(None, "v", "nobody", who="teacher"),
    "class: boards": Stop("hexapawn", "v down", "page 2 of", who="teacher"),
    "class: results": Stop(None, "v v", "10,000 simulated", who="teacher"),
    "class: paper pair": Stop(None, "DO:Add_a_paper_pair", "score sheet", who="teacher"),
}


def _opening(stop, seed=1, **options):
    if not stop.who:
        return playing(stop.game, rule=stop.rule, seed=seed, **options)
    file = a_class(stop.game)
    if stop.who == "teacher":
        return teaching(file, **options)
    return pupils(file, file.add("Front desk"), **options)


@asynccontextmanager
async def arriving(stop, **options):
    if stop.game is None and stop.keys.startswith(MACHINES):
        store("Joiner", trained(games=9), game="hex:size=3x4")
        for name, game in (("Ada", "nim"), ("Class 7B", "hexapawn"), ("Lift", "lift")):
            store(name, trained(game))
    async with _opening(stop, **options) as player:
        for key in stop.keys.split():
            if key == "TRAIN":
                await player.train()
            elif key in ("WELL", "BADLY"):
                await player.play_out(max if key == "WELL" else min)
            elif key == "FINISH":
                await player.press(*map(str, solve(player.page.round.word.ranks).flips))
            elif key.startswith("STEPS:"):
                await player.train_to(int(key.removeprefix("STEPS:")))
            elif key.startswith("WAIT:"):
                await player.sees(key.removeprefix("WAIT:"))
            elif key.startswith("TYPE:"):
                await player.type(key.removeprefix("TYPE:"))
            elif key.startswith("CHAPTER:"):
                await player.open_chapter(int(key.removeprefix("CHAPTER:")))
            elif key.startswith("TOLD:"):
                await player.go_on_until_told(key.removeprefix("TOLD:").replace("_", " "))
            elif key == "TEACH":
                await player.teach()
            elif key == "FULL":
                player.page.play.saver.machine.save = Mock(side_effect=StorageError(DISK_FULL))
            else:
                await player.press(key)
        await player.sees(stop.words)
        yield player
