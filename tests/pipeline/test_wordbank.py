import json

import numpy as np
import pandas as pd
import pytest

from lextui.pipeline import corrections
from lextui.pipeline.columns import corrected_columns
from lextui.pipeline.graphs import nearest
from lextui.pipeline.norms import age_of_acquisition
from lextui.pipeline.recipe import Recipe
from lextui.pipeline.wordbank import read_wordbank

ITEMS = "itemID,item,type,category,choices,definition,gloss,uni_lemma\n"


RECIPE = Recipe("xx", "L", "Test", in_paper=True)


@pytest.fixture
def corrected(monkeypatch):
    """What recipes/studies.toml says of the two studies."""
    entries = {"a": {"origin": "Smith", "age_column": "age"}, "b": {"origin": "Smith"}}
    monkeypatch.setattr(corrections, "read_recipe_file", lambda _name: entries)
    return entries


@pytest.fixture
def wordbank(tmp_path, corrected):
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
        + "i1,nail,word,body_parts,understands,nail,NA,NA\n"
        + "i3,nail,word,household,understands,nail,NA,nail (object)\n"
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


def test_forms_are_pooled_by_child_and_no_word_is_dropped(wordbank):
    cohort = wordbank.cohort()
    assert cohort.names == ("Smith:1", "Smith:2", "Smith:3")
    assert cohort.age.tolist() == [12, 19.5, 12, 24.5, 40]
    assert cohort.answers.tolist() == [[3, 0, 5], [5, 1, 0], [4, 0, 2], [5, 5, 0], [5, 5, 0]]
    assert wordbank.words["label"].tolist() == ["mommy", "nail", "nail (body parts)"]
    assert wordbank.studies[0].unread == {"what": 1}


def test_age_of_acquisition_is_the_mean_age_of_the_sayers_on_ws_forms_in_range(wordbank):
    assert age_of_acquisition(wordbank).tolist() == [22, 24.5]


def test_filled_in_forms_reach_neither_the_norms_nor_training(wordbank, corrected, tmp_path):
    corrected["a"]["filled_in"] = True
    with (tmp_path / "wordbank" / "a_data.csv").open("a") as data:
        data.writelines(f"{child},17,17,yes,yes\n" for child in range(10, 18))
    cleaned = read_wordbank(tmp_path, RECIPE)
    assert [study.dropped for study in wordbank.studies] == [0, 0]
    assert [study.dropped for study in cleaned.studies] == [10, 0]
    assert cleaned.cohort().age.tolist() == [12, 19.5, 12]
    assert age_of_acquisition(cleaned)[0] == 19.5


def test_a_correction_changes_what_a_cell_means(wordbank, corrected, tmp_path):
    corrected["a"]["cells"] = {"NA": "no", "what": "produces"}
    assert read_wordbank(tmp_path, RECIPE).studies[0].answers[-1].tolist() == [1, 5, 0]


def test_columns_of_one_name_go_to_their_fields_in_turn(wordbank, tmp_path):
    (tmp_path / "wordbank" / "a_fields.csv").write_text(
        "field,column\nstudy_id,id\ndata_age,age\ni1,word\ni2,word\n"
    )
    (tmp_path / "wordbank" / "a_data.csv").write_text("id,age,word,word\n1,20,yes,no\n")
    assert read_wordbank(tmp_path, RECIPE).studies[0].answers.tolist() == [[5, 1, 0]]


def test_a_long_table_is_told_into_children_by_its_order(wordbank, corrected, tmp_path):
    pytest.importorskip("pyarrow", reason="needs the extra `build`")
    corrected["absent"] = {"responses": "l.parquet", "in_child_order": True}
    forms = pd.DataFrame({"data_id": range(4), "age": [18, 20, 22, 19], "sex": list("FFMM")})
    rows = forms.merge(pd.DataFrame({"item_id": ["i2", "i1"]}), how="cross")
    rows = rows.assign(produces=[False, True] * 4, is_norming=False)
    (tmp_path / "wordbank" / "responses").mkdir()
    rows.assign(birth_order="First", caregiver_education=None).to_parquet(
        tmp_path / "wordbank" / "responses" / "l.parquet"
    )
    study = read_wordbank(tmp_path, RECIPE).studies[1]
    assert study.children == ["absent:0", "absent:0", "absent:1", "absent:2"]
    assert study.answers.tolist() == [[5, 1, 0]] * 4


def test_a_column_goes_to_the_word_that_it_is_named_for():
    labels = ["bowl", "box", "finger", "foot", "cup", "hat", "bed", "car", "dog", "cat"]
    items = pd.DataFrame(
        dict.fromkeys(("label", "spoken", "short"), labels), index=list("abcdefghij")
    )
    columns = ["box", "bowl", "feet", "finger", *labels[4:]]
    fields = dict(zip(items.index, columns, strict=True))
    assert corrected_columns(fields, items) == {"a": "bowl", "b": "box", "c": "finger", "d": "feet"}
    in_english = ["dress", "cup", "speak", "take", "cap", "bad", "bed", "fall", "tiny", "cook"]
    assert corrected_columns(dict(zip(items.index, in_english, strict=True)), items) == {}


def test_nearest_neighbours_skip_words_that_the_source_lacks():
    values = np.arange(30.0)
    covered = np.arange(30) != 1
    linked = nearest(-np.abs(values[:, None] - values), covered)
    assert np.flatnonzero(linked[0]).tolist() == list(range(2, 12))
    assert not linked[1].any()
