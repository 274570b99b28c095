//! The advisory locks by which processes take turns.

use sqlx::PgConnection;

#[derive(Debug, Clone, Copy)]
pub enum Lock {
    Load = 1,
    Projection = 2,
}

impl Lock {
    /// The first half spells "lotk", to keep clear of a user's own locks.
    pub fn key(self) -> i64 {
        (0x6c6f_746b << 32) + self as i64
    }

    /// Waits for it, and holds it until the connection closes.
    pub async fn take(self, connection: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query("SELECT pg_advisory_lock($1)").bind(self.key()).execute(connection).await.map(drop)
    }
}
