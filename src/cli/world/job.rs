//! The job as two files: its modules in a zip archive, and a script that calls them with what they are to do.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rust_embed::Embed;
use serde::Serialize;
use serde_json::{Map, Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::domain::article::CROSSREF_TYPES;
use crate::domain::genre::Genre;
use crate::domain::impact::SCORED_GENRES;
use crate::domain::name::{BODY_WORDS, GROUP_WORDS};
use crate::domain::world::rows::{FORMAT, SUMMARY_FILE};
use crate::figures::ARTICLE_WEIGHT;
use crate::generate::MARKER_FILE;
use crate::sources::formats::LINK_COLUMNS;
use crate::sources::formats::classic::{NO_CODE, NO_TEXT, Table};
use crate::sources::formats::json::PLACEHOLDER_NAMES;
use crate::sources::formats::json::openalex::terms::{PLACEHOLDER_AUTHORS, TYPES_IN_SERIALS};

#[derive(Embed)]
#[folder = "src/spark"]
struct Modules;

/// Gives the archive and the script.
pub fn write(folder: &Path, settings: &impl Serialize) -> Result<[PathBuf; 2]> {
    std::fs::create_dir_all(folder)?;
    let [modules, main] = ["lotka_world.zip", "job.py"].map(|name| folder.join(name));
    let mut archive = ZipWriter::new(File::create(&modules)?);
    for (name, file) in
        Modules::iter().filter_map(|name| Some((name.ends_with(".py").then_some(&name)?.clone(), Modules::get(&name)?)))
    {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(&file.data)?;
    }
    archive.finish()?;

    // With no apostrophe left, nothing in a path can end Python's string.
    let [settings, definitions] =
        [serde_json::to_string_pretty(settings)?, definitions().to_string()].map(|json| json.replace('\'', "\\u0027"));
    let script = format!(
        "\"\"\"Written by `lotka world`. Submit it with --py-files lotka_world.zip.\"\"\"\n\n\
         from lotka_world.main import run\n\nSETTINGS = r'''{settings}'''\nDEFINITIONS = r'''{definitions}'''\n\n\
         run(SETTINGS, DEFINITIONS)\n"
    );
    std::fs::write(&main, script)?;
    Ok([modules, main])
}

/// As `Definitions` in settings.py has them.
fn definitions() -> Value {
    let of_tables =
        |list: fn(Table) -> Value| Map::from_iter(Table::ALL.map(|table| (table.name().into(), list(table))));
    json!({
        "format": FORMAT,
        "summary_file": SUMMARY_FILE,
        "synthetic_file": MARKER_FILE,
        "genres": Genre::with_types(),
        "scored_genres": SCORED_GENRES,
        "crossref_types": CROSSREF_TYPES,
        "types_in_serials": TYPES_IN_SERIALS,
        "placeholder_authors": PLACEHOLDER_AUTHORS,
        "placeholder_names": PLACEHOLDER_NAMES,
        "group_words": GROUP_WORDS,
        "body_words": BODY_WORDS,
        "article_weight": ARTICLE_WEIGHT,
        "classic_columns": of_tables(|table| table.columns().copied().collect()),
        "classic_keys": of_tables(|table| json!(table.keys())),
        "link_columns": LINK_COLUMNS,
        "no_text": NO_TEXT,
        "no_code": NO_CODE,
    })
}
