"""How many citation links the text of references finds, with their DOIs hidden.

Run it as `python -m benches.reference_matching FILE...`, with the packages of tests/tools/requirements.txt.
"""

import argparse
import csv
import io
import os
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .server import server_of

IN_WOS = re.compile(r", DOI [^\r\n]*")
IN_PROSE = re.compile(r"(DOI:? ?|https?://(dx\.)?doi\.org/)?\b10\.\d{4,}/[^\s;]+", re.IGNORECASE)


class Collection(NamedTuple):
    """Every work is named by its DOI, so that two sources can be compared."""

    articles: set[str]
    # The citing and the cited work, with how they were matched.
    links: dict[tuple[str, str], str]


def without_dois(path: Path) -> str:
    """A Web of Science plain text file or a Scopus CSV file, whose records keep their own DOIs."""
    text = path.read_text("utf-8-sig")
    if path.suffix.lower() != ".csv":
        return IN_WOS.sub("", text)
    header, *rows = csv.reader(io.StringIO(text))
    column, hidden = header.index("References"), io.StringIO()
    for row in rows:
        row[column] = IN_PROSE.sub("", row[column])
    csv.writer(hidden).writerows([header, *rows])
    return hidden.getvalue()


def loaded(binary: Path, files: list[Path], home: Path) -> Collection:
    home.mkdir()
    with server_of(binary, home) as server:
        server.command("load", *files)
        for table in ("links", "bibliometrix"):
            server.command("export", "--to", table, "--out", home / f"{table}.csv")
    links, articles = (
        csv.DictReader(io.StringIO((home / f"{table}.csv").read_text("utf-8"))) for table in ("links", "bibliometrix")
    )
    return Collection(
        {f"doi:{article['DI']}" for article in articles if article["DI"]},
        {(link["citing"], link["cited"]): link["matched_by"] for link in links},
    )


def report(truth: Collection, hidden: Collection, lists: bool) -> None:
    """Over the articles whose references both have, and the cited articles that could be found."""
    citing = hidden.articles & {one for one, _ in truth.links}

    def among(collection: Collection) -> dict[tuple[str, str], str]:
        return {pair: way for pair, way in collection.links.items() if pair[0] in citing and pair[1] in hidden.articles}

    true, found = {pair for pair, way in among(truth).items() if way == "identifier"}, among(hidden)
    if not true:
        raise SystemExit("No reference names an article of these files by its DOI; give other files with --truth.")
    right = true & found.keys()
    print(f"Citing articles: {len(citing)}. Links by DOI: {len(true)}.")
    print(f"Found by text: {len(right)} ({len(right) / len(true):.1%}), by {dict(Counter(found[p] for p in right))}.")
    print(f"Links that no DOI confirms: {len(found) - len(right)} ({(len(found) - len(right)) / len(true):.1%}).")
    for what, pairs in (("missed", true - right), ("unconfirmed", found.keys() - right)) if lists else ():
        for pair in sorted(pairs):
            print(what, *pair, found.get(pair, ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="Web of Science plain text, or Scopus CSV")
    parser.add_argument("--truth", nargs="+", type=Path, help="the same articles from a source that gives DOIs")
    parser.add_argument("--list", action="store_true", help="list the links that were missed or are unconfirmed")
    options = parser.parse_args()
    binary = Path(os.environ.get("LOTKA_BIN", "target/release/lotka")).resolve()
    csv.field_size_limit(1 << 30)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        # Under root, PostgreSQL runs as another user.
        scratch.chmod(0o755)
        hidden = [scratch / f"{number}-{path.name}" for number, path in enumerate(options.files)]
        for path, copy in zip(options.files, hidden, strict=True):
            copy.write_text(without_dois(path), "utf-8")
        truth = loaded(binary, options.truth or options.files, scratch / "truth")
        report(truth, loaded(binary, hidden, scratch / "hidden"), options.list)


if __name__ == "__main__":
    main()
