"""From a file to next words: the questions, the preview, and the receipt."""

import lextui as api
from tests.tui.driver import explorer

MORE = "cow,pig,hat,shoe,bed,cup,book,car,bus,egg,apple,nose,eye,door,tree,sun"
NOS = ",0" * 16
SLIP = f"kid,age,dog,cat,ball,milk,{MORE}\nCleo,18,1,0,maybe,1{NOS}\nDora,20,1,1,1,0{NOS}\n"


def counts(ui):
    children = ui.state.children.caseload.children
    return {
        child.name: [int((visit.answers >= 4).sum()) for visit in child.visits]
        for child in children
    }


async def test_a_question_is_asked_over_a_preview_and_remembered(write, lextui):
    path = write(SLIP, "in/lab.csv")
    assert lextui("inspect", path).status == 2
    async with explorer() as ui:
        await ui.burst("oin\nla\n")
        assert "'maybe'" in ui.text
        assert "age in months" in ui.text
        await ui.burst("↓↓\n")
        assert "maybe = no" in ui.text
        await ui.press("escape")
        assert counts(ui) == {"Cleo": [2], "Dora": [3]}
        assert "Cleo, 18 months, says about" in ui.text
    later = lextui("inspect", write(SLIP.replace("Dora", "Eve")), "--format", "csv")
    assert [(row["produces"], row["asked"]) for row in later.rows] == [("2", "20"), ("3", "20")]
    assert "maybe=no" in later.err


async def test_a_mapping_that_raised_no_question_can_be_corrected(write):
    path = write("family,age,dog,cat,ball\nKay,18,1,0,0\nKay,21,1,1,0\n")
    async with explorer(profile=str(path)) as ui:
        assert "2 children" in ui.text
        await ui.press("m")
        assert "Open it like this" in ui.text
        await ui.burst("↓↓↓↓↓\n")
        assert "Child's column" in ui.text
        await ui.press("enter")
        assert "it has 1 child: 'Kay' says 1 of 3" in ui.text
        await ui.burst("\n")
        await ui.press("escape")
        assert counts(ui) == {"Kay": [1, 2]}
        await ui.press("k", "m")
        assert "it has 1 child" in ui.text


async def test_a_diary_is_asked_its_age_and_its_form(write):
    path = write("word,date\ndog,2026-01-05\nElmo,2026-02-01\nball,2026-03-20\n", "Cleo.csv")
    async with explorer(language="en", profile=str(path)) as ui:
        assert "at its last date?" in ui.text
        await ui.burst("1;6\n")
        assert "Which checklist" in ui.text
        await ui.press("enter", "escape")
        assert counts(ui) == {"Cleo": [1, 1, 2]}
        assert "Cleo, 18 months, says 2 words. Also 1 word not on the checklist." in ui.text
        assert "th percentile" not in ui.text
        assert (
            api.predict(path, age=18, language="en", device="cpu").word[0]
            in ui.text.splitlines()[4]
        )


async def test_a_list_gets_a_percentile_once_its_form_is_named(write, english):
    path = write("\n".join(english.labels[:300]), "Cleo.txt")
    async with explorer(profile=str(path)) as ui:
        await ui.burst("24\n")
        await ui.burst("↓\n")
        await ui.press("escape")
        assert "Cleo, 24 months, says 300 words: the " in ui.text


async def test_a_second_file_joins_the_first(write):
    header = "child,age,word,status\n"
    first = write(f"{header}Ada,18,dog,produces\nAda,18,cat,no\n", "a.csv")
    write(f"{header}ada,21,dog,produces\nada,21,cat,produces\nBo,20,cat,no\n", "b.csv")
    async with explorer(profile=str(first)) as ui:
        await ui.burst("\x1bob.csv\n")
        assert "Merged as one child" in ui.text
        await ui.burst("\x1bob.csv\n")
        assert counts(ui) == {"Ada": [1, 2], "Bo": [0]}
        assert "open already" in ui.notices


async def test_hidden_names_stay_hidden_in_the_picker_and_the_questions(write):
    write("word,Cleo,Dora\ndog,x,x\ncat,,x\nball,Dora said,x\nmilk,,\n", "Hendriks/Cleo.csv")
    write("nothing,of,use\nCleo,2,3\n", "Hendriks/Dora.csv")
    async with explorer() as ui:
        hidden = "ho", "Hen\n", "Do\n", "\x1boHendriks/Cl", "\n", "↓↓↓↓↓↓↓↓↓\n", "\x1b"
        for keys in hidden:
            await ui.burst(keys)
            assert not any(name in ui.text + ui.notices for name in ("Cleo", "Dora", "Hendriks"))
        await ui.press("h")
        assert "Dora said" in ui.text
        await ui.burst("h↓↓↓\n")
        await ui.burst("18\n")
        assert "child 1, 18 months, says 1 word" in ui.text
        assert counts(ui) == {"Cleo": [1], "Dora": [3]}
