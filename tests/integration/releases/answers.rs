//! Asks a question, and compares the answer with a release's.

use serde_json::{Value, json};

use crate::support::{Lotka, Release, Server, Sql};

/// An upgrade may give these other values.
const VOLATILE: [&str; 2] = ["data_version", "next_cursor"];
/// A sum of fractions depends, in its last digits, on the order of the terms.
const RELATIVE_TOLERANCE: f64 = 1e-12;

/// Pairs of a question and its answer.
pub struct Answers(pub Vec<(String, Value)>);

impl Answers {
    pub fn of(release: &Release) -> Self {
        Self(release.read("answers.jsonl.gz").lines().map(|line| serde_json::from_str(line).unwrap()).collect())
    }

    #[track_caller]
    pub fn assert_given_by(&self, lotka: &Lotka, server: &Server, sql: &Sql, when: &str) {
        let compare = |(question, old): &(String, Value)| {
            differences(&format!("{question} "), old, &ask(lotka, server, sql, question))
        };
        let found: Vec<_> = self.0.iter().flat_map(compare).collect();
        assert!(found.is_empty(), "{} differences {when}:\n{}", found.len(), found.join("\n"));
    }
}

/// A question is a path, a `lotka` command that prints JSON, or the name of a view.
pub fn ask(lotka: &Lotka, server: &Server, sql: &Sql, question: &str) -> Value {
    if let Some(command) = question.strip_prefix("lotka ") {
        return serde_json::from_str(&lotka.must(&command.split(' ').collect::<Vec<_>>()).stdout).unwrap();
    }
    if !question.starts_with('/') {
        let rows = sql.run(&format!("SELECT to_json(t) FROM {question} t ORDER BY t::text COLLATE \"C\""));
        return rows.iter().map(|row| serde_json::from_str::<Value>(row).unwrap()).collect();
    }
    let reply = server.request(question);
    let body = match reply.header("content-type") {
        kind if kind.contains("json") => reply.json(),
        kind if kind.contains("csv") => table(&reply.body),
        _ => reply.text().into(),
    };
    json!({"status": reply.status, "type": reply.header("content-type"), "location": reply.header("location"), "body": body})
}

/// Each row as an object keyed by position, so that a column may be added only at the end.
fn table(csv: &[u8]) -> Value {
    let cell = |text: &str| text.parse().map_or_else(|_| text.into(), Value::Number);
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(csv).into_records();
    rows.map(|row| row.unwrap().iter().enumerate().map(|(at, text)| (at.to_string(), cell(text))).collect::<Value>())
        .collect()
}

/// Of a link to a next page.
fn before_cursor(link: &str) -> Option<&str> {
    link.split_once("cursor=").map(|(start, _)| start)
}

/// What is gone or changed. An object may gain fields.
fn differences(at: &str, old: &Value, new: &Value) -> Vec<String> {
    let is_near = |old: f64, new: f64| (old - new).abs() <= RELATIVE_TOLERANCE * old.abs();
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let compare = |(name, old): (&String, &Value)| match new.get(name) {
                None => vec![format!("{at}.{name} is gone")],
                Some(new) if VOLATILE.contains(&name.as_str()) && old.is_string() && new.is_string() => vec![],
                Some(new) => differences(&format!("{at}.{name}"), old, new),
            };
            old.iter().flat_map(compare).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            (0..old.len()).flat_map(|index| differences(&format!("{at}[{index}]"), &old[index], &new[index])).collect()
        }
        _ if old == new => vec![],
        (Value::String(old), Value::String(new))
            if before_cursor(old).is_some_and(|old| before_cursor(new) == Some(old)) =>
        {
            vec![]
        }
        _ if old.is_f64() && new.is_f64() && is_near(old.as_f64().unwrap(), new.as_f64().unwrap()) => vec![],
        _ => vec![format!("{at} was {old}, and is {new}")],
    }
}

#[test]
fn only_new_fields_and_last_columns_pass_for_the_same_answer() {
    let old = json!({"results": [{"id": "a", "share": 0.3, "year": null}], "next_cursor": "one"});
    let count = |results: Value, cursor: Value| {
        differences("", &old, &json!({"results": results, "next_cursor": cursor})).len()
    };
    let row = json!({"id": "a", "share": 0.1 + 0.2, "year": null, "added": 1});
    assert_eq!(count(json!([row]), json!("two")), 0);
    assert_eq!(count(json!([row]), Value::Null), 1);
    assert_eq!(count(json!([row, row]), json!("one")), 1);
    assert_eq!(count(json!([{"id": "b", "share": 0.300_001}]), json!("one")), 3);

    let count = |new: &str| differences("", &table(b"id,n\na,1\n"), &table(new.as_bytes())).len();
    assert_eq!(
        ["id,n,x\na,1,2\n", "id,x,n\na,1,1\n", "id,n\na,1.0\n", "id\na\n", "id,n\n"].map(count),
        [0, 1, 1, 2, 1]
    );
}
