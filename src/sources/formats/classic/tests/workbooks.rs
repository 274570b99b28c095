//! The same tables on the sheets of workbooks.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

use super::*;
use crate::domain::record::Record;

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
fn workbooks_give_the_same_records_and_their_own_row_numbers() {
    let saved = |text: &str| workbook(text).save_to_buffer().unwrap();
    for (name, text) in CLEAN {
        assert_same((&name.replace("csv", "xlsx"), &saved(text)), &[(name, text)], "a workbook");
    }

    let mut articles = workbook(ARTICLE);
    let sheet = articles.worksheet_from_index(1).unwrap();
    sheet.write(1, 1, "Coastal research").unwrap();
    sheet.write(3, 7, Formula::new("=600*2").set_result("1200")).unwrap();
    let date = ExcelDateTime::from_ymd(2009, 12, 31).unwrap();
    sheet.write_with_format(3, 8, &date, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
    assert_same(("Articles.XLSX", &articles.save_to_buffer().unwrap()), &CLEAN[..1], "a title, a formula and a date");

    let unnamed = File::named("Book1.xlsx").read(saved("article_id,author_id\np3,1234567\n\np9,OakA"));
    assert!(matches!(&unnamed.records[0], Record::Authorship { author, .. } if author == "1234567"));
    assert_eq!(unnamed.lines, [4, 6]);

    let file = File::named("article.xlsx");
    file.refuses(saved("article_id,n_cites\np1,1\np2,1.234"), &["line 5", "n_cites", "is not a whole number"]);
    file.refuses(ARTICLE, &["article.xlsx", "cannot be opened as a workbook"]);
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
    let (bytes, in_order) = (book.save_to_buffer().unwrap(), [&CLEAN[1..], &CLEAN[..1]].concat());
    for name in ["tables.xlsx", "article.xlsx"] {
        assert_same((name, &bytes), &in_order, "a sheet for each table");
        File::named(name).read(&bytes).assert_noted("no table's header: Cover");
    }
}
