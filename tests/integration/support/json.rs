use serde_json::Value;

/// None, if it is no object.
pub fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// None, if it is no array.
pub fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// Everything in `expected` is in `found`, with numbers equal but for rounding.
#[track_caller]
pub fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (name, value) in expected {
                let found = found.get(name).unwrap_or_else(|| panic!("{place} has no {name}"));
                assert_holds(found, value, &format!("{place} {name}"));
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
                assert_holds(found, expected, &format!("{place} {at}"));
            }
        }
        (Value::Number(found), Value::Number(expected)) => {
            let gap = found.as_f64().unwrap() - expected.as_f64().unwrap();
            assert!(gap.abs() < 1e-9, "{place}: {found} is not {expected}");
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}
