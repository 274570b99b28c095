//! The countries that authors work in, and the words that their addresses use.

use rand::Rng as _;

use crate::generate::random::Rng;
use crate::generate::years::Years;

pub(super) struct Country {
    pub code: &'static str,
    /// Of a thousand new groups, about how many it has in the first year and in the last.
    pub shares: [u16; 2],
    pub language: &'static str,
    /// What some addresses call it.
    pub alias: &'static str,
}

const fn country(code: &'static str, shares: [u16; 2], language: &'static str, alias: &'static str) -> Country {
    Country { code, shares, language, alias }
}

/// The first is that of the documentation's examples.
#[rustfmt::skip]
pub(super) static COUNTRIES: [Country; 42] = [
    country("NO", [6, 7], "no", "Norge"), country("US", [310, 160], "en", "USA"),
    country("CN", [20, 260], "zh", "Peoples R China"), country("GB", [80, 50], "en", "UK"),
    country("DE", [75, 48], "de", "Deutschland"), country("JP", [85, 28], "ja", "JAPAN"),
    country("FR", [58, 28], "fr", "FRANCE"), country("IN", [18, 70], "en", "INDIA"),
    country("IT", [36, 34], "it", "Italia"), country("CA", [42, 28], "en", "CANADA"),
    country("ES", [22, 26], "es", "España"), country("AU", [24, 26], "en", "AUSTRALIA"),
    country("KR", [10, 28], "ko", "Republic of Korea"), country("BR", [9, 22], "pt", "Brasil"),
    country("RU", [32, 18], "ru", "Russian Federation"), country("NL", [22, 15], "nl", "The Netherlands"),
    country("CH", [14, 12], "de", "Schweiz"), country("PL", [10, 13], "pl", "Polska"),
    country("SE", [16, 10], "sv", "Sverige"), country("TR", [4, 15], "tr", "Turkey"),
    country("IR", [1, 18], "fa", "Islamic Republic of Iran"), country("IL", [12, 6], "he", "ISRAEL"),
    country("BE", [10, 8], "fr", "Belgique"), country("AT", [7, 6], "de", "Österreich"),
    country("DK", [8, 7], "da", "Danmark"), country("FI", [8, 5], "fi", "Suomi"),
    country("SG", [3, 7], "en", "Republic of Singapore"), country("PT", [3, 8], "pt", "PORTUGAL"),
    country("MX", [4, 7], "es", "México"), country("CZ", [5, 5], "cs", "Czech Republic"),
    country("GR", [5, 5], "el", "Hellas"), country("ZA", [4, 6], "en", "Rep South Africa"),
    country("EG", [3, 8], "ar", "EGYPT"), country("ID", [1, 10], "id", "INDONESIA"),
    country("AR", [4, 3], "es", "ARGENTINA"), country("NZ", [5, 3], "en", "Aotearoa New Zealand"),
    country("CL", [2, 4], "es", "CHILE"), country("NG", [1, 4], "en", "NIGERIA"),
    country("VN", [0, 4], "vi", "Viet Nam"), country("KE", [1, 2], "en", "KENYA"),
    country("EE", [1, 1], "et", "Eesti"), country("CI", [0, 1], "fr", "Cote d'Ivoire"),
];

/// For each language, the words before the name of a university, an institute and a hospital.
const LOCAL_WORDS: [(&str, [&str; 3]); 10] = [
    ("de", ["Universität", "Institut", "Universitätsklinikum"]),
    ("es", ["Universidad de", "Instituto", "Hospital Universitario de"]),
    ("fr", ["Université de", "Institut", "Centre Hospitalier de"]),
    ("it", ["Università degli Studi di", "Istituto", "Ospedale di"]),
    ("nl", ["Universiteit", "Instituut", "Academisch Ziekenhuis"]),
    ("no", ["Universitetet i", "Instituttet", "Universitetssykehuset i"]),
    ("pl", ["Uniwersytet w", "Instytut", "Szpital Uniwersytecki w"]),
    ("pt", ["Universidade de", "Instituto", "Hospital das Clínicas de"]),
    ("sv", ["Universitetet i", "Institutet", "Universitetssjukhuset i"]),
    ("id", ["Universitas", "Institut", "Rumah Sakit"]),
];

impl Country {
    pub fn local_words(&self) -> Option<[&'static str; 3]> {
        LOCAL_WORDS.iter().find(|(language, _)| *language == self.language).map(|&(_, words)| words)
    }
}

/// A place in `COUNTRIES`, for someone who starts work in this year.
pub(super) fn draw(rng: &mut Rng, year: u16) -> usize {
    let shares = COUNTRIES.iter().map(|country| {
        let [first, last] = country.shares.map(u32::from);
        first * u32::from(Years::ALL.last - year) + last * u32::from(year - Years::ALL.first)
    });
    let mut left = rng.random_range(0..shares.clone().sum::<u32>());
    shares.map_while(|share| left.checked_sub(share).map(|rest| left = rest)).count()
}
