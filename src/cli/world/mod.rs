//! Runs the Spark job of src/spark/, or writes it out.

mod job;
mod submit;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use serde::Serialize;

use super::load::{LoadFlags, load_and_sync};
use super::stores::StoreArgs;
use super::terminal::say;
use crate::api::Percent;
use crate::domain::world::snapshot::WorldCitations;
use crate::domain::{country, organization_id};
use crate::load::job::Task;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Settings,
    /// Where Spark runs it, such as yarn or spark://host:7077
    #[arg(long, env = "LOTKA_MASTER", value_name = "URL", default_value = "local[*]")]
    master: String,
    /// Write the job into this folder, to be submitted by hand, and run nothing
    #[arg(long, env = "LOTKA_WRITE_JOB", value_name = "DIR")]
    write_job: Option<PathBuf>,
    // It has no variable, which would have every run remove the world.
    /// Take the loaded result out of the warehouse, and run nothing; its works stay
    #[arg(long, conflicts_with_all = ["snapshot", "write_job", "spark_options"])]
    remove: bool,
    /// Options for spark-submit, such as --executor-memory 8g
    #[arg(last = true, value_name = "SPARK_OPTION")]
    spark_options: Vec<OsString>,
}

/// The job reads these as JSON.
#[derive(clap::Args, Serialize)]
struct Settings {
    /// OpenAlex's works/ or a folder above it, a folder of classic tables, or INSPIRE's dump; any path that Spark reads
    #[arg(required_unless_present = "remove")]
    snapshot: Option<String>,
    /// The folder for the result, which `lotka load` takes
    #[arg(long, env = "LOTKA_OUT", value_name = "DIR", required_unless_present = "remove")]
    out: Option<String>,
    /// The share of authors to keep by each of publications, citations and h-index
    #[arg(long, env = "LOTKA_PERCENT", value_name = "P", default_value = "0.01", value_parser = percent)]
    percent: String,
    /// Take the snapshot's counts, or count its works' references, with or without self-citations
    #[arg(long, env = "LOTKA_CITATIONS", value_name = "FROM", value_enum, default_value_t = WorldCitations::Reported)]
    citations: WorldCitations,
    /// Count OpenAlex's xpac works too, which its API leaves out
    #[arg(long, env = "LOTKA_INCLUDE_XPAC", value_parser = BoolishValueParser::new())]
    include_xpac: bool,
    /// Count covers, tables of contents and other paratext too
    #[arg(long, env = "LOTKA_INCLUDE_PARATEXT", value_parser = BoolishValueParser::new())]
    include_paratext: bool,
    /// Also keep all works of this organisation, by its ROR or OpenAlex id; may be repeated
    #[arg(long = "with-organization", env = "LOTKA_WITH_ORGANIZATION", value_name = "ID", value_delimiter = ',')]
    #[arg(alias = "with-organisation", value_parser = organization)]
    organizations: Vec<String>,
    /// Also keep all works of this country; may be repeated
    #[arg(long = "with-country", env = "LOTKA_WITH_COUNTRY", value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = country)]
    countries: Vec<String>,
}

fn percent(text: &str) -> Result<String, String> {
    Percent::try_from(text.trim_end_matches('%').to_owned()).map(|percent| percent.0.normalize().to_string())
}

fn organization(text: &str) -> Result<String, &'static str> {
    let id = organization_id::ror(text).or_else(|| organization_id::openalex(text));
    id.ok_or("give its id at ROR or OpenAlex, such as ror:0abcdef12 or openalex:I123")
}

fn country(text: &str) -> Result<String, &'static str> {
    let code = country::codes().into_iter().find(|code| code.eq_ignore_ascii_case(text.trim()));
    code.or_else(|| country::named(text)).map(str::to_owned).ok_or("give its code of two letters, such as NO")
}

pub async fn run(Args { settings, master, write_job, remove, spark_options }: Args, stores: &StoreArgs) -> Result<()> {
    if remove {
        return load_and_sync(Task::RemoveWorld.into(), &LoadFlags::default(), stores).await;
    }
    if let Some(folder) = write_job {
        let [modules, main] =
            job::write(&folder, &settings).with_context(|| format!("cannot write into {}", folder.display()))?;
        let [modules, main] = [modules.display(), main.display()];
        say(format_args!("Wrote the job. Submit it with:\n\n  spark-submit --py-files {modules} {main}"));
        return Ok(());
    }
    let (spark, folder) = (submit::Spark::find()?, tempfile::tempdir()?);
    spark.run(&master, &spark_options, job::write(folder.path(), &settings)?).await
}
