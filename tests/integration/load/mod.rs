//! What `lotka load` reads, changes and reports.
