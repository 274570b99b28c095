//! The JSON formats.
