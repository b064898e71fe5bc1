"""Invented inputs of any size."""

import numpy as np
import pandas as pd

from lextui.assessment.curves import ABILITIES, curves_of
from lextui.lexicon.pack import load_pack


def _children(count):
    """The labels, each child's age, and whether she says each word."""
    rng = np.random.default_rng(0)
    pack = load_pack("en")
    aoa = np.array([word.aoa for word in pack.words[: pack.main_count]], np.float32)
    ages = rng.integers(16, 31, count)
    delay = rng.normal(0, 3, (count, 1)).astype(np.float32)
    ready = 24 + 4 * (aoa - aoa.mean()) / aoa.std() + delay
    noise = 4 * rng.standard_normal(ready.shape, np.float32)
    return pack.labels[: pack.main_count], ages, ready + noise < ages[:, None]


def wide_file(path, count, codes=(0, 1)):
    labels, ages, said = _children(count)
    frame = pd.DataFrame(np.array(codes, object)[said.astype(np.int8)], columns=labels)
    frame.insert(0, "age", ages)
    frame.to_csv(path, index_label="subject_id")
    return path


def long_file(path, count):
    labels, ages, said = _children(count)
    columns = {
        "child": np.repeat(np.arange(count), len(labels)),
        "age_months": np.repeat(ages, len(labels)),
    }
    columns |= {
        "word": np.tile(np.array(labels, object), count),
        "status": np.array(["no", "produces"], object)[said.ravel().astype(int)],
    }
    pd.DataFrame(columns).to_csv(path, index=False)
    return path


def network_file(path, words, edges):
    ends = (words * np.random.default_rng(0).random((2, edges)) ** 1.5).astype(int)
    pd.DataFrame({"source": ends[0], "target": ends[1]}).map("w{}".format).to_csv(path, index=False)
    return path


def many_children_file(path, count, with_status=True):
    """A long file in which each child has one to three rows."""
    rng = np.random.default_rng(0)
    labels = np.array(load_pack("en").labels[:680], object)
    child = np.repeat(np.arange(count), rng.integers(1, 4, count))
    columns = {
        "child": np.char.add("child ", child.astype(str)),
        "age_months": rng.integers(16, 31, count)[child],
        "word": labels[np.arange(len(child)) % len(labels)],
    }
    if with_status:
        columns["status"] = rng.choice(["no", "produces"], len(child))
    pd.DataFrame(columns).to_csv(path, index=False)
    return path


def repeat_visits_file(path, count, language):
    """Two whole forms for each child, three months apart."""
    rng = np.random.default_rng(1)
    pack, curves = load_pack(language), curves_of(language)
    ages = rng.integers(16, 28, count)
    standing = rng.normal(0, 1.5, count)
    luck = rng.random((count, pack.main_count), np.float32)
    visits = []
    for age in (ages, ages + 3):
        ability = np.searchsorted(ABILITIES, curves.usual_at(age) + standing)
        said = luck < curves.chances[: pack.main_count].T[ability.clip(max=len(ABILITIES) - 1)]
        visit = pd.DataFrame(said.astype(np.int8), columns=pack.labels[: pack.main_count])
        visit.insert(0, "age", age)
        visits.append(visit)
    pd.concat(visits).to_csv(path, index_label="subject_id")
    return path


def words_file(path, words):
    """Categories and ages for the words of `network_file`, in no order of learning."""
    rng = np.random.default_rng(1)
    columns = {
        "word": [f"w{number}" for number in range(words)],
        "category": rng.choice([f"kind {number}" for number in range(20)], words),
        "aoa": rng.uniform(12, 60, words).round(2),
    }
    pd.DataFrame(columns).to_csv(path, index=False)
    return path
