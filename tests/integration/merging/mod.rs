//! Several sources as one collection.
