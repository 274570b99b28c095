//! What `lotka world` finds in a snapshot.

pub mod ranking;
pub mod rows;
pub mod snapshot;
pub mod standing;
