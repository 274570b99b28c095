//! Lotka, a self-hosted bibliometrics API. Its interfaces are the command line and HTTP.

mod api;
mod cli;
mod export;
mod figures;
mod generate;
mod graph;
mod identity;
mod ingest;
mod model;
mod network;
mod warehouse;

pub use cli::run;
