use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use axum::body::{Body, to_bytes};
use axum::http::Request;
use bytes::Bytes;
use clap::builder::BoolishValueParser;
use indicatif::HumanCount;
use serde_json::Value;
use tower::ServiceExt;

use super::stores::StoreArgs;
use super::terminal::{progress_bar, say, unless_stopped};
use crate::api::{Access, Hosts, Server};
use crate::export::files::{draft_of, publish};
use crate::graph::Graph;
use crate::query::engine::Engine;
use crate::store::{Address, Reader, VersionWatch};

/// PostgreSQL takes no limit of over 24 days.
const NO_DEADLINE: Duration = Duration::from_secs(20 * 24 * 3600);
const CONNECTIONS: u32 = 4;
/// A question that needs more runs alone, as each does here.
const QUERY_MEMORY: u64 = 512 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The scope and how impact is worked out, as the API takes them: from_year=2018 country=NO baseline=world
    #[arg(value_name = "NAME=VALUE", value_parser = parameter)]
    parameters: Vec<(String, String)>,
    /// The file to write, such as report.html
    #[arg(long, env = "LOTKA_OUT", value_name = "FILE")]
    out: PathBuf,
    /// Its heading
    #[arg(long, env = "LOTKA_TITLE", value_name = "TEXT")]
    title: Option<String>,
    /// Write over a file that is already there
    #[arg(long, env = "LOTKA_OVERWRITE", value_parser = BoolishValueParser::new())]
    overwrite: bool,
}

fn parameter(text: &str) -> Result<(String, String), &'static str> {
    let advice = "give a name, = and a value, as in from_year=2018 or country=\"New Zealand\"";
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or(advice)
}

pub async fn run(Args { mut parameters, out, title, overwrite }: Args, stores: &StoreArgs) -> Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    ensure!(overwrite || !out.is_file(), "{} is already there; give another --out, or --overwrite", out.display());
    // First, so that nobody waits for a report that has nowhere to go.
    draft_of(&out).with_context(cannot_write)?;
    parameters.extend(title.map(|title| ("title".to_owned(), title)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish();

    let warehouse = unless_stopped(stores.warehouse()).await?;
    let progress = progress_bar("writing the report");
    let versions = VersionWatch::start(&warehouse.address).await?;
    let answer = unless_stopped(ask(&warehouse.address, &versions, &query)).await;
    versions.stop();
    drop(progress);
    let (articles, report) = answer?;
    let mut draft = draft_of(&out).with_context(cannot_write)?;
    draft.write_all(&report).with_context(cannot_write)?;
    publish(draft, &out).with_context(cannot_write)?;
    let plural = if articles == 1 { "" } else { "s" };
    say(format_args!("Wrote a report on {} article{plural} to {}.", HumanCount(articles), out.display()));
    Ok(())
}

/// Asks a server that listens nowhere. Gives the number of articles in scope, and the report.
async fn ask(address: &Address, versions: &Arc<VersionWatch>, query: &str) -> Result<(u64, Bytes)> {
    let reader = Reader::new(address, CONNECTIONS, NO_DEADLINE).heeding(versions.reachability());
    let is_empty = reader.overview().await?.value.articles == 0;
    ensure!(!is_empty, "the warehouse is empty; load something first, or name its --data-dir");
    let server = Server::new(Access::start(Vec::new(), None, Hosts::Any, false), false, false);
    let server = server.with_warehouse(address.clone(), None);
    let (service, engine) = (server.service(Vec::new()), Engine::new(reader.clone(), QUERY_MEMORY));
    server.open(Graph { postgres: reader, follower: None }, engine, versions.clone(), 0, NO_DEADLINE);

    let request = Request::get(format!("/v1/report?{query}")).body(Body::empty()).context("the scope is too long")?;
    // In a task of its own, so that Ctrl-C is heard while it works.
    let (head, body) = tokio::spawn(service.oneshot(request)).await??.into_parts();
    let body = to_bytes(body, usize::MAX).await?;
    if !head.status.is_success() {
        bail!("{}", serde_json::from_slice::<Value>(&body)?["detail"].as_str().unwrap_or(head.status.as_str()));
    }
    Ok((head.headers["x-total-count"].to_str()?.parse()?, body))
}
