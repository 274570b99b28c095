//! Corrects two kinds of schema that utoipa derives and that no value satisfies.

use serde_json::{Map, Value, json};

pub fn repaired(mut document: Value) -> Value {
    let as_derived = document.clone();
    repair(&mut document, &as_derived);
    document
}

fn repair(schema: &mut Value, document: &Value) {
    if let Some(Value::Array(parts)) = schema.get_mut("allOf") {
        // A flattened `Option` is derived as the struct or null, where really its fields may be absent.
        for part in parts.iter_mut().filter(|part| part["oneOf"][1]["type"] == "null") {
            *part = json!({"type": "object", "properties": fields(part, document)});
        }
        // An inline enum's description or default is derived as a second part, which asks for an object.
        if let [Value::Object(word), Value::Object(notes)] = &mut parts[..]
            && word.contains_key("enum")
        {
            notes.remove("type");
            word.append(notes);
            *schema = std::mem::take(word).into();
        }
    }
    match schema {
        Value::Object(inner) => inner.values_mut().for_each(|inner| repair(inner, document)),
        Value::Array(inner) => inner.iter_mut().for_each(|inner| repair(inner, document)),
        _ => {}
    }
}

fn fields(schema: &Value, document: &Value) -> Map<String, Value> {
    let named = schema["$ref"].as_str().and_then(|target| document.pointer(target.trim_start_matches('#')));
    let parts = ["allOf", "oneOf"].into_iter().filter_map(|kind| schema[kind].as_array()).flatten();
    let own = schema["properties"].as_object().cloned().unwrap_or_default();
    own.into_iter().chain(parts.chain(named).flat_map(|part| fields(part, document))).collect()
}
