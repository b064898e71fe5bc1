"""Whatever is typed gives a result, or status 2 with the cause."""

import pytest

VISITS = "child,age_months,word,status\na,18,dog,produces\na,18,cat,no\na,21,cat,produces\n"
HUGE = "9" * 400
COMMANDS = {
    "simulate": "simulate --network net.csv",
    "sweep": "sweep --network net.csv",
    "predict": "predict visits.csv",
    "evaluate": "evaluate visits.csv",
}
NUMBERS = {
    "simulate": "retention mu steps seed decay suppress",
    "sweep": "repeats",
    "predict": "months top age header-row",
    "evaluate": "seed",
}


@pytest.fixture(autouse=True)
def files(write, tmp_path):
    write(VISITS, "visits.csv")
    write("source,target\na,b\nb,c\n", "net.csv")
    for name in ("folder.csv", "folder.html"):
        (tmp_path / name).mkdir()


@pytest.mark.parametrize(
    ("command", "option"),
    [(command, option) for command, options in NUMBERS.items() for option in options.split()],
)
def test_a_number_that_means_nothing_is_refused(lextui, command, option):
    for value in ("nan", "inf", "-1"):
        result = lextui(*COMMANDS[command].split(), f"--{option}", value)
        assert (result.status, result.out) == (2, "")
        # What is no whole number at all is refused by the parser, which names only the option.
        assert value in result.err or "Invalid value" in result.err


@pytest.mark.parametrize(
    ("command", "option", "rows"),
    [("simulate", "steps", 3), ("simulate", "seed", 3), ("predict", "top", 678)],
)
def test_a_huge_number_that_has_a_meaning_gives_its_result(lextui, command, option, rows):
    result = lextui(*COMMANDS[command].split(), f"--{option}", HUGE, "--format", "csv")
    assert len(result.rows) == rows


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sweep --network net.csv --repeats", "Give 1 to 1,000"),
        ("predict visits.csv --months", "from 1 to 12"),
        ("inspect visits.csv --header-row", "row"),
        ("inspect visits.csv --age", "not a child's"),
        ("train visits.csv --seed", "Give a whole number up to"),
    ],
)
def test_any_other_huge_number_is_refused(lextui, arguments, message):
    result = lextui(*arguments.split(), HUGE)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize(
    "arguments",
    [
        "inspect {}.csv",
        "predict {}.csv",
        "predict visits.csv --model {}.csv",
        "report {}.csv --out sheet.html",
        "report visits.csv --out {}.html",
        "template --out {}.csv",
        "simulate --profile {}.csv",
        "simulate --network {}.csv",
        "sweep --network net.csv --words {}.csv",
        "evaluate {}.csv",
        "evaluate --sources {}.csv",
        "data export --network net.csv --out {}.csv",
        "data add swow {}.csv --language en",
        "data add wordnet {}.csv",
    ],
)
def test_a_path_that_leads_to_no_file_is_refused_by_its_name(lextui, arguments):
    for stem in ("~nobody2/lost", "long" * 100, "folder", "visits.csv/inside"):
        result = lextui(*arguments.format(stem).split())
        assert (result.status, result.out) == (2, "")
        assert stem.rpartition("/")[2] in result.err.partition("Error: ")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("reproduce --out visits.csv", "visits.csv cannot be written"),
        ("data export --out .", "is a folder"),
        ("simulate --age 18", "Name that file with --profile"),
        ("sweep --ablation --stats", "one at a time"),
        ("sweep --stats --profile example", "no null model"),
        ("--language de simulate", "Put them after `lextui simulate`"),
    ],
)
def test_options_that_do_not_fit_are_refused(lextui, arguments, message):
    result = lextui(*arguments.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_huge_age_in_json_is_no_age(lextui):
    records = f'[{{"child": "a", "age_months": {"9" * 5000}, "word": "dog", "status": "produces"}}]'
    result = lextui("predict", "-", stdin=records.encode())
    assert (result.status, result.out) == (2, "")
    assert "age" in result.err.partition("Error: ")[2]
