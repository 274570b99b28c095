//! What part an English word can have in a phrase. A word that is in no list is judged by its ending.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use crate::domain::english::is_hyphen;
use crate::domain::words::STOP_WORDS;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Noun,
    /// It may be in a phrase, but not last.
    Adjective,
    Participle,
    Verb,
    Adverb,
    /// The word before it is a verb, if it is no stop word.
    Article,
    Preposition,
    /// The word after it is a verb.
    BeforeVerb,
    This,
    Stop,
}

/// The phrases that "of" does not part.
pub const SET_PHRASES: [(&str, &str); 12] = [
    ("web", "science"),
    ("web", "knowledge"),
    ("internet", "things"),
    ("quality", "life"),
    ("quality", "care"),
    ("quality", "service"),
    ("length", "stay"),
    ("community", "practice"),
    ("theory", "mind"),
    ("division", "labo"),
    ("rule", "law"),
    ("sociology", "science"),
];
const ARTICLES: &str = "the a an their its our these whether how";
const PREPOSITIONS: &str = "of in on for with by from between among at into";
const BEFORE_VERBS: &str = "we i they can cannot could may might must should will would";
const ADVERBS: &str = "also then first further not often still thus therefore now here even";
const STOPS: &str = "across along already although always almost amongst another around away beyond behind besides \
    despite due either else especially et al etc eg ie ever every far furthermore hence however indeed instead least \
    less like little many moreover much namely neither never nevertheless next nonetheless one ones onto others \
    otherwise per perhaps quite rather regardless respectively several since sometimes somewhat though throughout \
    thereby together toward towards unlike upon versus vs via well whereas whereby wherein whilst whose within \
    without yet two three four five six seven eight nine ten twenty hundred hundreds thousand thousands million half \
    second third fourth last latter former new novel different various certain particular specific important main \
    major recent previous present current possible available significant similar useful interesting good better best \
    able whole entire overall total key relevant numerous so-called well-known existing following given past likely \
    large-scale considerable substantial valuable comprehensive in-depth crucial essential appropriate top us ii iii \
    iv according regarding concerning today worldwide prior notable prominent greater greatest highest largest \
    lowest aforementioned meanwhile ltd inc elsevier copyrightinformation elsewhere later earlier originality vital pivotal clear \
    extensive additional";
/// Each stands for its regular forms too. One that is as often a noun is not here.
const VERBS: &str = "accept achieve acquire add address adopt affect aim allow analyse analyze appear apply argue \
    arise ask assess assign assume attempt attract avoid base become begin believe bring calculate call carry \
    characterise characterize choose clarify collect combine come compare comprise conclude conduct confirm consider \
    consist constitute contain continue contribute create deal define demonstrate depend derive describe detect \
    determine develop differ discover discuss distinguish draw elucidate emerge emphasise emphasize employ enable \
    encompass encourage enhance ensure establish evaluate examine exceed exhibit exist expect explain explore \
    express extend facilitate fail find follow gain gather generate get give go grow happen help highlight hold \
    identify illustrate implement imply improve include incorporate indicate inform intend introduce investigate \
    involve keep know lead let lie look maintain make meet need observe obtain occur offer outline outperform \
    overcome pay perform play pose possess predict prefer present prevent produce promote propose prove provide \
    publish put quantify raise reach receive recognise recognize recommend reduce refer reflect relate rely remain \
    represent require retrieve reveal say see seek seem select serve shed show solve suggest summarise summarize \
    take tell tend think try uncover undergo underscore understand undertake utilise utilize validate vary verify \
    want";
/// Irregular forms, and those that are verbs although their stems are nouns.
const VERB_FORMS: &str = "arose became began begun brought built came chose chosen done drawn drew found gave got \
    grew grown held kept known led made met paid said saw seen shown sought taken took thought understood undertaken \
    went written use uses used using focus focuses focused focusing increase increases increased increasing decrease \
    decreases decreased decreasing resulted resulting studied studying reported tested measured measuring build \
    builds covering ranging support supports";
/// Those that their endings, or the list of verbs, would take for something else.
const NOUNS: &str = "journal animal hospital capital signal metal material interval trial potential individual \
    chemical mineral crystal proposal retrieval survival removal approval renewal withdrawal arrival appraisal \
    disposal dispersal referral portal manual mammal coral canal festival professional periodical goal meal seal \
    coal pharmaceutical perspective objective initiative alternative incentive archive narrative derivative drive \
    executive directive additive variable table cable vegetable topic metric logic music traffic clinic epidemic \
    pandemic republic fabric plastic microplastic antibiotic characteristic statistic heuristic academic arsenic \
    graphic family supply assembly anomaly italy monopoly fly butterfly speed seed seaweed weed feed breed bed \
    watershed seabed pubmed lead base bases needs publishing thinking summary library dictionary boundary salary \
    vocabulary estuary commentary";
const ADJECTIVES: &str = "high higher low lower large larger small smaller big long short strong stronger weak wide \
    broad open full free early late simple complex common single multiple real true average direct general future \
    human public recent young old deep unique diverse accurate robust efficient consistent independent dependent \
    frequent evident sufficient dominant popular linear similar fragile rapid modern global online necessary primary \
    secondary close easy difficult hard fair valid distinct great poor joint raw active due correct equivalent \
    prevalent stable";
const ADJECTIVE_ENDINGS: &str = "al ic ive ous able ible ful less ular inary ed";
/// A phrase of these alone says nothing of a subject: "results", "practical implications", "research paper".
const VAGUE: &str = "ability abstract account addition advance advancement advantage alternative amount analyses \
    analysis answer application approach approaches area article aspect attempt attention author background basis \
    benefit body calculation case categories category challenge change characteristic choice combination comment \
    comparison component concept conclusion condition consequence consideration content context contrast \
    contribution contributor course data decade definition degree design detail development difference direction \
    disadvantage discussion domain effect effectiveness effort element end evidence example exploration extent fact \
    factor feature field finding fit focus form framework function future gap goal group hand idea identification \
    implication importance improvement individual influence insight instance interest introduction investigation \
    issue kind lack level light limitation line list literature lot majority material matter mean means measure \
    method methodologies methodology nature need notion number objective opportunities opportunity order outcome \
    overview pair paper part percent period perspective place point position possibility potential practical \
    practice presence principle problem procedure process progress properties property proposal purpose question \
    range ratio reason recommendation regard relation relationship report requirement research researcher respect \
    rest result role sample scope sense series set setting significance situation size source state status step \
    strength studies study subject summary technique term test thing time tool topic turn type understanding value \
    variant variation variety view way work world year";

fn listed(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split(' ')
}

fn forms(verb: &str) -> Vec<String> {
    let (stem, last) = verb.split_at(verb.len() - 1);
    let endings: &[&str] = match last {
        "e" => &["e", "es", "ed", "ing", "eing"],
        "y" => &["y", "ys", "yed", "ying", "ies", "ied"],
        _ => {
            let doubled = ["ed", "ing"].map(|ending| format!("{verb}{last}{ending}"));
            return ["", "s", "es", "ed", "ing"]
                .iter()
                .map(|ending| format!("{verb}{ending}"))
                .chain(doubled)
                .collect();
        }
    };
    endings.iter().map(|ending| format!("{stem}{ending}")).collect()
}

pub fn kind_of(word: &str) -> Kind {
    static KINDS: LazyLock<HashMap<String, Kind>> = LazyLock::new(|| {
        // A later list goes before an earlier one.
        let lists = [
            (VERB_FORMS, Kind::Verb),
            (NOUNS, Kind::Noun),
            (ADJECTIVES, Kind::Adjective),
            (STOP_WORDS, Kind::Stop),
            (STOPS, Kind::Stop),
            (ADVERBS, Kind::Adverb),
            ("this", Kind::This),
            (ARTICLES, Kind::Article),
            (PREPOSITIONS, Kind::Preposition),
            (BEFORE_VERBS, Kind::BeforeVerb),
        ];
        let others = lists.into_iter().flat_map(|(list, kind)| listed(list).map(move |word| (word.to_owned(), kind)));
        listed(VERBS).flat_map(forms).map(|form| (form, Kind::Verb)).chain(others).collect()
    });
    if let Some(&kind) = KINDS.get(word) {
        return kind;
    }
    match word.rsplit_once(is_hyphen).map(|(_, last)| kind_of(last)) {
        // "Peer-reviewed", "long-term".
        Some(Kind::Participle | Kind::Adjective) => Kind::Adjective,
        Some(_) if word.ends_with("ed") || word.ends_with("-term") => Kind::Adjective,
        Some(_) => Kind::Noun,
        None if word.len() < 5 => Kind::Noun,
        None if word.ends_with("ly") => Kind::Adverb,
        None if word.ends_with("ed") => Kind::Participle,
        None if listed(ADJECTIVE_ENDINGS).any(|ending| word.ends_with(ending)) => Kind::Adjective,
        None => Kind::Noun,
    }
}

pub fn is_vague(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| listed(VAGUE).collect());
    let word = word.strip_suffix("'s").unwrap_or(word);
    word.chars().nth(1).is_none()
        || WORDS.contains(word)
        || word.strip_suffix('s').is_some_and(|one| WORDS.contains(one))
}
