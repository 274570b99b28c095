//! How far a download has come: one line for each step, so that a line cut short loses only its own step.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// After this long without a step, the citation counts that were downloaded are too old to mix with new ones.
const MAX_IDLE: Duration = Duration::from_secs(14 * 24 * 3600);

#[derive(Default, Serialize, Deserialize)]
pub struct Step {
    /// How much of the file of works is whole.
    pub bytes: u64,
    pub total: u64,
    /// Where to go on, in the service's own terms.
    pub place: Value,
    pub is_complete: bool,
    /// The works that this step added.
    pub ids: Vec<String>,
}

pub struct Journal(File);

impl Journal {
    /// Gives the sum of the steps that a file of works of this length bears out, and forgets the others.
    pub fn replay(file: File, length: u64) -> io::Result<(Self, Step)> {
        let (mut sum, mut kept) = (Step::default(), 0);
        if file.metadata()?.modified()?.elapsed().is_ok_and(|idle| idle > MAX_IDLE) {
            tracing::info!("an earlier download of this search is too old to go on with");
        } else {
            let (mut lines, mut line) = (BufReader::new(&file), Vec::new());
            while lines.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                let step = serde_json::from_slice::<Step>(&line).ok().filter(|step| step.bytes <= length);
                let Some(mut step) = step else { break };
                sum.ids.append(&mut step.ids);
                sum = Step { ids: sum.ids, ..step };
                kept += std::mem::take(&mut line).len() as u64;
            }
        }
        // Only if need be, since the file's time is that of the last step.
        if kept < file.metadata()?.len() {
            file.set_len(kept)?;
        }
        Ok((Self(file), sum))
    }

    pub fn append(&mut self, step: &Step) -> io::Result<()> {
        self.0.write_all((serde_json::to_string(step)? + "\n").as_bytes())
    }
}
