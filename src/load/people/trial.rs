//! Groups the names of a loaded warehouse with any weights, for `benches/fit-names`. It stores nothing.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::blocks::Sets;
use super::bylines::Bylines;
use super::{corpus, regroup};
use crate::derive::change_set::{ChangeSet, Keys};
use crate::identity::{self, Corpus, Namesakes, Weights, trial};
use crate::store::Address;
use crate::store::script::sql;

const AUTHORSHIPS: &str = "SELECT *, NULL::integer AS classic_author FROM lotka.authorships WHERE block IS NOT NULL";

#[derive(Deserialize)]
struct Question {
    weights: Weights,
    blocks: Vec<String>,
    wants_comparisons: bool,
}

async fn read(warehouse: &Address) -> Result<(Corpus, BTreeMap<String, Namesakes<'static>>)> {
    let mut client = warehouse.connect_for_copy().await?;
    let transaction = client.build_transaction().start().await?;
    Bylines::open(&transaction).await?;
    let sets = Sets { blocks: Keys::All, classic_authors: Keys::All, is_empty: false, have_records: true };
    let options = corpus::Options { weighs_evidence: true, is_large: false };
    let corpus = corpus::read(&transaction, &sets, options, &ChangeSet::everything()).await?;
    let mut blocks: BTreeMap<String, Namesakes> = BTreeMap::new();
    for row in sql(AUTHORSHIPS).run(&transaction).await? {
        blocks.entry(row.get("block")).or_default().appearances.push(regroup::appearance(&row, row.get("article")));
    }
    for block in blocks.values_mut() {
        block.appearances.sort_by(|one, other| regroup::order(&corpus, one).cmp(&regroup::order(&corpus, other)));
    }
    transaction.rollback().await?;
    Ok((corpus, blocks))
}

/// Says what it has read, and then answers each line of its input with a line of JSON.
#[tokio::test]
#[ignore = "benches/fit-names runs it"]
async fn answer_questions() -> Result<()> {
    #[expect(deprecated, reason = "the program uses it too")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let (mut corpus, blocks) = read(&Address::parse(&std::env::var("LOTKA_TEST_TRIAL_WAREHOUSE")?)?).await?;
    let keys =
        |block: &Namesakes| block.appearances.iter().map(|one| json!([one.article, one.former_author])).collect();
    let authorships: BTreeMap<&String, Value> = blocks.iter().map(|(name, block)| (name, keys(block))).collect();
    println!("\n{}", json!({"features": trial::features(), "authorships": authorships}));
    for line in std::io::stdin().lines() {
        let question: Question = serde_json::from_str(&line?)?;
        corpus.weights = question.weights;
        let asked = question.blocks.iter().map(|name| &blocks[name]);
        let answer = if question.wants_comparisons {
            serde_json::to_string(&asked.map(|block| trial::comparisons(block, &corpus)).collect::<Vec<_>>())
        } else {
            let people = |block| identity::resolve(block, &corpus, false).people.into_iter().map(|one| one.authorships);
            serde_json::to_string(&asked.map(|block| people(block).collect()).collect::<Vec<Vec<_>>>())
        };
        println!("{}", answer?);
    }
    Ok(())
}
