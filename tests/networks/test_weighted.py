"""Asking for weights where there are none is an error, by every way in."""

import networkx as nx
import pytest

import lextui as api
from lextui.errors import LextuiError
from tests.tui.driver import explorer

UNWEIGHTED = "source,target\na,b\nb,c\n"


@pytest.mark.parametrize("command", [["simulate"], ["sweep"], ["sweep", "--ablation"]])
def test_on_the_command_line(lextui, write, command):
    result = lextui(*command, "--network", write(UNWEIGHTED), "--weighted")
    assert result.status == 2
    assert "has no weights" in result.err
    assert not result.out


def test_a_language_needs_a_layer_with_weights(lextui):
    command = ["simulate", "--language", "de", "--weighted", "--steps", 2, "--layers"]
    assert "such as meaning" in " ".join(lextui(*command, "phonology").err.split())
    assert lextui(*command, "phonology,meaning").status == 0


def test_an_ablation_may_leave_out_the_layer_with_weights(lextui, write):
    path = write("source,target,weight,layer\na,b,2,sense\nb,c,1,sound\n")
    rows = lextui("sweep", "--network", path, "--weighted", "--ablation", "--format", "csv").rows
    assert [row["links"] for row in rows] == ["2", "1", "1", "1", "1", "0"]


@pytest.mark.parametrize("function", [api.simulate, api.sweep])
def test_in_python(function):
    with pytest.raises(LextuiError, match="has no weights"):
        function(nx.path_graph("abc"), weighted=True)


async def test_in_the_explorer(write):
    async with explorer(network=write(UNWEIGHTED)) as driver:
        await driver.press("x", *["down"] * 8, "enter")
        assert "has no weights" in driver.notices
