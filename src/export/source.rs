//! The snapshot that an export reads, with its progress bar.

use anyhow::Result;
use futures_util::{Stream, TryStreamExt};
use indicatif::ProgressBar;
use tokio_postgres::{Row, Transaction};

use crate::store::template::Template;

pub const EMPTY: &str = "the warehouse is empty; load something first, or name its --data-dir";

pub struct Source<'a> {
    pub transaction: &'a Transaction<'a>,
    pub progress: &'a ProgressBar,
}

impl Source<'_> {
    pub async fn rows(
        &self,
        query: impl Into<Template>,
    ) -> Result<impl Stream<Item = Result<Row, tokio_postgres::Error>>> {
        let rows = self.transaction.query_raw(&query.into().finish(|_| None), std::iter::empty::<i32>()).await?;
        Ok(rows.inspect_ok(|_| self.progress.inc(1)))
    }
}
