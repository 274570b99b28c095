"""Works that all bear one common name, which belongs to someone else in each of many small teams."""

from collections.abc import Iterator
from random import Random

from . import generator, name_people, name_works
from .json_lines import WORDS, Record
from .name_people import COMMONEST

OTHER_NAMES = 3_000
VENUES = 200
MOST_TEAM_ARTICLES = 12


def works(articles: int) -> Iterator[Record]:
    random = Random(generator.SEED)
    others = _other_names(random)
    first = 1
    while first <= articles:
        numbers = range(first, min(first + random.randint(1, MOST_TEAM_ARTICLES), articles + 1))
        yield from _team_works(numbers, random.sample(others, random.randint(2, 5)), random)
        first = numbers.stop


def _other_names(random: Random) -> list[str]:
    """From the same pool, so that both parts of the common name are common."""
    names: set[str] = set()
    while len(names) < OTHER_NAMES:
        if (name := name_people.draw(random)) != COMMONEST:
            names.add(str(name))
    return sorted(names)


def _team_works(numbers: range, colleagues: list[str], random: Random) -> Iterator[Record]:
    topic, venues, start = random.sample(WORDS, 8), random.sample(WORDS[:VENUES], 2), random.randint(1990, 2018)
    for number in numbers:
        byline = [str(COMMONEST), *random.sample(colleagues, random.randint(1, len(colleagues)))]
        random.shuffle(byline)
        title = " ".join(random.sample(topic, 3) + random.sample(WORDS, 4))
        venue = {"display_name": f"Journal of {random.choice(venues)}"}
        record = name_works.work(number, title, start + (number - numbers.start) // 2, venue, byline)
        if number > numbers.start and random.random() < 0.5:
            record["referenced_works"] = [name_works.url(random.randrange(numbers.start, number))]
        yield record
