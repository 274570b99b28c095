//! The noun phrases of an English title or abstract, found with no tagger: the runs of words between punctuation, stop
//! words and common verbs.

use super::word_lists::{Kind, SET_PHRASES, is_vague, kind_of};
use crate::domain::english::is_hyphen;
use crate::domain::words::lower;

/// A longer run gives its last words, since an English phrase ends in its noun.
const MAX_WORDS: usize = 4;
/// A longer one is an address or a sequence.
const MAX_WORD_BYTES: usize = 50;
/// A notice of copyright that begins this near the end of a text takes the rest of it.
const NOTICE_BYTES: usize = 300;

/// Makes one word of a set phrase.
const JOINT: char = '_';

/// Gives each phrase in lower case, as often as it occurs.
pub fn each(text: &str, visit: impl FnMut(&str)) {
    let text = with_set_phrases_joined(&lower(text).replace('’', "'"));
    let mut run = Run { words: Vec::new(), before: Kind::Stop, opener: Kind::Stop, visit };
    for part in without_notice(&text) {
        for chunk in part.split_whitespace() {
            if chunk.contains("://") || chunk.starts_with("www.") || chunk.contains('@') {
                run.end(Kind::Stop);
                continue;
            }
            let is_in_word =
                |sign: char| sign.is_alphanumeric() || matches!(sign, '\'' | '&' | JOINT) || is_hyphen(sign);
            for (at, piece) in chunk.split(|sign| !is_in_word(sign)).enumerate() {
                let is_edge = |sign: char| !sign.is_alphanumeric();
                if at > 0 || piece.starts_with(is_edge) {
                    run.end(Kind::Stop);
                }
                run.take(piece.trim_matches(is_edge));
                if piece.ends_with(is_edge) {
                    run.end(Kind::Stop);
                }
            }
        }
        run.end(Kind::Stop);
    }
}

fn with_set_phrases_joined(text: &str) -> String {
    let mut parts = text.split(" of ");
    let mut joined = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_set = SET_PHRASES.iter().any(|(first, last)| joined.ends_with(first) && part.starts_with(last));
        let gap = if is_set { JOINT } else { ' ' };
        joined.extend([gap, 'o', 'f', gap]);
        joined.push_str(part);
    }
    joined
}

/// What comes before a notice of copyright, and what comes after.
fn without_notice(text: &str) -> [&str; 2] {
    let is_dated = |rest: &str| rest.trim_start().bytes().take(4).filter(u8::is_ascii_digit).count() == 4;
    let is_notice = |rest: &str| is_dated(rest) || rest.starts_with(" (c)") || rest.starts_with(" ©");
    let dated = |mark| text.match_indices(mark).find(|(at, mark)| is_notice(&text[at + mark.len()..])).map(|one| one.0);
    let Some(start) = [text.find('©'), dated("(c)"), dated("copyright")].into_iter().flatten().min() else {
        return [text, ""];
    };
    let (before, notice) = text.split_at(start);
    let is_last = start > 0 && notice.len() <= NOTICE_BYTES;
    [before, notice.split_once(". ").filter(|_| !is_last).map_or("", |(_, after)| after)]
}

/// The words since the last that cannot be part of a phrase.
struct Run<'a, F> {
    words: Vec<(&'a str, Kind)>,
    /// Those of the last word, and of the word before the run.
    before: Kind,
    opener: Kind,
    visit: F,
}

impl<'a, F: FnMut(&str)> Run<'a, F> {
    fn take(&mut self, word: &'a str) {
        let is_word = word.len() <= MAX_WORD_BYTES && word.contains(char::is_alphabetic);
        let kind = if is_word { kind_of(word) } else { Kind::Stop };
        let follows_subject = self.opener == Kind::This && matches!(self.words[..], [(only, _)] if is_vague(only));
        match kind {
            // "This paper studies".
            Kind::Noun if follows_subject && word.ends_with('s') => self.end(Kind::Verb),
            // "We rank", "can harm".
            Kind::Noun | Kind::Adjective if self.before == Kind::BeforeVerb => self.end(Kind::Verb),
            Kind::Noun | Kind::Adjective => self.add(word, kind),
            // "The weighted mean", but not "kelp grazed".
            Kind::Participle if matches!(self.before, Kind::Article | Kind::Preposition | Kind::Adjective) => {
                self.add(word, Kind::Adjective)
            }
            // "Measures the", "ranking their".
            Kind::Article => {
                self.words.pop();
                self.end(kind);
            }
            Kind::Adverb if self.before == Kind::BeforeVerb => {}
            _ => self.end(kind),
        }
    }

    fn add(&mut self, word: &'a str, kind: Kind) {
        self.words.push((word, kind));
        self.before = kind;
    }

    fn end(&mut self, at: Kind) {
        let end = self.words.iter().rposition(|&(_, kind)| kind == Kind::Noun).map_or(0, |last| last + 1);
        let words = &self.words[end.saturating_sub(MAX_WORDS)..end];
        if !words.iter().all(|&(word, _)| is_vague(word)) {
            let phrase = words.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" ").replace(JOINT, " ");
            (self.visit)(phrase.strip_suffix("'s").unwrap_or(&phrase));
        }
        self.words.clear();
        (self.before, self.opener) = (at, at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phrases(text: &str) -> Vec<String> {
        let mut found = Vec::new();
        each(text, |phrase| found.push(phrase.to_owned()));
        found
    }

    #[test]
    fn phrases_lie_between_stop_words_verbs_and_punctuation() {
        let text = "We count sea urchins in 12 kelp forests (Venn’s law), and show that wave exposure limits the \
                    weighted growth rate. Cold-water reefs are very fragile; see https://example.org/reef.";
        let expected =
            ["sea urchins", "kelp forests", "venn's law", "wave exposure", "weighted growth rate", "cold-water reefs"];
        assert_eq!(phrases(text), expected);
        assert_eq!(phrases("Quality of life of divers"), ["quality of life", "divers"]);
        assert_eq!(phrases("Giant bull kelp forest canopy cover"), ["kelp forest canopy cover"]);
    }

    #[test]
    fn boilerplate_is_left_out() {
        for text in [
            "Design/methodology/approach - Kelp. Practical implications: Results show tides. © 2020 Wrack Press. Oslo.",
            "BACKGROUND: Kelp. METHODS: This paper studies tides. (C) 2020 Wrack Press Ltd. All rights reserved.",
            "© 2020 Wrack Press. Kelp and tides [No abstract available]",
        ] {
            assert_eq!(phrases(text), ["kelp", "tides"], "{text}");
        }
        assert_eq!(phrases("Copyright law"), ["copyright law"]);
    }
}
