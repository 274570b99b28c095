-- A source's own figures of an article's impact.
ALTER TABLE lotka.article_details ADD reported_impact json;

-- The articles whose DOI or arXiv id holds a year, and those of them whose own year is much later.
ALTER TABLE lotka.warehouse ADD checked_years bigint NOT NULL DEFAULT 0, ADD late_years bigint NOT NULL DEFAULT 0;

-- The article columns now say that too, and whether a source reports a count of citations.
UPDATE lotka.warehouse SET rebuild_due = revision > 0;
