"""The CDI categories: how they are shown, and the word class of each."""

from typing import NamedTuple


class Category(NamedTuple):
    """A category's name, and the class of its words."""

    name: str
    word_class: str


CATEGORIES = {
    "sounds": Category("sounds", "other"),
    "animals": Category("animals", "nouns"),
    "vehicles": Category("vehicles", "nouns"),
    "toys": Category("toys", "nouns"),
    "food_drink": Category("food & drink", "nouns"),
    "clothing": Category("clothing", "nouns"),
    "body_parts": Category("body parts", "nouns"),
    "household": Category("household", "nouns"),
    "furniture_rooms": Category("furniture", "nouns"),
    "outside": Category("outside", "nouns"),
    "places": Category("places", "nouns"),
    "people": Category("people", "other"),
    "games_routines": Category("routines", "other"),
    "action_words": Category("actions", "verbs"),
    "descriptive_words": Category("descriptions", "adjectives"),
    "adverbs": Category("adverbs", "other"),
    "time_words": Category("time words", "other"),
    "pronouns": Category("pronouns", "function words"),
    "question_words": Category("questions", "function words"),
    "locations": Category("locations", "function words"),
    "quantifiers": Category("quantifiers", "function words"),
    "helping_verbs": Category("helping verbs", "function words"),
    "connecting_words": Category("connectives", "function words"),
    # These are on other languages' forms.
    "outside_places": Category("outside & places", "nouns"),
    "baby_talk": Category("baby talk", "other"),
    "conversations": Category("conversation", "other"),
    "mental": Category("thoughts & feelings", "other"),
    "numbers": Category("numbers", "other"),
    "states": Category("states", "function words"),
    "articles": Category("articles", "function words"),
    "negation_words": Category("negations", "function words"),
    "directions": Category("directions", "function words"),
    "classifiers": Category("classifiers", "function words"),
    "final_particles": Category("particles", "function words"),
    "verb_endings": Category("verb endings", "function words"),
    "verb_modifiers": Category("verb prefixes", "function words"),
    "locations_quantities_adverbs": Category("locations & adverbs", "function words"),
}


def describe(category: str) -> Category:
    """How to show a category; one that the CDI does not have goes by its own name."""
    if category in CATEGORIES:
        return CATEGORIES[category]
    return Category(name=category.replace("_", " "), word_class="other")


# What the fitted models tell apart: the word classes, and three categories of the class "other".
WORD_KINDS = ("nouns", "verbs", "adjectives", "function words", "sounds", "people", "routines")


def kinds_of(category: str) -> list[bool]:
    """For each of `WORD_KINDS`, whether a category's words are of it."""
    about = describe(category)
    return [kind in (about.word_class, about.name) for kind in WORD_KINDS]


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
