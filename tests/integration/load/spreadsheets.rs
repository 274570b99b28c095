//! What a spreadsheet's cells do to the warehouse. Their many forms are tested beside the reader.

use std::process::Command;

use rust_xlsxwriter::Workbook;
use serde_json::json;

use super::{Served, counts, pick, skips};
use crate::support::{provided, succeed};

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
fn a_workbook_is_loaded_with_its_name_and_row_numbers_in_the_report() {
    let served = Served::clean();
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_row(2, 1, ["article_id", "author_id"]).unwrap();
    sheet.write(3, 1, "p3").unwrap().write(3, 2, 1_234_567).unwrap().write_row(5, 1, ["p9", "OakA"]).unwrap();
    let report = served.load(&[("Book1.xlsx", book.save_to_buffer().unwrap())], &[]);
    assert_eq!(skips(&report["files"][0]), json!({"the article is not in the article table": [1, [6]]}));
    assert_eq!(served.author("1234567")["publications"], 1);

    let unworked = served.lotka.path("unworked.xlsx");
    let script = "import openpyxl, sys; book = openpyxl.Workbook(); book.active.append(['article_id', 'n_cites']); \
                  book.active.append(['p1', '=3+4']); book.save(sys.argv[1])";
    succeed(Command::new(provided("LOTKA_TEST_PYTHON")).args(["-c", script]).arg(&unworked));
    served.refuses(
        &[("article.xlsx", std::fs::read(unworked).unwrap())],
        &[],
        &["article.xlsx", "line 2", "formula with no result"],
    );
}
