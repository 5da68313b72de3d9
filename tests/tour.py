"""The way to every screen and dialog, for the tests and for `make gallery`."""

from contextlib import asynccontextmanager
from typing import NamedTuple
from unittest.mock import Mock

from angela_tui.storage.database import StorageError
from tests.piloting import playing
from tests.support import store, trained

WORD = "backwords:word=hbgdciafe"
LONG_WORD = "backwords:word=qwertyuiopasdfghjklzxcvbnm"
DISK_FULL = "Cannot write machines/3f9a1c.db: database or disk is full."


class Stop(NamedTuple):
    game: str | None
    keys: str
    """Pressed in turn. TRAIN trains her to the end, WAIT:words waits for those words, TYPE:text
    sends a field, WELL and BADLY play a game out, and after FULL nothing can be saved."""
    words: str
    """On show once it is reached."""
    rule: str | None = None


STOPS = {
    "home": Stop(None, "", "guided first game"),
    "home help": Stop(None, "question_mark", "Close"),
    "guide": Stop(None, "g WAIT:skips space", "blindly"),
    "nim": Stop("nim", "", "Your move"),
    "nim trained": Stop("nim", "TRAIN", "Unbeatable"),
    "nim x-ray": Stop("nim", "WAIT:Your x", "nim-sum"),
    "nim box": Stop("nim", "TRAIN tab right tab", "Esc goes back"),
    "nim rewound": Stop("nim", "TRAIN left_curly_bracket", "back to now"),
    "which angela": Stop("nim", "TRAIN [ n", "A copy of her past"),
    "other seat": Stop("noughts", "TRAIN m", "Not trained"),
    "teaching hint": Stop(None, "T down down down enter WAIT:Game h h", "Steer her there"),
    "par gone": Stop("backwords:word=gdibfahce", "WAIT:362,880 6 h h", "has gone: 1 made"),
    "nim class": Stop("nim", "p n", "real draw"),
    "nim map": Stop("nim", "TRAIN f3 tab right", "a line a counter"),
    "nim overview": Stop("nim", "TRAIN f4", "a bar a box"),
    "nim heaps": Stop("nim", "full_stop WAIT:paused", "kind of counter", "reward"),
    "found: counters": Stop("nim", "TRAIN f", "17 counters left"),
    "found: binary": Stop("nim", "TRAIN f WAIT:leads enter", "one over"),
    "found: cost": Stop("nim:piles=2,3", "TRAIN f WAIT:leads enter enter", "Nim 4,6"),
    "found: one pile": Stop("nim:piles=8:last=wins:take=3", "TRAIN f WAIT:leads enter", "of four"),
    "found: strategy": Stop("hexapawn", "TRAIN f", "cannot tell you why"),
    "found: route": Stop("lift", "TRAIN f", "in this order"),
    "lift map": Stop("lift", "f3 m enter", "bitten!"),
    "noughts map": Stop("noughts", "f3", "the nearest"),
    "hexapawn overview": Stop("hexapawn:size=4x4", "f4", "a bar for"),
    "refill": Stop("nim", "TRAIN r", "counters back"),
    "review": Stop("nim", "m BADLY v", "Why you"),
    "review of hexapawn": Stop("hexapawn", "BADLY v", "Better"),
    "review of the lift": Stop("lift", "m enter e", "got no nearer"),
    "practice": Stop("noughts", "BADLY v enter", "not scored"),
    "hint": Stop("nim", "m h h h", "Enter does it"),
    "shut boxes": Stop("nim", "TRAIN m", "so as not to spoil"),
    "find the win": Stop(None, "W WAIT:Position WELL enter WAIT:Find WELL", "streak 2"),
    "nim lesson": Stop(None, "L n a 1", "nim-sum"),
    "pupils": Stop(None, "T", "not yet done"),
    "teach her": Stop(None, "T enter WAIT:Game WELL", "to go"),
    "record": Stop("nim", "WELL W WAIT:Position WELL R", "Unaided"),
    "story": Stop(None, "S", "Retold"),
    "story of backwords": Stop(None, "S right", "Karl"),
    "set-up help": Stop("nim", "s question_mark", "In a dialog"),
    "nim help": Stop("nim", "question_mark", "Close"),
    "nim set-up": Stop("nim", "s", "Cancel"),
    "nim kit": Stop("nim", "k", "Write the PDF"),
    "palette": Stop("nim", "ctrl+p", "You start"),
    "notice": Stop("nim", "z", "A fresh Angela"),
    "large nim": Stop("nim:piles=1,7,40:take=12", "", "Your move"),
    "lift": Stop("lift", "v v", "Your move"),
    "lift set-up": Stop("lift", "s", "Cancel"),
    "lift solved": Stop("lift", "TRAIN x", "Solved"),
    "lift routes": Stop("lift", "TRAIN r right right right", "Shortest"),
    "hexapawn": Stop("hexapawn", "enter enter", "draws"),
    "hexapawn x-ray": Stop("hexapawn:size=4x4", "WAIT:Your x", "With best play"),
    "noughts": Stop("noughts", "", "Your move", "reward"),
    "noughts set-up": Stop("noughts", "s", "Cancel", "reward"),
    "machines": Stop(None, "m down", "Her 19 boxes"),
    "no machines": Stop(None, "ctrl+o", "None yet"),
    "rename": Stop(None, "m r", "new name"),
    "delete": Stop(None, "m d", "for good"),
    "export": Stop(None, "m e", "Her boxes"),
    "overwrite": Stop(None, "m e enter enter WAIT:Wrote e enter TYPE:lift.json", "exists already"),
    "unknown game": Stop(None, "m down down down", "does not have"),
    "not saved": Stop("nim", "FULL TRAIN q", "would be lost"),
    "bad import": Stop(None, "m i enter", "Type a file"),
    "lab": Stop(None, "l", "Guess, then"),
    "lab result": Stop(None, "l enter", "confidence"),
    "michie's graph": Stop("noughts", "l 4 enter", "gave up"),
    "lab of a puzzle": Stop("lift", "l 2 enter", "confidence"),
    "lab set-up": Stop(None, "l s", "Cancel"),
    "more games": Stop(None, "6", "bottom left"),
    "chomp": Stop("chomp", "m down down", "Your move"),
    "chomp map": Stop("chomp:size=3x2", "TRAIN f3", "a line a counter"),
    "subtraction": Stop("subtraction", "m h h h", "replies lose"),
    "ferry": Stop("ferry", "down enter", "eats the"),
    "jugs": Stop("jugs", "enter down", "Your move"),
    "hanoi": Stop("hanoi", "TRAIN r right right", "Shortest"),
    "backwords": Stop(WORD, "WAIT:362,880 5 3 g h h", "lip"),
    "long backwords": Stop(LONG_WORD, "g", "gap"),
    "backwords review": Stop(WORD, "WAIT:362,880 5" + " h h enter" * 7 + " v", "Cancel"),
    "backwords set-up": Stop(WORD, "s", "Deal"),
    "own word": Stop(WORD, "w 1 1 enter", "is repeated"),
    "shorter word": Stop(WORD, "t", "shorter one"),
    "solutions": Stop(WORD, "o", "Enter opens"),
    "long solutions": Stop(LONG_WORD, "o", "Enter opens"),
    "statistics": Stop(WORD, "i", "cihedbafg"),
    "lesson": Stop(WORD, "WAIT:362,880 l n n n", "Find a flip"),
    "ladder": Stop(None, "5", "climb the ladder"),
    "gap method": Stop(WORD, "M", "Rule"),
    "repeats": Stop("backwords:word=mississippi", "g", "par 7"),
    "word of the day": Stop(None, "d", "word of the day"),
    "word list": Stop(WORD, "i w", "Here are"),
    "record of words": Stop("backwords:word=ihgfedcba", "WAIT:362,880 9 R", "100%"),
    "word by matchboxes": Stop("backwords:word=bdac", "t WAIT:Overview t TRAIN", "Solved"),
}


@asynccontextmanager
async def arriving(stop, **options):
    if stop.game is None and stop.keys.startswith("m"):
        store("Joiner", trained(games=9), game="hex:size=3x4")
        for name, game in (("Ada", "nim"), ("Class 7B", "hexapawn"), ("Lift", "lift")):
            store(name, trained(game))
    async with playing(stop.game, rule=stop.rule, **options) as player:
        for key in stop.keys.split():
            if key == "TRAIN":
                await player.train()
            elif key in ("WELL", "BADLY"):
                await player.play_out(max if key == "WELL" else min)
            elif key.startswith("WAIT:"):
                await player.sees(key.removeprefix("WAIT:"))
            elif key.startswith("TYPE:"):
                await player.type(key.removeprefix("TYPE:"))
            elif key == "FULL":
                player.page.play.saver.machine.save = Mock(side_effect=StorageError(DISK_FULL))
            else:
                await player.press(key)
        await player.sees(stop.words)
        yield player
