-- The references that stand for an article by their text, where the match is new or the citing article was written.
SELECT count(*) FROM (
    SELECT key AS node, unnest(cited_by) AS citer FROM lotka.nodes WHERE key = ANY ($matched)
    UNION
    SELECT node, citer FROM (SELECT unnest(cites) AS node, key AS citer FROM lotka.nodes WHERE key = ANY ($articles::bigint[])) stated
    JOIN lotka.attachments USING (node)
    WHERE matched_by IS NOT NULL AND work >= 0 AND EXISTS (SELECT FROM lotka.text_matches)
) found
WHERE citer >= 0 AND citer <> (SELECT work FROM lotka.attachments t WHERE t.node = found.node)
