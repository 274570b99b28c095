"""What the job is asked to do. `lotka world` writes both of these into job.py."""

from dataclasses import dataclass


class JobError(Exception):
    """A fault that the user can mend. Its text says how."""


@dataclass(frozen=True)
class Settings:
    snapshot: str
    out: str
    # A decimal number, since as floats 0.07% of 10,000 would round up to 8.
    percent: str
    # reported, references or references_without_self
    citations: str
    include_xpac: bool
    include_paratext: bool
    # As Lotka writes their ids, such as ror:… and NO.
    organizations: list[str]
    countries: list[str]

    @property
    def counts_references(self) -> bool:
        return self.citations != "reported"

    @property
    def chosen(self) -> list[str]:
        return self.organizations + self.countries


@dataclass(frozen=True)
class Definitions:
    """The Rust code's own lists, so that the two cannot drift apart."""

    format: int
    summary_file: str
    synthetic_file: str
    # Each genre with the types that mean it. Of several that are said of one work, the first counts.
    genres: list[tuple[str, list[str]]]
    scored_genres: list[str]
    crossref_types: list[str]
    # OpenAlex's types of which the kind of source decides Crossref's.
    types_in_serials: list[str]
    placeholder_authors: list[str]
    placeholder_names: list[str]
    group_words: list[str]
    body_words: list[str]
    article_weight: int
    # The columns of each classic table, and those of them that it must have.
    classic_columns: dict[str, list[str]]
    classic_keys: dict[str, list[str]]
    link_columns: list[tuple[str, str]]
    no_text: list[str]
    no_code: list[str]
