WITH alike AS (
    SELECT 'doi' AS why, array_agg(work) AS keys FROM lotka.identifiers WHERE $duplicates AND scheme = 'doi'
    GROUP BY value HAVING count(*) BETWEEN 2 AND $most
    UNION ALL
    -- A dataset often has the title and authors of its paper.
    SELECT 'title', array_agg(key) FROM lotka.articles WHERE $duplicates AND length(words) > 0 AND type IS DISTINCT FROM 'dataset'
    GROUP BY hashtextextended(words::text, 0) HAVING count(*) BETWEEN 2 AND $most
),
pairs AS (
    SELECT min(why) AS why, one, other FROM alike, unnest(keys) one, unnest(keys) other WHERE one < other GROUP BY one, other
),
duplicates AS (
    SELECT why, one AS article, other AS other_article,
           (SELECT min(key) FROM lotka.records WHERE article = a.key AND id = a.id) AS record, a.id,
           (SELECT min(key) FROM lotka.records WHERE article = b.key AND id = b.id) AS other_record, b.id AS other_id,
           a.citations::bigint + b.citations AS citations
    FROM pairs JOIN lotka.articles a ON a.key = one JOIN lotka.articles b ON b.key = other
    WHERE why = 'doi' OR (abs(a.year - b.year) > 2) IS NOT TRUE
      AND ARRAY(SELECT block FROM ({named_authorships}) s WHERE s.article = one)
          && ARRAY(SELECT block FROM ({named_authorships}) s WHERE s.article = other)
),
-- Each record that shares no identifier with the others of its article, with the first of those. Titles' keys start with 5.
merged AS (
    SELECT article, array_agg(key ORDER BY key) AS records FROM lotka.records WHERE $merges GROUP BY article HAVING count(*) > 1
),
shared AS (
    SELECT unnest(array_agg(record)) AS record FROM (SELECT article, unnest(records) AS record FROM merged) members
    JOIN lotka.record_keys k USING (record) WHERE k.key >> 60 < 5 GROUP BY article, k.key HAVING count(DISTINCT record) > 1
),
by_title AS (
    SELECT DISTINCT article, records[1] AS record, CASE WHEN lone = records[1] THEN records[2] ELSE lone END AS other_record
    FROM merged, unnest(records) lone WHERE NOT EXISTS (SELECT FROM shared WHERE record = lone)
),
decided AS (
    SELECT least(one, other) COLLATE "C" AS low, greatest(one, other) COLLATE "C" AS high
    FROM (SELECT body FROM lotka.decisions WHERE body::json ->> 'lotka_decision' LIKE '%_articles' OFFSET 0) about_articles,
         LATERAL (SELECT json_array_elements_text(body::json #> '{article,records}') COLLATE "C") ones (one),
         LATERAL (SELECT json_array_elements_text(body::json #> '{other,records}') COLLATE "C") others (other)
),
items AS (
    SELECT CASE WHEN why = 'merged' THEN 1e12 ELSE 0 END::float8 - citations AS sort_value,
           concat_ws(' ', id, other_id, record, other_record) COLLATE "C" AS sort_id, why, article, record, other_article, other_record
    FROM (
        TABLE duplicates
        UNION ALL
        SELECT 'merged', a.key, a.key, one.key, one.id, other.key, other.id, a.citations
        FROM by_title JOIN lotka.articles a ON a.key = by_title.article
        JOIN lotka.records one ON one.key = record JOIN lotka.records other ON other.key = other_record
    ) listed
    WHERE NOT EXISTS (SELECT FROM decided WHERE (low, high) = (least(id, other_id), greatest(id, other_id)))
),
head AS (SELECT count(*) FROM items)
