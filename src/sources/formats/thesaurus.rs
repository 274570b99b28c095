//! A thesaurus as VOSviewer reads it: a table of labels, each with its replacement.

use anyhow::{Context, Result, anyhow, ensure};
use csv::StringRecord;

use super::export::{Reader, Shape};
use super::messages::quoted;
use super::table::{Sheet, bare, is_filler, same_name};
use crate::domain::record::Record;
use crate::domain::spreadsheet::unguarded;
use crate::domain::thesaurus::{Replacement, Vocabulary};
use crate::sources::input::Sink;

pub const READER: Reader = Reader { name: "thesaurus", title: "thesaurus", shape: Shape::Table { is_header, read } };

const COLUMNS: [&str; 3] = ["label", "replace by", "vocabulary"];
/// How R, pandas, PostgreSQL and Excel write "no value". But any of them may be a keyword.
const NO_VALUE: [&str; 6] = ["NA", "N/A", "NaN", "NULL", "#N/A", "-"];

fn is_header(header: &StringRecord) -> bool {
    COLUMNS[..2].iter().all(|name| header.iter().any(|cell| same_name(cell, name)))
}

/// A rule left out would change counts with little sign of it, so a damaged row fails the load.
fn read(Sheet { header, header_line, mut rows, .. }: Sheet, sink: &mut Sink) -> Result<()> {
    for name in COLUMNS {
        let times = header.iter().filter(|cell| same_name(cell, name)).count();
        ensure!(times < 2, "line {header_line}: the header names `{name}` twice; remove one of the columns");
    }
    let columns = COLUMNS.map(|name| header.iter().position(|cell| same_name(cell, name)));
    let mut cells = StringRecord::new();
    while let Some(line) = rows.next(&mut cells)? {
        // Some exports have "-" for a keyword.
        if is_filler(&header, &cells, line)? && cells.as_slice().trim() != "-" {
            continue;
        }
        let [label, replace_by, vocabulary] =
            columns.map(|at| at.and_then(|at| cells.get(at)).map_or("", |cell| unguarded(bare(cell))));
        let row = replacement(label, replace_by, vocabulary).with_context(|| format!("line {line}"))?;
        if row.replace_by.is_none() {
            sink.report.note("has no replacement, and so drops its label", Some(line));
        } else if NO_VALUE.contains(&replace_by) {
            sink.report.note(&format!("{replace_by:?} is taken as text; to drop a label, empty the cell"), Some(line));
        }
        sink.record(line, Record::Replacement(Box::new(row)))?;
    }
    Ok(())
}

fn replacement(label: &str, replace_by: &str, vocabulary: &str) -> Result<Replacement> {
    let known = Vocabulary::ALL.into_iter().find(|known| same_name(known.name(), vocabulary));
    ensure!(
        known.is_some() || vocabulary.is_empty(),
        "the vocabulary {} is none of {}",
        quoted(vocabulary),
        Vocabulary::ALL.map(Vocabulary::name).join(", ")
    );
    Replacement::new(known, label, replace_by).map_err(|fault| anyhow!("{fault}; fill it in, or remove the row"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sources::testing::read::{read, refuses};

    fn rows(text: &str) -> Vec<String> {
        let describe = |record: &Record| match record {
            Record::Replacement(one) => format!("{}>{}", one.label, one.replace_by.as_deref().unwrap_or("nothing")),
            other => panic!("{other:?}"),
        };
        read(text).records.iter().map(describe).collect()
    }

    #[test]
    fn a_thesaurus_is_read_as_people_type_it() {
        for text in [
            "label\treplace by\nkelp, giant\tKelp\n-omics\t\nstudy\n",
            "label,replace_by,reason,articles\r\n\"kelp, giant\",Kelp,plural,3\r\n'-omics,,,\r\nstudy,,,\r\n",
            "My terms\n\nNote;Replace By;LABEL\n; Kelp ;kelp,  giant\n;;\n;;-omics\nNote;Replace By;LABEL\nvague;;study",
        ] {
            assert_eq!(rows(text), ["kelp, giant>Kelp", "-omics>nothing", "study>nothing"], "{text}");
        }
        assert_eq!(rows("```\nlabel,replace by\n---,---\n-,\n```\n"), ["->nothing"]);
        read("label,replace by\nsodium,NA\n").assert_noted("to drop a label, empty the cell");
    }

    #[test]
    fn a_damaged_row_is_refused_with_its_line() {
        for (row, words) in [
            (",,kelp", "the label is empty"),
            ("authors,a,b", "\"authors\" is none of keywords, terms"),
            (",kelp, giant,kelp", "has more cells than the header"),
        ] {
            refuses(format!("vocabulary,label,replace by\nCited authors,a,b\n{row}\n"), &["line 3", words]);
        }
        refuses("label,replace by,Label\na,b,c\n", &["line 1", "names `label` twice"]);
    }
}
