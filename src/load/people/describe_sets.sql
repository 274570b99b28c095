ANALYZE block_sets;

SELECT ARRAY(SELECT key FROM lotka.authors JOIN block_sets USING (block) WHERE NOT resolved AND NOT $everyone) AS classic_authors,
       EXISTS (
           SELECT FROM mentions
           UNION ALL SELECT FROM lotka.authorships WHERE block IS NOT NULL AND ($blocks IS NULL OR block = ANY ($blocks))
       ) AS have_records;
