-- An author's articles, each with what it has in common with their others, the most widely shared first.
WITH own AS MATERIALIZED (
    SELECT s.*, a.id, a.dois[1] AS doi, a.title, a.year, a.journal, a.words
    FROM ({named_authorships}) s JOIN lotka.articles a ON a.key = s.article WHERE author = $author
),
ends AS MATERIALIZED (
    SELECT article::bigint AS node, article, id FROM own
    UNION ALL SELECT node, article, id FROM own JOIN lotka.attachments ON work = article
),
cited_works AS MATERIALIZED (SELECT article, id, unnest(cites) AS target FROM ends JOIN lotka.nodes ON key = node),
clues AS (
    SELECT article, 'orcid' AS kind, orcid COLLATE "C" AS value FROM own
    UNION SELECT article, 'source_id', unnest(source_ids) FROM own
    UNION SELECT article, 'classic_id', classic_id FROM own
    -- By name, as the evidence has them, since who they are is as open a question.
    UNION SELECT own.article, 'coauthor', p.name
          FROM own JOIN lotka.authorships s ON s.article = own.article AND s.author <> $author JOIN lotka.profiles p ON p.author = s.author
    UNION SELECT article, 'journal', coalesce(j.title, j.id) FROM own JOIN lotka.journals j ON j.id = own.journal
    UNION SELECT article, 'organization', name FROM own owner, LATERAL ({organizations_at}) found JOIN lotka.organizations USING (id)
    UNION SELECT article, 'affiliation_word', word
          FROM own, regexp_split_to_table(lower(array_to_string(affiliations, ' ')), '[[:space:][:punct:]]+') word WHERE {is_telling}
    UNION SELECT article, 'title_word', word FROM own, unnest(tsvector_to_array(words)) word WHERE {is_telling}
    UNION SELECT article, 'keyword', lower(unnest(coalesce(nullif(keywords, '{}'), index_terms))) FROM own JOIN lotka.article_details USING (article)
    UNION SELECT article, 'abstract_word', unnest(abstract_words) FROM own JOIN lotka.article_details USING (article)
    UNION SELECT article, 'reference',
                 coalesce((SELECT name FROM lotka.node_names WHERE node = target AND place = 0), (SELECT name FROM lotka.nodes WHERE key = target))
          FROM cited_works WHERE target IN (SELECT target FROM cited_works GROUP BY target HAVING count(*) > 1)
),
links AS (
    SELECT citing.article, citing.id, cited.article AS cited, cited.id AS cited_id
    FROM cited_works citing
    JOIN ends cited ON cited.node = target AND cited.article <> citing.article
),
shared AS (
    SELECT * FROM (SELECT *, count(*) OVER (PARTITION BY kind, value) AS articles FROM clues WHERE value IS NOT NULL) counted
    WHERE articles > 1
    -- Not even its hash is shown.
    UNION SELECT article, 'email', 'the same on ' || articles || ' articles', articles
          FROM (SELECT article, count(*) OVER (PARTITION BY hash) AS articles FROM lotka.authorships, unnest(emails) hash WHERE author = $author) counted
          WHERE articles > 1
    UNION SELECT article, 'cites', cited_id, 2 FROM links
    UNION SELECT cited, 'cited_by', id, 2 FROM links
)
SELECT id, doi, title, year, family, given, classic_id, concat_ws(' ', nullif(given, ''), family) AS listed_as,
       coalesce(kinds.shares, '{}')::text AS shares
FROM own LEFT JOIN (
    SELECT article, json_object_agg(kind, "values") AS shares
    FROM (SELECT article, kind, array_agg(value ORDER BY articles DESC, value) AS "values" FROM shared GROUP BY article, kind) each_kind
    GROUP BY article
) kinds USING (article)
ORDER BY year, id
