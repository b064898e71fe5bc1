import json

import pytest
from textual import events

from lextui.tui.lab.frame import Cell
from tests.tui.driver import explorer

SIZE = 20


@pytest.fixture
def files(write):
    """A ring with spokes, whose words have categories, ages and input scores."""
    ring = [(f"w{word}", f"w{(word + 1) % SIZE}", "ring") for word in range(SIZE)]
    spokes = [("w0", f"w{word}", "spokes") for word in range(2, SIZE - 1, 2)]
    words = [(f"w{n}", "ab"[n % 2], 10 + n * 7 % SIZE, -(n * 7 % SIZE)) for n in range(SIZE)]
    return {
        "network": write([("source", "target", "layer"), *ring, *spokes], "net.csv"),
        "words": write([("word", "category", "aoa", "input"), *words], "words.csv"),
    }


def options(files):
    return "--network", files["network"], "--words", files["words"]


@pytest.mark.usefixtures("few_rewirings")
async def test_a_cell_of_the_lab_opens_as_the_very_same_run():
    async with explorer(language="de") as ui:
        for key in ("4", "escape"):
            ui.app.post_message(events.Key(key, None))
        await ui.settle()
        assert "Cancelled" in ui.text
        await ui.press("space", "c", "right", "up")
        assert "retention 0.7, exploration 0.4" in ui.text
        assert "retention 0.8, exploration 0.3" in ui.text
        await ui.press("v")
        assert "Spreading against shortest paths" in ui.text
        lab = ui.app.page
        grids = lab.runner.grids
        for grid, weight in [(grids[1], 0.7), (grids[0], 0)]:
            await ui.press("4", "i", "enter")
            assert ui.state.settings.choosing.input == weight
            expected = grid.sweep.orders[0, lab.chosen.place]
            assert ui.app.page.runner.run.order.tolist() == expected.tolist()
        await ui.press("4")
        assert lab.runner.grids is grids


async def test_the_labs_ablation_is_the_commands(files, lextui):
    rows = lextui("sweep", *options(files), "--ablation", "--format", "csv").rows
    async with explorer(**files) as ui:
        await ui.press("4", "b")
        shown = [line.split() for line in ui.text.splitlines()]
    assert len(rows) > 2
    for row in rows:
        expected = [*row["layers"].split(), row["links"], f"{float(row['mean_explored']):.3f}"]
        assert expected in [line[: len(expected)] for line in shown]


async def test_the_labs_ladder_is_the_commands_and_is_exported(files, lextui, tmp_path):
    ladder = json.loads(lextui("sweep", *options(files), "--stats", "--format", "json").out)[
        "ladder"
    ]
    async with explorer(**files) as ui:
        await ui.press("4")
        lines = ui.text.splitlines()
        ui.app.page.export().others["The ladder, as CSV", "ladder.csv"](tmp_path / "ladder.csv")
    _chance, *rungs, _perfect = ladder
    assert len(rungs) == 6
    for rung in rungs:
        start = rung["order"].capitalize()
        figures = f" {rung['progress']:.0%} ", f"{rung['explored']:.3f}"
        assert any(start in line and all(one in line for one in figures) for line in lines)
    assert len((tmp_path / "ladder.csv").read_text().splitlines()) == len(ladder) + 1


async def test_every_view_fits_every_size_and_a_click_chooses_a_run(files):
    async with explorer((120, 36), **files) as ui:
        await ui.press("4")
        for text in ("of the way from chance", "Input alone", "Rule with input  ", "beyond luck"):
            assert text in ui.text
        row = next(y for y, line in enumerate(ui.text.splitlines()) if "shortest path" in line)
        await ui.pilot.click(offset=(len(ui.text.splitlines()[row]) - 1, row))
        assert ui.app.page.chosen == Cell(1, 120)
        for size in [(80, 24), (200, 55), (100, 44), (120, 36)]:
            await ui.pilot.resize_terminal(*size)
            seen = ""
            for key in "vvvvvvvaaaa":
                await ui.press(key)
                seen += ui.text
            for text in ("Input alone", "beyond luck", "first words", "Statistics"):
                assert text in seen, (size, text)


async def test_a_network_without_input_or_ages_says_so(files, write):
    aged = [("word", "aoa"), *((f"w{word}", 10 + word) for word in range(SIZE))]
    async with explorer(network=files["network"], words=write(aged, "aged.csv")) as ui:
        await ui.press("4", "i")
        assert "by luck alone" in " ".join(ui.text.split())
        assert "no input scores" in ui.notices
    sorted_words = [("word", "category"), *((f"w{word}", "ab"[word % 2]) for word in range(SIZE))]
    async with explorer(network=files["network"], words=write(sorted_words, "kinds.csv")) as ui:
        await ui.press("4")
        assert "lacks the ages" in ui.text
        await ui.press("right")
        assert "words in a row" in ui.text
        await ui.press("c", "b")
        assert "Without ages" in ui.text
