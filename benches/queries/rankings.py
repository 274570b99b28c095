"""Rankings, and the ways to write each in SQL.

DuckDB gives the population, and the rank and id of each row of the page. For an author it adds only the figure that
is ranked by, and for another unit its publications, citations and h-index. Lotka also gives every row its name, all its
other figures (such as the g-index and fractional publications), its top journal and its two best years, as JSON over
HTTP.
"""

from dataclasses import replace
from decimal import Decimal

from .baseline import ORDERS
from .question import LARGEST_PAGE, PAGE, Question

MAIN_FIGURES = ("publications", "citations", "h_index")
TOTALS = "SELECT unit, count(*) AS publications, sum(citations) AS citations FROM ({rows}) GROUP BY unit"
# Each gives the main figures. DuckDB works out only those that are then used.
H_INDEX = {
    "window": """
        SELECT unit, count(*) AS publications, sum(citations) AS citations,
               count(*) FILTER (citations >= place) AS h_index
        FROM (SELECT *, row_number() OVER (PARTITION BY unit ORDER BY citations DESC) AS place FROM ({rows}))
        GROUP BY unit
    """,
    "list": """
        SELECT unit, count(*) AS publications, sum(citations) AS citations,
               len(list_filter(list_reverse_sort(list(citations)), lambda cited, place: cited >= place)) AS h_index
        FROM ({rows}) GROUP BY unit
    """,
    "histogram": """
        SELECT unit, sum(articles) AS publications, sum(articles * citations) AS citations,
               max(least(citations, cited_as_often)) AS h_index
        FROM (
            SELECT unit, citations, count(*) AS articles,
                   sum(count(*)) OVER (PARTITION BY unit ORDER BY citations DESC ROWS UNBOUNDED PRECEDING)
                       AS cited_as_often
            FROM ({rows}) GROUP BY unit, citations
        )
        GROUP BY unit
    """,
}
# `totals` has every unit, and `contenders` at least those of the page.
RANKING = """
    WITH totals AS MATERIALIZED (SELECT unit, {totalled} FROM ({totals})),
    size AS MATERIALIZED (
        SELECT count(*) AS population, least({limit}, ceil(count(*) * {share:f}))::integer AS wanted FROM totals
    ),
    contenders AS {contenders},
    page AS MATERIALIZED (
        SELECT rank() OVER (ORDER BY {by} DESC) AS rank, * FROM contenders
        WHERE {by} >= (SELECT list_min(max({by}, {limit})[:(SELECT wanted FROM size)]) FROM contenders)
        ORDER BY rank, unit LIMIT {limit}
    )
    SELECT (SELECT population FROM size), rank, id, {figures}
    FROM page JOIN {kind} USING (unit) {joined} ORDER BY rank, unit
"""
# The least h-index among the most prolific is a floor for the page, which few units and articles reach.
PRUNED = """MATERIALIZED (
    WITH prolific AS (SELECT unnest(max_by(unit, publications, {limit})[:(SELECT wanted FROM size)]) FROM totals),
    floor AS MATERIALIZED (SELECT min(h_index) FROM ({of_prolific}))
    SELECT unit, h_index FROM ({above_floor})
)"""
ABOVE_FLOOR = "citations >= (FROM floor) AND unit IN (SELECT unit FROM totals WHERE publications >= (FROM floor))"


def top_authors(by: str, *, all_ranks: bool = True) -> Question:
    """The whole of the top 0.01%. DuckDB never ranks them by the nine other metrics, as Lotka does with `all_ranks`."""
    top = ranking("authors", by, "0.01", LARGEST_PAGE)
    if all_ranks:
        return top
    return replace(top, name=f"{top.name}, ranks=false,", parameters=top.parameters | {"ranks": "false"})


def ranking(kind: str, by: str, percent: str = "100", limit: int = PAGE) -> Question:
    figures = (by,) if kind == "authors" else MAIN_FIGURES
    common = {"kind": kind, "by": by, "limit": limit, "share": Decimal(percent) / 100, "figures": ", ".join(figures)}
    forms = {
        f"{form}, rows {layout.replace('_', ' ')}": RANKING.format(**common, **parts)
        for layout in ORDERS
        for form, parts in _ways(
            f"SELECT unit, citations FROM {kind}_{layout} WHERE $scope", by, figures, limit
        ).items()
    }
    name = f"Top {percent}% of {kind} by {by}" if percent != "100" else f"Ranking of {kind} by {by}"
    parameters: dict[str, str | int] = {"by": by, "percent": percent, "limit": limit}
    return Question(name, f"/v1/top-{kind}", parameters, forms, ("population",), ("rank", "id", *figures))


def _ways(rows: str, by: str, figures: tuple[str, ...], limit: int) -> dict[str, dict[str, str]]:
    """The parts of `RANKING` for each form."""
    sums = [figure for figure in figures if figure != "h_index"]
    plain = {
        "totals": TOTALS.format(rows=rows),
        "totalled": ", ".join(sums or ["publications"]),
        "contenders": "NOT MATERIALIZED (FROM totals)",
        "joined": "",
    }
    if "h_index" not in figures:
        return {"sum": plain}
    ways = {}
    for name, h_index in H_INDEX.items():
        if by == "h_index":
            contenders = PRUNED.format(
                limit=limit,
                of_prolific=h_index.format(rows=f"{rows} AND unit IN (FROM prolific)"),
                above_floor=h_index.format(rows=f"{rows} AND {ABOVE_FLOOR}"),
            )
            joined = "JOIN totals USING (unit)" if sums else ""
            ways[f"pruned {name}"] = plain | {"contenders": contenders, "joined": joined}
        else:
            of_page = h_index.format(rows=f"{rows} AND unit IN (SELECT unit FROM page)")
            ways[f"{name} of the page"] = plain | {
                "joined": f"JOIN (SELECT unit, h_index FROM ({of_page})) USING (unit)"
            }
        ways[name] = plain | {"totals": h_index.format(rows=rows), "totalled": ", ".join(figures)}
    return ways
