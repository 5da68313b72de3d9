import re
from dataclasses import replace
from datetime import timedelta
from threading import Event

from textual import events

from angela_tui.console.today import today
from angela_tui.controllers.backwords import hints
from angela_tui.controllers.backwords.review import review
from angela_tui.screens.backwords.new_word import NewWordDialog
from angela_tui.storage import tables
from angela_tui.storage.tables import load_table
from angela_tui.widgets.drawing.widget import Glide
from solvers.backwords.words import word_of_day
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
        assert player.said.startswith("You win! That took 10 flips, with help: par")


async def test_par_can_be_hidden_and_the_spares_shown():
    async with playing("backwords:word=efabdcghi") as player:
        await player.sees("par 4")
        await player.press("DO:Hide_par")
        assert "par 4" not in player.text
        await player.press("x", "2")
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
        assert "You took 5 flips, and each one led nearer" in player.text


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
        await player.press("2", "x", "h", "h")
        assert "ichedbafg" in player.text
        assert "Building the table" in player.text
        built.set()
        await player.until(lambda: "lip " in player.said)


async def test_flips_by_click_undo_redo_and_a_refusal():
    async with playing("backwords:word=planet") as player:
        await player.click(" 3  ", shift=(1, -4))
        assert str(player.page.round.word) == "alpnet"
        await player.press("u")
        assert str(player.page.round.word) == "planet"
        await player.press("3", "7")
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
        assert "You win! That took 3 flips, and par is 1" in player.said
        await player.press("r")
        assert "You lost par at step 1, with flip 2" in player.text
        assert all(words in player.text for words in ("You played flip 2", "Better: flip 3"))
        assert "Flip 3 puts c at the end" in player.said
        await player.press("enter", "3")
        assert "This line takes 1 flip. Yours took 3" in player.said
        await player.press("enter")
        assert player.page.round.line == [2, 2, 3]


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


async def test_a_long_word_gets_hints_from_the_search():
    async with playing("backwords:length=26") as player:
        await player.press("h", "h")
        await player.until(lambda: "gap" in player.said)
        assert all(letter in "".join(player.lines[8:16]) for letter in "abcdefghijklmnopqrstuvwxyz")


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


async def test_the_xray_shows_every_flip_and_its_marker_walks_home():
    def level_of_marker():
        (line,) = (line for line in player.lines if "◂ you" in line)
        return int(line.split("││")[1].split()[0])

    async with playing("backwords:word=gdcbhiafe") as player:
        await ready(player)
        assert "Flips to go" not in player.text
        await player.press("x")
        (leaves,) = (line.split("││")[0] for line in player.lines if "leaves" in line)
        assert "".join(leaves.split()[2:]) == "▲7▲7▼5▲7▼5▼5▲7▲7"
        assert (level_of_marker(), "counts as help" in player.lines[0]) == (6, True)
        await player.press("7")
        assert level_of_marker() == 5


async def test_a_flip_is_previewed_and_is_seen_to_turn_over(monkeypatch):
    async with playing("backwords:word=gdcbhiafe") as player:
        await player.press("right", "right")
        assert "Flip 3 gives cdgbhiafe" in player.said
        assert re.search("┗━+c━+d━+g━*┛", player.text)
        monkeypatch.setattr(Glide, "progress", 0.5)
        before = player.text.count("█")
        await player.press("enter")
        assert player.text.count("█") < before - 20  # The three bars are edge on.


async def test_enter_after_a_hint_plays_it_wherever_the_pointer_rests():
    async with playing("backwords:word=gdcbhiafe") as player:
        await ready(player)
        await player.press("h", "h")
        hinted = player.page.controller.cursor.size
        for x in (20, 70):
            await player.mouse(x, 10)
        await player.press("enter")
        assert player.page.round.own_line == [hinted]


async def test_a_click_on_an_earlier_flip_goes_there_and_is_no_help():
    async with playing("backwords:word=planet") as player:
        await player.press("3", "5")
        await player.click("start")
        assert (str(player.page.round.word), player.page.round.attempt.aided) == ("planet", False)
        await player.press("]")
        assert str(player.page.round.word) == "alpnet"
        await player.click("Your own line")
        assert player.page.round.made == 2


async def test_the_list_is_paged_to_its_end_and_filtered_by_spares():
    async with playing("backwords") as player:
        await player.press("DO:Statistics", "down", "down", "DO:List_the_words")
        await player.sees("1 to 85 of 5,804")
        await player.press("]")
        assert "86 to 170 of" in player.text
        await player.press("end")
        assert "5,804 of 5,804" in player.text
        await player.press("1")
        await player.sees("5,573 words of 9 letters need 10 flips and 1 spare flip")
        await player.press("1", *["up"] * 10)
        await player.sees("All 362,880 words")


async def test_the_eight_are_a_collection_that_is_ticked_off():
    async with playing("backwords") as player:
        await player.press("DO:Four_spares")
        await player.click("acbedgfih")
        await player.sees("par 9")
        await player.press(*"246898642", "DO:Four_spares")
        await player.sees("acbedgfih✓")
        assert "You have beaten 1" in player.said


async def test_an_earlier_day_is_played_from_the_calendar_and_marked_as_late():
    yesterday = today() - timedelta(1)
    async with playing("backwords") as player:
        await ready(player)
        await player.press("DO:Calendar", "right", "left", "enter")
        assert player.page.round.start == word_of_day(yesterday)
        await player.press(*map(str, player.app.tables.table.route(player.page.round.word.ranks)))
        assert "0 days in a row" in player.text
        await player.click(" Copy ")
        assert re.fullmatch(
            rf"Backwords {yesterday}: (\d+) flips, par \1, played late ■+", player.app.clipboard
        )
        await player.click(" Calendar ")
        assert (f"{yesterday.day} ★" in player.text, " late " in player.text) == (True, True)


async def test_the_set_up_checks_before_it_closes():
    async with playing("backwords:length=3") as player:
        await player.press("s")
        await player.click("distance")
        await player.press("enter")
        assert "No word of 3 letters needs 5 flips" in player.text
        assert isinstance(player.page, NewWordDialog)


async def test_a_count_cut_short_is_never_below_its_own_branches(monkeypatch):
    def cut_short(guide, ranks):
        found = guide.all_solutions(ranks, limit=1)
        is_far = len(found.best.flips) > 8
        return replace(found, count=2, complete=False) if is_far else found

    monkeypatch.setattr(hints, "_count_solutions", cut_short)
    async with playing("backwords:word=dbcaeighf") as player:
        await ready(player)
        await player.press("DO:Solutions")
        assert "at least 14 solutions" in player.lines[0]
        await player.press("enter")
        counts = [int(n) for n in re.findall(r"(\d+) solutions", player.text)]
        assert counts[0] >= counts[1] >= counts[2] > 2
