//! Lists as tables. The columns come from an item's schema, so an empty list and a null object have them too.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

/// The second is for a list in each item of a list, so that its column stays in step with those beside it.
const LIST_SEPARATORS: [&str; 2] = ["; ", "|"];

/// The last field that each of these schemas had in the first release. Programs read columns by position, so those of
/// later fields go after all the others, wherever the field is nested.
const LAST_ORIGINAL_FIELDS: [(&str, &str); 5] = [
    ("Article", "in_collection"),
    ("BylineAuthor", "name"),
    ("Author", "most_influential_year"),
    ("Ranks", "s_index"),
    ("Identity", "namesakes"),
];

/// Each column's path into an item.
pub struct Columns(Vec<Vec<String>>);

/// Finds the columns in a schema.
struct Walk<'a> {
    named: &'a HashMap<String, Value>,
    /// Each path, with the later field that it is part of, if any.
    found: Vec<(Vec<String>, Option<&'a str>)>,
}

impl<'a> Walk<'a> {
    fn add(&mut self, schema: &'a Value, schema_name: &str, path: &[String], later: Option<&'a str>) {
        if let Some(name) = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next()) {
            self.add(&self.named[name], name, path, later);
        } else if let Some(parts) = schema["allOf"].as_array().or(schema["oneOf"].as_array()) {
            parts.iter().filter(|part| part["type"] != "null").for_each(|part| self.add(part, "", path, later));
        } else if let Some(fields) = schema["properties"].as_object() {
            let mut is_later = false;
            for (name, field) in fields {
                self.add(field, "", &[path, std::slice::from_ref(name)].concat(), later.or(is_later.then_some(name)));
                is_later |= LAST_ORIGINAL_FIELDS.contains(&(schema_name, name));
            }
        } else if let Some(items) = schema.get("items") {
            self.add(items, "", path, later);
        } else if !self.found.iter().any(|(known, _)| known == path) {
            self.found.push((path.to_vec(), later));
        }
    }
}

impl Columns {
    pub fn of<T: ToSchema>() -> Self {
        let mut named = Vec::new();
        T::schemas(&mut named);
        let named = named.into_iter().map(|(name, schema)| (name, json!(schema))).collect();
        let (schema, mut walk) = (json!(T::schema()), Walk { named: &named, found: Vec::new() });
        walk.add(&schema, &T::name(), &[], None);
        // A metric's rank stays with its value, so that the next metric moves neither.
        let mut columns = walk.found.clone();
        columns.sort_by_key(|(_, later)| later.map(|_| walk.found.iter().rposition(|other| other.1 == *later)));
        Self(columns.into_iter().map(|(path, _)| path).collect())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|path| path.join(".")).collect()
    }

    /// Each is null, a boolean, a number or a text. Every text passes through `guard`.
    pub fn cells(&self, item: &impl Serialize, guard: Guard) -> Vec<Value> {
        let item = json!(item);
        self.0.iter().map(|path| cell(&item, path, false, guard)).collect()
    }
}

type Guard = fn(&str) -> Cow<'_, str>;

fn cell(value: &Value, path: &[String], is_in_list: bool, guard: Guard) -> Value {
    match (value, path) {
        (Value::Array(items), _) => {
            let texts: Vec<String> = items.iter().map(|item| text(cell(item, path, true, guard))).collect();
            texts.join(LIST_SEPARATORS[usize::from(is_in_list)]).into()
        }
        (_, [field, rest @ ..]) => cell(&value[field], rest, is_in_list, guard),
        (Value::String(text), []) => guard(text).into(),
        (Value::Object(_), []) => value.to_string().into(),
        (other, []) => other.clone(),
    }
}

pub fn text(cell: Value) -> String {
    match cell {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize, ToSchema)]
    struct Ranks {
        s_index: i32,
        second: i32,
        third: i32,
    }

    #[derive(Serialize, ToSchema)]
    struct Author {
        ranks: Ranks,
        most_influential_year: i32,
        first: i32,
        second: i32,
        third: i32,
    }

    #[derive(Serialize, ToSchema)]
    struct Found {
        #[serde(flatten)]
        author: Author,
        closeness: i32,
    }

    #[test]
    fn later_fields_go_last_in_the_order_of_their_adding() {
        let header = "ranks.s_index,most_influential_year,closeness,first,ranks.second,second,ranks.third,third";
        assert_eq!(Columns::of::<Found>().names().join(","), header);
    }
}
