//! Text that means something to CSV, SQL, JSON, HTML or a URL is still only text.

use serde_json::json;

use super::{Served, author_path, ids, pick};

fn table<const N: usize>(header: [&str; N], rows: &[&str], row: impl Fn(&str) -> [&str; N]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(header).unwrap();
    rows.iter().for_each(|text| writer.write_record(row(text)).unwrap());
    writer.into_inner().unwrap()
}

#[test]
fn ids_titles_and_names_come_back_as_they_were_written() {
    let longest = "é".repeat(250);
    let texts = [
        "O'Oak \"the elder\"",
        "x'); DROP TABLE lotka.articles; --",
        "<b>Tides</b> &amp; dunes",
        "C:\\new\\table\\",
        "{a,b} $1 {tally} %s",
        "a/b?c=d#e+f%20",
        "森 🌊 שלום",
        &longest,
    ];
    let served = Served::empty();
    let files = [
        ("article.csv", table(["article_id", "title", "journal_issn"], &texts, |text| [text; 3])),
        ("authorship.csv", table(["article_id", "author_id"], &texts, |text| [text; 2])),
        ("author.csv", table(["author_id", "last_name"], &texts, |text| [text; 2])),
        ("journal.csv", table(["journal_issn", "journal_title"], &texts, |text| [text; 2])),
        ("article_category.csv", table(["article_id", "category_id"], &texts, |text| [text; 2])),
    ];
    served.load(&files, &["--strict"]);

    for text in texts {
        let author = served.author(text);
        assert_eq!([&author["id"], &author["name"], &author["top_journal"]["title"]], [text; 3]);
        assert_eq!(
            pick(&served.article(text, text), &["title", "journal", "categories", "authors"]),
            json!([text, {"id": text, "title": text}, [text], [{"id": text, "name": text, "organizations": []}]])
        );
        assert_eq!(ids(&served.server.get(&format!("{}/ego-network", author_path(text)))["nodes"]), [text]);
    }
    assert_eq!(served.load(&files, &[])["outcome"], "unchanged");
}

#[test]
fn titles_and_names_may_hold_line_breaks_and_be_very_long() {
    let served = Served::clean();
    let long = "tide ".repeat(200_000) + "end";
    // Varied, since an index entry that compresses well would fit whatever its length.
    let name: String = (0..4000_u32).map(|at| char::from_u32(0x4e00 + at * at % 9973).unwrap()).collect();
    let article = format!("article_id,title\np1,\"One,\n\\.\n\ttwo\"\np2,{long}\n");
    let author = format!("author_id,first_name,last_name\nOakA,Ada,\"Oak\nElm\"\nElmB,,{name}\n");
    served.load(&[("article.csv", article), ("author.csv", author)], &[]);

    assert_eq!(served.article("OakA", "p1")["title"], "One,\n\\.\n\ttwo");
    assert!(served.article("OakA", "p2")["title"] == long);
    assert_eq!(served.author("OakA")["name"], "Ada Oak\nElm");
    assert!(served.author("ElmB")["name"] == name);
}
