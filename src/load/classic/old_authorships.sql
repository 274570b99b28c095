-- Those that are no longer listed, or are written again.
SELECT article, holder AS author FROM previous_authorships old
WHERE NOT EXISTS (SELECT FROM listed_authorships new WHERE (new.article, new.author) = (old.article, old.author) AND what IS NULL)
