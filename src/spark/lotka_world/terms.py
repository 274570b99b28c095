"""Genres, numbers, journals and names, read as the Rust code reads them."""

import re
import unicodedata

from pyspark.sql import Column
from pyspark.sql import functions as f

from .settings import Definitions

# What parts the words of a name.
GAP = "[ ,()]"
INITIAL = r"(?:\p{Alnum}|(?:\p{Lu}\p{L}?[.-]*)(?:\p{L}{1,2}[.-]+)*(?<=\.))"
ACCENTED = [chr(code) for code in range(0xE0, 0x250) if unicodedata.normalize("NFD", chr(code))[0].isascii()]


def text(value: Column) -> Column:
    """Null if it is blank."""
    return f.nullif(f.trim(value), f.lit(""))


def plain(value: Column) -> Column:
    """A word of a vocabulary, which is never null."""
    return f.lower(f.trim(f.coalesce(value, f.lit(""))))


def number_in(value: Column, pattern: str) -> Column:
    """That of the pattern's group, or null."""
    return f.regexp_extract(value, pattern, 1).try_cast("long")


def count(value: Column) -> Column:
    """Null unless it is a whole number."""
    return number_in(value, r"^\s*(\d+)(?:\.0*)?\s*$").try_cast("int")


def genre(types: Column, definitions: Definitions) -> Column:
    """From types that are joined by semicolons. Null if there are none."""
    names = [name for name, _ in definitions.genres]
    places = [(said, at) for at, (_, meaning_it) in enumerate(definitions.genres) for said in meaning_it]
    by_type = f.create_map(*(f.lit(part) for pair in places for part in pair))
    folded = f.array_remove(f.split(f.regexp_replace(f.lower(types), "[^a-z0-9;]", ""), ";"), "")
    found = f.transform(folded, lambda said: f.coalesce(f.try_element_at(by_type, said), f.lit(names.index("other"))))
    return f.get(f.lit(names), f.array_min(found))


def issn(value: Column) -> Column:
    """With its hyphen, or null."""
    has_form = f.trim(value).rlike(r"^\d{4}-?\d{3}[\dxX]$")
    return f.when(has_form, f.regexp_replace(f.upper(f.trim(value)), "^(....)-?", "$1-"))


def slug(title: Column) -> Column:
    """The id of a journal that has no ISSN."""
    bare = "".join(unicodedata.normalize("NFD", letter)[0] for letter in ACCENTED)
    words = f.regexp_replace(f.translate(f.lower(title), "".join(ACCENTED) + "'\u2019", bare), "&(?:amp;)?", " and ")
    joined = f.btrim(f.regexp_replace(words, r"[^\p{L}\p{N}]+", "-"), f.lit("-"))
    return text(f.regexp_replace(joined, "^the-", ""))


def has_word(name: Column, words: list[str]) -> Column:
    return name.rlike(f"(?i)(?<![^ ,()])(?:{'|'.join(map(re.escape, words))})(?![^ ,()])")


def is_group(name: Column, definitions: Definitions) -> Column:
    """`Team, V.` and `Group A.` are people."""
    is_inverted = name.rlike(f"^{GAP}*[^ ,()]+{GAP}+[^ ,()]+{GAP}*$") & name.contains(",")
    has_only_initials = name.rlike(f"^{GAP}*[^ ,()]+(?:{GAP}+{INITIAL})*{GAP}*$")
    return has_word(name, definitions.group_words) & ~is_inverted & ~has_only_initials
