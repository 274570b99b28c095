//! Articles in memory, as columns, with no I/O. A scope is worked out from them, and figures are read off them.

mod block;
mod dictionary;
mod entry;
mod postings;
mod scans;
mod table;

pub use block::{BLOCK_KEYS, Block, Role, Share, Slots};
pub use entry::{Authorship, Entry, Part, Value};
pub use postings::{Postings, career_order};
pub use scans::sum_of;
pub use table::{Blocks, Columns};
