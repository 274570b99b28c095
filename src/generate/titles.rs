//! Article titles: a field's words in common patterns, with coined names as the vocabulary's long tail.

use rand::Rng as _;

use super::fields::Field;
use super::names::proper_noun;
use super::random::{Rng, pick, zipf_index};

pub(super) const QUALITIES: &[&str] = &[
    "efficient",
    "robust",
    "adaptive",
    "scalable",
    "optimal",
    "approximate",
    "fast",
    "stochastic",
    "distributed",
    "sparse",
    "online",
    "hierarchical",
    "nonlinear",
    "exact",
    "incremental",
    "parallel",
    "generalized",
    "practical",
    "randomized",
    "constrained",
    "multiscale",
    "interpretable",
    "deterministic",
    "lightweight",
    "asymptotic",
    "hybrid",
    "reliable",
    "local",
    "universal",
    "modular",
    "data-driven",
    "real-time",
    "anytime",
    "certified",
    "compositional",
    "frugal",
    "lazy",
    "oblivious",
    "parameterized",
    "self-tuning",
    "structured",
    "symmetric",
    "weighted",
    "reversible",
];
pub(super) const ASPECTS: &[&str] = &[
    "complexity",
    "limits",
    "stability",
    "geometry",
    "cost",
    "structure",
    "accuracy",
    "convergence",
    "dynamics",
    "hardness",
    "foundations",
    "sensitivity",
    "role",
    "reproducibility",
    "anatomy",
    "power",
    "evolution",
    "origins",
    "fragility",
    "pitfalls",
    "asymmetry",
    "economics",
    "topology",
    "variability",
];
const CONTRIBUTIONS: &[&str] = &[
    "a survey",
    "a case study",
    "a unified view",
    "new bounds",
    "an empirical study",
    "a framework",
    "a benchmark",
    "a tutorial",
    "open problems",
    "a comparison",
    "first results",
    "a counterexample",
    "a replication",
    "a toolkit",
    "lessons learned",
    "a taxonomy",
    "a short proof",
    "a field report",
];
const ACTIONS: &[&str] = &[
    "improving",
    "understanding",
    "revisiting",
    "accelerating",
    "evaluating",
    "rethinking",
    "characterizing",
    "measuring",
    "simplifying",
    "predicting",
    "verifying",
    "explaining",
    "taming",
    "bounding",
    "automating",
    "probing",
];
pub(super) const EPONYMOUS: &[&str] =
    &["conjecture", "inequality", "model", "criterion", "transform", "theorem", "paradox", "heuristic", "index"];
const CATCHPHRASES: &[&str] =
    &["Less is more", "Good enough", "Mind the gap", "Déjà vu", "No free lunch", "Slow and steady", "Close enough"];

pub(super) fn title(rng: &mut Rng, field: &Field, topic: &str) -> String {
    let quality = QUALITIES[zipf_index(rng, QUALITIES.len(), 8.0)];
    let method = pick(rng, &field.methods);
    let setting = pick(rng, &field.settings);
    let title = match rng.random_range(0..100) {
        0..14 => format!("{quality} {topic} in {setting} via {method}"),
        14..24 => format!("on the {} of {quality} {topic} in {setting}", pick(rng, ASPECTS)),
        24..38 => format!("{}: {quality} {topic} with {method}", proper_noun(rng)),
        38..48 => format!("{} {topic} in {setting} using {method}", pick(rng, ACTIONS)),
        48..57 => format!("{method} for {quality} {topic}: {}", pick(rng, CONTRIBUTIONS)),
        57..65 => format!("{topic} and the {} {} for {setting}", proper_noun(rng), pick(rng, EPONYMOUS)),
        65..72 => format!("towards {quality} {topic} for {setting}"),
        72..80 => format!("{} the {} of {topic} through {method}", pick(rng, ACTIONS), pick(rng, ASPECTS)),
        80..86 => format!("{topic} beyond {setting}: {} based on {method}", pick(rng, CONTRIBUTIONS)),
        86..91 => format!("{topic}, {method}, and the {} of {setting}", pick(rng, ASPECTS)),
        91..95 => {
            format!("a note on the {}–{} {} in {topic}", proper_noun(rng), proper_noun(rng), pick(rng, EPONYMOUS))
        }
        95..99 => format!("what can {method} tell us about {topic} in {setting}?"),
        _ => format!("\"{}\": {quality} {topic} in {setting}", pick(rng, CATCHPHRASES)),
    };
    capitalised(title)
}

pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    text
}

/// Usually with one capital. Now and then the case, the number or a hyphen differs.
pub(super) fn spell(rng: &mut Rng, term: &str) -> String {
    let is_plural = term.ends_with('s')
        && !["ss", "is", "us", "cs", "ies", "ces", "hes", "ses", "yes"].iter().any(|end| term.ends_with(end));
    match rng.random_range(0..100) {
        0..8 => term.to_owned(),
        8..16 => term.split(' ').map(|word| capitalised(word.to_owned())).collect::<Vec<_>>().join(" "),
        16..22 if is_plural => capitalised(term[..term.len() - 1].to_owned()),
        22..32 if term.contains('-') => capitalised(term.replace('-', " ")),
        22..24 if term.matches(' ').count() == 1 => capitalised(term.replace(' ', "-")),
        _ => capitalised(term.to_owned()),
    }
}
