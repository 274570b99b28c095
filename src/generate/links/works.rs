//! What links need to know of the articles that have a DOI.

use std::ops::{Index, Range};

use anyhow::Result;

use super::lists::Lists;
use crate::generate::authors::Authors;
use crate::generate::journals::Journals;
use crate::generate::output::{Article, Output};
use crate::generate::years::Years;

/// With one outside citer for this many works, their reference lists are about as long as the collection's.
const WORKS_PER_OUTSIDE_CITER: u32 = 8;

pub(in crate::generate) struct Work {
    /// The number in its id and its DOI.
    pub number: u32,
    pub citations: u32,
    pub year: u16,
    /// The number of its topic among those of all fields.
    pub topic: u16,
}

#[derive(Default)]
pub(in crate::generate) struct Works {
    all: Vec<Work>,
    pub(super) bylines: Lists,
}

impl Output for Works {
    fn add_article(&mut self, number: u64, article: &Article, authors: &Authors, _: &Journals) -> Result<()> {
        if article.has_doi {
            self.all.push(Work {
                number: number as u32,
                citations: article.citations,
                year: article.year,
                topic: article.subject().number() as u16,
            });
            self.bylines.push(article.byline.iter().map(|&key| authors[key].serial as u32));
        }
        Ok(())
    }
}

impl Works {
    pub(super) fn len(&self) -> u32 {
        self.all.len() as u32
    }

    pub(super) fn total_citations(&self) -> u64 {
        self.all.iter().map(|work| u64::from(work.citations)).sum()
    }

    pub(super) fn by_year(&self) -> ByYear {
        let mut oldest_first: Vec<u32> = (0..self.len()).collect();
        oldest_first.sort_by_key(|&work| self[work].year);
        let start_of = |year| oldest_first.partition_point(|&work| self[work].year < year);
        ByYear { starts: (Years::ALL.first..=Years::ALL.last).map(start_of).collect(), oldest_first }
    }
}

impl Index<u32> for Works {
    type Output = Work;

    fn index(&self, work: u32) -> &Work {
        &self.all[work as usize]
    }
}

/// Who is late enough to cite a work, in the collection and outside it.
pub(super) struct ByYear {
    oldest_first: Vec<u32>,
    starts: Vec<usize>,
}

impl ByYear {
    pub fn works_since(&self, year: u16) -> &[u32] {
        &self.oldest_first[self.start_of(year)..]
    }

    pub fn outside_citers(&self) -> u32 {
        (self.oldest_first.len() as u32).div_ceil(WORKS_PER_OUTSIDE_CITER)
    }

    pub fn outside_citers_since(&self, year: u16) -> Range<u32> {
        self.start_of(year) as u32 / WORKS_PER_OUTSIDE_CITER..self.outside_citers()
    }

    /// The work whose year an outside citer shares, so that both kinds grow alike.
    pub fn peer_of(&self, outside_citer: u32) -> u32 {
        let end = ((outside_citer + 1) * WORKS_PER_OUTSIDE_CITER) as usize;
        self.oldest_first[end.min(self.oldest_first.len()) - 1]
    }

    fn start_of(&self, year: u16) -> usize {
        self.starts[usize::from(year - Years::ALL.first)]
    }
}
