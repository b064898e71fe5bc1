"""The panels beside the Network screen's drawing."""

import math
from collections.abc import Iterator

import numpy as np
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.networks.built_in import lacking_layers
from lextui.networks.network import adjacency
from lextui.networks.structure import Shape
from lextui.phrases import count
from lextui.tui.network.frame import Neighbourhood, Place
from lextui.tui.network.wording import when_learned
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import layer_name, shown_categories, star_note
from lextui.tui.widgets.lines import Line, fit, paragraph, sparkline, window
from lextui.tui.widgets.panel import ListPanel, Panel
from lextui.tui.widgets.plot import Chart

DEGREE_BARS = 8


class NeighboursPanel(ListPanel[Neighbourhood]):
    """Every link of the word, with its strength. A layer is one kind of link: a like meaning, the
    same meaning (synonyms), the opposite (antonyms), a kind and its example (hypernyms, as animal
    and dog), or a like sound (phonology).

    The chosen layers come first. After them, dimmed, come the others, such as the 13 that the
    second paper predicts from: two of shared features (McRae, Buchanan), and eleven in which two
    words are linked if both are strongly felt through one sense or part of the body. The meaning
    layer is model-derived.
    """

    TITLE = "Links"
    LAYER_WIDTH = 9
    WIDEST_WORD = 24
    WEIGHT_WIDTH = 5
    CATEGORY_WIDTH = 13
    ROOM_FOR_CATEGORY = 46
    # From here on, a weight with two decimals would not fit its column.
    LARGE_WEIGHT = 100

    def title(self, frame: Neighbourhood) -> str:
        """With the note on the starred layer."""
        return "Links" + (star_note(frame.place.whole) or " and their strength")

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """The page of links that holds the selected one."""
        self.page = window(frame.selected, len(frame.place.links), height)
        if not self.page:
            return paragraph("This word has no links. Press / to find another.", width, ink.muted)
        return [self._link_line(frame, row, ink, width) for row in self.page]

    def _link_line(self, frame: Neighbourhood, row: int, ink: Ink, width: int) -> Line:
        place = frame.place
        link = place.links[row]
        begins_layer = row == self.page.start or place.links[row - 1].layer != link.layer
        layer = layer_name(place.whole, link.layer) if begins_layer else ""
        layer = fit(layer, self.LAYER_WIDTH) + " "
        category = shown_categories(place.whole)[place.whole.category[link.word]]
        kind = ""
        if width >= self.ROOM_FOR_CATEGORY:
            kind = " " + fit(category.name, self.CATEGORY_WIDTH)
        room = width - (self.LAYER_WIDTH + 1) - self.WEIGHT_WIDTH - len(kind)
        word = fit(frame.label(link.word), min(self.WIDEST_WORD, room))
        weight = f"{link.weight:.2f}" if link.weight < self.LARGE_WEIGHT else f"{link.weight:.0g}"
        return [
            Segment(layer, ink.hue(place.hue_of(link.layer))),
            Segment(word + weight.rjust(self.WEIGHT_WIDTH), _link_style(frame, row, ink)),
            Segment(kind, ink.muted),
        ]


def _link_style(frame: Neighbourhood, row: int, ink: Ink) -> Style:
    if row == frame.selected:
        return ink.cursor
    is_chosen = frame.place.links[row].layer in frame.place.chosen.layers
    return ink.text if is_chosen else ink.muted


class Facts(Panel[Neighbourhood]):
    """The word's sounds, when children learn it, and how central it is in the chosen layers.

    The age is the month in which half of Wordbank's children say the word. Its place in children's
    order follows the first paper, which ranks words by the mean age of those who say them. In
    network science, the last three figures are clustering, closeness and PageRank. Transcriptions
    are broad, and partly model-labelled.
    """

    TITLE = "The word"
    WIDEST_WORD = 28

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """The word with its sounds and category, then one fact a sentence."""
        place = frame.place
        network = place.whole
        category = shown_categories(network)[network.category[place.word]]
        heading = [
            Segment(fit(place.name, self.WIDEST_WORD).rstrip(), ink.bold),
            Segment(_sounds(place), ink.text),
            Segment(f"  {category.name}", ink.muted),
        ]
        return [heading, *paragraph("\n".join(filter(None, _facts(place))), width, ink.text)]


def _facts(place: Place) -> Iterator[str]:
    network = place.whole
    yield when_learned(network, place.word)
    if network.normative is not None and np.isfinite(network.aoa[place.word]):
        rank = network.normative.tolist().index(place.word) + 1
        yield f"It is word {rank} of {len(network):,} in children's order."
    values = place.centralities
    usual = adjacency(place.chosen).nnz / len(network)
    yield f"It has {count(int(values['degree']), 'neighbour')}; the average is {usual:.0f}."
    if values["degree"] > 1:
        yield f"Of their pairs, {values['clustering']:.0%} are linked too."
    if values["degree"]:
        yield f"Its closeness to all words is {values['closeness']:.2f} of 1."
    yield f"A random walk meets it {values['PageRank'] * len(network):.1f}× the average."


def _sounds(place: Place) -> str:
    pack = place.pack
    if pack is None:
        return ""
    phonemes = pack.words[pack.index[place.name]].phonemes
    return f"  /{phonemes.replace(' ', '')}/" if phonemes else ""


class Curve(Panel[Neighbourhood]):
    """The share of Wordbank's children who say, and who understand, the word at each age.

    Understanding is asked only on some forms, so its line may stop early. Ages with fewer than ten
    children are left out.
    """

    TITLE = "Children who know it, in %"

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """The legend, and the chart under it."""
        pack = frame.place.pack
        if pack is None:
            note = "Acquisition curves come with the built-in languages."
            return paragraph(note, width, ink.muted)
        ages = pack.shares.ages
        word = pack.index[frame.place.name]
        if np.isnan(pack.shares.says[:, word]).all():
            note = "Too few children of any one age were asked about this word to draw a curve."
            return paragraph(note, width, ink.muted)
        chart = Chart(width, height - 1, (int(ages[0]), int(ages[-1])), 100, ink)
        for shares, style in (pack.shares.understands, ink.muted), (pack.shares.says, ink.accent):
            known = np.isfinite(shares[:, word])
            chart.line(ages[known].astype(float), 100 * shares[known, word], style)
        legend = [Segment("━ say", ink.accent), Segment("  · understand", ink.muted)]
        return [legend, *chart.lines("months")]


class Layers(Panel[Neighbourhood]):
    """The shape of each layer. Press y to choose which of them Simulate, the Lab and this screen
    use.

    Words counts those with a link in the layer. Under "degrees" stands how many words have 1, 2–3,
    4–7, 8–15 and so on neighbours. Clustering is the mean share of a word's neighbours that are
    linked to each other. Overlap is the share of the layer's links that another chosen layer has
    too.
    """

    TITLE = "Layers"
    WIDTH = 59
    NAME_WIDTH = 13
    HEADER = f"{'words':>21}{'links':>8} degrees  clustering overlap"

    def title(self, frame: Neighbourhood) -> str:
        """With the note on the starred layer."""
        return self.TITLE + star_note(frame.place.whole)

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """A table, continued in further columns if it is too tall and they fit."""
        if frame.shapes is None:
            return paragraph("Measuring the layers…", width, ink.muted)
        rows = [self._layer_row(frame.place, *layer, ink) for layer in frame.shapes.items()]
        needed = math.ceil(len(rows) / (height - 1))
        columns = max(min(width // self.WIDTH, needed), 1)
        tall = math.ceil(len(rows) / columns)
        header = Segment(fit(self.HEADER, self.WIDTH), ink.muted)
        lines = [[header] * columns, *(rows[row::tall] for row in range(tall))]
        for lacking in lacking_layers(frame.place.whole):
            lines += paragraph(lacking, width, ink.muted)
        return lines

    def _layer_row(self, place: Place, name: str, shape: Shape, ink: Ink) -> Segment:
        """The row of one layer, or of the chosen layers together."""
        is_chosen = name in place.chosen.layers
        is_one_layer = name in place.whole.layers
        cells = [
            "✓ " if is_chosen else "  ",
            fit(layer_name(place.whole, name), self.NAME_WIDTH),
            f"{shape.words:6}",
            f"{shape.links:8} ",
            _degree_chart(shape.degrees),
            f"{shape.clustering:11.2f}",
            f"{shape.overlap:8.0%}" if is_one_layer else "",
        ]
        text = fit("".join(cells), self.WIDTH)
        if is_chosen:
            return Segment(text, ink.text)
        return Segment(text, ink.muted if is_one_layer else ink.bold)


def _degree_chart(degrees: Ints) -> str:
    """Each bar spans twice the degrees of the one before, and the last takes all the rest."""
    bars = np.log2(degrees).astype(int).clip(max=DEGREE_BARS - 1)
    counts = np.bincount(bars, minlength=DEGREE_BARS).tolist()
    return sparkline(counts, max(counts))
