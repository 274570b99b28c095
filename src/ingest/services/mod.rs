//! OpenAlex, PubMed and Crossref.
