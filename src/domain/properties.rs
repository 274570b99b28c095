//! What holds for the parsers of names, identifiers and markup, on seeded text.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::identifier::{issn, orcid};
use super::limits::ID;
use super::link::End;
use super::markup::{from_html, from_tex};
use super::name::Name;
use super::name_key::NameKey;
use super::words::fold;
use super::work::{Identifier, Scheme};

const ROUNDS: u64 = 3000;
const NAME_PIECES: &str =
    "Venn|VENN|Orla|O|O.|OP|-P.|van|DE|Jr.|JR|III|Ordóvez|İ|ß|张|ǅ|'|-|.|,|, | | | |\t|\u{a0}|(|7";
const ID_PIECES: &str = "10.5555/|10.48550/arXiv.|10.|doi:|DOI|https://|http://|doi.org/|arxiv.org/abs/|arXiv:|0704.0001|\
                         v2|hep-th/9901001|pmid:|W|77|.0|WOS:|isi:|2-s2.0-|EMD-|pub.|local:|url:|/|:|;|,|%2F|%20|%00|%0A|\
                         \u{1}| |Ab|İ|é";
const MARKUP_PIECES: &str =
    "<|>|</|<i>|</i>|<!--|-->|<![CDATA[|]]>|&|&amp;|&#|;|\\|\\\"|\\v|\\emph|\\frac|{|}|$|^|_|~|%| |é|张|o";

fn for_seeds(mut check: impl FnMut(&mut ChaCha8Rng)) {
    (0..ROUNDS).for_each(|seed| check(&mut ChaCha8Rng::seed_from_u64(seed)));
}

fn pick<'a>(pieces: &'a str, chance: &mut ChaCha8Rng) -> &'a str {
    pieces.split('|').collect::<Vec<_>>().choose(chance).unwrap()
}

fn jumble(pieces: &str, chance: &mut ChaCha8Rng) -> String {
    (0..chance.random_range(0..8)).map(|_| pick(pieces, chance)).collect()
}

#[test]
fn a_name_is_one_however_it_is_ordered_or_capitalised() {
    for_seeds(|chance| {
        let family = pick("|||van der |de |von ", chance).to_owned() + pick("Plaat|Ordóvez|Marsk-Venn|O'Kelp", chance);
        let given = pick("Orla|Céline|Xiao-Ming|O.|M.-J.", chance).to_owned() + pick("|| P.| É. Q.", chance);
        let name = Name { family: family.clone(), given: given.clone() };
        let suffix = pick("|| Jr.|, Jr.", chance);
        for text in [format!("{family}, {given}{suffix}"), format!(" {given}  {family}{suffix}")] {
            assert_eq!(Name::parse(&text), name, "{text}");
        }
        let shouted = name.to_string().to_uppercase();
        assert_eq!(NameKey::of(&Name::parse(&shouted)), NameKey::of(&name), "{shouted}");
    });
}

#[test]
fn any_text_is_a_name_that_keeps_its_words_and_agrees_both_ways() {
    for_seeds(|chance| {
        let texts = [(); 2].map(|()| jumble(NAME_PIECES, chance));
        let [one, other] = texts.each_ref().map(|text| Name::parse(text));
        assert!(!one.family.is_empty() || one.given.is_empty(), "{texts:?}");
        for word in ["Venn", "Orla", "Ordóvez", "张"] {
            assert!(!texts[0].contains(word) || one.to_string().contains(word), "{texts:?}: {one:?}");
        }
        let [one, other] = [one, other].map(|name| NameKey::of(&name));
        assert!(one.fits(&one) && one.agrees(&other) == other.agrees(&one), "{texts:?}");
        assert!(!one.fits(&other) || one.agrees(&other), "{texts:?}");
        assert_eq!(one.shares_block(&other), one.block() == other.block(), "{texts:?}");
        let keys = fold(&texts[0]);
        assert_eq!(fold(&keys.join(" ")), keys);
    });
}

/// The API shows an identifier in its stored spelling, and is then asked for it.
#[test]
fn a_stored_identifier_can_be_an_index_key_and_is_read_as_itself() {
    let mut found = 0;
    for_seeds(|chance| {
        let text = jumble(ID_PIECES, chance);
        for one in Scheme::ALL.into_iter().filter_map(|scheme| Identifier::read(scheme, &text)) {
            assert!((1..=ID.most).contains(&one.1.len()) && !one.1.contains(char::is_control), "{text:?}");
            assert_eq!(Identifier::recognise(&one.to_string()).as_ref(), Some(&one), "{text:?}");
            found += usize::from(one.0 == Scheme::Doi);
        }
        for doi in super::identifier::dois(&text) {
            assert_eq!(Identifier::read(Scheme::Doi, &doi), Some(Identifier(Scheme::Doi, doi)), "{text:?}");
        }
    });
    assert!(found > 100, "only {found} DOIs were tried");
}

#[test]
fn the_quick_way_to_read_a_link_agrees_with_the_slow_one() {
    for_seeds(|chance| {
        let text = format!("10.5555/{}", jumble(ID_PIECES, chance));
        assert_eq!(End::read(&text), End::read(&format!(" {text}")), "{text:?}");
    });
}

#[test]
fn one_check_digit_fits_and_any_other_digit_changed_is_noticed() {
    type Parse = fn(&str) -> Option<String>;
    for_seeds(|chance| {
        let (parse, length) = *[(issn as Parse, 7), (orcid, 15)].choose(chance).unwrap();
        let digits: String = (0..length).map(|_| chance.random_range('0'..='9')).collect();
        let valid: Vec<String> = "0123456789x".chars().filter_map(|check| parse(&format!("{digits}{check}"))).collect();
        let [stored] = &valid[..] else { panic!("{digits}: {valid:?}") };
        assert_eq!(parse(stored).as_ref(), Some(stored));
        let (mut changed, at) = (stored.replace('-', "").into_bytes(), chance.random_range(0..length));
        changed[at] = b'0' + (changed[at] - b'0' + chance.random_range(1..10)) % 10;
        assert_eq!(parse(str::from_utf8(&changed).unwrap()), None, "{stored}");
    });
}

#[test]
fn broken_markup_never_costs_the_text_before_it() {
    for_seeds(|chance| {
        let text = format!("Kelp 张 {}", jumble(MARKUP_PIECES, chance));
        for plain in [from_html(&text), from_tex(&text)] {
            assert!(plain.starts_with("Kelp 张") && plain.len() <= 2 * text.len(), "{text:?}: {plain:?}");
        }
    });
}
