import re

from tests.tui.driver import explorer


async def test_walking_the_network_with_a_child_over_it():
    async with explorer() as ui:
        await ui.press("3", "2", "right")
        assert "mommy → daddy" in ui.text
        assert "daddy ✓" in ui.text
        await ui.press("left", "p")
        await ui.enter("zebra")
        assert re.search(r"mommy → .*→\s.*zebra.*\(", ui.text, re.DOTALL), ui.text
        await ui.press("v", "v")
        assert "familiarity" in ui.text
        await ui.press("1", "c")
        assert "from child" in ui.text
        assert "T-GCN: " in ui.text
