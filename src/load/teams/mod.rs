use anyhow::Result;
use tokio_postgres::Transaction;

use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::domain::team::Membership;

pub enum Request {}

pub(super) async fn update(
    _: &Transaction<'_>,
    _: &Plan,
    _: Vec<(usize, i64, Membership)>,
    _: Option<&Request>,
    _: &mut ChangeSet,
    _: &mut Report,
) -> Result<()> {
    Ok(())
}
