//! Fields within the limits that a careless reader would take hours over, by going back over them for each item.

use super::*;

#[test]
fn a_field_of_one_mark_over_and_over_is_read_in_one_pass() {
    let capped = Capped::new();
    let many = |piece: &str| piece.repeat(900_000 / piece.len());
    let cases = [
        ("comments.json", openalex_with(&format!("\"title\":\"Kelp {}\"", many("<!--")))),
        ("data.json", openalex_with(&format!("\"title\":\"Kelp {}\"", many("<![CDATA[")))),
        ("cells.csv", format!("article_id,title\np1,Kelp{}\"\"\n", many(","))),
        (
            "attributes.xml",
            pubmed(&format!("<ArticleTitle {}>Kelp</ArticleTitle>", joined(90_000, " ", |at| format!("a{at}=''")))),
        ),
        ("dois.txt", wos(&format!("CR Hale I, DOI [{}]", joined(60_000, ",", |at| format!("10.5555/{at}"))))),
    ];
    for (name, content) in cases {
        capped.takes(name, content);
        assert_eq!(
            capped.lotka.sql().run("SELECT count(*) FROM lotka.articles WHERE title LIKE 'Kelp%'"),
            ["1"],
            "{name}"
        );
    }
}
