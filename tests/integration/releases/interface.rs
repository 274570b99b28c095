//! What a Lotka offers, as one line for each thing that a user may rely on. Wording is left out.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

use crate::support::{Lotka, entries, items};

/// Commands and flags, with their variables, defaults and allowed values.
pub fn of_commands(lotka: &Lotka) -> BTreeSet<String> {
    let [flag, setting, choices] = [
        r"^ +(?:-\w, )?(--[a-z0-9-]+)",
        r"\[env: (\w+)[^\]]*\](?: \[default: ([^\]]+)\])?",
        r"\[possible values: ([^\]]+)\]",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let mut lines = BTreeSet::new();
    for (command, help) in lotka.commands(&[]) {
        for line in help.lines() {
            let name = flag.captures(line).map_or(command.clone(), |found| format!("{command} {}", &found[1]));
            if let Some(found) = setting.captures(line) {
                lines.insert(format!("{name} or {}", &found[1]));
                lines.extend(found.get(2).map(|default| format!("{name} defaults to {}", default.as_str())));
            }
            if let Some(found) = choices.captures(line) {
                lines.extend(found[1].split(", ").map(|choice| format!("{name} takes {choice}")));
            }
            lines.insert(name);
        }
    }
    lines
}

/// Routes, parameters, statuses, headers, media types, schemas and fields.
pub fn of_api(document: &Value) -> BTreeSet<String> {
    let mut api = Api { document, lines: BTreeSet::new() };
    for (name, schema) in entries(&document["components"]["schemas"]) {
        api.add(name, schema, &[]);
    }
    for (route, methods) in entries(&document["paths"]) {
        for (method, operation) in entries(methods) {
            for parameter in items(&operation["parameters"]) {
                api.add(&format!("{method} {route} parameter {}", parameter["name"]), &parameter["schema"], &[]);
            }
            for (status, response) in entries(&operation["responses"]) {
                api.lines.insert(format!("{method} {route} {status}"));
                for (name, part) in entries(&response["content"]).chain(entries(&response["headers"])) {
                    api.add(&format!("{method} {route} {status} {name}"), &part["schema"], &[]);
                }
            }
        }
    }
    api.lines
}

struct Api<'a> {
    document: &'a Value,
    lines: BTreeSet<String>,
}

impl Api<'_> {
    /// `followed` has the references that led here, since a schema may hold itself.
    fn add(&mut self, at: &str, schema: &Value, followed: &[&str]) {
        self.lines.insert(at.to_owned());
        if let Some(target) = schema["$ref"].as_str().filter(|target| !followed.contains(target)) {
            self.add(at, self.document.pointer(&target[1..]).unwrap(), &[followed, &[target]].concat());
        }
        let types = items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
        self.lines.extend(types.map(|name| format!("{at} is {name}")));
        self.lines.extend(items(&schema["enum"]).map(|value| format!("{at} takes {value}")));
        self.lines.extend(schema.get("default").map(|value| format!("{at} defaults to {value}")));
        for part in ["allOf", "oneOf", "anyOf"].into_iter().flat_map(|kind| items(&schema[kind])) {
            self.add(at, part, followed);
        }
        if let Some(item) = schema.get("items") {
            self.add(&format!("{at}[]"), item, followed);
        }
        for (name, field) in entries(&schema["properties"]) {
            self.add(&format!("{at}.{name}"), field, followed);
        }
    }
}
