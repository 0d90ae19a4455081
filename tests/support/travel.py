"""A corpus with topics, roles, groups, a synonym, a regex and a lookup table."""

from itertools import permutations

from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus, Entity, Example

CITIES = ["Paris", "Rome", "Oslo", "New York"]


def example(label, topic, *parts):
    """A part is plain text, or a tuple of an entity's text and its other fields."""
    text, entities = "", []
    for part in parts:
        if isinstance(part, tuple):
            entities.append(Entity(len(text), len(text) + len(part[0]), *part[1:]))
            part = part[0]
        text += part
    return Example(text, label, topic, tuple(entities))


def _flights():
    openings = ["Book a flight", "I want to fly", "Is there a plane"]
    for index, (first, second) in enumerate(permutations(CITIES, 2)):
        origin = (" from ", (first, "city", None, "origin"))
        destination = (" to ", (second, "city", None, "destination"))
        legs = origin + destination if index % 2 else destination + origin
        yield example("faq/book", "flights", openings[index % 3], *legs)


def _meals():
    for first, second in permutations(["fish", "pasta", "salad"], 2):
        meals = (first, "meal", None, None, "1"), " and my son will have "
        meals += ((second, "meal", None, None, "2"),)
        yield example("order_meal", "on board", "I will have ", *meals)


TRAVEL = Corpus(
    [
        *_flights(),
        *_meals(),
        *(
            example("faq/weather", "destinations", opening, (city, "city"))
            for opening, city in zip(
                ["Is it raining in ", "How warm is it in ", "Weather in ", "Will it snow in "],
                CITIES,
                strict=True,
            )
        ),
        example("faq/weather", "destinations", "Forecast for ", ("NYC", "city", "New York")),
        example("faq/status", "flights", "Is ", ("BA117", "flight"), " on time?"),
        example("faq/status", "flights", "Has ", ("AF2031", "flight"), " landed yet?"),
        example("faq/status", "flights", "Delay of ", ("SK4402", "flight")),
        example("faq/baggage", "on board", "How much luggage can I bring?"),
        example("faq/baggage", "on board", "What is the weight limit for a suitcase?"),
        example("faq/baggage", "on board", "Baggage allowance"),
        example("chitchat/name", None, "What is your name?"),
        example("chitchat/name", None, "Who am I talking to?"),
        example(OUT_OF_SCOPE, None, "Can I rent a car?"),
        example(OUT_OF_SCOPE, None, "I need a hire car at the airport"),
    ],
    synonyms={"NYC": "New York"},
    regexes={"flight": [r"\b[A-Z]{2}\d{3,4}\b"]},
    lookups={"city": [*CITIES, "Ulan Bator", "Zwolle"]},
)
