//! The journals of each field. A few take most of its articles, as Bradford's law has it.

use std::collections::HashSet;

use rand::Rng as _;

use super::fields::{EXAMPLE_FIELD, FIELDS, Field};
use super::names::proper_noun;
use super::random::{Rng, normal, pick, zipf_index};

const SERIAL_KINDS: &[&str] = &["Letters", "Review", "Quarterly", "Notes", "Reports", "Bulletin"];
/// ISSNs that start with 9 lie far above the blocks in common use, so they do not point at real journals.
const INVENTED_SERIALS: std::ops::Range<u32> = 9_000_000..10_000_000;
const MOST_JOURNALS_PER_FIELD: usize = 10_000;

pub(super) struct Journal {
    pub issn: String,
    pub title: String,
    pub snip: Option<f64>,
    pub is_proceedings: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct JournalKey(pub usize);

pub(super) struct Journals {
    /// Field by field, and within a field from the core to the periphery.
    all: Vec<Journal>,
    per_field: usize,
}

impl Journals {
    pub fn new(rng: &mut Rng, articles: u64) -> Self {
        let per_field = (articles.isqrt() as usize / 5).clamp(3, MOST_JOURNALS_PER_FIELD);
        let (mut issns, mut titles) = (HashSet::new(), HashSet::new());
        let mut all = Vec::new();
        for field in FIELDS.iter() {
            for place in 0..per_field {
                let is_proceedings = place > 0 && rng.random_bool(0.15);
                let prestige = 0.7 - 0.25 * (1.0 + place as f64).ln() + normal(rng, 0.35);
                all.push(Journal {
                    issn: first_unused(&mut issns, || issn(rng.random_range(INVENTED_SERIALS))),
                    title: first_unused(&mut titles, || journal_title(rng, field, is_proceedings)),
                    snip: rng.random_bool(0.94).then(|| (prestige.exp() * 1000.0).ceil() / 1000.0),
                    is_proceedings,
                });
            }
        }
        let mut journals = Self { all, per_field };
        let JournalKey(example) = journals.example();
        journals.all[example] =
            Journal { issn: issn(1_234_567), title: "Tides & Reefs".into(), snip: Some(1.8), is_proceedings: false };
        journals
    }

    /// The journal of the documentation's examples.
    pub fn example(&self) -> JournalKey {
        JournalKey(EXAMPLE_FIELD * self.per_field + 2)
    }

    pub fn draw(&self, rng: &mut Rng, field: usize) -> JournalKey {
        JournalKey(field * self.per_field + zipf_index(rng, self.per_field, 0.7))
    }

    pub fn get(&self, key: JournalKey) -> &Journal {
        &self.all[key.0]
    }
}

fn first_unused(taken: &mut HashSet<String>, mut propose: impl FnMut() -> String) -> String {
    loop {
        let candidate = propose();
        if taken.insert(candidate.clone()) {
            return candidate;
        }
    }
}

/// Every title holds a coined name, since the plain "Journal of X" usually exists.
pub(super) fn journal_title(rng: &mut Rng, field: &Field, is_proceedings: bool) -> String {
    let place = proper_noun(rng);
    let subject = pick(rng, &field.journal_subjects);
    if is_proceedings {
        return format!("Proceedings of the {place} Symposium on {subject}");
    }
    match rng.random_range(0..20) {
        0..6 => format!("{place} Journal of {subject}"),
        6..12 => format!("{place} {subject} {}", pick(rng, SERIAL_KINDS)),
        12..15 => format!("{place} Transactions on {subject}"),
        15..18 => format!("Annals of the {place} Society for {subject}"),
        18 => format!("{place} Studies in {subject} & Applications"),
        _ => format!("{place} Papers on {subject}, Series B"),
    }
}

/// The ISSN made of a seven-digit serial number and its check digit.
fn issn(serial: u32) -> String {
    let weighted_sum: u32 = (0..7).map(|place| serial / 10u32.pow(place) % 10 * (place + 2)).sum();
    let check = char::from_digit((11 - weighted_sum % 11) % 11, 10).unwrap_or('X');
    format!("{:04}-{:03}{check}", serial / 1000, serial % 1000)
}
