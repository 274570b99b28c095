//! What `lotka export` writes.
