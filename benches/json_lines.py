"""Invented records, with the fields and sizes of the arXiv and OpenAlex snapshots."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

Record = dict[str, Any]
Maker = Callable[[int, Random], Record]

SYLLABLES = ["ka", "lo", "mer", "tis", "van", "or", "pel", "du", "rin", "sa", "te", "qua", "ni", "bro", "el", "fu"]
WORDS = [first + second + end for first in SYLLABLES for second in SYLLABLES for end in ("", "", "n", "ic", "tion")]
ACCENTED = ["", "", "", "", "", "", "", "", "é", "ö"]
FORMULAS = [r"$O(n\log n)$", r"$\alpha^{2}$", r"\emph{well-known}"]
OPENALEX = "https://openalex.org/"


def write(path: Path, make: Maker, count: int) -> None:
    random = Random(1)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(make(number, random), separators=(",", ":")) + "\n" for number in range(count))


def arxiv(number: int, random: Random) -> Record:
    """About 1.5 kB. A third of the abstracts have TeX."""
    names = [_name(random.randrange(number // 2 + 10)) for _ in range(random.randint(1, 7))]
    lines = [_text(random, 10) for _ in range(random.randint(7, 16))]
    if number % 3 == 0:
        lines[1] += " " + " and ".join(FORMULAS)
    month, serial = divmod(number, 50_000)
    return {
        "id": f"{15 + month // 12}{1 + month % 12:02}.{serial + 1:05}",
        "submitter": " ".join(names[0]),
        "authors": ", ".join(" ".join(name) for name in names),
        "title": f"{_text(random, 7)}\n  {_text(random, 3)}",
        "comments": "12 pages, 3 figures",
        "journal-ref": None,
        "doi": f"10.5555/bench.{number}" if number % 2 else None,
        "report-no": None,
        "categories": random.choice(["cs.DS", "math.CO cs.DM", "hep-th", "stat.ML cs.LG"]),
        "license": "https://licence.example/nonexclusive-distribution/1.0/",
        "abstract": "  " + "\n".join(lines) + "\n",
        "versions": [
            {"version": f"v{n + 1}", "created": "Mon, 2 Apr 2018 19:18:42 GMT"} for n in range(1 + number % 2)
        ],
        "update_date": "2021-11-26",
        "authors_parsed": [[family, given, ""] for given, family in names],
    }


def openalex(number: int, random: Random) -> Record:
    """About 12 kB."""
    index: dict[str, list[int]] = {}
    for position, word in enumerate(random.choices(WORDS, k=random.randint(60, 220))):
        index.setdefault(word, []).append(position)
    title, doi, location = _text(random, 11), f"https://doi.org/10.5555/bench.{number}", _location(random)
    return {
        "id": f"{OPENALEX}W{number + 1}",
        "doi": doi,
        "title": title,
        "display_name": title,
        "publication_year": random.randint(1990, 2025),
        "ids": {"openalex": f"{OPENALEX}W{number + 1}", "doi": doi},
        "language": "en",
        "primary_location": location,
        "type": "article",
        "authorships": [_authorship(random.randrange(number // 2 + 10), random) for _ in range(random.randint(1, 7))],
        "cited_by_count": random.randrange(100),
        "biblio": {"volume": "34", "issue": "3", "first_page": "1613", "last_page": "1617"},
        "topics": [
            _term(random) | {level: _term(random) for level in ("subfield", "field", "domain")} for _ in range(3)
        ],
        "keywords": [_term(random) for _ in range(5)],
        "concepts": [_term(random) | {"level": 2} for _ in range(12)],
        "locations": [location, _location(random)],
        "best_oa_location": location,
        "referenced_works": [f"{OPENALEX}W{random.randrange(10**10)}" for _ in range(random.randrange(50))],
        "related_works": [f"{OPENALEX}W{random.randrange(10**10)}" for _ in range(10)],
        "abstract_inverted_index": index,
        "counts_by_year": [{"year": 2025 - back, "cited_by_count": back} for back in range(6)],
        "updated_date": "2026-04-29T09:16:38.111599",
    }


def _text(random: Random, words: int) -> str:
    return " ".join(random.choices(WORDS, k=words))


def _name(person: int) -> tuple[str, str]:
    family = WORDS[person % len(WORDS)] + SYLLABLES[person // 1280 % 16] + SYLLABLES[person // 20480 % 16]
    given = WORDS[person * 7919 % 1279].title()
    return given if person % 3 else f"{given[0]}.", family.title() + ACCENTED[person % 10]


def _term(random: Random) -> Record:
    return {"id": f"{OPENALEX}C{random.randrange(10**8)}", "display_name": _text(random, 2), "score": random.random()}


def _location(random: Random) -> Record:
    journal = random.randrange(len(WORDS))
    source = {
        "id": f"{OPENALEX}S{journal}",
        "display_name": f"Journal of {WORDS[journal]}",
        "issn_l": None,
        "issn": None,
        "is_oa": False,
        "host_organization": f"{OPENALEX}P{journal}",
        "host_organization_name": _text(random, 3),
        "host_organization_lineage": [f"{OPENALEX}P{journal}"],
        "type": "journal",
    }
    url = f"https://journal.example/articles/{random.randrange(10**9)}"
    return {"is_oa": False, "landing_page_url": url, "pdf_url": None, "source": source, "version": "publishedVersion"}


def _authorship(person: int, random: Random) -> Record:
    name, address, place = " ".join(_name(person)), _text(random, 9), f"{OPENALEX}I{person % 5000}"
    institution = {"id": place, "display_name": _text(random, 3), "country_code": "NO", "lineage": [place]}
    return {
        "author_position": "middle",
        "author": {"id": f"{OPENALEX}A{person + 1}", "display_name": name, "orcid": None},
        "institutions": [institution],
        "countries": ["NO"],
        "is_corresponding": False,
        "raw_author_name": name,
        "raw_affiliation_strings": [address],
        "affiliations": [{"raw_affiliation_string": address, "institution_ids": [place]}],
    }
