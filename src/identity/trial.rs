//! What `benches/fit-names` asks about a block of names, so that it fits the weights to the real features and grouping.

use serde::Serialize;

use super::by_evidence::{self, Contenders};
use super::score::{CIRCUMSTANCES, EVIDENCE};
use super::{Corpus, Groups, Namesakes};

#[derive(Default, Serialize)]
pub struct Comparisons {
    /// Those that evidence leaves, each as positions in the appearances.
    groups: Vec<Vec<usize>>,
    /// The pairs of them that it would judge next, with their features.
    pairs: Vec<(usize, usize, Vec<f32>)>,
}

/// The names of the features of evidence, and then of the others, in the order of `Comparisons`.
pub fn features() -> [Vec<&'static str>; 2] {
    [EVIDENCE.map(|one| one.0).into(), CIRCUMSTANCES.iter().map(|one| one.0).chain(["concentration"]).collect()]
}

pub fn comparisons(namesakes: &Namesakes, corpus: &Corpus) -> Comparisons {
    let mut groups = Groups::new(namesakes, corpus);
    by_evidence::join(&mut groups, corpus);
    let Some(contenders) = Contenders::of(&groups, corpus) else { return Comparisons::default() };
    let with_features = |pair @ (a, b)| {
        let comparison = contenders.compare(&groups, pair)?;
        let values = EVIDENCE.iter().chain(&CIRCUMSTANCES).map(|(_, value)| value(&comparison));
        Some((a, b, values.chain([contenders.concentration(pair)]).map(|value| value as f32).collect()))
    };
    let mut pairs: Vec<_> = contenders.profiles.candidates().filter_map(with_features).collect();
    pairs.sort_unstable_by_key(|pair| (pair.0, pair.1));
    Comparisons { groups: contenders.members.iter().map(|&at| groups[at].authorships.clone()).collect(), pairs }
}
