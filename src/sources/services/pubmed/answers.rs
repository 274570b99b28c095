//! What the E-utilities answer, which may be an error whatever the status.

use quick_xml::Reader;
use quick_xml::events::Event;
use reqwest::StatusCode;

use super::omissions::Omissions;
use crate::domain::limits::NESTING;
use crate::sources::services::reply::{Fault, Reply};

/// An error with one of these words is the service's fault. Any other is a mistake in the search.
const PASSING_WORDS: [&str; 8] = [
    "backend",
    "temporar",
    "try again",
    "timeout",
    "timed out",
    "unable to obtain",
    "proxy_stream",
    "failed to connect",
];

pub struct Hits {
    pub count: u64,
    pub pmids: Vec<String>,
    pub omissions: Omissions,
}

pub fn hits(reply: &Reply) -> Result<Hits, Fault> {
    let (mut count, mut pmids, mut omissions) = (None, Vec::new(), Omissions::default());
    walk(reply, "eSearchResult", |path, inside, _| match path {
        ["Count"] => count = inside.parse().ok(),
        ["IdList", "Id"] => pmids.push(inside.to_owned()),
        ["QueryTranslation"] => omissions.translation = plain(inside),
        // With a field tag, such a phrase is dropped like any term.
        [_, "QuotedPhraseNotFound"] if !inside.contains('[') => omissions.restrictions.push(plain(inside)),
        [_, "PhraseNotFound" | "QuotedPhraseNotFound"] => omissions.terms.push(plain(inside)),
        [_, "FieldNotFound"] => omissions.restrictions.push(format!("the field [{}]", plain(inside))),
        [_, "PhraseIgnored"] => omissions.remarks.push(format!("{} is ignored", plain(inside))),
        ["ErrorList" | "WarningList", _] => omissions.remarks.push(plain(inside)),
        _ => {}
    })?;
    Ok(Hits { count: count.ok_or_else(|| reply.unexpected())?, pmids, omissions })
}

/// The PMID and XML of each record.
pub fn records(reply: &Reply) -> Result<Vec<(String, String)>, Fault> {
    let (mut pmid, mut records) = (None, Vec::new());
    walk(reply, "PubmedArticleSet", |path, inside, whole| match path {
        [_, "MedlineCitation" | "BookDocument", "PMID"] => pmid = Some(inside.to_owned()),
        [_] => records.extend(pmid.take().map(|pmid| (pmid, whole.to_owned()))),
        _ => {}
    })?;
    Ok(records)
}

/// Visits each element as it closes, with its path below the root, its content, and its whole text.
fn walk(reply: &Reply, root: &str, mut visit: impl FnMut(&[&str], &str, &str)) -> Result<(), Fault> {
    // Timeouts come as 400 too. The error may hold a gateway's page, and so is not read as XML.
    if let (StatusCode::BAD_REQUEST, Some((_, error))) = (reply.status, reply.body.split_once("<ERROR>")) {
        return Err(stated_error(error.split("</ERROR>").next().unwrap_or_default().trim()));
    }
    let xml = reply.success()?.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(xml);
    let (mut path, mut starts) = (Vec::new(), Vec::new());
    loop {
        let before = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|_| reply.unexpected())?;
        let after = reader.buffer_position() as usize;
        match event {
            Event::Start(_) if path.len() == NESTING.most => {
                return Err(Fault::Permanent(format!(
                    "sent XML whose nesting is past the limit of {NESTING}; check the service's URL"
                )));
            }
            Event::Start(tag) => {
                path.push(&xml[before + 1..][..tag.name().0.len()]);
                starts.push((before, after));
            }
            Event::End(_) => {
                let (start, content) = starts.pop().ok_or_else(|| reply.unexpected())?;
                let inside = xml[content..before].trim();
                match path[..] {
                    [_, "ERROR"] => return Err(stated_error(inside)),
                    [only] if only == root => return Ok(()),
                    _ => visit(&path[1..], inside, &xml[start..after]),
                }
                path.pop();
            }
            Event::Empty(tag) if path.is_empty() && tag.name().0 == root => return Ok(()),
            Event::Eof => return Err(reply.unexpected()),
            _ => {}
        }
    }
}

/// For a message.
fn plain(xml: &str) -> String {
    html_escape::decode_html_entities(xml).replace(char::is_control, " ")
}

fn stated_error(text: &str) -> Fault {
    let said = format!("reports an error: {}", plain(text));
    let is_passing = PASSING_WORDS.iter().any(|word| said.to_lowercase().contains(word));
    if is_passing { Fault::Transient(said) } else { Fault::Permanent(said) }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::sources::testing::fuzz::tests::damaged;

    #[test]
    fn a_damaged_answer_gives_whole_records_or_a_fault() {
        let record =
            "<PubmedArticle><MedlineCitation><PMID>7</PMID><Title>Pía</Title></MedlineCitation></PubmedArticle>";
        let whole = format!("<?xml version=\"1.0\"?>\n<PubmedArticleSet>{record}\n{record}</PubmedArticleSet>");
        let (mut chance, mut taken) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), 0);
        for _ in 0..2000 {
            let body = String::from_utf8_lossy(&damaged(whole.as_bytes(), &mut chance)).into_owned();
            let reply = Reply { status: StatusCode::OK, headers: Default::default(), body };
            for (pmid, xml) in records(&reply).unwrap_or_default() {
                assert!(xml.starts_with('<') && xml.ends_with('>') && xml.contains(&pmid), "{:?}", reply.body);
                assert!(reply.body.contains("</PubmedArticleSet"), "{:?}", reply.body);
                taken += 1;
            }
        }
        assert!(taken > 100, "only {taken} records were taken");
    }
}
