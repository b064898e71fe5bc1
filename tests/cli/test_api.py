import inspect
import math
from dataclasses import fields
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from typer.main import get_command

import lextui as api
from lextui.cli.app import app
from lextui.importing.options import ReadingOptions

READING_OPTIONS = {field.name for field in fields(ReadingOptions)}
TAKES_CHILDREN = {"path", "profile", "profiles"}
FUNCTIONS = {name: getattr(api, name) for name in api.__all__ if name.islower()}
WORDS = ["dog", "cat", "ball", "milk"]
LINE = nx.path_graph("abcd")
FLOW = {"weighted": False, "directed": False, "decay": 0.1, "suppress": 0, "layers_apart": False}


def test_every_command_that_reads_children_takes_the_same_options():
    root = get_command(app)
    commands = {"": root, **root.commands}
    options = {name: {one.name for one in command.params} for name, command in commands.items()}
    readers = {name for name, taken in options.items() if taken & TAKES_CHILDREN}
    assert readers >= {"", "inspect", "predict", "report", "simulate", "sweep", "compare", "train"}
    assert all(options[name] >= READING_OPTIONS for name in readers)


def test_every_function_that_reads_children_takes_them_too():
    options = {name: set(inspect.signature(one).parameters) for name, one in FUNCTIONS.items()}
    readers = {name for name, taken in options.items() if taken & TAKES_CHILDREN}
    assert readers >= {"inspect", "read_profiles", "predict", "simulate", "sweep", "compare"}
    assert all(options[name] >= READING_OPTIONS for name in readers)


@pytest.mark.parametrize("name", sorted(FUNCTIONS.keys() - {"load_language", "read_profiles"}))
def test_a_function_takes_its_commands_options(name):
    options = {one.name for one in get_command(app).commands[name].params}
    assert options - set(inspect.signature(FUNCTIONS[name]).parameters) <= {"format", "out", "path"}


@pytest.mark.parametrize(
    "arguments",
    [
        "inspect words.txt",
        "predict words.txt",
        "report words.txt --out sheet.html",
        "simulate --steps 3 --profile words.txt",
        "sweep --network net.csv --profile words.txt",
        "evaluate words.txt",
    ],
)
def test_a_command_takes_an_age_in_years_and_months(lextui, write, arguments):
    write("\n".join(WORDS), "words.txt")
    write("source,target\ndog,cat\ncat,cow\ncow,pig\n", "net.csv")
    clinical, plain, wrong = (
        lextui(*arguments.split(), "--age", age) for age in ("1;6", 18, "1;x")
    )
    assert (clinical.status, clinical.out) == (plain.status, plain.out)
    assert plain.status == 0 or "two visits" in clinical.err
    assert "not a child's" in wrong.err


def test_a_function_takes_an_age_in_years_and_months():
    assert api.inspect(WORDS, age="1;6").values.tolist() == [["child", 18, 4, 0, None]]
    assert set(api.read_profiles(WORDS, age="1;6").age_months) == {18}
    assert api.predict(WORDS, age="1;6").equals(api.predict(WORDS, age=18))
    graph = nx.path_graph(["dog", "cow", "pig"])
    assert api.simulate(graph, profile=WORDS, age="1;6").word.tolist() == ["dog", "cow", "pig"]
    assert len(api.sweep(graph, profile=WORDS, age="1;6")) == 121 * 17


def test_the_arguments_of_release_0_1_still_work(write):
    assert len(api.load_language(language="de", layers=("phonology",))) == 588
    path = write("child,word,answer\nAda,dog,1\nAda,cat,0\n")
    reading = {"language": "en", "form": "WS", "coding": "says", "dates": "dmy", "age": 18.0}
    profiles = api.read_profiles(path=path, **reading)
    assert dict(zip(profiles.word, profiles.status, strict=True)) == {
        "dog": "produces",
        "cat": "no",
    }
    assert profiles.attrs["language"] == "en"
    choice = {"months": 6, "top": 2, "model": "visual", "device": "cpu", "child": "Ada"}
    words = api.predict(profiles=path, **choice, **reading)
    assert (len(words), words.attrs["model"], words.attrs["months"]) == (2, "visual", 6)
    settings = {"model": "spreading", "retention": 0.5, "mu": 0, "seed": 3, **FLOW}
    run = api.simulate(network="en", language="de", steps=2, start="Hund", **settings)
    assert (run.word[0], len(run)) == ("Hund", 2)
    run = api.simulate("en", layers=["phonology"], profile=profiles, child="Ada", steps=1)
    assert run.word.tolist() == ["dog"]
    grid = api.sweep(network=LINE, seed=2, repeats=2, stats=False, start="b", layers=None, **FLOW)
    assert (len(grid), grid.columns[-1]) == (121 * 17, "burstiness_high")


def test_a_words_file_one_layer_and_a_german_profile(write):
    network = write("source,target\na,b\nb,c\n", "net.csv")
    words = write("word,category,aoa\na,x,20\nb,x,19\nc,y,18\n", "words.csv")
    assert api.simulate(str(network), words=words).word.tolist() == ["c", "b", "a"]
    layers = {layer for *_, layer in api.load_language("de", "phonology").edges(data="layer")}
    assert layers == {"phonology"}
    german = write("Hund\nKatze\nMilch\nApfel\nSchuh\nKrokodil\n", "Kind.txt")
    run = api.simulate(profile=german, layers="phonology")
    assert (run.word[0], len(run)) == ("Krokodil", 588 - 5)


@pytest.mark.parametrize("kind", [list, tuple, set, np.array, pd.Series])
def test_a_list_of_words_of_any_kind(kind):
    assert sorted(api.read_profiles(kind(WORDS), age=18).word) == sorted(WORDS)


def test_numpys_numbers_are_as_good_as_any():
    run = api.simulate(LINE, steps=np.int8(2), mu=np.float32(0.5), directed=np.False_, seed=2**100)
    assert run.word.tolist() == ["a", "b"]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_argument_of_a_wrong_type_is_refused_by_its_name(name):
    parameters = inspect.signature(FUNCTIONS[name]).parameters
    needed = {key: "example" for key, one in parameters.items() if one.default is one.empty}
    for key in parameters:
        for value in (object(), b"en", [1], {"en": 1}, 1j, -(10**5000)):
            with pytest.raises(api.LextuiError, match=f"^{key} "):
                FUNCTIONS[name](**needed | {key: value})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: api.simulate(steps=2.5), "steps cannot be 2.5. Give a whole number"),
        (lambda: api.simulate(steps=True), "steps cannot be True"),
        (lambda: api.simulate(stepz=2), "no option of simulate called 'stepz'"),
        (lambda: api.simulate("en", "spreading"), "too many positional"),
        (lambda: api.simulate(mu=math.nan), "mu is nan"),
        (lambda: api.simulate(weighted="no"), "True or False"),
        (lambda: api.simulate(""), "name is empty"),
        (lambda: api.simulate("xx"), "no language 'xx'"),
        (lambda: api.simulate(LINE, words="words.csv"), "neither a words file"),
        (lambda: api.simulate(Path("~nobody2/x.csv")), "cannot be opened"),
        (lambda: api.sweep(LINE, repeats=10**30), "Give 1 to 1,000"),
        (lambda: api.predict(), "missing a required argument"),
        (lambda: api.predict([]), "list of words is empty"),
        (lambda: api.predict("example", months=math.inf), "from 1 to 12"),
        (lambda: api.predict("example", device="gpu"), "no device 'gpu'"),
        (lambda: api.predict("example", model="x" * 5000), "no American English model"),
        (lambda: api.inspect("x" * 5000), "cannot be opened"),
        (lambda: api.inspect("a\0b"), "NUL"),
        (lambda: api.template(form="XL"), "no American English form 'XL'"),
    ],
)
def test_a_bad_argument_says_why(call, message):
    with pytest.raises(api.LextuiError, match=message):
        call()
