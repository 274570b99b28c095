-- The hash of the pack that the collection began as, until it is replaced. Opening that pack again changes nothing.
ALTER TABLE lotka.warehouse ADD pack_digest text;
