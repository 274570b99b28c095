//! The statistics of a collection.
