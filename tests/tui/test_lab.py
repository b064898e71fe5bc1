from textual import events

from tests.tui.driver import explorer


async def test_a_cell_of_the_lab_opens_as_the_very_same_run():
    async with explorer(language="de") as ui:
        for key in ("4", "escape"):
            ui.app.post_message(events.Key(key, None))
        await ui.settle()
        assert "Cancelled" in ui.text
        await ui.press("space", "c", "right", "up")
        assert "spreading r 0.7 μ 0.4" in ui.text
        assert "spreading r 0.8 μ 0.3" in ui.text
        await ui.press("v")
        assert "Burstiness, shortest-path" in ui.text
        lab = ui.app.page
        await ui.press("enter")
        assert (
            ui.app.page.runner.run.order.tolist() == lab.result.sweep.orders[0, lab.cell].tolist()
        )


async def test_the_labs_ablation_is_the_commands(write, lextui):
    ring = [(f"w{word}", f"w{(word + 1) % 20}", "ring") for word in range(20)]
    spokes = [("w0", f"w{word}", "spokes") for word in range(2, 19, 2)]
    network = write([("source", "target", "layer"), *ring, *spokes], "net.csv")
    words = [(f"w{word}", "ab"[word % 2], 10 + word * 7 % 20) for word in range(20)]
    words = write([("word", "category", "aoa"), *words], "words.csv")
    files = "--network", network, "--words", words
    rows = lextui("sweep", *files, "--ablation", "--format", "csv").rows
    async with explorer(network=network, words=words) as ui:
        await ui.press("4", "b")
        shown = [line.split() for line in ui.text.splitlines()]
    assert len(rows) > 2
    for row in rows:
        expected = [*row["layers"].split(), row["links"], f"{float(row['mean_explored']):.3f}"]
        assert expected in [line[: len(expected)] for line in shown]
