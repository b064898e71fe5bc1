"""The CDI categories: how they are shown, and the word class of each."""

from typing import NamedTuple


class Category(NamedTuple):
    """A category's name, its abbreviation, and the class of its words."""

    name: str
    short: str
    word_class: str


# The short names are those of the first paper's Figure 3.
CATEGORIES = {
    "sounds": Category("sounds", "Snd", "other"),
    "animals": Category("animals", "Anm", "nouns"),
    "vehicles": Category("vehicles", "Vhc", "nouns"),
    "toys": Category("toys", "Toy", "nouns"),
    "food_drink": Category("food & drink", "F&D", "nouns"),
    "clothing": Category("clothing", "Clt", "nouns"),
    "body_parts": Category("body parts", "Bdy", "nouns"),
    "household": Category("household", "Hsh", "nouns"),
    "furniture_rooms": Category("furniture", "Fnt", "nouns"),
    "outside": Category("outside", "Out", "nouns"),
    "places": Category("places", "Plc", "nouns"),
    "people": Category("people", "Ppl", "other"),
    "games_routines": Category("routines", "Gms", "other"),
    "action_words": Category("actions", "Act", "verbs"),
    "descriptive_words": Category("descriptions", "Dsc", "adjectives"),
    "adverbs": Category("adverbs", "Adv", "other"),
    "time_words": Category("time words", "Tm", "other"),
    "pronouns": Category("pronouns", "Prn", "function words"),
    "question_words": Category("questions", "Qst", "function words"),
    "locations": Category("locations", "Loc", "function words"),
    "quantifiers": Category("quantifiers", "Qnt", "function words"),
    "helping_verbs": Category("helping verbs", "Hlp", "function words"),
    "connecting_words": Category("connectives", "Cnt", "function words"),
    # These are on other languages' forms.
    "outside_places": Category("outside & places", "Out", "nouns"),
    "baby_talk": Category("baby talk", "Bby", "other"),
    "conversations": Category("conversation", "Cnv", "other"),
    "mental": Category("thoughts & feelings", "Tht", "other"),
    "numbers": Category("numbers", "Num", "other"),
    "states": Category("states", "Sta", "function words"),
    "articles": Category("articles", "Art", "function words"),
    "negation_words": Category("negations", "Neg", "function words"),
    "directions": Category("directions", "Dir", "function words"),
    "classifiers": Category("classifiers", "Cls", "function words"),
    "final_particles": Category("particles", "Prt", "function words"),
    "verb_endings": Category("verb endings", "End", "function words"),
    "verb_modifiers": Category("verb prefixes", "Pre", "function words"),
    "locations_quantities_adverbs": Category("locations & adverbs", "L&A", "function words"),
}


def describe(category: str) -> Category:
    """How to show a category; one that the CDI does not have goes by its own name."""
    if category in CATEGORIES:
        return CATEGORIES[category]
    return Category(name=category.replace("_", " "), short=category[:3].title(), word_class="other")


# The regions of the word map, apart from that of the function words.
REGIONS = {
    "animals": ("animals",),
    "toys": ("toys", "vehicles"),
    "food": ("food_drink",),
    "clothes": ("clothing",),
    "body": ("body_parts",),
    "home": ("household", "furniture_rooms"),
    "outdoors": ("outside", "places", "outside_places"),
    "people": ("people",),
    "routines": ("sounds", "games_routines", "baby_talk", "conversations"),
    "actions": ("action_words",),
    "describing": ("descriptive_words", "adverbs", "mental"),
    "small words": ("time_words", "numbers"),
}


def region_of(category: str) -> str:
    """The region of the word map that a category lies in; one not of the CDI is its own."""
    about = describe(category)
    if about.word_class == "function words":
        return "small words"
    return next((name for name, members in REGIONS.items() if category in members), about.name)
