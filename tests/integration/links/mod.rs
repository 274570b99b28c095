//! Citation links, and the figures that come from them.

mod catalogue;
mod figures;
mod files;
mod histories;
mod lists;
mod matching;
mod matching_orders;
mod oracle;
mod records;
mod reference_lists;

use serde_json::Value;

use crate::merging::said::File;
use crate::support::Server;

/// From text such as `a>b c>b`, of suffixes of DOIs. A citing work's year may follow it, as in `a@2020>b`.
fn pairs(links: &str) -> File {
    let row = |link: &str| {
        let (citing, cited) = link.split_once('>').unwrap();
        let (citing, year) = citing.split_once('@').unwrap_or((citing, ""));
        format!("10.5555/{citing},10.5555/{cited},{year}\n")
    };
    ("citations.csv", "citing,cited,creation\n".to_owned() + &links.split_whitespace().map(row).collect::<String>())
}

/// Classic tables with ordered bylines and no counts, from `(id, year, authors)`. Each DOI ends with the id.
fn uncounted(papers: &[(&str, i32, &str)]) -> Vec<File> {
    let mut articles = "article_id,title,doi,year,n_cites\n".to_owned();
    let mut authorships = "article_id,author_id,position\n".to_owned();
    for (id, year, authors) in papers {
        articles += &format!("{id},On {id},10.5555/{id},{year},\n");
        authorships
            .extend((1..).zip(authors.split_whitespace()).map(|(place, author)| format!("{id},{author},{place}\n")));
    }
    vec![("article.csv", articles), ("authorship.csv", authorships)]
}

fn ids(works: &Value) -> Vec<&str> {
    works.as_array().unwrap().iter().map(|work| work["id"].as_str().unwrap()).collect()
}

impl Server {
    /// As in `a b < c`: what it cites, and what cites it.
    #[track_caller]
    fn links_of(&self, id: &str) -> String {
        let answer = self.get(&format!("/v1/citations/{id}"));
        ["references", "cited_by"].map(|list| ids(&answer[list]["results"]).join(" ")).join(" < ")
    }

    #[track_caller]
    fn refusal(&self, path: &str) -> (u16, Value) {
        let reply = self.request(path);
        (reply.status, reply.json()["code"].clone())
    }
}
