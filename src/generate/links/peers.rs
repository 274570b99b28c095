//! The works that are likeliest to cite one: the later ones on its topic, in its specialty and in its field.

use std::collections::BTreeMap;

use rand::Rng as _;

use super::works::Works;
use crate::generate::fields::Subject;
use crate::generate::random::{Rng, pick};
use crate::generate::years::Years;

/// Each list has the oldest first.
pub(super) struct Peers([BTreeMap<usize, Vec<u32>>; 3]);

impl Peers {
    pub fn of(works: &Works) -> Self {
        let mut peers = Self(Default::default());
        for &work in works.by_year().works_since(Years::ALL.first) {
            for (lists, circle) in peers.0.iter_mut().zip(circles(works[work].topic)) {
                lists.entry(circle).or_default().push(work);
            }
        }
        peers
    }

    /// `None` leaves the choice open.
    pub fn draw(&self, rng: &mut Rng, works: &Works, cited: u32) -> Option<u32> {
        let width = match rng.random_range(0..100) {
            0..40 => 0,
            40..78 => 1,
            78..96 => 2,
            _ => return None,
        };
        let peers = &self.0[width][&circles(works[cited].topic)[width]];
        let later = &peers[peers.partition_point(|&peer| works[peer].year <= works[cited].year)..];
        (!later.is_empty()).then(|| *pick(rng, later))
    }
}

fn circles(topic: u16) -> [usize; 3] {
    let subject = Subject::numbered(topic.into());
    [subject.number(), subject.specialty_number(), subject.field]
}
