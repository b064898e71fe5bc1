import pytest

from lextui.errors import LextuiError


@pytest.mark.parametrize(
    "text",
    [
        ",to,from,a b\nto,0,0.5,0\nfrom,0.5,0,2\na b,0,2,0\n",
        "word,to,from,a b\nto,1,0.5,0\nfrom,0.5,1,2\na b,0,2,1\n",
        "My matrix\n\n;to;from;a b\nto;Inf;0,5;NA\nfrom;0,5;Inf;2\na b;NA;2;Inf\n",
        ",a b,to,from\nto,0,0,0.5\nfrom,2,0.5,0\na b,0,0,2\n",
        '"to" "from" "a.b"\n"to" 0 0.5 0\n"from" 0.5 0 2\n"a b" 0 2 0\n',
        "to,from,a b\n0,0.5,0\n0.5,0,2\n0,2,0\n",
        ",to,from,a b\n1,1,0.5,0\n2,0.5,1,2\n3,0,2,1\n",
        ",to,from,a b\nto\nfrom,0.5\na b,0,2\n",
        ",to,from,a b\nto,-,0.5,0\nfrom,NA,-,2\na b,NA,NA,-\n",
    ],
)
def test_a_symmetric_matrix_as_programs_write_it(read, text):
    reading = read(text)
    assert reading.links() == {"from-to": 0.5, "a b-from": 2}
    assert reading.arcs() == {"to>from", "from>to", "from>a b", "a b>from"}
    assert "0 duplicates" in reading.receipt


def test_rows_are_sources(read):
    reading = read(",0,1,2\n0,FALSE,TRUE,FALSE\n1,FALSE,FALSE,TRUE\n2,FALSE,FALSE,FALSE\n")
    assert reading.arcs() == {"0>1", "1>2"}


def test_a_full_matrix_warns_of_distances(read):
    assert "distances must be converted" in read(",a,b,c\na,0,1,2\nb,1,0,3\nc,2,3,0\n").receipt


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1,0\n1,0,1\n0,1,0\n", "a matrix without words"),
        (",furry,round\ndog,1,0\nball,0,1\ncat,1,0\n", "Two-mode"),
        (",a,b,c\na,0,1,0\nb,1,0,1\n", "differ in their words, such as 'c'"),
        ("distance,a,b\na,0,1\nb,1,0\n", "matrices of distances"),
        (",a,b\na,0,-1\nb,-1,0\n", "row 2: the weight '-1' is negative"),
        (",a,b\na,0,1\nb,x,0\n", "row 3: the weight 'x' is not a number"),
        (",a,b,c\na,0,1,1\nb,1,0,1\nc,1\n", "row 4: this row of the matrix is too short"),
        (",a,a\na,0,1\na,1,0\n", "two rows for 'a'"),
    ],
)
def test_refusals_name_their_cause(read, text, message):
    with pytest.raises(LextuiError, match=message):
        read(text)
