//! The formats that are JSON.

use super::Reader;

pub const READERS: &[Reader] = &[];
