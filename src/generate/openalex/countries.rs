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
    /// A latitude and longitude within it.
    pub middle: [i16; 2],
}

const fn country(
    code: &'static str,
    shares: [u16; 2],
    language: &'static str,
    alias: &'static str,
    middle: [i16; 2],
) -> Country {
    Country { code, shares, language, alias, middle }
}

/// The first is that of the documentation's examples.
#[rustfmt::skip]
pub(super) static COUNTRIES: [Country; 42] = [
    country("NO", [6, 7], "no", "Norge", [61, 9]), country("US", [310, 160], "en", "USA", [39, -95]),
    country("CN", [20, 260], "zh", "Peoples R China", [32, 112]), country("GB", [80, 50], "en", "UK", [53, -1]),
    country("DE", [75, 48], "de", "Deutschland", [51, 10]), country("JP", [85, 28], "ja", "JAPAN", [36, 138]),
    country("FR", [58, 28], "fr", "FRANCE", [47, 2]), country("IN", [18, 70], "en", "INDIA", [22, 78]),
    country("IT", [36, 34], "it", "Italia", [45, 10]), country("CA", [42, 28], "en", "CANADA", [52, -100]),
    country("ES", [22, 26], "es", "España", [40, -4]), country("AU", [24, 26], "en", "AUSTRALIA", [-33, 147]),
    country("KR", [10, 28], "ko", "Republic of Korea", [36, 128]), country("BR", [9, 22], "pt", "Brasil", [-18, -48]),
    country("RU", [32, 18], "ru", "Russian Federation", [56, 40]), country("NL", [22, 15], "nl", "The Netherlands", [52, 6]),
    country("CH", [14, 12], "de", "Schweiz", [47, 8]), country("PL", [10, 13], "pl", "Polska", [52, 19]),
    country("SE", [16, 10], "sv", "Sverige", [60, 15]), country("TR", [4, 15], "tr", "Turkey", [39, 34]),
    country("IR", [1, 18], "fa", "Islamic Republic of Iran", [33, 53]), country("IL", [12, 6], "he", "ISRAEL", [31, 35]),
    country("BE", [10, 8], "fr", "Belgique", [51, 5]), country("AT", [7, 6], "de", "Österreich", [47, 14]),
    country("DK", [8, 7], "da", "Danmark", [56, 9]), country("FI", [8, 5], "fi", "Suomi", [62, 26]),
    country("SG", [3, 7], "en", "Republic of Singapore", [1, 104]), country("PT", [3, 8], "pt", "PORTUGAL", [40, -8]),
    country("MX", [4, 7], "es", "México", [22, -101]), country("CZ", [5, 5], "cs", "Czech Republic", [50, 15]),
    country("GR", [5, 5], "el", "Hellas", [39, 22]), country("ZA", [4, 6], "en", "Rep South Africa", [-29, 25]),
    country("EG", [3, 8], "ar", "EGYPT", [28, 31]), country("ID", [1, 10], "id", "INDONESIA", [-1, 114]),
    country("AR", [4, 3], "es", "ARGENTINA", [-34, -63]), country("NZ", [5, 3], "en", "Aotearoa New Zealand", [-39, 176]),
    country("CL", [2, 4], "es", "CHILE", [-36, -71]), country("NG", [1, 4], "en", "NIGERIA", [9, 8]),
    country("VN", [0, 4], "vi", "Viet Nam", [21, 105]), country("KE", [1, 2], "en", "KENYA", [0, 37]),
    country("EE", [1, 1], "et", "Eesti", [59, 26]), country("CI", [0, 1], "fr", "Cote d'Ivoire", [7, -5]),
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
