from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from lextui.lexicon.pack import load_pack

pytest.importorskip("rdata", reason="needs the extra `build`")
from lextui.pipeline.childes import BY_CONCEPT
from lextui.pipeline.input_weights import input_parts


def with_ages_reversed(pack):
    words = [replace(word, aoa=word.aoa and 60 - word.aoa) for word in pack.words]
    return replace(pack, words=tuple(words))


def test_no_score_has_seen_the_ages_of_its_own_language():
    packs = {code: load_pack(code) for code in ("en", "en-GB", "de", "fr")}
    generator = np.random.default_rng(0)
    heard = {
        code: pd.DataFrame(generator.normal(size=(pack.main_count, 4)), columns=BY_CONCEPT.values())
        for code, pack in packs.items()
    }
    before = input_parts(list(packs.values()), heard)
    packs |= {code: with_ages_reversed(packs[code]) for code in ("en", "en-GB")}
    after = input_parts(list(packs.values()), heard)
    assert np.array_equal(before["en"], after["en"])
    assert np.array_equal(before["en-GB"], after["en-GB"])
    assert not np.allclose(before["de"], after["de"])


def test_the_answers_in_the_source_are_not_read():
    assert BY_CONCEPT.keys().isdisjoint({"aoa", "intercept", "slope"})
