//! The flags that bear on reading.

use encoding_rs::Encoding;

#[derive(Debug, Clone, Copy, Default)]
pub struct ReadOptions {
    /// For text with no byte-order mark. The default is UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// One of `format_names`. Every file must be in it.
    pub format: Option<&'static str>,
    pub stored_figures: bool,
}
