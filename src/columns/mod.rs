//! Articles in memory, as columns, with no I/O. A scope is worked out from them, and figures are read off them.

mod block;
mod column;
mod credit;
mod dictionary;
mod entry;
mod lists;
mod postings;
mod scans;
mod slots;
mod table;

pub use block::{Block, NO_YEAR, Role};
pub use credit::{Credit, Quotient};
pub use entry::{Authorship, Entry, Part, Value};
pub use lists::Lists;
pub use postings::{Postings, Segment};
pub use scans::sum_of;
pub use slots::{BLOCK_KEYS, Slots};
pub use table::{Blocks, Columns};
