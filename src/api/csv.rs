//! Lists as CSV. The columns come from an item's schema, so an empty list and a null object have them too.

use std::borrow::Cow;
use std::collections::HashMap;

use bytes::Bytes;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::domain::spreadsheet::guarded;

pub const MEDIA_TYPE: &str = "text/csv; charset=utf-8";
const LIST_SEPARATOR: &str = "; ";

/// Each column's path into an item.
pub struct Columns(Vec<Vec<String>>);

impl Columns {
    pub fn of<T: ToSchema>() -> Self {
        let mut named = Vec::new();
        T::schemas(&mut named);
        let named = named.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
        let mut columns = Self(Vec::new());
        columns.add(&json!(T::schema()), &[], &named);
        columns
    }

    fn add(&mut self, schema: &Value, path: &[String], named: &HashMap<String, Value>) {
        if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
            self.add(&named[name], path, named);
        } else if let Some(parts) = schema["allOf"].as_array().or(schema["oneOf"].as_array()) {
            parts.iter().filter(|part| part["type"] != "null").for_each(|part| self.add(part, path, named));
        } else if let Some(fields) = schema["properties"].as_object() {
            fields
                .iter()
                .for_each(|(name, field)| self.add(field, &[path, std::slice::from_ref(name)].concat(), named));
        } else if let Some(items) = schema.get("items") {
            self.add(items, path, named);
        } else if !self.0.iter().any(|known| known == path) {
            self.0.push(path.to_vec());
        }
    }

    pub fn header(&self, byte_order_mark: bool) -> Bytes {
        let names: Vec<String> = self.0.iter().map(|path| path.join(".")).collect();
        format!("{}{}\r\n", if byte_order_mark { "\u{feff}" } else { "" }, names.join(",")).into()
    }

    pub fn rows<T: Serialize>(&self, items: &[T]) -> Bytes {
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for item in items {
            let item = json!(item);
            let cells = self.0.iter().map(|path| cell(&item, path).into_owned());
            writer.write_record(cells).expect("every row has every column");
        }
        writer.into_inner().expect("writing to memory does not fail").into()
    }
}

fn cell<'a>(value: &'a Value, path: &[String]) -> Cow<'a, str> {
    match (value, path) {
        (Value::Null, _) => "".into(),
        (Value::Array(items), _) => {
            items.iter().map(|item| cell(item, path)).collect::<Vec<_>>().join(LIST_SEPARATOR).into()
        }
        (_, [field, rest @ ..]) => cell(&value[field], rest),
        (Value::String(text), []) => guarded(text),
        (number, []) => number.to_string().into(),
    }
}
