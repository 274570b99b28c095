//! The embedded PostgreSQL, a user's own, and the commands around them.
