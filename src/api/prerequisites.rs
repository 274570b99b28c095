//! The 422 for a figure that the collection lacks the data for, where a zero would pass for a fact.

use super::app::App;
use super::problem::{Code, Problem};
use crate::domain::scope::Scope;
use crate::domain::world::snapshot::World;
use crate::figures::{Metric, RankedBy};

const HOW_TO_LINK: &str = "Load OpenCitations' CSV, pairs of DOIs, or an export with references.";

/// `figure` starts a sentence.
pub async fn links(app: &App, figure: &str) -> Result<(), Problem> {
    if app.reader.available().await?.has_links {
        return Ok(());
    }
    let detail =
        format!("{figure} needs citation links, and none leads to an article of this collection. {HOW_TO_LINK}");
    Err(Problem::new(Code::NeedsLinks, detail))
}

/// `parameter` is the one that asks for it.
pub async fn world(app: &App, parameter: &str) -> Result<World, Problem> {
    app.reader.overview().await?.value.world.ok_or_else(|| {
        let advice = "Run `lotka world` on a snapshot, and `lotka load` its result.";
        let detail = format!("`{parameter}=world` needs a snapshot of the world, and none is loaded. {advice}");
        Problem::new(Code::NeedsWorld, detail).about(parameter)
    })
}

pub async fn ranking(app: &App, by: RankedBy, scope: &Scope) -> Result<(), Problem> {
    const C_SCORE: RankedBy = RankedBy::Metric(Metric::CScore);
    const S_INDEX: RankedBy = RankedBy::Metric(Metric::SIndex);
    if !matches!(by, C_SCORE | S_INDEX | RankedBy::Impact(_)) {
        return Ok(());
    }
    let available = app.reader.available().await?;
    let (code, detail) = match by {
        S_INDEX if !available.has_datasets => {
            (Code::NeedsDatasets, "The S-index needs datasets with authors, and this collection has none.".to_owned())
        }
        C_SCORE | RankedBy::Impact(_) if !available.has_citations && scope.self_citations.is_none() => {
            let figure = if by == C_SCORE { "The c-score" } else { "Impact" };
            let advice = format!("{HOW_TO_LINK} Or get Crossref's counts with `lotka enrich crossref`.");
            (Code::NeedsLinks, format!("{figure} needs citations, and this collection has none. {advice}"))
        }
        C_SCORE if available.has_citations && !available.has_c_scores => {
            let detail = "The c-score needs the order of bylines, which this collection lacks. Load a source that \
                          gives it, or add a `position` column to the authorship table.";
            (Code::NeedsBylineOrder, detail.to_owned())
        }
        _ => return Ok(()),
    };
    Err(Problem::new(code, detail).about("by"))
}
