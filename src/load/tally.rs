//! Puts what a statement found into the report.

use anyhow::Result;
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::report::Report;
use crate::domain::late_years::LateYears;
use crate::sources::report::LINES_SHOWN;
use crate::store::script::{Script, sql};

impl Report {
    /// Runs a script in which `{tally}` ends each statement that has something to report.
    pub(super) async fn tally(&mut self, transaction: &Transaction<'_>, script: Script<'_>) -> Result<()> {
        let script = script.fill("tally", include_str!("tally.sql")).bind("lines_shown", LINES_SHOWN as i32);
        for row in script.run(transaction).await? {
            let (what, count) = (row.get("what"), row.get::<_, i64>("count") as u64);
            match row.get::<_, Option<i32>>("file") {
                Some(file) => self.count_rows(file as usize, what, count, &row.get::<_, Vec<i64>>("lines")),
                None => self.count_in_all(what, count),
            }
        }
        Ok(())
    }

    /// Only after files were read, since no decision bears on it.
    pub(super) async fn note_late_years(&mut self, transaction: &Transaction<'_>, changed: bool) -> Result<()> {
        let row = sql("SELECT checked_years, late_years FROM lotka.warehouse").row(transaction).await?;
        if let Some(LateYears { checked, late }) =
            LateYears::if_many(row.get(0), row.get(1)).filter(|_| changed && !self.files.is_empty())
        {
            let [checked, late] = [checked, late].map(|count| HumanCount(count as u64));
            self.notes.push(format!(
                "The years may not be those of publication. Of {checked} articles whose DOI or arXiv id holds a year, {late} \
                 are dated three or more years after it. That distorts best years and impact; `lotka enrich crossref` \
                 corrects the years of those with a DOI."
            ));
        }
        Ok(())
    }

    /// Nothing is said of none.
    pub(super) fn note_count(&mut self, subject: &str, count: u64) {
        self.notes.extend((count > 0).then(|| format!("{subject}: {}.", HumanCount(count))));
    }

    fn count_rows(&mut self, file: usize, what: &str, count: u64, lines: &[i64]) {
        let file = &mut self.files[file];
        match what {
            "added" => file.added += count,
            "updated" => file.updated += count,
            "merged" => file.merged += count,
            "filtered" => file.filtered += count,
            "repeated" => file.skip("repeats an earlier row", count, lines),
            "superseded" => file.skip("a later row gives other values for the same id", count, lines),
            "overruled" => file.skip("a later file lists others for the same article", count, lines),
            "orphaned" => file.skip("the article is not in the article table", count, lines),
            "unmatched" => file.skip("nothing in the collection has that dataset_id", count, lines),
            other => unreachable!("no wording for {other}"),
        }
    }

    fn count_in_all(&mut self, what: &str, count: u64) {
        let subject = match what {
            "added" | "updated" | "merged" => return,
            "undescribed authors" => "Authors with no row in an author table, whose id stands in for a name",
            "undescribed journals" => "Journals with no row in a journal table, whose id stands in for a title",
            "undescribed categories" => {
                "Categories with no row in a category table, whose domains are read from the id"
            }
            "extrapolated" => "Datasets that took an extrapolated score",
            "over measured" => "Datasets whose extrapolated score stands in for one that was measured before",
            "agreeing publishers" => "Publishers whose sampled scores agree",
            "differing publishers" => "Publishers whose sampled scores differ, and whose median was used",
            "no publisher" => "Sampled works that are no dataset of a known publisher, whose scores were not spread",
            "idle" => "Authors with no article in the collection, who are not served",
            "unstated" => "Authors with no stored figures, whose figures were computed",
            "recomputed" => {
                "All figures were recomputed from the articles present (--keep-author-stats keeps the stored ones). \
             Authors whose stored total_pubs differs"
            }
            other => unreachable!("no wording for {other}"),
        };
        self.note_count(subject, count);
    }
}
