//! Plain text from the HTML, JATS and TeX that sources put in titles, abstracts and names.

mod html;
mod tex;
mod tex_symbols;

pub use html::from_html;
pub use tex::from_tex;
