"""`lextui.activate` against SpreadPy, 50 ticks on the same network. Needs the extra `bench`.

python -m tests.benchmarks.activation [LANGUAGE...]
"""

import statistics
import sys

import networkx as nx

import lextui
from lextui.cli.tables import show
from tests.benchmarks.simulation import SAMPLE, seconds, spreadpy_diffusion


def rows(code):
    graph = nx.Graph(lextui.load_language(code))
    words = list(graph)[:SAMPLE]
    theirs = spreadpy_diffusion(graph)
    ours = {
        "a call a word, on the language": statistics.mean(
            seconds(lextui.activate, word, code) for word in words
        ),
        "a call a word, on a networkx graph": statistics.mean(
            seconds(lextui.activate, word, graph) for word in words
        ),
        "one call, each=True, on the graph": seconds(lextui.activate, words, graph, each=True)
        / len(words),
    }
    for task, time in ours.items():
        yield code, task, 1000 * time, round(1000 * theirs), round(theirs / time)


if __name__ == "__main__":
    lextui.activate("a", nx.path_graph("ab"))
    found = [row for code in sys.argv[1:] or ["en", "de"] for row in rows(code)]
    show("table", ("language", "task", "lextui, ms a word", "SpreadPy, ms", "times faster"), found)
