//! Languages by their ISO 639-1 codes.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The codes that libraries and PubMed use in place of ISO 639-3's, and everyday names that it lacks.
const OTHER_NAMES: &str = "alb:sq arm:hy baq:eu bur:my chi:zh cze:cs dut:nl fre:fr geo:ka ger:de gre:el ice:is mac:mk \
                           mao:mi may:ms per:fa rum:ro slo:sk tib:bo wel:cy farsi:fa greek:el slovene:sl";

/// By each code and English name, in lower case.
static CODES: LazyLock<HashMap<String, &'static str>> = LazyLock::new(|| {
    let mut codes = HashMap::new();
    for (language, code) in isolang::languages().filter_map(|language| Some((language, language.to_639_1()?))) {
        codes.extend([name(code), language.to_639_3(), code].map(|name| (name.to_lowercase(), code)));
    }
    codes
        .extend(OTHER_NAMES.split(' ').filter_map(|pair| pair.split_once(':')).map(|(name, code)| (name.into(), code)));
    codes
});

pub fn codes() -> Vec<&'static str> {
    isolang::languages().filter_map(|language| language.to_639_1()).collect()
}

/// In English.
pub fn name(code: &str) -> &str {
    isolang::Language::from_639_1(code).and_then(|language| language.to_name().split(" (").next()).unwrap_or(code)
}

/// From a name, a code or a tag such as `en-GB`. Of several languages, the first.
pub fn code(text: &str) -> Option<&'static str> {
    let first = text.split([';', ',', '|', '/', '(', '-', '_']).next()?.trim();
    CODES.get(&first.to_lowercase()).copied()
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_and_codes_give_one_code() {
        for (texts, code) in [
            (&["English", "ENGLISH", "eng", "en", "en-GB", "en_US", "English; French"][..], Some("en")),
            (&["German", "ger", "deu"], Some("de")),
            (&["Spanish", "Spanish, English"], Some("es")),
            (&["Greek", "gre"], Some("el")),
            (&["Chinese", "chi", "zh-cn"], Some("zh")),
            (&["Romanian", "rum", "ro"], Some("ro")),
            (&["", "und", "Unspecified", "mul", "n/a"], None),
        ] {
            texts.iter().for_each(|text| assert_eq!(super::code(text), code, "{text}"));
        }
    }
}
