//! The same tables in the forms that spreadsheets save. Each must leave a clean load unchanged.

use std::process::Command;

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};
use serde_json::json;

use super::{ARTICLE, CLEAN, Served, counts, pick, skips};
use crate::support::{provided, succeed};

/// Under `--replace` a value that was lost is a change too, and under `--strict` no row may be.
#[track_caller]
fn assert_same_as_clean(served: &Served, files: &[(impl AsRef<str>, Vec<u8>)], case: &str) {
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name.as_ref(), bytes)).collect();
    let run = served.attempt(&files, &["--replace", "--strict"]);
    assert!(run.code == Some(0) && run.stdout.contains("Nothing changed"), "{case}: {}{}", run.stdout, run.stderr);
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

#[test]
fn delimited_text_gives_the_same_collection_however_it_was_saved() {
    type Save = fn(&str) -> Vec<u8>;
    let forms: [(&str, Save); 14] = [
        ("semicolons and decimal commas", |text| {
            text.replace(',', ";").replace("1.5", "1,5").replace("0.25", "0,25").replace("1200", "1.200").into()
        }),
        ("tabs", |text| text.replace(',', "\t").into()),
        ("bars", |text| text.replace(',', "|").into()),
        ("a byte-order mark and CRLF", |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into()),
        ("CR, and none at the end", |text| text.trim_end().replace('\n', "\r").into()),
        ("UTF-16LE", |text| utf16(&text.replace(',', "\t").replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
        ("a header in capitals and spaces", |text| {
            let (header, rows) = text.split_once('\n').unwrap();
            format!("{}\n{rows}", header.to_uppercase().replace('_', " ")).into()
        }),
        ("a title above the header", |text| format!("sep=,\nCoastal research, 2010\n,,\n\n{text}").into()),
        ("empty rows", |text| text.replace('\n', "\n\n,,\n").into()),
        ("every cell quoted", |text| each_line(text, |line| format!("\"{}\"", line.replace(',', "\",\"")))),
        ("empty columns and padding", |text| each_line(text, |line| format!(",{},,", line.replace(',', " , ")))),
        ("floats", |text| text.replace("2009", "2009.0").replace("1200", "1.2E+03").replace(",1\n", ",1.0\n").into()),
        ("dates and thousands", |text| text.replace("2009", "01/03/2009").replace("1200", "\"1,200\"").into()),
    ];
    let served = Served::clean();
    for (case, save) in forms {
        assert_same_as_clean(&served, &CLEAN.map(|(name, text)| (name, save(text))), case);
    }
}

/// The table starts at B3 of the second sheet, and what looks like a number is one.
fn workbook(text: &str) -> Workbook {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "The table is on the next sheet").unwrap();
    let sheet = workbook.add_worksheet();
    for (row, line) in (2..).zip(text.lines()) {
        for (column, cell) in (1..).zip(line.split(',')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    workbook
}

#[test]
fn workbooks_give_the_same_collection_and_their_own_row_numbers() {
    let served = Served::clean();
    let saved = |text: &str| workbook(text).save_to_buffer().unwrap();
    let mut files = CLEAN.map(|(name, text)| (name.replace("csv", "xlsx"), saved(text)));
    assert_same_as_clean(&served, &files, "workbooks");

    let mut articles = workbook(ARTICLE);
    let sheet = articles.worksheet_from_index(1).unwrap();
    sheet.write(1, 1, "Coastal research").unwrap();
    sheet.write(3, 7, Formula::new("=600*2").set_result("1200")).unwrap();
    let date = ExcelDateTime::from_ymd(2009, 12, 31).unwrap();
    sheet.write_with_format(3, 8, &date, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
    files[0] = ("Articles.XLSX".to_owned(), articles.save_to_buffer().unwrap());
    assert_same_as_clean(&served, &files, "a title, a formula and a date");

    let report = served.load(&[("Book1.xlsx", saved("article_id,author_id\np3,1234567\n\np9,OakA"))], &[]);
    assert_eq!(skips(&report["files"][0]), json!({"the article is not in the article table": [1, [6]]}));
    assert_eq!(served.author("1234567")["publications"], 1);

    let words = ["article.xlsx", "line 5", "n_cites", "is not a whole number"];
    served.refuses(&[("article.xlsx", saved("article_id,n_cites\np1,1\np2,1.234"))], &[], &words);
    served.refuses(&[("article.xlsx", ARTICLE)], &[], &["article.xlsx", "cannot be opened as a workbook"]);
}

#[test]
fn every_spelling_of_no_value_clears_a_cell() {
    let served = Served::empty();
    let anywhere = ["", "NaN", "NULL", "\\N", "#N/A"].map(|none| (none, None));
    let in_codes = ["NA", "n/a", "None", "-"].map(|none| (none, Some(none)));
    let cases = [&anywhere[..], &in_codes].concat();
    let table = |header: &str, row: &dyn Fn(&str) -> String| {
        cases
            .iter()
            .enumerate()
            .fold(format!("{header}\n"), |all, (id, (none, _))| format!("{all}p{id},{}\n", row(none)))
    };
    let header = "article_id,title,doi,journal_issn,n_cites,year";
    let full = table(header, &|_| "Tides,10.1000/one,j1,5,2000".to_owned());
    served.load(&[("article.csv", full), ("authorship.csv", table("article_id,author_id", &|_| "OakA".into()))], &[]);
    let report = served.load(&[("article.csv", table(header, &|none| [none; 5].join(",")))], &[]);

    assert_eq!(counts(&report["files"][0]), [9, 0, 9, 0, 0, 0]);
    for (id, (none, title)) in cases.iter().enumerate() {
        let found = pick(&served.article("OakA", &format!("p{id}")), &["title", "doi", "journal", "citations", "year"]);
        assert_eq!(found, json!([title, null, null, 0, null]), "{none}");
    }
}

#[test]
fn every_sheet_of_a_workbook_is_read_or_named() {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Cover").unwrap().write(0, 0, "Coastal research").unwrap();
    let (header, rows) = ARTICLE.split_once('\n').unwrap();
    let by_year = rows.lines().map(|row| (&row[..2], format!("{header}\n{row}")));
    for (name, text) in CLEAN[1..].iter().map(|(name, text)| (&name[..name.len() - 4], text.to_string())).chain(by_year)
    {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    let served = Served::clean();
    for name in ["tables.xlsx", "article.xlsx"] {
        let files = [(name, book.save_to_buffer().unwrap())];
        assert_same_as_clean(&served, &files, name);
        assert!(served.attempt(&files, &[]).stdout.contains("no table's header: Cover"));
    }

    let unworked = served.lotka.path("unworked.xlsx");
    let script = "import openpyxl, sys; book = openpyxl.Workbook(); book.active.append(['article_id', 'n_cites']); \
                  book.active.append(['p1', '=3+4']); book.save(sys.argv[1])";
    succeed(Command::new(provided("LOTKA_TEST_PYTHON")).args(["-c", script]).arg(&unworked));
    served.refuses(&[("article.xlsx", std::fs::read(unworked).unwrap())], &[], &["line 2", "formula with no result"]);
}

#[test]
fn quotation_marks_that_are_text_are_kept_and_doubtful_ids_are_noted() {
    let served = Served::empty();
    let articles = "article_id\ttitle\n\n\"p1\"\t\"Kelp\" in winter\np2\t\"A \"\"reef\"\"\" \n";
    let authorships = "article_id,author_id\np1,NA\np2,NA\np2,OakA; ElmB\n";
    let report = served.load(&[("article.tsv", articles), ("authorship.csv", authorships)], &[]);
    assert_eq!(["p1", "p2"].map(|id| served.article("NA", id)["title"].clone()), ["\"Kelp\" in winter", "A \"reef\""]);
    let notes = report["files"][1].to_string();
    assert!(notes.contains("author_id is NA") && notes.contains("holds a semicolon"), "{notes}");
}
