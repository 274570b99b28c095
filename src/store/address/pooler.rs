//! Whether a connection is a session of its own. Poolers do not tell their mode, so this tries it.

use std::time::Duration;

use anyhow::{Context, Result};
use deadpool_postgres::ClientWrapper;
use tokio_postgres::SimpleQueryMessage;

/// Which of two clients asks next. A pool that hands out its connections in rotation would fit a regular order.
const TURNS: [usize; 8] = [0, 0, 1, 1, 0, 1, 0, 0];

/// Only with sessions does each of two clients stay with a server process that the other never gets.
pub async fn has_sessions<F>(connect: impl Fn() -> F, longest_wait: Duration) -> Result<bool>
where
    F: Future<Output = Result<ClientWrapper>>,
{
    let introduced = || async {
        let client = connect().await?;
        server_process(&client).await.map(|process| (client, process))
    };
    let mut clients = vec![introduced().await?];
    // A role or a pool may allow just one connection.
    clients.extend(tokio::time::timeout(longest_wait, introduced()).await.ok().and_then(Result::ok));
    if matches!(&clients[..], [(_, one), (_, other)] if one == other) {
        return Ok(false);
    }
    for turn in TURNS {
        if let Some((client, process)) = clients.get(turn)
            && server_process(client).await? != *process
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// In one message, since a pooler may send the next to another process.
async fn server_process(client: &ClientWrapper) -> Result<String> {
    let answer = client.simple_query("SELECT concat_ws(' ', pg_backend_pid(), pg_postmaster_start_time())").await?;
    let process = answer.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0),
        _ => None,
    });
    Ok(process.context("PostgreSQL gave no answer")?.to_owned())
}
