"""The panels of the Network screen."""

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment

from lextui.tui.network.frame import Neighbourhood
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import layer_name, shown_categories, star_note
from lextui.tui.widgets.lines import Line, figure, fit, paragraph, sparkline, window
from lextui.tui.widgets.panel import ListPanel, Panel
from lextui.tui.widgets.plot import Canvas, Chart


class Drawing(Panel[Neighbourhood]):
    """The word in the middle, and around it the words that it is linked to, in the colour of their category.

    A faint line is a link; the bright one leads to the chosen neighbour, and → walks there. Where the neighbours do
    not all fit, the picture turns its page with the list. With a child open, ✓ marks the words that she says and ★
    her ten likeliest next words.
    """

    TITLE = "Neighbourhood"
    _spots: tuple[tuple[int, bool, int], ...] = ()

    def at(self, x: int, y: int) -> int | None:
        return next(
            (
                word
                for row, right, word in self._spots
                if (row, right) == (y, x > self.size.width / 2)
            ),
            None,
        )

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        place, network = frame.place, frame.place.whole
        path = paragraph(frame.path, width, ink.good)[:3] if frame.path else []
        canvas, shown = Canvas(width, height - len(path), ink.text), shown_categories(network)
        layer, chosen = place.links[frame.selected][:2] if place.links else ("", -1)
        layers = place.chosen.layers if layer in place.chosen.layers else [layer]
        around = list(dict.fromkeys(other for name, other, _ in place.links if name in layers))
        page = window(around.index(chosen), len(around), 2 * canvas.height) if around else range(0)
        x, y, room = width / 2, canvas.height // 2 + 0.5, min(20, width // 3)
        words, spots = (
            sorted((around[i] for i in page), key=lambda word: (int(network.category[word]), word)),
            [],
        )
        for right, side in enumerate((words[: len(words) // 2], words[len(words) // 2 :])):
            for number, word in enumerate(side):
                row = int((number + 0.5) * canvas.height / len(side))
                reach = (x - room) * (
                    0.4
                    + 0.6 * np.sqrt(max(0, 1 - ((row + 0.5 - y) / (canvas.height / 2 + 0.5)) ** 2))
                )
                spots.append((row, bool(right), word, x + (reach + 2) * (1 if right else -1)))
        for row, _, word, end in sorted(spots, key=lambda spot: spot[2] == chosen):
            canvas.line([x, end], [y, row + 0.5], ink.accent if word == chosen else ink.faint)
        for row, right, word, end in spots:
            label = fit(frame.label(word), room - 2).rstrip()
            style = ink.cursor if word == chosen else ink.hue(shown[network.category[word]].hue)
            canvas.text(end + 1 if right else end - cell_len(label), row, label, style)
        label = f" {fit(frame.label(place.word), room).rstrip()} "
        canvas.text(x - cell_len(label) / 2 + 0.5, y, label, ink.bold)
        self._spots = tuple(spot[:3] for spot in spots)
        return [*canvas.lines(), *path]


class Neighbours(ListPanel[Neighbourhood]):
    """Every link of the word, layer by layer, with its weight.

    The chosen layers come first. After them, dimmed, come the others, such as the 13 that the second paper predicts
    from: two of shared features (McRae, Buchanan), and eleven in which two words are linked if both are strongly
    felt through one sense or part of the body. The meaning layer is model-derived.
    """

    TITLE = "Links"

    def title(self, frame: Neighbourhood) -> str:
        return self.TITLE + star_note(frame.place.whole)

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        place, shown = frame.place, shown_categories(frame.place.whole)
        self.page, lines = window(frame.selected, len(place.links), height), []
        for row in self.page:
            layer, word, weight = place.links[row]
            category = shown[place.whole.category[word]]
            kind = f" {fit(category.name, 13)}" * (width > 45)
            style = (
                ink.cursor
                if row == frame.selected
                else ink.text
                if layer in place.chosen.layers
                else ink.muted
            )
            first = row == self.page.start or place.links[row - 1][0] != layer
            value = f"{weight:5.2f}" if weight < 100 else f"{weight:5.0g}"
            text = fit(frame.label(word), min(24, width - 15 - len(kind))) + value
            lines.append(
                [
                    Segment(fit(layer_name(place.whole, layer) * first, 9) + " ", ink.muted),
                    Segment(text, style),
                    Segment(kind, ink.hue(category.hue)),
                ]
            )
        return lines or paragraph(
            "This word has no links. Press / to find another.", width, ink.muted
        )


class Facts(Panel[Neighbourhood]):
    """The word's sounds, its age of acquisition, and how central it is in the chosen layers.

    The age is the mean age of the children who say the word, as in the first paper: it orders words well, but is not
    the age at which a child learns it. Degree counts neighbours; closeness is high if few steps reach every other
    word; clustering is the share of neighbours that are linked to each other; PageRank is how often a random walk
    passes. Transcriptions are broad, and partly model-labelled.
    """

    TITLE = "The word"

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        place, network, word = frame.place, frame.place.whole, frame.place.word
        category, values = shown_categories(network)[network.category[word]], place.centralities
        about = place.pack.words[place.pack.index[network.words[word]]] if place.pack else None
        sounds = f"  /{about.phonemes.replace(' ', '')}/" if about else ""
        rank = (
            ""
            if network.normative is None
            else f", rank {network.normative.tolist().index(word) + 1} of {len(network)}"
        )
        rows = {
            "mean age": f"{figure(network.aoa[word], 1)} months{rank}"
            if np.isfinite(network.aoa[word])
            else "not known",
            "degree": f"{values['degree']:.0f}",
            "closeness": figure(values["closeness"], 3),
            "clustering": figure(values["clustering"], 3),
            "PageRank": f"{values['PageRank'] * len(network):.2f} × the mean",
        }
        head = [Segment(fit(network.words[word], 28).rstrip(), ink.bold), Segment(sounds, ink.text)]
        kind = [
            Segment(f"{'category':12}", ink.muted),
            Segment(category.name or "none", ink.hue(category.hue)),
        ]
        return [
            head,
            kind,
            *(
                [Segment(f"{name:12}", ink.muted), Segment(text, ink.text)]
                for name, text in rows.items()
            ),
        ]


class Curve(Panel[Neighbourhood]):
    """The share of Wordbank's children who say, and who understand, the word at each age.

    Understanding is asked only on some forms, so its line may stop early. Ages with fewer than ten children are
    left out.
    """

    TITLE = "% of children"

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        pack = frame.place.pack
        if pack is None:
            return paragraph(
                "Acquisition curves come with the built-in languages.", width, ink.muted
            )
        ages, word = pack.shares.ages, pack.index[frame.place.whole.words[frame.place.word]]
        chart = Chart(width, height - 1, (int(ages[0]), int(ages[-1])), 100, ink)
        for shares, style in (pack.shares.understands, ink.muted), (pack.shares.says, ink.accent):
            known = np.isfinite(shares[:, word])
            chart.line(ages[known].astype(float), 100 * shares[known, word], style)
        return [
            [Segment("━ say", ink.accent), Segment("  · understand (higher)", ink.muted)],
            *chart.lines("months"),
        ]


class Layers(Panel[Neighbourhood]):
    """The shape of each layer. Press y to choose which of them Simulate, the Lab and this screen use.

    Words counts those with a link in the layer. The little chart shows how many words have 1, 2–3, 4–7, 8–15 and so
    on neighbours. Clustering is the mean share of a word's neighbours that are linked to each other. Overlap is the
    share of the layer's links that another chosen layer has too.
    """

    TITLE = "Layers"
    WIDTH = 59

    def title(self, frame: Neighbourhood) -> str:
        return self.TITLE + star_note(frame.place.whole)

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        if frame.shapes is None:
            return paragraph("Measuring the layers…", width, ink.muted)
        rows, chosen = [], frame.place.chosen.layers
        for name, shape in frame.shapes.items():
            counts = np.bincount(
                np.log2(shape.degrees).astype(int).clip(max=7), minlength=8
            ).tolist()
            overlap = f"{shape.overlap:8.0%}" if name in frame.place.whole.layers else ""
            text = (
                f"{'✓' if name in chosen else ' '} {fit(layer_name(frame.place.whole, name), 13)}"
            )
            text += f"{shape.words:6}{shape.links:8} {sparkline(counts, max(counts))}{shape.clustering:11.2f}{overlap}"
            rows.append(
                Segment(
                    fit(text, self.WIDTH),
                    ink.text if name in chosen else ink.muted if overlap else ink.bold,
                )
            )
        head = Segment(
            fit(f"{'words':>21}{'links':>8} degrees  clustering overlap", self.WIDTH), ink.muted
        )
        columns = max(min(width // self.WIDTH, -(-len(rows) // (height - 1))), 1)
        tall = -(-len(rows) // columns)
        return [[head] * columns, *(rows[row::tall] for row in range(tall))]
