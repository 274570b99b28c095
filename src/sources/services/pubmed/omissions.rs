//! What PubMed leaves out of a search before it answers what remains.

use anyhow::{Result, bail};

#[derive(Default)]
pub struct Omissions {
    /// Terms that no record has.
    pub terms: Vec<String>,
    /// Field tags that do not exist, and phrases that were taken word by word.
    pub restrictions: Vec<String>,
    /// Such as stop words.
    pub remarks: Vec<String>,
    /// The search that was answered.
    pub translation: String,
}

impl Omissions {
    /// Fails if the hits may be those of a wider search: without its family name, `Venn J[au]` finds every J.
    pub fn check(&self, search: &str, hits: u64) -> Result<()> {
        let Self { terms, restrictions, remarks, translation } = self;
        let omitted = [&terms[..], restrictions].concat().join(", ");
        if hits > 0 && !(restrictions.is_empty() && are_mere_alternatives(terms, search)) {
            bail!(
                "PubMed does not know {omitted}, and has answered a wider search, with {hits} works: {translation}\n\
                 Correct that part of the search, or leave it out"
            );
        }
        if !omitted.is_empty() {
            tracing::warn!("PubMed finds nothing for {omitted}");
        }
        remarks.iter().for_each(|remark| tracing::warn!("PubMed remarks on the search: {remark}"));
        Ok(())
    }
}

/// Whether each term stands alone between ORs, beside some other that was found.
fn are_mere_alternatives(terms: &[String], search: &str) -> bool {
    let terms: Vec<String> = terms.iter().map(|term| bare(term)).collect();
    let lists: Vec<Vec<String>> = search.split(['(', ')']).map(|list| list.split(" OR ").map(bare).collect()).collect();
    let is_touched = |alternative: &String| terms.iter().any(|term| alternative.contains(term));
    let keeps_its_sense = |list: &Vec<String>| {
        let touched: Vec<_> = list.iter().filter(|alternative| is_touched(alternative)).collect();
        touched.len() < list.len() && touched.iter().all(|alternative| terms.contains(alternative))
    };
    terms.iter().all(|term| lists.iter().any(|list| list.contains(term))) && lists.iter().all(keeps_its_sense)
}

/// In lower case, without quotation marks or a final field tag.
fn bare(term: &str) -> String {
    let untagged = term.trim().strip_suffix(']').and_then(|term| term.rsplit_once('[')).map_or(term, |(term, _)| term);
    untagged.replace('"', "").trim().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_alternative_can_be_left_out_without_widening_the_search() {
        for (search, terms, expected) in [
            ("tern", "", true),
            ("tern OR Skuaa", "skuaa", true),
            ("(\"sooty tirn\"[tiab] OR tern[mh]) AND kelp", "\"sooty tirn\"[tiab]", true),
            ("(tern AND kelp) OR skuaa", "skuaa", true),
            ("skuaa tern", "skuaa", false),
            ("Vennn J[au] OR Okoro T[au]", "Vennn", false),
            ("kelp AND skuaa OR tern", "skuaa", false),
            ("(tirn OR skuaa) AND kelp", "tirn,skuaa", false),
            ("(tern OR skuaa) AND (skuaa)", "skuaa", false),
            ("tern OR skua", "spelt otherwise", false),
        ] {
            let terms: Vec<_> = terms.split_terminator(',').map(str::to_owned).collect();
            assert_eq!(are_mere_alternatives(&terms, search), expected, "{search}");
        }
    }
}
