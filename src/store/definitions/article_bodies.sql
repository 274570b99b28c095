-- All that the article `a` is fused from: its records, and Crossref's facts about them.
ARRAY(
    SELECT said FROM lotka.records r, LATERAL (VALUES
        ((SELECT body FROM lotka.record_bodies WHERE record = r.key)), ((SELECT body FROM lotka.crossref_facts f WHERE f.doi = r.doi))
    ) bodies (said)
    WHERE r.article = a.key AND said IS NOT NULL
)
