//! A place on a map, or a move or force there.

pub type Point = [f64; 2];
