//! The invented organisations as a ROR dump of schema 2.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::addresses::acronym;
use super::organisations::Organisation;
use crate::domain::country;

const DAY: &str = "2024-12-31";
/// How far a city may lie from the middle of its country.
const SPREAD_DEGREES: f64 = 0.8;

pub(super) fn write(path: &Path, all: &[Organisation]) -> Result<()> {
    let mut relatives: Vec<Vec<(&str, usize)>> = vec![Vec::new(); all.len()];
    for (child, parent) in all.iter().enumerate().filter_map(|(at, one)| Some((at, one.parent?))) {
        relatives[child].push(("parent", parent));
        relatives[parent].push(("child", child));
    }
    let mut file = BufWriter::new(File::create(path)?);
    for (at, (one, relatives)) in all.iter().zip(relatives).enumerate() {
        let relationship = |(kind, at): (&str, usize)| json!({"type": kind, "id": all[at].ror, "label": all[at].name});
        file.write_all(if at == 0 { b"[\n" } else { b",\n" })?;
        serde_json::to_writer(&mut file, &record(one, relatives.into_iter().map(relationship).collect()))?;
    }
    file.write_all(b"\n]\n")?;
    Ok(file.flush()?)
}

fn record(one: &Organisation, relationships: Value) -> Value {
    let Organisation { name, city, country: home, .. } = one;
    let mut names = vec![
        json!({"value": name, "types": ["ror_display", "label"], "lang": "en"}),
        json!({"value": acronym(name), "types": ["acronym"], "lang": null}),
    ];
    names.extend(one.local_name.iter().map(|name| json!({"value": name, "types": ["label"], "lang": home.language})));
    let hash = xxhash_rust::xxh3::xxh3_64(city.as_bytes()).to_le_bytes();
    let [lat, lng] = [0, 1].map(|axis| {
        let degrees = f64::from(home.middle[axis]) + SPREAD_DEGREES * f64::from(hash[axis] as i8) / 128.0;
        (degrees * 1000.0).round() / 1000.0
    });
    let change = json!({"date": DAY, "schema_version": "2.1"});
    json!({
        "id": one.ror, "is_synthetic": true, "names": names, "status": "active", "types": [one.kind],
        "locations": [{"geonames_id": null, "geonames_details": {
            "name": city, "country_code": home.code, "country_name": country::name(home.code), "lat": lat, "lng": lng,
        }}],
        "relationships": relationships, "external_ids": [], "links": [], "domains": [], "established": null,
        "admin": {"created": change, "last_modified": change},
    })
}
