use rand::{Rng as _, SeedableRng};

use super::{Parsed, author_key, source_key};
use crate::domain::name::Name;
use crate::domain::work::{Reference, Venue, Work};

/// Each is a text, and then its author, year, source, volume, page and title.
#[rustfmt::skip]
const READ: &[(&str, &str)] = &[
    ("Venn OP, 2005, J KELP RES, V12, P345, DOI 10.5555/a", "Venn OP|2005|J KELP RES|12|345|"),
    ("DE WIT J, 2005, PHYSICA A, V12, pS12, DOI [10.5555/a, DOI 10.5555/B]", "DE WIT J|2005|PHYSICA A|12|S12|"),
    ("Venn O. P., 2005, KELP ONE, V12, ARTN e345", "Venn OP|2005|KELP ONE|12|e345|"),
    ("Venn Orla P., 2005, KELP ONE, V12, DOI [10.5555/a, ARTN 345]", "Venn OP|2005|KELP ONE|12|345|"),
    ("VENNERST.O, 1969, Tides, Vols I and II, P69", "VENNERST O|1969|Tides, Vols I and II||69|"),
    ("[Anonymous], 2005, TIDES, VII, P345", "|2005|TIDES|II|345|"),
    ("*KELP COUNC, 2005, ANN REP", "KELP COUNC|2005|ANN REP|||"),
    ("2005, TIDE TABLES", "|2005|TIDE TABLES|||"),
    ("VENN O, J KELP RES IN PRESS", "VENN O||J KELP RES|||"),
    ("Venn, O.P., Hale Jr., I., Kelp, ice and us (2005) J. Kelp Res., 12 (3), pp. 345-367", "Venn OP|2005|J. Kelp Res|12|345|Kelp, ice and us"),
    ("van der Plaat, M.-L., (2005) Tides, 12, p. 345. , https://doi.org/10.5555/a", "van der Plaat ML|2005|Tides|12|345|"),
    ("Venn, O., A reply to Hale (2001) (2005) Tides, 12 (3)", "Venn O|2005|Tides|12||A reply to Hale (2001)"),
    ("Venn, O., (2005) Kelp, ice and us, , Oslo: Reef Press", "Venn O|2005||||Kelp, ice and us"),
    ("Venn, O., Kelp drift, , in press, Tides 12", "Venn O|||||Kelp drift"),
    ("(2005) Tide tables for the north, , Oslo", "|2005||||Tide tables for the north"),
    ("Venn, Hale, Kelp drift (2005) Tides, 12, pp. 345-367", "Venn|2005|Tides|12|345|Kelp drift"),
    ("Venn O.P., Hale I., Kelp, ice and us, Tides, 12, 3, pp. 345-367, (2005)", "Venn OP|2005|Tides|12|345|Kelp, ice and us"),
    ("Venn O.; Hale I., Vitamin D, kelp and us, Tides, 12, 3, (2005)", "Venn O|2005|Tides|12||Vitamin D, kelp and us"),
    ("VENN O., KELP DRIFT, JOURNAL OF KELP, ICE AND SAND, 12, PP. 345-367, (2005)", "VENN O|2005|JOURNAL OF KELP, ICE AND SAND|12|345|KELP DRIFT"),
    ("Venn O., Little Kelp, Big Kelp, (2005)", "Venn O|2005||||Little Kelp, Big Kelp"),
    ("[Venn, Orla P.; Hale, I.]|[ur.1; ur.2]|Tides|2005|12|3|345-367|10.5555/a|pub.1|7", "Venn OP|2005|Tides|12|345|"),
    ("OP Venn, 2005, Kelp drift, Tides, 12, 345", "Venn OP|2005|Tides|12|345|Kelp drift"),
    ("Venn, O. P., & Hale, I. (2005a). Kelp drift. Tides, 12(3), 345–367. https://doi.org/10.5555/a", "Venn OP|2005|Tides|12|345|Kelp drift"),
    ("Venn OP, Hale I, et al. Kelp (1990-2000). J Kelp Res. 2005 Jun 14;12(3):345-67. doi: 10.5555/a.", "Venn OP|2005|J Kelp Res|12|345|Kelp (1990-2000)"),
    ("Venn OP, Hale I-M (2005) Does kelp drift? J Kelp Res 12:e345", "Venn OP|2005|J Kelp Res|12|e345|Does kelp drift?"),
    ("Venn O., Hale I. A note on drifting kelp. J. Kelp Res. (2005) 12:1977–90.", "Venn O|2005|J. Kelp Res|12|1977|A note on drifting kelp"),
    ("[7] O. P. Venn and I. Hale, “Kelp drift,” Tides, vol. 12, no. 3, pp. 345–367, 2005.", "Venn OP|2005|Tides|12|345|Kelp drift"),
    ("Venn, O.: Kelp drift. In: Proceedings of Reefs, pp. 86–91 (2005)", "Venn O|2005|Proceedings of Reefs||86|Kelp drift"),
    ("VENN, Orla. Kelp and its uses. Oslo: Reef Press, 2005.", "VENN O|2005||||Kelp and its uses"),
    ("The Kelp Council (2005) State of the reefs. Oslo, 2 June 2005.", "The Kelp Council|2005||||State of the reefs"),
    ("", "|||||"),
];

fn parse(text: &str) -> Parsed {
    Reference { text: text.to_owned(), ..Reference::default() }.parse()
}

fn share_a_key(one: &Parsed, other: &Parsed) -> bool {
    one.keys().iter().any(|key| other.keys().contains(key))
}

#[test]
fn each_style_is_read() {
    let read = READ.iter().map(|&(text, expected)| {
        let Parsed { author, year, source, volume, page, title, .. } = parse(text);
        let year = year.map(|year| year.to_string()).unwrap_or_default();
        (text, [author, year, source, volume, page, title].join("|"), expected)
    });
    assert_eq!(read.filter(|(_, parts, expected)| parts != expected).collect::<Vec<_>>(), []);
}

#[test]
fn parts_that_were_given_apart_are_read_back() {
    let whole = ["Venn OP", "Tides, Reefs", "12", "e345", "Kelp (2001), “ice” and us"];
    for missing in 0..32 {
        let [author, source, volume, page, title] =
            std::array::from_fn(|at| if missing >> at & 1 == 1 { "" } else { whole[at] });
        let source = if volume.is_empty() && page.is_empty() { source.split(',').next().unwrap() } else { source };
        let parts = Parsed::of_parts(author.to_owned(), Some(2005), title, source, volume, page);
        assert_eq!(parse(&parts.text()), parts, "{}", parts.text());
    }
}

#[test]
fn the_spellings_of_a_work_share_a_key_and_other_works_do_not() {
    #[rustfmt::skip]
    let works: &[&[&str]] = &[
        &["Van Plaat MJ, 2010, TIDES, V84, P523", "VANPLAAT M, 2010, TIDES, V84, P523", "Plaat M.J.V., Kelp, Tides, 84, 2, pp. 523-538, (2010)"],
        &["Van Plaat MJ, 2010, TIDES, V84, P539", "van Plaat, M., (2010) Tides, 48, p. 539"],
        &["Mörel-Díaz A, 2010, TIDES, V8, P52", "MOERELDIAZ A, 2010, TIDES, V8, P52", "MÃ¶rel, A., (2010) Tides, 8, p. 52"],
        &["Venn O, 1979, KELP FARMING THEORY", "Venn, O., (1979) Kelp farming: Its theory and use, , Oslo", "Venn O., Kelp Farming, Theory, (1979)"],
        &["Venn O, 1980, KELP FARMING THEORY"],
        &["Wu L., Kelp drift in winter, Tides, 12, (2020)", "Wu L. The kelp-drift in winter. Tides. 2020;12:e77."],
        &["Wu L., Kelp drift in summer, Tides, 12, pp. 77-99, (2021)"],
        &["Wu L, 2022, TIDES, V14", "Wu L., Reef drift in summer, Tides, 14, (2022)", "Wu L. On the reefs. Tides. 2022;14:100234."],
        &["Wu L, 2020, TIDES, V10, P1"], &["Wu L, 2020, REEFS, V10, P1"], &["Wu Y, 2020, REEFS, V10, P1"],
        &["Hale I, 2012, ARXIV12120638"], &["Hale I, 2012, ARXIV12120639"],
        &["[Anonymous], 2002, TIDES, V415, P101"], &["[Anonymous], 2002, REEFS, V415, P101"],
        &["HALE I, J KELP IN PRESS", "Hale I., J KELP IN PRESS"],
    ];
    let all = || works.iter().enumerate().flat_map(|(work, texts)| texts.iter().map(move |text| (work, text)));
    for ((work, text), (other_work, other)) in all().flat_map(|one| all().map(move |other| (one, other))) {
        assert_eq!(share_a_key(&parse(text), &parse(other)), work == other_work, "{text} and {other}");
    }
}

#[test]
fn a_reference_that_names_no_one_work_has_no_key() {
    for text in [
        "",
        "[Anonymous]",
        "[Anonymous], 2005, THESIS",
        "[Anonymous], 2005, J KELP RES, V12",
        "[No title captured]",
        "Ibid.",
    ] {
        assert_eq!(parse(text).keys(), [""; 0], "{text}");
    }
}

#[test]
fn an_article_shares_a_key_with_the_references_to_it() {
    let work = Parsed::of_work(&Work {
        authors: vec![Name::new("Luis Ordóvez", "Pía").into()],
        year: Some(2005),
        venue: Venue { title: "The Journal of Kelp Research".into(), ..Venue::default() },
        volume: "12".into(),
        first_page: "e0345".into(),
        title: "Kelp drift in winter".into(),
        ..Work::default()
    });
    assert_eq!(work.label(), "Luis Ordóvez P, 2005, The Journal of Kelp Research, V12, Pe0345");
    for (text, is_it) in [
        ("Ordovez PL, 2005, J KELP RES, V12, P345", true),
        ("Luis-Ordovez P, 2005, J KELP RES, V12", true),
        ("Luis Ordóvez, P., Kelp drift in winter (2005) Tides, , in press", true),
        ("Luis-Ordovez P, 2005, J KELP RES, V12, P346", false),
        ("Luis-Ordovez P, 2005, J KELP RES", false),
        ("Luis Ordóvez P., Kelp drift in summer, J Kelp Res, 12, (2005)", false),
    ] {
        assert_eq!(share_a_key(&work, &parse(text)), is_it, "{text}");
    }
}

#[test]
fn authors_and_sources_have_one_key_however_they_are_written() {
    for name in ["VENN OP", "Venn O.P.", "O. P. Venn", "Venn, Orla", "Venn Orla", "Vénn Ö, Jr"] {
        assert_eq!(author_key(name), "venn o", "{name}");
    }
    assert_eq!(
        ["van Plaat M", "VANPLAAT MJ", "Kelp Council"].map(author_key),
        ["vanplaat m", "vanplaat m", "kelp council"]
    );
    for source in ["J KELP RES", "J. Kelp Res.", "The Journal of Kelp Research (Oslo)"] {
        assert_eq!(source_key(source), "j kelp res", "{source}");
    }
    assert_eq!(source_key("KELP NEUROL A"), source_key("Kelp Neurology A"));
    for (one, other) in [("Kelp Neurol", "Kelp Neurosci"), ("Kelp Rev A", "Kelp Rev"), ("Kelpology", "Kelpometrics")] {
        assert_ne!(source_key(one), source_key(other));
    }
}

#[test]
fn damaged_text_gives_short_keys_and_no_panic() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let marks: Vec<char> = " ,.;:()[]|-–“”'*éÃ潮İß\u{a0}\u{301}🌊019VPp".chars().collect();
    for _ in 0..20_000 {
        let mut text: Vec<char> = READ[rng.random_range(0..READ.len())].0.chars().collect();
        for _ in 0..rng.random_range(1..8) {
            let start = rng.random_range(0..=text.len());
            let most = if rng.random_bool(0.1) { 40 } else { 2 };
            let end = text.len().min(start + rng.random_range(0..most));
            let count = rng.random_range(0..3);
            text.splice(start..end, (0..count).map(|_| marks[rng.random_range(0..marks.len())]));
        }
        let text = String::from_iter(text);
        assert!(parse(&text).keys().iter().all(|key| key.is_ascii()), "{text}");
        assert!(author_key(&text).is_ascii() && source_key(&text).is_ascii(), "{text}");
    }
    // Work that grew with the square of these would never end.
    for piece in ["Venn, O., ", "A. ", "(2005) ", "1, ", "de ", "x", ". ", "“", "DOI "] {
        let text = format!("Venn O, 2005, {0}, P12 {0}", piece.repeat(30_000));
        for text in [&text, &text[14..]] {
            assert!(parse(text).keys().iter().all(|key| key.len() < 1_000), "{piece}");
        }
    }
}
