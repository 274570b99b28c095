ANALYZE restaged (serial, namespace, id);
DELETE FROM staged_records s USING restaged r WHERE (r.namespace, r.id) = (s.namespace, s.id);
INSERT INTO staged_records SELECT * FROM restaged;
DROP TABLE restaged;
