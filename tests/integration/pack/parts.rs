//! A pack taken apart. It shares no code with the product, and so holds the format still.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::support::Sql;

const MANIFEST: &str = "lotka-pack.json";
/// Of those that no pack holds, the ones that the first release had.
const LEFT_OUT: &str = "'migrations', 'revisions', 'changes', 'profiles', 'ranks', 'careers', 'namesakes', 'words', \
                        'shelves', 'link_counts', 'self_citations', 'datasets'";

#[derive(Clone)]
pub struct Parts {
    pub manifest: Value,
    /// By table.
    pub texts: BTreeMap<String, String>,
}

impl Parts {
    pub fn read(path: &Path) -> Self {
        let mut archive = ZipArchive::new(File::open(path).unwrap()).unwrap();
        let manifest: Value = serde_json::from_reader(archive.by_name(MANIFEST).unwrap()).unwrap();
        let mut texts = BTreeMap::new();
        for table in manifest["tables"].as_array().unwrap() {
            let name = table["name"].as_str().unwrap();
            let file = archive.by_name(&format!("tables/{name}.copy.zst")).unwrap();
            let text = if file.size() == 0 { Vec::new() } else { zstd::decode_all(file).unwrap() };
            texts.insert(name.to_owned(), String::from_utf8(text).unwrap());
        }
        Self { manifest, texts }
    }

    /// Of one that may be at any migration.
    pub fn of_warehouse(sql: &Sql) -> Self {
        let migration: i64 = sql.run("SELECT max(version) FROM lotka.migrations")[0].parse().unwrap();
        let manifest = json!({"format": 1, "migration": migration, "lotka": "0.1.0", "packed_at": "2026-01-01T00:00:00Z", "tables": []});
        let mut parts = Self { manifest, texts: BTreeMap::new() };
        for table in sql.run(&format!(
            "SELECT relname, string_agg(attname, ' ') FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
             WHERE relnamespace = 'lotka'::regnamespace AND relkind = 'r' AND relname NOT IN ({LEFT_OUT})
               AND attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY 1"
        )) {
            let (name, columns) = table.split_once('|').unwrap();
            let columns: Vec<_> = columns.split(' ').collect();
            let cell = |column| {
                format!(r#"coalesce(regexp_replace("{column}"::text COLLATE "C", '([\\\t\n\r])', '\\\1', 'g'), '\N')"#)
            };
            let cells = columns.iter().map(cell).collect::<Vec<_>>().join(", ");
            parts.add(name, &columns, &sql.run(&format!(r"SELECT concat_ws(E'\t', {cells}) FROM lotka.{name}")));
        }
        parts
    }

    pub fn add(&mut self, name: &str, columns: &[&str], rows: &[String]) {
        let table = json!({"name": name, "rows": rows.len(), "columns": columns});
        self.manifest["tables"].as_array_mut().unwrap().push(table);
        self.texts.insert(name.to_owned(), rows.iter().map(|row| format!("{row}\n")).collect());
    }

    /// As the manifest lists it.
    pub fn table(&mut self, name: &str) -> &mut Value {
        self.manifest["tables"].as_array_mut().unwrap().iter_mut().find(|table| table["name"] == name).unwrap()
    }

    pub fn text(&mut self, table: &str) -> &mut String {
        self.texts.get_mut(table).unwrap()
    }

    /// In the first row.
    pub fn set(&mut self, table: &str, column: &str, value: &str) {
        let at = self.table(table)["columns"].as_array().unwrap().iter().position(|name| name == column).unwrap();
        let (first, rest) = self.texts[table].split_once('\n').unwrap();
        let mut cells: Vec<_> = first.split('\t').collect();
        cells[at] = value;
        *self.text(table) = format!("{}\n{rest}", cells.join("\t"));
    }

    pub fn write(&self, path: &Path) {
        let mut archive = ZipWriter::new(File::create(path).unwrap());
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(MANIFEST, stored).unwrap();
        serde_json::to_writer(&mut archive, &self.manifest).unwrap();
        for (name, text) in &self.texts {
            archive.start_file(format!("tables/{name}.copy.zst"), stored).unwrap();
            archive.write_all(&zstd::encode_all(text.as_bytes(), 1).unwrap()).unwrap();
        }
        archive.finish().unwrap();
    }
}
