WITH subject AS MATERIALIZED ({linked_subject}),
own AS (
    SELECT min(name) AS outside_id, min(year) AS outside_year FROM lotka.nodes
    WHERE key = ANY (ARRAY(SELECT work FROM subject UNION ALL SELECT node FROM lotka.attachments WHERE work = (TABLE subject)))
)
SELECT warehouse.data_version, subject.work, own.*, article.*, {has_links} AS has_links
FROM lotka.warehouse CROSS JOIN own LEFT JOIN subject ON true
LEFT JOIN LATERAL ({article_fields} WHERE a.key = subject.work OFFSET 0) article ON true
