-- All that a user would miss. The other tables serve these.
SELECT count, CASE WHEN count = 1 THEN one ELSE many END AS things FROM (VALUES
    (1, (SELECT articles FROM lotka.warehouse), 'article', 'articles'),
    (2, (SELECT count(*) FROM lotka.sources), 'source', 'sources'),
    (3, (SELECT count(*) FROM lotka.decisions), 'decision', 'decisions'),
    (4, (SELECT count(*) FROM lotka.thesaurus), 'thesaurus rule', 'thesaurus rules'),
    (5, (SELECT count(*) FROM lotka.teams), 'team', 'teams'),
    (6, (SELECT count(*) FROM lotka.registry), 'record of the registry', 'records of the registry'),
    (7, (SELECT count(world) FROM lotka.warehouse), 'result of `lotka world`', 'results of `lotka world`'),
    (8, (SELECT count(*) FROM lotka.crossref_facts) + (SELECT count(*) FROM lotka.journal_indicators)
        + (SELECT count(*) FROM lotka.name_genders) + (SELECT count(*) FROM lotka.dataset_uses)
        + (SELECT count(*) FROM lotka.dataset_topics) + (SELECT count(*) FROM lotka.fair_scores)
        + (SELECT count(*) FROM lotka.divisors), 'row of enrichment', 'rows of enrichment')
) held (place, count, one, many)
WHERE count > 0 ORDER BY place
