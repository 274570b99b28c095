//! The file that `lotka pack` writes: a zip archive of a manifest, and of each table as compressed `COPY` text.
//!
//! It is a stored format. Every later Lotka must read what is defined here.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::source_file::SourceFile;

/// Of the archive's layout. The tables' own layout is that of `Version::migration`.
pub const FORMAT: u32 = 1;
pub const MANIFEST_FILE: &str = "lotka-pack.json";
pub const DAMAGED: &str = "the pack is damaged, so ask for it again";
const TABLES_FOLDER: &str = "tables";
const MANIFEST_BYTES: u64 = 1 << 20;
const CHARACTERS_SHOWN: usize = 160;

/// What a manifest of any format says.
#[derive(Serialize, Deserialize)]
pub struct Version {
    pub format: u32,
    /// The last that the warehouse had had.
    pub migration: i64,
    pub lotka: String,
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    #[serde(flatten)]
    pub version: Version,
    pub packed_at: String,
    pub tables: Vec<PackedTable>,
}

#[derive(Serialize, Deserialize)]
pub struct PackedTable {
    pub name: String,
    pub rows: u64,
    pub columns: Vec<String>,
}

pub struct Pack {
    pub manifest: Manifest,
    /// That of each of the manifest's tables.
    pub files: Vec<SourceFile>,
}

pub fn is_pack(members: &[SourceFile]) -> bool {
    members.iter().any(is_manifest)
}

fn is_manifest(member: &SourceFile) -> bool {
    member.name.ends_with(MANIFEST_FILE)
}

pub fn file_of(table: &str) -> String {
    format!("{TABLES_FOLDER}/{table}.copy.zst")
}

/// A pack's own text, made fit for a message.
pub fn shown(text: &str) -> String {
    let start = text.chars().take(CHARACTERS_SHOWN).map(|one| if one.is_control() { ' ' } else { one });
    start.chain(text.chars().nth(CHARACTERS_SHOWN).map(|_| '…')).collect()
}

/// By which the same pack is known again, under any name.
pub fn digest(file: &SourceFile) -> Result<String> {
    let (mut bytes, mut hash, mut buffer) = (file.bytes(&ProgressBar::hidden())?, Xxh3::new(), vec![0; 1 << 16]);
    loop {
        match bytes.read(&mut buffer)? {
            0 => return Ok(format!("{:032x}", hash.digest128())),
            length => hash.update(&buffer[..length]),
        }
    }
}

impl Manifest {
    pub fn articles(&self) -> u64 {
        self.tables.iter().find(|table| table.name == "articles").map_or(0, |table| table.rows)
    }
}

impl Pack {
    /// Reads only the manifest.
    pub fn open(file: &SourceFile, last_migration: i64) -> Result<Self> {
        let members = file.members()?.unwrap_or_default();
        let manifest_file = members.iter().find(|member| is_manifest(member)).context(DAMAGED)?;
        let json = read_manifest(manifest_file).context(DAMAGED)?;
        let Version { format, migration, lotka } = parse(&json)?;
        ensure!(
            format <= FORMAT && migration <= last_migration,
            "it was packed by a newer Lotka ({}); upgrade this one, or ask for the files that it was loaded from",
            shown(&lotka)
        );
        let manifest: Manifest = parse(&json)?;

        let folder = manifest_file.name.parent().context(DAMAGED)?;
        let mut unlisted: Vec<_> =
            members.iter().filter(|member| member.name.starts_with(folder.join(TABLES_FOLDER))).collect();
        let mut files = Vec::new();
        for table in &manifest.tables {
            let name = folder.join(file_of(&table.name));
            let at = unlisted.iter().position(|member| member.name == name);
            let at = at.with_context(|| format!("{DAMAGED}: it lacks the rows of {}", shown(&table.name)))?;
            files.push(unlisted.swap_remove(at).clone());
        }
        ensure!(unlisted.is_empty(), "{DAMAGED}: it holds a table that its manifest does not list");
        Ok(Self { manifest, files })
    }
}

fn read_manifest(file: &SourceFile) -> Result<Vec<u8>> {
    let mut json = Vec::new();
    file.bytes(&ProgressBar::hidden())?.take(MANIFEST_BYTES).read_to_end(&mut json)?;
    ensure!((json.len() as u64) < MANIFEST_BYTES, "its manifest is too long");
    Ok(json)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a [u8]) -> Result<T> {
    let unreadable = |error: serde_json::Error| format!("{DAMAGED}: {MANIFEST_FILE}: {}", shown(&error.to_string()));
    serde_json::from_slice(json).map_err(unreadable).map_err(anyhow::Error::msg)
}
