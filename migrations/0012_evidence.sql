-- Hashes of the author's e-mail addresses. They are evidence of who is who, and are never served.
ALTER TABLE lotka.authorships ADD emails integer[];
-- The words that its abstract repeats most.
ALTER TABLE lotka.article_details ADD abstract_words text[] COLLATE "C";

-- E-mail addresses were stored within postal ones. This removes them from the copies that are shown. The stored records
-- stay whole, and src/domain/email.rs takes theirs out whenever one is read.
CREATE FUNCTION pg_temp.without_emails(text) RETURNS text LANGUAGE sql AS $$
    SELECT btrim(regexp_replace(
        $1,
        '[;,]? ?((electronic address|e-?mail( address)?(es|s)?) ?: ?)?[(<]?(mailto:)?'
        '(\{[^{}@"]*\}|[^][\s@,;:()<>{}"\\]+)@[\w-]+(\.[\w-]+)*\.[a-z]{2,}[)>]?\.?',
        '', 'gi'
    ))
$$;

UPDATE lotka.authorships SET affiliations = nullif(array_remove(ARRAY(SELECT pg_temp.without_emails(unnest(affiliations))), ''), '{}')
WHERE strpos(affiliations::text, '@') > 0;
-- Each keeps its key and its organisations, in which e-mail addresses had no part.
UPDATE lotka.addresses SET text = pg_temp.without_emails(text) WHERE strpos(text, '@') > 0;

DROP FUNCTION pg_temp.without_emails;

-- These counted whole words of titles, and no keywords. The next load that groups people counts afresh.
TRUNCATE lotka.frequencies, lotka.spellings;
