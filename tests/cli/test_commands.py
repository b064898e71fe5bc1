import json
import subprocess
import sys

import networkx as nx
import pandas as pd
import pytest

import lextui as api

NASTY = "=cmd|[b]<script>\x1b[31m"


def test_simulate(lextui):
    rows = lextui("simulate", "--language", "de", "--format", "csv").rows
    assert ",".join(rows[0]) == "step,word,category,alpha,delta,gamma,norm_rank,input"
    assert (rows[0]["word"], rows[0]["norm_rank"], len(rows)) == ("Mama", "1", 588)
    assert (
        [row["word"] for row in rows]
        == api.simulate("de").word.tolist()
        == api.simulate(api.load_language("de")).word.tolist()
    )
    started = json.loads(
        lextui(
            "simulate", "--start", "Dog", "--steps", 3, "--layers", "phonology", "--format", "json"
        ).out
    )
    assert [row["word"] for row in started] == api.simulate(
        start="dog", steps=3, layers=["phonology"]
    ).word.tolist()


def test_simulate_from_a_child(lextui, write):
    rows = lextui("simulate", "--profile", write("dog\ncat\nzebra\n"), "--format", "csv").rows
    assert (rows[0]["word"], len(rows)) == ("zebra", 678)
    assert not {"dog", "cat"} & {row["word"] for row in rows}


def test_a_bare_network_runs_without_ages_or_categories(lextui, write):
    path = write("a,b\nb,c\nc,d\n")
    rows = lextui("simulate", "--network", path, "--mu", 1, "--format", "csv").rows
    assert [(row["word"], row["category"], row["norm_rank"]) for row in rows] == [
        (word, "", "") for word in "abcd"
    ]
    assert {
        row["explored"] for row in lextui("sweep", "--network", path, "--format", "csv").rows
    } == {""}
    assert "has no ages" in lextui("sweep", "--network", path, "--stats").err


def test_sweep(lextui, tmp_path):
    graph = nx.relabel_nodes(nx.barabasi_albert_graph(40, 2, seed=1), str)
    nx.set_node_attributes(
        graph, {word: {"aoa": int(word), "category": "abc"[int(word) % 3]} for word in graph}
    )
    nx.write_graphml(graph, path := tmp_path / "g.graphml")
    rows = lextui("sweep", "--network", path, "--format", "csv").rows
    assert list(rows[0]) == [
        "model",
        "retention",
        "mu",
        "level",
        "explored",
        "persistence",
        "burstiness",
    ]
    assert [float(row["explored"]) for row in rows] == api.sweep(graph).explored.tolist()
    assert len(rows) == 121 * 17
    stats = json.loads(lextui("sweep", "--network", path, "--stats", "--format", "json").out)
    assert stats["grid"][-1]["model"] == "shuffle"
    assert stats["tests"] == api.sweep(graph, stats=True).attrs["tests"]
    ablation = lextui("sweep", "--network", path, "--ablation", "--format", "csv").rows
    assert [(row["layers"], row["links"]) for row in ablation] == [("all", "76"), ("none", "0")]


def test_predict(lextui):
    result = lextui("predict", "example", "--top", 3, "--device", "cpu", "--format", "csv")
    assert list(result.rows[0]) == ["child", "rank", "word", "category", "probability", "reason"]
    assert "on the CPU" in result.err
    frame = api.predict(api.read_profiles("example"), top=3, device="cpu")
    assert [(row["word"], float(row["probability"])) for row in result.rows] == list(
        zip(frame.word, frame.probability, strict=True)
    )
    assert (
        "Not checked in Rioplatense Spanish" in lextui("predict", "example", "--language", "es").err
    )
    assert (
        lextui("predict", "example", "--with-settings", "--format", "csv").rows[0]["data_version"]
        == frame.attrs["data_version"]
    )


def test_predict_from_a_dataframe_with_gaps():
    frame = pd.DataFrame(
        {"child": [7, 7, 7], "age_months": [18.0, 18.0, None], "word": ["dog", "cat", "cow"]}
    )
    result = api.predict(frame, top=0)
    assert (set(result.child), len(result)) == ({"7"}, 678)


def test_a_real_web_cdi_file(lextui, shared):
    assert (
        len(
            lextui("predict", shared / "user-files" / "webcdi_older_ws.csv", "--format", "csv").rows
        )
        == 230
    )


def test_inspect(lextui, write):
    found = json.loads(
        lextui(
            "inspect",
            write("child,age,word\nAda,18,dog\nAda,18,dgo\nBen,,cat\n"),
            "--format",
            "json",
        ).out
    )
    assert found["visits"] == [
        {"child": "Ada", "age_months": 18, "produces": 1, "understands_only": 0, "asked": None}
    ]
    assert (found["unmatched"], found["skipped"][0]["reason"]) == (["dgo"], "no age")
    assert "English" in found["assumed"][0]


def test_a_table_lines_up_with_wide_and_combining_characters(lextui, write):
    rows = [[name, 18, "dog", "produces"] for name in ("小明", "Ada Lee", "q\u0308")]
    path = write([["child", "age_months", "word", "status"], *rows])
    assert [line.split("18.000")[0] for line in lextui("inspect", path).out.splitlines()[1:]] == [
        "小明" + " " * 9,
        "Ada Lee" + " " * 6,
        "q\u0308" + " " * 12,
    ]


def test_a_template_is_filled_in_and_never_overwritten(lextui, write, tmp_path):
    assert lextui("template", "--language", "de", "--out", "blank.csv").status == 0
    blank = pd.read_csv(tmp_path / "blank.csv", dtype=str, keep_default_na=False)
    assert blank.to_dict("list") == api.template("de").to_dict("list")
    assert "exists already" in lextui("template", "--out", "blank.csv").err
    blank.loc[0, ["child", "age_months"]] = "Ada", "20"
    blank.loc[:39, "says"] = "x"
    [row] = lextui("inspect", write(blank.to_csv(index=False)), "--format", "csv").rows
    assert list(row.values()) == ["Ada", "20.0", "40", "0", "588"]


def test_an_export_never_replaces_its_source(lextui, write):
    path = write("source,target\na,b\n")
    assert "would overwrite" in lextui("data", "export", "--network", path, "--out", path).err
    assert lextui("data", "export", "--network", path, "--out", "net.graphml").status == 0
    assert list(nx.read_graphml("net.graphml").edges()) == [("a", "b")]


def test_a_name_stays_text(lextui, write, tmp_path):
    path = write([["child", "age_months", "word"], [NASTY, 18, "dog"]])
    assert lextui("predict", path, "--format", "csv").rows[0]["child"].startswith("'=cmd")
    assert "\x1b" not in "".join(lextui("inspect", path)[1:])
    assert lextui("report", path, "--out", "sheet.html").status == 0
    sheet = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in sheet
    assert "<script" not in sheet
    assert "http" not in sheet.replace("http-equiv", "")
    assert sheet.count("<input") == 10


def test_evaluate_on_a_labs_own_visits(lextui):
    found = json.loads(lextui("evaluate", "example", "--format", "json").out)
    overall = {
        (row["model"], row["measure"]): row
        for row in found["next-visit benchmark"]
        if row["group"] == "all"
    }
    assert overall["gain", "auc"]["score"] == pytest.approx(
        overall["multiplex", "auc"]["score"] - overall["norms", "auc"]["score"], abs=2e-4
    )
    assert overall["simulation", "auc"]["cases"] == 3
    assert ("simulation", "log_loss") not in overall
    assert len(found["table 2"]) == 2 * 17


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulate --language klingon", "`lextui data languages` lists them"),
        ("--language spanish", "es-MX (Mexican Spanish)"),
        ("simulate --language he --layers phonology", "Hebrew has no phonology layer"),
        ("simulate --start chicken", "chicken (animal)"),
        ("simulate --layers rhyme", "no American English layer"),
        ("simulate --mu 2", "from 0 to 1"),
        ("simulate --steps 0", "1 or more"),
        ("predict missing.csv", "missing.csv cannot be opened"),
        ("predict example --months 13", "from 1 to 12"),
        ("predict example --child nobody", "no child"),
        ("predict example --language de --model visual", "no German model"),
        ("predict - ", "--age"),
        ("report example --out nowhere/sheet.html", "cannot be written"),
        ("report example --out sheet.html --sheet-language sw", "no translation into"),
        ("report example --out sheet.html --clinician --sheet-language de", "Leave one out"),
        ("evaluate", "--sources"),
        ("data remove swow", "No swow layer"),
        ("", "needs a terminal"),
    ],
)
def test_bad_input_gets_status_2_and_the_fix(lextui, arguments, message):
    result = lextui(*arguments.split(), stdin=b"dog\ncat\n")
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_doctor_version_and_layers(lextui):
    assert "--device auto uses" in lextui("doctor").out
    assert lextui("--version").out.startswith("lextui 0.")
    assert {"haptic", "meaning"} <= {
        row["layer"] for row in lextui("data", "list", "--format", "csv").rows
    }


@pytest.mark.parametrize("modules", ["lextui.cli.app", "lextui.cli.app, lextui.tui.app"])
def test_the_first_frame_waits_for_no_heavy_import(modules):
    heavy = {"numpy", "pandas", "scipy", "networkx"}
    code = f"import sys, {modules}; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
