import openpyxl
import pytest

from lextui.errors import LextuiError
from lextui.networks.files import read_network

WEIGHTED = {"cat-dog": 0.5, "cat-milk": 2}
PLAIN = {"cat-dog": 1, "cat-milk": 1}


@pytest.mark.parametrize(
    "text",
    [
        "word1,word2,cosine\ndog,cat,0.5\ncat,milk,2\n",
        "type,word_a,word_b,w2v similarity\nnear,dog,cat,0.5\nnear,cat,milk,2\n",
        "cue\tresponse\tR1\tN\tR1.Strength\ndog\tcat\t5\t10\t0.5\ncat\tmilk\t20\t10\t2\n",
        "<HTML>\n<PRE>\nCUE, TARGET, #P, FSG, BSG\ndog, cat, 9, .5, 0\ncat, milk, 8, 2, 0\n</PRE>",
        "from,to,count,weight\ndog,cat,0,0.5\ncat,milk,7,2\n",
        "source,from,to,value\nwiki,dog,cat,0.5\nwiki,cat,milk,2\n",
        '"","V1","V2","V3"\n"1","dog","cat",0.5\n"2","cat","milk",2\n',
        '"from" "to" "weight"\n"1" "dog" "cat" 0.5\n"2" "cat" "milk" 2\n',
        ",0,1,2\n0,dog,cat,0.5\n1,cat,milk,2\n",
        "0,1,2\ndog,cat,0.5\ncat,milk,2\n",
        "Unnamed: 0,source,target,freq\n0,dog,cat,0.5\n1,cat,milk,2\n",
        "Var1,Var2,Freq\ndog,cat,0.5\ndog,milk,0\ncat,milk,2\n",
        "item1,item2,edge,sim\ndog,cat,1,0.5\ndog,milk,0,-3\ncat,milk,1,2\n",
        "dog cat {'weight': 0.5, 'colour': 'red'}\ncat milk {'weight': np.float64(2.0)}\n",
        "dog,cat,{'weight': 0.5}\ncat,milk,{'weight': 2}\n",
        "dog,cat,0.5\ncat,milk,2\n",
    ],
)
def test_weights_under_their_many_names(read, text):
    reading = read(text)
    assert reading.words == ["cat", "dog", "milk"]
    assert reading.links() == WEIGHTED


@pytest.mark.parametrize(
    "text",
    [
        ",V1,V2\n1,dog,cat\n2,cat,milk\n",
        "V1,V2\ndog,cat\ncat,milk\n",
        "0,1\ndog,cat\ncat,milk\n",
        "cue,response\ndog,cat\ndog,\ncat,milk\n",
        "subj,item1,item2,edge,\nA,dog,cat,1,\nA,dog,milk,0,\nA,cat,milk,1,\n",
        "node1,node2,linked\ndog,cat,TRUE\ndog,milk,FALSE\ncat,milk,TRUE\n",
        "source,target\ndog,cat\nsource,target\ncat,milk\n",
        "item1,item2,edge\ndog,cat,1.0\ndog,milk,0.0\ncat,milk,1.0\n",
        "edge,from,to\n1,dog,cat\n2,cat,milk\n",
        "dog cat {}\ncat milk {}\n",
        "dog cat\ncat milk\n",
    ],
)
def test_lists_without_weights(read, text):
    reading = read(text)
    assert reading.words == ["cat", "dog", "milk"]
    assert reading.links() == PLAIN
    assert "There are no weights" in reading.receipt


@pytest.mark.parametrize(
    ("titles", "cells"), [("cosine,count", "0.5,3"), ("distance", "0"), ("year", "1999")]
)
def test_numbers_that_may_not_be_the_weight_are_left_and_named(read, titles, cells):
    reading = read(f"source,target,{titles}\ndog,cat,{cells}\ncat,milk,{cells}\n")
    assert reading.links() == PLAIN
    assert f"Not taken as weights: {titles.replace(',', ', ')}." in reading.receipt


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("0,1\n1,2\n", {"0-1": 1, "1-2": 1}),
        ("0 1 2\n1 2 3\n2 3 1\n", {"0-1": 2, "1-2": 3, "2-3": 1}),
        ("v1,v2\nv2,v3\n", {"v1-v2": 1, "v2-v3": 1}),
        ("from,to\nto,from\nto,up\n", {"from-to": 1, "to-up": 1}),
        ("a,b\nc,d\n", {"a-b": 1, "c-d": 1}),
        ('"ice cream" cup\ncup "a b"\n', {"cup-ice cream": 1, "a b-cup": 1}),
    ],
)
def test_words_that_look_like_a_header_or_a_matrix(read, text, links):
    assert read(text).links() == links


def test_a_pair_of_weight_0_is_no_neighbour(read):
    network = read("source,target,weight\na,b,0\nb,c,2\n").network
    assert network.links(network.find("a")) == {}


def test_what_is_skipped_is_in_the_receipt(read):
    receipt = read("source,target,note\na,NA,x\n#tag,b,y\n").receipt
    assert "1 row begins with # or %, and is skipped" in receipt
    assert "Columns not read: note." in receipt
    assert "NA is taken as a word" in receipt


def test_gephis_tables(read):
    reading = read(
        "Source,Target,Type,Kind,Id,Label,timeset,Weight\n"
        "0,1,Undirected,sound,0,,,1\n1,2,Directed,sense,1,,,2\n2,3,Directed,sense,2,,,2\n",
        "Id,Label,category\n0,dog,x\n1,can,y\n2,can,z\n3,,z\n4,alone,z\n",
    )
    assert reading.words == ["3", "alone", "can (1)", "can (2)", "dog"]
    assert reading.categories == ["z", "z", "y", "z", "x"]
    assert reading.arcs() == {"dog>can (1)", "can (1)>dog", "can (1)>can (2)", "can (2)>3"}
    assert reading.links("sound") == {"can (1)-dog": 1}


def test_ids_in_a_words_file_are_ignored_where_the_edges_use_words(read):
    reading = read("source,target\ndog,cat\ncat,cup\n", "id,word,category\n1,dog,x\n2,cat,y\n")
    assert reading.categories == ["y", "uncategorised", "x"]


def test_a_words_file_adds_to_what_the_nodes_say(read):
    text = '*Vertices 2\n1 "a" aoa 12 category x\n2 "b" aoa 14\n*Edges\n1 2\n'
    reading = read(text, "id,word,category\n2,a,y\n1,b,z\n")
    assert reading.categories == ["y", "z"]
    assert reading.network.aoa.tolist() == [12, 14]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("Id,Label\n0,dog\n1,cat\n", "no row with the id '2'"),
        ("word,category\ndog,x\n", "none of the words"),
        ("word,aoa\n0,early\n", "row 2: the age 'early'"),
        ("word,aoa\n0,12\n0,13\n", "row 3: '0' is listed again"),
        ("word,aoa\n,12\n", "row 2: there is no word"),
        ("Source,Target,Id,Label\n0,1,0,\n", "no column `word`"),
    ],
)
def test_a_words_file_that_does_not_fit(read, words, message):
    with pytest.raises(LextuiError, match=message):
        read("source,target\n0,1\n1,2\n", words)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source,target,weight\na,b,1\nb,c,-2\n", "row 3: the weight '-2' is negative"),
        ("source,target,cosine\na,b,1\nb,c,NA\n", "row 3: the weight 'NA' is not a number"),
        ("source,target,weight\na,b,strong\n", "row 2: .* not a number"),
        ("source;target;weight\na;b;1,250\nb;c;17\n", "which for thousands"),
        ("source;target;weight\na;b;1.250\nb;c;1,5\n", "which for thousands"),
        ("source,target,weight\na,b,1,5\n", "row 2: there are more cells"),
        ("source,target\na,b\nc,\n", "row 3: an edge lacks"),
        ("source,target\n", "no edges under it"),
        ("source,target,tie\na,b,1\nb,c,0\n", "the column tie holds a 0"),
        ("source,target,tie\na,b,1\nb,c,0\nc,d,#REF!\n", "the column tie holds a 0"),
        ("item1,item2,edge\na,b,0\nb,c,#REF!\n", "row 3: the column edge holds '#REF!'"),
        ("item1,item2,edge\na,b,0\nb,c,\n", "row 3: the column edge holds ''"),
        ("source,target,type\na,b,Directed\nb,c,Mixed\n", "holds 'Mixed'"),
        ('Source,Target,timeset\na,b,"<[1,2]>"\n', "dynamic graphs"),
        ("subj,item1,item2,edge\nA,a,b,1\nB,a,b,0\n", "several networks"),
        ("Reiz,Antwort\nHund,Katze\nKatze,Milch\n", "may be a header"),
        ("dog,cat\nfrom,to\ncat,milk\n", "has edges above it"),
        ("dog cat bone\ncat milk\n", "adjacency lists"),
        ("cue,R1,R2,R3\ndog,cat,bone,bark\n", "no known header"),
        ("Id,Label\n0,dog\n1,cat\n", "does not name both"),
        ("dog cat 0,5\ncat milk 1,5\n", "holds words, and the other numbers"),
        ("1 1 2 1\n2 1 3 1\n", "a fourth column of numbers"),
        ("dog\ncat\n", "only one column"),
        ('"dog cat\nball" cup\nx y\n', "quote"),
        ("ice cream cup {}\n", "write the list with tabs"),
        ("", "is empty"),
    ],
)
def test_refusals_name_their_cause(read, text, message):
    with pytest.raises(LextuiError, match=message):
        read(text)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_of_nodes_and_edges(tmp_path):
    edges = [["Source", "Target"], [1, 2]]
    path = workbook(tmp_path / "a.xlsx", nodes=[["Id", "Label"], [1, "a"], [2, "b"]], edges=edges)
    assert read_network(path, path)[0].words == ("a", "b")
    with pytest.raises(LextuiError, match="several sheets"):
        read_network(workbook(tmp_path / "b.xlsx", sound=edges, sense=edges))
