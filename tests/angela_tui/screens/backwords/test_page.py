from threading import Event

from textual import events

from angela_tui.controllers.backwords import hints
from angela_tui.controllers.backwords.narration import review
from angela_tui.storage import tables
from angela_tui.storage.tables import load_table
from tests.piloting import playing
from tests.support import share_table


async def ready(player):
    await player.until(lambda: player.app.tables.table)


async def test_nine_letters_are_won_by_following_hints():
    async with playing("backwords:word=dbcaeighf") as player:
        await ready(player)
        assert "¦" not in player.text
        await player.sees("par 10")
        await player.press("h")
        assert "¦" in player.text
        await player.press("h", "enter", *["h", "h", "enter"] * 9)
        assert player.said.startswith("Solved with help, in 10 flips: par")


async def test_par_can_be_hidden_and_the_spares_shown():
    async with playing("backwords:word=efabdcghi") as player:
        await player.sees("par 4")
        await player.press("DO:Hide_par")
        assert "par 4" not in player.text
        assert "▸" not in player.text
        await player.press("DO:Gaps", "2")
        assert "par 4" not in player.text
        await player.press("DO:Show_par")
        assert "3 gaps = 0 spares left" in player.text


async def test_your_own_name_has_hints_a_review_and_all_its_solutions():
    async with playing("backwords:word=Banana") as player:
        await player.sees("par 5")
        await player.press("DO:Solutions")
        await player.sees("of 5 flips")
        await player.press("escape")
        for _ in range(5):
            await player.press("h", "h")
            await player.until(lambda: "lip " in player.said and "Click" not in player.said)
            await player.press("enter")
        assert str(player.page.round.word) == "aaabnn"
        await player.until(lambda: review(player.page.round, player.page.controller.hints))
        await player.press("r")
        assert player.text.count("✓") == 5


async def test_the_record_has_your_column_beside_the_articles():
    async with playing("backwords:word=ihgfedcba", size=(120, 50)) as player:
        await ready(player)
        await player.press("2", "2", "9", "DO:Your_record")
        await player.sees("8.034")
        (means,) = (line for line in player.lines if " mean " in line)
        assert means.split()[2:6] == ["7.664", "10.513", "8.034", "3.000"]


async def test_the_hardest_words_of_eleven_are_listed_and_played():
    async with playing("backwords") as player:
        await player.press("DO:Statistics", "DO:List_the_words", "plus", "plus")
        await player.sees("956,354")
        await player.click("13            6")
        await player.click("akcfidgjehb")
        await player.sees("par 13")


async def test_it_is_playable_while_the_table_is_built(monkeypatch):
    built = Event()
    share_table()
    monkeypatch.setattr(tables, "load_table", lambda *given: built.wait() and load_table(*given))
    async with playing("backwords:word=cihedbafg") as player:
        await player.press("2", "h", "h")
        assert "ichedbafg" in player.text
        assert "Building the table" in player.text
        built.set()
        await player.until(lambda: "lip " in player.said)
        await player.press("DO:Replay_the_build")
        assert "Slow replay" in player.text


async def test_flips_by_click_undo_redo_and_a_refusal():
    async with playing("backwords:word=planet") as player:
        await player.click("3      4", shift=(0, -4))
        assert str(player.page.round.word) == "alpnet"
        await player.press("u")
        assert str(player.page.round.word) == "planet"
        await player.press("]", "7")
        assert "no flip 7" in player.said
    async with playing() as player:
        await player.click("Backwords ─")
        assert str(player.page.round.word) == "alpnet"


async def test_a_typed_word_is_checked():
    async with playing("backwords") as player:
        await player.press("DO:Your_own_word")
        await player.type("3 1 1")
        assert "'1' is repeated" in player.text
        await player.type("3 1 2")
        assert str(player.page.round.word) == "312"
        await player.press("DO:Your_own_word")
        await player.type("Mary Ann O'Neil")
        assert str(player.page.round.word) == "maryannoneil"


async def test_the_review_marks_a_wasted_flip_and_gives_a_better():
    async with playing("backwords:word=cba") as player:
        await ready(player)
        await player.press("2", "2", "3")
        assert "3 flips, against a par of 1" in player.said
        await player.press("r")
        assert "wastes 2: flip 3 was better" in player.text


async def test_solutions_are_counted_opened_lazily_and_played():
    async with playing("backwords:word=dbcaeighf") as player:
        await ready(player)
        await player.press("DO:Solutions")
        assert "612 solutions" in player.text
        assert not any(node.children for node in player.page.query_one("Tree").root.children)
        await player.press("enter", "down", "w")
        await player.until(lambda: player.page.round.word.solved)
        assert player.page.round.made == 10


async def test_the_chosen_solution_is_shown_flip_by_flip():
    async with playing("backwords:word=cadb", size=(120, 40)) as player:
        await ready(player)
        await player.press("DO:Solutions")
        letters = "".join(player.text.split())
        frames = ["cadb"]
        for size in player.app.tables.table.route((2, 0, 3, 1)):
            frames.append(frames[-1][:size][::-1] + frames[-1][size:])
        assert frames[-1] == "abcd"
        assert [frame for frame in frames if frame not in letters] == []


async def test_a_row_of_the_statistics_deals_a_word_from_it():
    async with playing("backwords") as player:
        await ready(player)
        await player.press("DO:Statistics")
        await player.until(lambda: "cihedbafg" in player.text)
        assert "7.664" in player.text
        assert "10.513" in player.text
        await player.click("5,804")
        assert player.app.tables.table.distance(player.page.round.word.ranks) == 10


async def test_the_same_seed_deals_the_same_hard_word():
    async with playing("backwords") as player:
        await ready(player)
        words = []
        for _ in range(2):
            await player.press("s")
            await player.click("hardest")
            await player.click("any")
            await player.type("7")
            await player.until(lambda: "one of the 5,804 that take 10 flips" in player.text)
            words.append(player.page.round.word)
        assert words[0] == words[1]


async def test_the_ladder_climbs_after_a_win():
    async with playing("backwords") as player:
        await ready(player)
        await player.press("s", "left", "enter")
        assert len(player.page.round.word) == 3
        await player.press(*map(str, player.app.tables.table.route(player.page.round.word.ranks)))
        assert "PAR" in player.text
        await player.press("enter")
        assert len(player.page.round.word) == 4


async def test_the_lesson_shows_that_closing_a_gap_can_be_wrong():
    async with playing("backwords") as player:
        await ready(player)
        await player.press("l", "3")
        assert "Not that one" in player.said
        await player.press("2")
        assert player.said.startswith("Yes.")
        await player.press(*"]" * 8, "4")
        assert "Karl" in player.text
        assert "4 closes a gap, but" in player.said


async def test_a_long_word_gets_hints_from_the_search():
    async with playing("backwords:length=26") as player:
        await player.press("h", "h")
        await player.until(lambda: "gap" in player.said)
        assert all(letter in "".join(player.lines[8:14]) for letter in "abcdefghijklmnopqrstuvwxyz")


async def test_a_cancelled_search_says_that_it_is_not_proved(monkeypatch):
    monkeypatch.setattr(hints, "TIME_LIMIT", 1000)
    async with playing("backwords:word=badcfehgjilknmporqtsvuxwzy") as player:
        await player.press("h", "h")
        assert "Searching" in player.said
        await player.press("escape")
        await player.until(lambda: "Not proved" in player.said)


async def test_angela_attacks_a_short_word():
    async with playing("backwords:word=bdac") as player:
        await player.press("DO:Matchboxes")
        await player.until(lambda: "Her 23 boxes" in player.text)
        if player.page.play.activity.is_training:  # A lucky first attempt may have arrived already.
            await player.press(*"+" * 9)
        await player.until(lambda: player.said.startswith("Solved"))
        assert player.page.play.life.route()


async def test_every_pasted_line_reaches_the_field():
    async with playing("backwords") as player:
        await player.press("DO:Your_own_word")
        player.app.post_message(events.Paste("\n3 1\r\n4 2\n"))
        await player.sees("You pasted 2 lines")
        await player.press("enter")
        assert str(player.page.round.word) == "3142"
