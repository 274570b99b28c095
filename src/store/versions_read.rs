//! Finds out whether the statements of one request all saw the same version of the data.

use std::cell::{Cell, RefCell};

tokio::task_local! {
    static VERSIONS: RefCell<Vec<String>>;
    static IS_INCOMPLETE: Cell<bool>;
}

/// Every read of a store says which version it saw. Outside `if_of_one_version` that has no effect.
pub fn note(version: &str) {
    VERSIONS.try_with(|versions| versions.borrow_mut().push(version.to_owned())).ok();
}

/// The answer lacks something that the same request will have later.
pub fn note_incomplete() {
    IS_INCOMPLETE.try_with(|flag| flag.set(true)).ok();
}

pub fn is_incomplete() -> bool {
    IS_INCOMPLETE.try_with(Cell::get).unwrap_or(false)
}

/// Whether what the request has worked out so far may be kept under the version that it read.
pub fn are_one_so_far() -> bool {
    VERSIONS.try_with(|versions| versions.borrow().windows(2).all(|pair| pair[0] == pair[1])).unwrap_or(false)
}

/// The work's outcome, unless a load came between its reads. Reads in a task that it spawns are not counted.
pub async fn if_of_one_version<T>(work: impl Future<Output = T>) -> Option<T> {
    let checked = async {
        let outcome = work.await;
        are_one_so_far().then_some(outcome)
    };
    VERSIONS.scope(RefCell::default(), IS_INCOMPLETE.scope(Cell::default(), checked)).await
}
