import json

from lextui.lexicon.folders import PACKS
from lextui.lexicon.word_index import FILE_NAME, OtherLanguage, save_word_index
from lextui.pipeline.other_languages import other_languages_words
from lextui.pipeline.recipe import Recipe, load_recipe, recipe_codes


def test_every_name_of_a_word_is_kept_unless_a_recipe_uses_its_language(tmp_path):
    instruments = [
        {"language": "Spanish (Mexican)", "file": "mexican.csv"},
        {"language": "British Sign Language", "file": "signed.csv"},
        {"language": "Packed", "file": "never read.csv"},
    ]
    header = "item,type,definition\n"
    files = {
        "wordbank/static/json/instruments.json": json.dumps(instruments),
        "wordbank/static/json/datasets.json": "[]",
        "mexican.csv": header + "7_torta,word,pastel/tarta (dulce)\nx,gestures,saluda\n",
        "signed.csv": header + "item_1,word,turtle\nNA,word,ball\n",
    }
    for name, text in files.items():
        path = tmp_path / "wordbank" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    recipe = Recipe("xx", "Test", {"WS": ["Packed", "WS"]}, {}, {})
    cake = {"pastel/tarta (dulce)", "pastel/tarta ", "pastel", "tarta", "7_torta", "torta"}
    assert other_languages_words(tmp_path, [recipe]) == {
        OtherLanguage("Mexican Spanish", signed=False): cake,
        OtherLanguage("British Sign Language", signed=True): {"turtle", "ball"},
    }


def test_the_sources_give_the_shipped_index(shared, tmp_path):
    words = other_languages_words(shared / "sources", map(load_recipe, recipe_codes()))
    save_word_index(words, tmp_path)
    assert len(words) == 35
    assert (tmp_path / FILE_NAME).read_bytes() == (PACKS / FILE_NAME).read_bytes()
