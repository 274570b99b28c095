ANALYZE fused_articles (key, id, venue), mentions (article, block, number);
DELETE FROM lotka.article_details WHERE article IN (SELECT key FROM outgoing);

CREATE TEMP TABLE venue_journals (venue text COLLATE "C", journal text COLLATE "C");
CREATE TEMP TABLE found_journals (id text COLLATE "C", title text, other_issns text[] COLLATE "C");
