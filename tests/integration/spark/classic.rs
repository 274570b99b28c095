//! The classic tables with their links, saved as people save them.

use serde_json::json;

use super::equality::assert_same_as_a_plain_load;
use super::job::{Found, Job, summary, world};
use super::works::{Work, family_name, gzip, invent};
use crate::support::{Lotka, assert_holds};

const TYPES: [&str; 6] = ["journal-article", "journal-article", "proceedings-article", "Review", "editorial", "NA"];
/// The second is written in two ways, the fourth has a wrong check digit, and the last is in no table of journals.
const JOURNALS: [&str; 6] = ["0000-0019", "0000006x", "0000-006X", "12345678", "dunes", "reefs"];

fn person(number: usize) -> String {
    if number == 3 { "TotaL".to_owned() } else { format!("{}{}", ["Ash", "ash", "Éa"][number % 3], number / 3) }
}

fn article(work: &Work) -> String {
    let Work { number, .. } = work;
    let year = work.year.map_or("NaN".to_owned(), |year| match number % 5 {
        0 => format!("{year}.0"),
        1 => format!("{year}-03-01"),
        _ => year.to_string(),
    });
    let count = work.citations.map_or(String::new(), |n| if *number == 8 { "1 200".into() } else { format!("{n}.0") });
    let (kind, journal) = (TYPES[work.kind % TYPES.len()], work.journal.map_or("", |journal| JOURNALS[journal]));
    let title = format!("\"{}; \"\"kelp\"\"\nand C:\\\"", work.title());
    format!("704.{number:04};{title};10.5555/T.{number};{journal};{kind};{count};{year};x\r\n")
}

fn link(citing: usize, cited: usize) -> String {
    let end = |number: usize, way: usize| match way % 3 {
        0 => format!("https://doi.org/10.5555/t.{number}"),
        1 => format!("10.5555/T.{number}"),
        _ => format!("local:704.{number:04}"),
    };
    format!("{},{}\n", end(citing, cited), end(cited, citing + cited))
}

#[test]
fn classic_tables_give_the_figures_of_a_plain_load() {
    let (lotka, works) = (Lotka::new(), invent(3, 600));
    let each = |row: &dyn Fn(&Work) -> String| works.iter().map(row).collect::<String>();
    let header =
        "\u{feff}Articles of the institute;;;;;;;\r\n\r\nArticle ID;Title;DOI;Journal_ISSN;TYPE;n_cites;Year;Notes\r\n";
    // A row that is repeated, and one that a later row replaces.
    let earlier = article(&works[2]) + &article(&Work { citations: Some(77), ..works[4].clone() });
    let articles = format!("{header}{earlier}{}Total;;;;;9999;;\r\n", each(&article));
    let bylines =
        each(&|work| work.authors.iter().map(|&a| format!("{}\t704.{:04}\n", person(a), work.number)).collect());
    let repeated = bylines.lines().next().unwrap();
    let authorships = format!("AUTHOR_ID\tARTICLE_ID\n{bylines}{repeated}\nAsh0\t999.1\n");
    let authors = String::from_iter((0..140).map(|n| format!("{},{},Orla\n", person(n), family_name(n))));
    let filed =
        each(&|work| work.fields.iter().map(|field| format!("704.{:04}|sea.F{field}\n", work.number)).collect());
    let links = each(&|work| work.cites.iter().map(|&cited| link(work.number, cited)).collect());
    let journals = "journal_issn,journal_title,snip_latest\n00000019,\"Coasts, Old\",1.5\n0000-0019,Coasts\n\
                    0000-006X,Seas,\n12345678,Shoals,\ndunes,Dunes,2\n";
    let files = [
        ("Articles.csv", articles.into_bytes()),
        ("authorship.tsv", authorships.into_bytes()),
        ("author.csv.gz", gzip(&format!("author_id,last_name,first_name,middle_name\n{authors}"))),
        ("article-category.csv", format!("article_id|category_id\n{filed}").into_bytes()),
        ("category.csv", "category_id,superdom,subdom,name\nsea.F0,sea,F0,Tides\nsea.F1,sea\n".into()),
        ("journal.csv", journals.into()),
        ("citations.csv", format!("citing,cited\n{links}").into_bytes()),
    ];
    lotka.folder("clean", &files);
    lotka.folder("tables[2026]", &files);

    Job::start(&lotka, world(&lotka, Found::OnPath, "tables[2026] --out out --percent 100", &[])).ends_with(0);
    let left_out = json!({"superseded": 2, "bad_lines": 1});
    assert_holds(&summary(&lotka), &json!({"source": "classic", "works": 600, "left_out": left_out}), "the summary");
    assert_same_as_a_plain_load(&lotka, "");
}
