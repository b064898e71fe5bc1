import json

import numpy as np
import pandas as pd
import pytest

from lextui.pipeline.columns import corrected_columns
from lextui.pipeline.graphs import nearest
from lextui.pipeline.norms import age_of_acquisition
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.wordbank import read_wordbank

ITEMS = "itemID,item,type,category,choices,definition,gloss,uni_lemma\n"


RECIPE = Recipe("xx", "Test", {"WS": ["L", "WS"], "WG": ["L", "WG"]}, {}, {})


@pytest.fixture
def wordbank(tmp_path):
    """Two invented studies on two forms, and one that is listed but absent."""
    study = {"instrument_language": "L", "splitcol": False, "norming": False, "name": "Smith"}
    files = {
        "wordbank/static/json/instruments.json": json.dumps(
            [
                {"language": "L", "form": form, "file": f"{form}.csv", "age_min": 8, "age_max": 30}
                for form in ("WS", "WG")
            ]
        ),
        "wordbank/static/json/datasets.json": json.dumps(
            [
                study | {"instrument_form": "WS", "file": "a.csv"},
                study | {"instrument_form": "WG", "file": "b.csv", "splitcol": True},
                study | {"instrument_form": "WS", "file": "absent.csv"},
            ]
        ),
        "WS.csv": ITEMS
        + "i1,mommy,word,people,produces,mommy*,NA,mommy\n"
        + "i2,nail,word,household,produces,nail,NA,nail (object)\n",
        "WG.csv": ITEMS
        + "i1,nail,word,body_parts,understands,nail,NA,nail (body)\n"
        + "i2,mummy,word,people,understands,mummy,NA,mommy\n",
        "a_fields.csv": "field,column\nstudy_id,ID\ndata_age,rounded\ni1,Mommy\ni2,nail\n",
        "a_values.csv": "type,value,data_value\nword,produces,Yes\nword,,no\n",
        "a_data.csv": "id,rounded,Age,MOMMY,nail\n1,20,19.5,yes,no\n"
        "2,25,24.5,YES,yes\n3,40,40,yes,yes\n4,20,20,NA,what\n",
        "b_fields.csv": "field,column\nstudy_id,id\ndata_age,age\ni1,nail\ni2,mummy\n",
        "b_values.csv": "type,value,data_value\nword,produces,1p\nword,,0p\n"
        "word,understands,1u\nword,,0u\n",
        "b_data.csv": "id,age,nailu,nailp,mummyu,mummyp\n1,12,1,1,1,0\n2,12,0,0,0,1\n",
    }
    for name, text in files.items():
        (path := tmp_path / "wordbank" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return read_wordbank(tmp_path, RECIPE)


def test_forms_are_pooled_by_child_onto_the_ws_words(wordbank):
    cohort = wordbank.cohort()
    assert cohort.names == ("Smith:1", "Smith:2", "Smith:3")
    assert cohort.age.tolist() == [12, 19.5, 12, 24.5, 40]
    assert cohort.answers.tolist() == [[3, 0], [5, 1], [4, 0], [5, 5], [5, 5]]
    assert wordbank.studies[0].unread == {"what": 1}


def test_age_of_acquisition_is_the_mean_age_of_the_sayers_on_ws_forms_in_range(wordbank):
    assert age_of_acquisition(wordbank).tolist() == [22, 24.5]


def test_filled_in_forms_reach_neither_the_norms_nor_training(wordbank, tmp_path):
    with (tmp_path / "wordbank" / "a_data.csv").open("a") as data:
        data.writelines(f"{child},17,17,yes,yes\n" for child in range(10, 18))
    cleaned = read_wordbank(tmp_path, RECIPE)
    assert [study.dropped for study in wordbank.studies] == [0, 0]
    assert [study.dropped for study in cleaned.studies] == [10, 0]
    assert cleaned.cohort().age.tolist() == [12, 19.5, 12]
    assert age_of_acquisition(cleaned)[0] == 19.5


def test_a_column_goes_to_the_word_that_it_is_named_for():
    labels = ["bowl", "box", "finger", "foot", "cup"]
    items = pd.DataFrame(dict.fromkeys(("label", "spoken", "short"), labels), index=list("abcde"))
    fields = dict(zip("abcde", ["box", "bowl", "feet", "finger", "mug"], strict=True))
    assert corrected_columns(fields, items) == {"a": "bowl", "b": "box", "c": "finger", "d": "feet"}


def test_nearest_neighbours_skip_words_that_the_source_lacks():
    values, covered = np.arange(30.0), np.arange(30) != 1
    linked = nearest(-np.abs(values[:, None] - values), covered)
    assert np.flatnonzero(linked[0]).tolist() == list(range(2, 12))
    assert not linked[1].any()
