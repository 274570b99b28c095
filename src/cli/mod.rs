//! The command line: one module for each command.

mod articles;
mod authors;
mod db;
mod decisions;
mod demo;
mod enrich;
mod export;
mod fetch;
mod generate;
mod graph;
mod load;
mod organizations;
mod pack;
mod report;
mod secrets;
mod serve;
mod sources;
mod stores;
mod teams;
mod terminal;
mod thesaurus;
mod world;

use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use secrets::Strays;
use stores::StoreArgs;
use terminal::LogFormat;

/// A self-hosted bibliometrics API. Try `lotka serve --demo`.
#[derive(Parser)]
#[command(name = "lotka", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    stores: StoreArgs,
    /// What to log on stderr: error, warn, info, debug (each request too), or a tracing filter
    #[arg(long, env = "LOTKA_LOG", global = true, default_value = "info", value_name = "LEVEL", display_order = 200)]
    #[arg(value_parser = terminal::log_filter, help_heading = "Log")]
    log: tracing_subscriber::filter::Targets,
    /// With json, each line of the log is one object
    #[arg(long, env = "LOTKA_LOG_FORMAT", global = true, default_value = "text", value_name = "FORMAT")]
    #[arg(ignore_case = true, display_order = 201, help_heading = "Log")]
    log_format: LogFormat,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API, first loading any sources given
    Serve(Box<serve::Args>),
    /// Add sources to the warehouse; running servers show them at once
    Load(load::Args),
    /// Search OpenAlex, PubMed or Crossref, and load what is found
    Fetch(Box<fetch::Args>),
    /// Add what the sources lack: Crossref's facts, journals' SNIP, inferred genders, datasets' uses and scores
    #[command(subcommand)]
    Enrich(enrich::Command),
    /// List the loads that made the collection, see how they overlap, and take one out
    #[command(subcommand)]
    Sources(sources::Command),
    /// See and correct who is who
    #[command(subcommand)]
    Authors(authors::Command),
    /// See and correct which records are one work
    #[command(subcommand)]
    Articles(articles::Command),
    /// See and correct which organisation an address is of
    #[command(subcommand, alias = "organisations")]
    Organizations(organizations::Command),
    /// List and change teams of authors
    #[command(subcommand)]
    Teams(teams::Command),
    /// Suggest, list and change which spellings of a keyword are one
    #[command(subcommand)]
    Thesaurus(thesaurus::Command),
    /// Find the top authors and the baseline of a whole snapshot, such as OpenAlex's, with Apache Spark
    World(world::Args),
    /// Write a report on the collection, or on a part of it, as one HTML file
    Report(report::Args),
    /// Pack the collection, with its sources and decisions, into one file that another Lotka loads
    Pack(pack::Args),
    /// Write the collection as files for other programs
    Export(export::Args),
    /// Write a synthetic corpus as classic tables or OpenAlex works
    Generate(generate::Args),
    /// Manage the graph in Neo4j
    #[command(subcommand)]
    Graph(graph::Command),
    /// Reach or stop the embedded PostgreSQL
    #[command(subcommand)]
    Db(db::Command),
    /// Print a script with which a shell completes commands and flags
    Completions {
        /// The shell that is to read it
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process's arguments name. The status is 0 when done, 1 on failure and 2 on wrong usage.
pub fn run() -> ExitCode {
    let command = ignoring_empty_variables(Arguments::command());
    let strays = Strays::among(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()), &command);
    let parsed = command.try_get_matches();
    let parsed = parsed.and_then(|given| Ok((Arguments::from_arg_matches(&given)?, given)));
    let (arguments, given) = match parsed.map_err(secrets::without_urls) {
        Ok(parsed) => parsed,
        Err(error) => {
            let Some(message) = strays.hidden_in(&error.to_string()).filter(|_| error.use_stderr()) else {
                error.exit()
            };
            eprintln!("{message}");
            return ExitCode::from(2);
        }
    };
    let log_format = arguments.log_format;
    terminal::start_logging(arguments.log.clone(), log_format);
    #[expect(deprecated, reason = "neo4rs brings ring in regardless, and a second provider doubles the build")]
    rustls::crypto::ring::default_provider().install_default().ok();

    let outcome = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(dispatch(arguments, &given));
        // A reader may still be blocked on a file that nobody wants any more.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            let message = strays.hidden_in(&message).unwrap_or(message);
            if log_format == LogFormat::Json && tracing::enabled!(tracing::Level::ERROR) {
                tracing::error!("{message}");
            } else {
                eprintln!("error: {message}");
            }
            ExitCode::FAILURE
        }
    }
}

/// Compose and shell scripts pass on a variable that is not set as an empty one.
fn ignoring_empty_variables(command: clap::Command) -> clap::Command {
    let is_empty = |arg: &clap::Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
    command.mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg }).mut_subcommands(ignoring_empty_variables)
}

async fn dispatch(Arguments { command, stores, .. }: Arguments, given: &ArgMatches) -> Result<()> {
    match command {
        Command::Serve(args) => serve::run(*args, stores, given).await,
        Command::Load(args) => load::run(args, &stores).await,
        Command::Fetch(args) => fetch::run(*args, &stores).await,
        Command::Enrich(command) => enrich::run(command, &stores).await,
        Command::Sources(command) => sources::run(command, &stores).await,
        Command::Authors(command) => authors::run(command, &stores).await,
        Command::Articles(command) => articles::run(command, &stores).await,
        Command::Organizations(command) => organizations::run(command, &stores).await,
        Command::Teams(command) => teams::run(command, &stores).await,
        Command::Thesaurus(command) => thesaurus::run(command, &stores).await,
        Command::World(args) => world::run(args, &stores).await,
        Command::Report(args) => report::run(args, &stores).await,
        Command::Pack(args) => pack::run(args, &stores).await,
        Command::Export(args) => export::run(&args, &stores).await,
        Command::Generate(args) => generate::run(&args),
        Command::Graph(command) => graph::run(command, &stores).await,
        Command::Db(command) => db::run(command, stores, given).await,
        Command::Completions { shell } => print_completions(shell),
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<()> {
    // Into memory, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "lotka", &mut script);
    terminal::say(String::from_utf8(script)?);
    Ok(())
}
