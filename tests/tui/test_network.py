import re

from tests.tui.driver import explorer


async def test_walking_the_network_with_a_child_over_it():
    async with explorer() as ui:
        await ui.press("3", "2", "right")
        assert "daddy is linked to" in ui.text
        assert "daddy ✓" in ui.text
        await ui.press("left", "p")
        await ui.enter("zebra")
        assert re.search(r"mommy → .*→\s.*zebra.*\(", ui.text, re.DOTALL), ui.text
        await ui.press("v", "v", "v")
        assert "familiarity" in ui.text
        await ui.press("1", "c")
        assert "word 272 of 680" in ui.text


async def test_the_map_names_neighbours_their_own_links_and_when_half_say_the_word(english):
    shares = english.shares.says[:, english.index["mommy"]]
    async with explorer() as ui:
        await ui.press("2")
        months = int(re.search(r"Half of children say it at (\d+) months", ui.text)[1])
        row = english.shares.ages.tolist().index(months)
        assert shares[row - 1] < 0.5 <= shares[row]
        assert "◉ mommy" in ui.text
        assert "▶ daddy" in ui.text
        assert re.search(r"daddy is also linked by meaning\* to .*baby", ui.text)
        assert "■ meaning* ■" in ui.text


async def test_a_users_word_without_links_or_an_age(write):
    words = write("word,aoa\nalone,\na,12\n", "words.csv")
    async with explorer(network=write("a,b\nb,c\n"), words=words) as ui:
        await ui.press("2")
        assert "a is linked to 1 word. Its age in your file is 12." in ui.text
        await ui.press("slash")
        await ui.enter("alone")
        assert "alone is linked to 0 words." in ui.text
        await ui.press("p")
        await ui.enter("c")
        assert "No path leads to c" in ui.text
