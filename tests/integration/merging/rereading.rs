//! Ids outlast a better reading of the same file.

use serde_json::json;

use super::Collection;
use super::said::{said, wos};

#[test]
fn a_record_keeps_its_id_when_its_groups_turn_out_to_be_people() {
    let entry =
        |byline: &str| [("a.bib", format!("@article{{k, author = {{{byline}}}, title = {{Kelp}}, year = 2020}}\n"))];
    let collection = Collection::empty();
    // Stored as the first release read `{O. Venn}`.
    collection.load(&entry("{Kelp Council}"), &[]);
    collection.lotka.sql().run("UPDATE lotka.record_bodies SET body = replace(body, 'Kelp Council', 'O. Venn')");
    let id = collection.article_ids();
    for outcome in ["changed", "unchanged"] {
        assert_eq!(collection.load(&entry("{O. Venn}"), &[])["outcome"], outcome);
        assert_eq!((collection.article_ids(), collection.byline(&id)), (id.clone(), "VennO".to_owned()));
        assert_eq!(collection.article(&id)["groups"], json!([]));
    }
}

#[test]
fn a_record_whose_name_and_page_were_once_read_differently_keeps_its_id() {
    let entry =
        |name: &str| [("a.ris", format!("TY  - JOUR\nAU  - {name}\nTI  - Kelp\nSP  - 1182\nEP  - 1190\nER  - \n"))];
    let collection = Collection::empty();
    collection.load(&entry("Marsk, Felix"), &[]);
    // As the first release stored `Marsk III, Felix` on page `1,182`.
    collection.lotka.sql().run(
        "UPDATE lotka.record_bodies SET body = replace(replace(body, 'Marsk', 'Marsk III'), '1182', '1,182'); \
         UPDATE lotka.records SET id = 'local:old', leads = '{iii}', digest = 0; UPDATE lotka.articles SET id = 'local:old'",
    );
    for outcome in ["changed", "unchanged"] {
        assert_eq!(collection.load(&entry("Marsk III, Felix"), &[])["outcome"], outcome);
        assert_eq!(collection.article_ids(), "local:old");
    }
    assert_eq!(collection.load(&entry("Hale, Bo"), &[])["totals"]["articles"], 2);
}

#[test]
fn an_author_whose_name_is_now_read_differently_leads_to_the_new_one() {
    let collection = Collection::empty();
    collection.load(&[wos(&[said(1, "Kelp", 2020, "Marsk Junior, Felix; Venn, Orla")])], &[]);
    collection.load(&[wos(&[said(1, "Kelp", 2020, "Marsk, Felix; Hale, Bo")])], &[]);
    assert_eq!(collection.redirect("/v1/authors/MarskJuniorF"), "/v1/authors/MarskF");
    assert_eq!(collection.server.request("/v1/authors/VennO").status, 404);
}
