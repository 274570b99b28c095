//! `fetch` and `enrich crossref`, against mocks on loopback.
