//! Countries as ISO 3166-1 alpha-2 codes.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::fold;

/// Where the standard's name is not the everyday one. Kosovo has only a code by custom.
#[rustfmt::skip]
const SHORT_NAMES: [(&str, &str); 28] = [
    ("BN", "Brunei"), ("BO", "Bolivia"), ("BQ", "Caribbean Netherlands"), ("CC", "Cocos Islands"), ("CD", "DR Congo"),
    ("CG", "Republic of the Congo"), ("FK", "Falkland Islands"), ("FM", "Micronesia"), ("GB", "United Kingdom"),
    ("IR", "Iran"), ("KP", "North Korea"), ("KR", "South Korea"), ("LA", "Laos"), ("MD", "Moldova"),
    ("MF", "Saint Martin"), ("NL", "Netherlands"), ("PS", "Palestine"), ("RU", "Russia"), ("SH", "Saint Helena"),
    ("SX", "Sint Maarten"), ("SY", "Syria"), ("TW", "Taiwan"), ("TZ", "Tanzania"), ("US", "United States"),
    ("VA", "Vatican City"), ("VE", "Venezuela"), ("VN", "Vietnam"), ("XK", "Kosovo"),
];

/// What addresses say besides. Countries that have since been divided, such as Yugoslavia, have no code.
#[rustfmt::skip]
const ALIASES: [(&str, &str); 56] = [
    ("AE", "U Arab Emirates|UAE"), ("AG", "Antigua Barbu"), ("AT", "Österreich"), ("AU", "New South Wales|NSW"),
    ("BA", "Bosnia Herceg|Bosnia Herzegovina|Bosnia"), ("BE", "Belgique"), ("BR", "Brasil"), ("BY", "Byelarus"),
    ("CA", "Ontario|Quebec|British Columbia|Alberta"),
    ("CD", "Dem Rep Congo|Democratic Republic Congo|Democratic Republic of Congo|Democratic Republic of the Congo|Zaire"),
    ("CF", "Cent Afr Republ"), ("CH", "Schweiz|Suisse"), ("CI", "Cote Ivoire|Cote d Ivoire|Ivory Coast"),
    ("CN", "PRC|PR China"), ("CV", "Cape Verde"), ("CZ", "Czech Republic"), ("DE", "Deutschland|Fed Rep Ger|Ger Dem Rep|FRG"),
    ("DO", "Dominican Rep"), ("ES", "España"), ("FM", "Federated States of Micronesia"),
    ("GB", "UK|U K|England|Scotland|Wales|Northern Ireland|North Ireland|Great Britain"), ("GE", "Rep of Georgia"),
    ("GQ", "Equat Guinea"), ("HK", "Hong Kong SAR"), ("IR", "Islamic Republic of Iran"), ("IT", "Italia"),
    ("KN", "St Kitts Nevi|St Kitts and Nevis"), ("KP", "Democratic People's Republic of Korea|DPR Korea"),
    ("KR", "Korea|Korea South"), ("LC", "St Lucia"), ("LY", "Libyan Arab Jamahiriya"), ("MH", "Marshall Island"),
    ("MK", "Macedonia"), ("MM", "Burma"), ("MN", "Mongol Peo Rep"), ("MO", "Macau|Macao SAR|Macau SAR"),
    ("NL", "Nederland"), ("PF", "Fr Polynesia"), ("PG", "Papua N Guinea"), ("PL", "Polska"),
    ("PS", "Palestinian Territory|Palestinian Territories|West Bank|Gaza Strip"), ("SA", "KSA"), ("SB", "Solomon Isl"),
    ("SE", "Sverige"), ("ST", "Sao Tome Prin"), ("SZ", "Swaziland"), ("TL", "East Timor"), ("TR", "Turkey"),
    ("TT", "Trinidad Tobago|Trinid Tobago"), ("TW", "Taiwan ROC|Taiwan R O C|Taiwan Republic of China"),
    ("US", "USA|U S A|US|U S"), ("VA", "Vatican|Vatican City State"), ("VC", "St Vincent"),
    ("VG", "British Virgin Islands|British Virgin Isl"), ("VI", "US Virgin Islands"), ("ZA", "Rep South Africa"),
];

/// Addresses in the United States often end with these.
const STATES: &str = "Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Hawaii|Idaho|\
    Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|\
    Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|North Carolina|North Dakota|Ohio|\
    Oklahoma|Oregon|Pennsylvania|Rhode Island|South Carolina|South Dakota|Tennessee|Texas|Utah|Vermont|Virginia|\
    Washington|Wisconsin|Wyoming|District of Columbia|Calif|Mass|Atlanta Georgia|Athens Georgia|Augusta Georgia|\
    Savannah Georgia|Macon Georgia|Decatur Georgia|University of Georgia";
const STATE_CODES: &str = "AK AL AR AZ CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE \
    NH NJ NM NV NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY";
const MAX_NAME_WORDS: usize = 8;

static CODES: LazyLock<HashMap<Vec<String>, &str>> =
    LazyLock::new(|| names().map(|(name, code)| (fold(name), code)).collect());

/// All that countries and some of their states are called, each with the country's code.
pub fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let standard = rust_iso3166::ALL.iter().map(|country| (country.alpha2, country.name));
    let named = standard.chain(SHORT_NAMES).chain(ALIASES).chain([("US", STATES)]);
    named.flat_map(|(code, names)| names.split('|').map(move |name| (name, code)))
}

pub fn codes() -> Vec<&'static str> {
    rust_iso3166::ALL.iter().map(|country| country.alpha2).chain(["XK"]).collect()
}

/// Its everyday name in English.
pub fn name(code: &str) -> &str {
    let short = SHORT_NAMES.iter().find(|(known, _)| *known == code).map(|&(_, name)| name);
    short.or_else(|| Some(rust_iso3166::from_alpha2(code)?.name)).unwrap_or(code)
}

/// The country that the whole text names.
pub fn named(text: &str) -> Option<&'static str> {
    CODES.get(&words(text)).copied()
}

/// The country with which an address ends. A postcode, an email address or a remark may follow it.
pub fn of_address(address: &str) -> Option<&'static str> {
    let address = address.split("Electronic address").next().unwrap_or_default();
    let address = address.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ");
    let address = address.trim_end_matches(['.', ',', ' ']);
    let without_remark = address.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let by_end = |text: &str| at_end(text).or_else(|| state_code_at_end(text));
    let sentences = address.rmatch_indices(". ").map(|(at, _)| &address[..at]).take(3);
    by_end(without_remark.map_or(address, |(before, _)| before))
        .or_else(|| at_end(address))
        .or_else(|| sentences.filter(|text| text.contains(',')).find_map(at_end))
        .or_else(|| address.rsplit(',').take(2).find_map(named))
}

/// Without postcodes.
fn words(text: &str) -> Vec<String> {
    fold(text).into_iter().filter(|word| !word.contains(|symbol: char| symbol.is_ascii_digit())).collect()
}

/// The longest name wins, so that New Mexico is not Mexico.
fn at_end(text: &str) -> Option<&'static str> {
    let words = words(text);
    (words.len().saturating_sub(MAX_NAME_WORDS)..words.len()).find_map(|start| CODES.get(&words[start..]).copied())
}

/// `Oak Ridge, TN 37830` or `Boston, MA`.
fn state_code_at_end(text: &str) -> Option<&'static str> {
    let is_state = |word: &str| STATE_CODES.split(' ').any(|code| code == word);
    let is_zip = |word: &str| word.split('-').next().is_some_and(|zip| zip.len() == 5 && zip.parse::<u32>().is_ok());
    let (_, last) = text.rsplit_once(',')?;
    let words = last.split_whitespace().map(|word| word.trim_end_matches('.'));
    let found = match words.collect::<Vec<_>>()[..] {
        [.., state, zip] => is_state(state) && is_zip(zip),
        // Alone, DE is more often Germany than Delaware.
        [state] => is_state(state) && state != "DE",
        _ => false,
    };
    found.then_some("US")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_the_country_that_it_ends_with() {
        let cases = [
            ("US", &["Lake Univ, Kelpton, MI 48100 USA.", "Shore Lab, Reef, TN 37800", "Dunes, MA (O.V., T.O.)."][..]),
            ("US", &["Tern Institute, Santa Fe, New Mexico", "Atlanta, Georgia", "Reef, New Jersey 07000."]),
            ("GE", &["Tbilisi, Georgia", "Tbilisi, Rep of Georgia"]),
            ("GB", &["Belfast, North Ireland", "Kelpton AB1 2CD, ENGLAND", "Reef, U.K. venn@example.org"]),
            (
                "CN",
                &["Wuhan 430000, Peoples R China.", "Wuhan, P.R. China, 430000", "China. Electronic address: a@b.c"],
            ),
            ("KR", &["Seoul, Republic of Korea", "Seoul, Korea (Republic of)", "Seoul, Korea. Tel: 123"]),
            ("PG", &["Lae, Papua New Guinea", "Lae, Papua N Guinea"]),
            ("AU", &["Sydney, New South Wales", "Perth, WA 6000, Australia"]),
            ("TR", &["Izmir, Turkiye", "Izmir, Turkey"]),
        ];
        for (code, addresses) in cases {
            for address in addresses {
                assert_eq!(of_address(address), Some(code), "{address}");
            }
        }
        for address in ["", "Shore Institute", "Belgrade, YUGOSLAVIA", "China Kelp Museum, Reefs", "Berlin, DE"] {
            assert_eq!(of_address(address), None, "{address}");
        }
    }

    #[test]
    fn every_name_is_short_and_leads_back_to_its_code() {
        assert_eq!(["GB", "KR", "NO", "ZZ"].map(name), ["United Kingdom", "South Korea", "Norway", "ZZ"]);
        for country in rust_iso3166::ALL {
            assert_eq!(named(name(country.alpha2)), Some(country.alpha2));
        }
    }
}
