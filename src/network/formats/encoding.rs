//! Values as JSON, and text as XML.

use serde::Serialize;
use serde_json::{Map, Value};

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// Safe as content and as an attribute. XML has no way to write most control characters.
pub fn text(raw: &str) -> String {
    let unwritable = |symbol: char| (symbol < ' ' && !"\t\n\r".contains(symbol)) || "\u{fffe}\u{ffff}".contains(symbol);
    quick_xml::escape::escape(raw.replace(unwritable, "\u{fffd}")).into_owned()
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("these types have no key that is not text")
}

/// The fields of a node or a summary, by the names that they have in JSON.
pub fn fields(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("nodes and summaries are structs"),
    }
}
