//! Plain text from the HTML, JATS and TeX that sources put in titles, abstracts and names.

pub fn from_html(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}

pub fn from_tex(text: &str) -> String {
    text.replace(['{', '}'], "")
}
