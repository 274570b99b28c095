//! Articles in memory, as columns, with no I/O. A scope is worked out from them, and figures are read off them.

mod block;
mod credit;
mod dictionary;
mod entry;
mod postings;
mod scans;
mod table;

pub use block::{BLOCK_KEYS, Block, NO_YEAR, Role, Slots};
pub use credit::{Credit, Quotient};
pub use entry::{Authorship, Entry, Part, Value};
pub use postings::{Postings, Segment};
pub use scans::sum_of;
pub use table::{Blocks, Columns};
