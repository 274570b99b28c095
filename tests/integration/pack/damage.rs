//! A pack is someone else's file. One that is not as Lotka wrote it is refused, and stores nothing.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::parts::Parts;
use super::{PACK, contents, packer};

type Edit = fn(&mut Parts);

const NEWER: &str = "packed by a newer Lotka (0.1.0); upgrade this one";
const EDITS: [(Edit, &str); 19] = [
    (|pack| pack.manifest["migration"] = json!(9999), NEWER),
    (|pack| pack.manifest = json!({"format": 2, "migration": 1, "lotka": "0.1.0", "tables": "otherwise"}), NEWER),
    (|pack| pack.manifest["migration"] = json!(0), "it names no migration"),
    (|pack| pack.manifest["migration"] = json!(1), "Lotka has no table addresses"),
    (|pack| pack.manifest["tables"] = json!(7), "lotka-pack.json: invalid type"),
    (|pack| pack.manifest["lotka"] = json!("long ".repeat(300_000)), "its manifest is too long"),
    (|pack| pack.add("teams; DROP TABLE lotka.teams", &["id"], &[]), "has no table teams; DROP TABLE lotka.teams"),
    (|pack| pack.add("migrations", &["version"], &[]), "has no table migrations"),
    (|pack| pack.table("teams")["columns"][0] = json!("id\") --\u{1b}"), "teams has no column id\") -- "),
    (|pack| pack.table("teams")["columns"] = json!(["id", "id"]), "teams: column \"id\" specified more than once"),
    (|pack| drop(pack.texts.remove("decisions")), "it lacks the rows of decisions"),
    (|pack| drop(pack.texts.insert("extra".into(), String::new())), "a table that its manifest does not list"),
    (|pack| pack.text("authorships").clear(), "authorships has 0 rows, and should have 5"),
    (|pack| pack.set("articles", "year", "soon"), "articles: invalid input syntax for type integer"),
    (|pack| *pack.text("authors") = pack.texts["authors"].replace("OkoroT", "HaleI"), "authors: duplicate key"),
    (|pack| pack.set("articles", "key", "2000000000"), "its keys are out of range"),
    (|pack| pack.set("authors", "key", "-1"), "its keys are out of range"),
    (|pack| pack.set("articles", "title", &"a".repeat(8 << 20)), "past the limit of 1,000 times its size"),
    (|pack| pack.set("decisions", "body", "{}"), "ask for it again: decisions: "),
];

#[test]
fn an_altered_pack_is_refused_with_the_reason() {
    let lotka = packer();
    let (_server, sql, whole) = (lotka.serve(&[]), lotka.sql(), Parts::read(&lotka.path(PACK)));
    let before = contents(&sql, &[]);
    for (edit, reason) in EDITS {
        println!("expecting: {reason}");
        let mut pack = whole.clone();
        edit(&mut pack);
        pack.write(&lotka.path("damaged.lotka"));
        let run = lotka.run(&["load", "damaged.lotka", "--replace"]);
        run.assert_fails(reason);
        assert!(run.stderr.contains("damaged.lotka") && run.stderr.len() < 600, "{}", run.stderr);
    }
    assert_eq!(contents(&sql, &[]), before);

    // What is true of another warehouse alone is not taken from a pack that has it.
    let (mut pack, id) = (whole, sql.run("SELECT id FROM lotka.warehouse"));
    pack.table("warehouse")["columns"].as_array_mut().unwrap().push("id".into());
    *pack.text("warehouse") = pack.texts["warehouse"].replace('\n', "\tanother\n");
    pack.add("article_columns", &["block", "digest", "entries"], &["7\t7\tnonsense".to_owned()]);
    pack.write(&lotka.path("odd.lotka"));
    lotka.load(&["odd.lotka", "--replace"]);
    assert_eq!(sql.run("SELECT id FROM lotka.warehouse"), id);
    assert_eq!(contents(&sql, &[])["article_columns"], before["article_columns"]);
}

#[test]
fn a_pack_that_is_cut_or_has_a_changed_bit_is_refused_unless_it_says_the_same() {
    let lotka = packer();
    let (_server, sql, whole) = (lotka.serve(&[]), lotka.sql(), fs::read(lotka.path(PACK)).unwrap());
    let stored = || {
        ["article", "author", "authorship"]
            .map(|view| sql.run(&format!("SELECT t FROM lotka_classic.{view} t ORDER BY 1")))
    };
    let load = |bytes: &[u8]| {
        fs::write(lotka.path("damaged.lotka"), bytes).unwrap();
        lotka.run(&["load", "damaged.lotka", "--replace"])
    };
    let before = stored();
    for length in [4, whole.len() / 2, whole.len() - 30] {
        load(&whole[..length]).assert_fails("damaged.lotka: the archive is damaged");
    }
    // The first few are in the rows of a table.
    let frames: Vec<_> = memchr::memmem::find_iter(&whole, b"\x28\xb5\x2f\xfd").map(|at| at + 14).take(4).collect();
    assert_eq!(frames.len(), 4);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let anywhere: Vec<_> = (0..10).map(|_| random.random_range(0..whole.len())).collect();
    for &at in frames.iter().chain(&anywhere) {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << random.random_range(0..8);
        let run = load(&bytes);
        if frames.contains(&at) {
            run.assert_fails("the pack is damaged, so ask for it again");
        }
        assert!(matches!(run.code, Some(0 | 1)), "byte {at}: {}", run.stderr);
        assert_eq!(stored(), before, "byte {at}");
    }
}
