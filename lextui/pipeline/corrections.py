"""What recipes/studies.toml says of a study: how to read it, and why it fails a check."""

from dataclasses import dataclass, field

from lextui.pipeline.recipe import read_recipe_file


@dataclass(frozen=True)
class Correction:
    """Model-labelled. A study that needs none has the defaults."""

    reason: str = ""
    left_out: bool = False
    """Whether none of its forms is used."""
    cells: dict[str, str] = field(default_factory=dict)
    """For a cell's text, its true meaning: `produces`, `understands`, `no` or `missing`."""
    one_tick: bool = False
    """Whether a word that is said has no tick for understanding, though it is understood."""
    columns_by_name: bool = False
    """Whether its columns go to the words that they are named for, against its fields."""
    filled_in: bool = False
    """Whether it has filled-in forms, which are dropped."""
    age_column: str = ""
    origin: str = ""
    """The name within which a child's id is unique, for files that share their children."""
    shares_ids_with: list[str] = field(default_factory=list)
    """The studies in which some of its children are too, under the same ids."""
    responses: str = ""
    """The long table that holds the study, in place of its own three files."""
    repeats: str = ""
    """The study whose forms that table holds too."""
    in_child_order: bool = False
    """Whether that table's forms are in order of child and then age, which tells the children."""
    atypical: str = ""
    """Who its children are, if others should not be ranked against them."""
    fails: list[str] = field(default_factory=list)
    """The checks that it fails for the reason given, and is kept all the same."""


def correction_of(study: str) -> Correction:
    """By the stem of a study's files, such as `GermanWS_Szagun`."""
    return Correction(**read_recipe_file("studies").get(study, {}))
