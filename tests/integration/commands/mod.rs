//! What the commands do to a warehouse.
