from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lextui as api
from lextui.assessment.assessing import assess, assess_child
from lextui.assessment.curves import ABILITIES, curves_of
from lextui.assessment.progress import progress
from lextui.assessment.sentences import standing_text, why_no_percentile
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.children.records import LIST, Child, Visit
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack

COLUMNS = (
    "child,age_months,language,asked,produces,size,size_low,size_high,percentile,"
    "ahead,ahead_low,ahead_high"
)


def visit(words, age, form=None, code="en", seed=0):
    """A child who says so many of the main form's words, about as real ones do."""
    pack, chances = load_pack(code), curves_of(code).chances
    main = chances[: pack.main_count]
    odds = main[:, np.abs(main.sum(axis=0) - words).argmin()]
    noise = np.random.default_rng(seed).logistic(size=len(odds))
    answers = np.zeros(len(pack.words), np.int8)
    on_form = pack.forms[form or pack.main_form].words
    answers[on_form] = Answer.NOT_SAID
    said = np.argsort(-np.log(odds / (1 - odds)) - noise)[:words]
    answers[np.intersect1d(said, on_form)] = Answer.SAYS
    return Visit(code, age, answers)


def assessed(*visits, sex=None, months=3):
    return assess_child(Child("a", "a", visits, sex), visits[0].language, months)


def test_the_command_and_the_function_give_the_contracts_columns(lextui):
    rows = lextui("assess", "example", "--months", 6, "--format", "csv").rows
    frame = api.assess("example", months=6)
    assert ",".join(rows[0]) == ",".join(frame) == COLUMNS
    assert [int(row["ahead"]) for row in rows] == frame.ahead.tolist()
    assert frame.produces.tolist() == frame["size"].tolist() == frame.size_high.tolist()
    assert ((frame["size"] <= frame.ahead_low) & (frame.ahead_low < frame.ahead_high)).all()
    assert (api.assess("example").ahead < frame.ahead).all()


def test_the_median_child_is_at_the_50th_percentile_and_higher_for_a_boy(english):
    norms = english.forms["WS"]
    median = round(norms.sizes[24 - norms.ages[0], 9])
    found = {sex: assessed(visit(median, 24), sex=sex)[0] for sex in (None, "female", "male")}
    assert found[None].percentile.value == pytest.approx(50, abs=0.5)
    assert found["female"].percentile.value < 47 < 53 < found["male"].percentile.value
    assert "percentile for boys" in standing_text(found["male"])


@pytest.mark.parametrize("form", ["WG", "WSShort"])
def test_a_shorter_form_gives_the_size_on_the_whole_one(form):
    found = [assessed(visit(300, 24, form, seed=seed))[0] for seed in range(20)]
    assert np.mean([one.size.size for one in found]) == pytest.approx(300, abs=10)
    assert sum(one.size.low <= 300 <= one.size.high for one in found) >= 15
    assert found[0].produces < 250
    percentile = found[0].percentile
    assert percentile.form == "WS"
    assert percentile.low < percentile.value < percentile.high


def test_an_infants_form_has_its_own_norms():
    assert assessed(visit(30, 14, "WG"))[0].percentile[1:4] == (
        *[assessed(visit(30, 14, "WG"))[0].percentile.value] * 2,
        "WG",
    )


def test_past_the_norms_the_age_at_which_the_size_is_typical(english):
    norms = english.forms["WS"]
    [older] = assessed(visit(round(norms.sizes[22 - norms.ages[0], 9]), 40))
    assert older.percentile is None
    assert standing_text(older) == "as is typical at 22 months"
    assert older.ahead.size > older.size.size + 30
    assert "from 8 to 30 months" in why_no_percentile(older, english)


def test_a_list_or_a_missing_age_gives_no_number_that_it_cannot(english):
    [listed] = assessed(replace(visit(50, 20), form=LIST))
    assert (listed.asked, listed.size, listed.percentile, listed.ahead) == (None,) * 4
    [ageless] = assessed(visit(50, np.nan))
    assert (ageless.size.size, ageless.percentile, ageless.ahead) == (50, None, None)


@given(
    st.integers(0, 600),
    st.integers(10, 32),
    st.sampled_from([0.6, 1, 3, 8, 14]),
    st.sampled_from([("WS", "WS"), ("WS", "WG"), ("WG", "WG"), ("WS", "WSShort")]),
    st.sampled_from([1, 3, 12]),
)
def test_a_visit_at_which_nothing_was_learned_does_not_raise_the_forecast(
    words, age, gap, forms, months
):
    first, second = assessed(
        visit(words, age, forms[0]), visit(words, age + gap, forms[1]), months=months
    )
    assert first == assessed(visit(words, age, forms[0]), months=months)[0]
    assert all(now <= before for now, before in zip(second.ahead, first.ahead, strict=True))


def test_steady_growth_narrows_the_range():
    alone = assessed(visit(200, 22))[-1].ahead
    steady = assessed(visit(95, 19), visit(200, 22))[-1].ahead
    assert steady.high - steady.low < 0.95 * (alone.high - alone.low)


def test_who_fell_below_her_range():
    histories = [(100, 105), (100, 260), (100,)]
    children = [
        Child(str(n), str(n), tuple(visit(words, 20 + 4 * at) for at, words in enumerate(sizes)))
        for n, sizes in enumerate(histories)
    ]
    visits = Cohort.of_children(children)
    stalled, usual, new = progress(visits, assess(visits))
    assert (stalled.fell_below, usual.fell_below, new) == (True, False, None)
    assert (stalled.words_a_month, usual.words_a_month) == (1.25, 40)
    assert stalled.percentile_change < -15


def test_a_bilingual_child_is_said_to_be_understated(lextui, tmp_path):
    for code in ("en", "de"):
        pack = load_pack(code)
        said = visit(80, 24, code=code).answers[: pack.main_count] == Answer.SAYS
        frame = pd.DataFrame([said.astype(int)], columns=pack.labels[: pack.main_count])
        (tmp_path / "both").mkdir(exist_ok=True)
        frame.assign(subject_id="Mia", age=24).to_csv(
            tmp_path / "both" / f"{code}.csv", index=False
        )
    result = lextui("assess", "both", "--format", "csv")
    assert sorted(row["language"] for row in result.rows) == ["de", "en"]
    assert "Mia: One language's percentile understates" in result.err


def test_every_language_gives_a_size_and_a_range_ahead():
    for code in languages():
        [found] = assessed(visit(100, 22, code=code))
        assert 100 == found.size.size <= found.ahead.low < found.ahead.size < found.ahead.high, code
        assert np.isfinite(curves_of(code).chances).all()


def interviewed(whole, questions=25):
    interview = api.Interview(whole.language, age_months=whole.age)
    for _ in range(questions):
        word = interview.next_word()
        interview.answer(word, says=whole.answers[interview.pack.index[word]] == Answer.SAYS)
    return interview


@pytest.mark.parametrize("code", ["en", "ja"])
def test_an_interview_finds_the_size_and_settles(code):
    truth = np.array([5, 40, 150, 300, 450, 620])
    wholes = [visit(words, 24, code=code) for words in truth]
    early, late = (
        np.array([interviewed(one, n).estimate()[:3] for one in wholes]) for n in (5, 25)
    )
    assert np.abs(late[:, 0] - truth).mean() < 25
    assert (late[:, 2] - late[:, 1]).sum() < 0.7 * (early[:, 2] - early[:, 1]).sum()


def test_an_interview_is_a_visit_in_which_all_else_was_not_asked():
    interview = interviewed(visit(200, 24))
    [row] = api.assess(interview.to_frame(), language="en").itertuples()
    assert (row.asked, row.size, row.size_low, row.size_high, row.percentile) == (
        25,
        *interview.estimate(),
    )
    assert np.count_nonzero(interview.visit().answers) == 25


def test_undo_asks_the_same_word_again():
    interview = interviewed(visit(200, 24), 6)
    before = interview.next_word(), interview.estimate()
    interview.answer(before[0], says=True)
    assert interview.undo() == before[0]
    assert (interview.next_word(), interview.estimate()) == before


def test_confirming_asks_words_that_she_probably_says():
    interview = interviewed(visit(200, 24))
    chances = curves_of("en").chances
    at = np.abs(chances[:680].sum(axis=0) - interview.estimate().size).argmin()
    assert -3 < ABILITIES[at] < 0
    assert 0.65 < chances[interview.pack.index[interview.next_word(confirm=True)], at] < 0.85


@pytest.mark.parametrize(
    "bad",
    [
        lambda: api.Interview("xx", 24),
        lambda: api.Interview("en", 0),
        lambda: api.Interview("en", None),
        lambda: api.Interview("en", 24, sex="girl"),
        lambda: api.Interview("en", 24).answer("Hund", True),
        lambda: api.Interview("en", 24).answer("dog", "no"),
    ],
)
def test_a_bad_interview_is_refused(bad):
    with pytest.raises(api.LextuiError):
        bad()
