//! Ranks any figures among the world's authors, from how many of them have each value.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::career::Career;
use super::formulas;
use crate::domain::field::Field;
use crate::domain::unit::UnitKind;
use crate::domain::world::rows::Distribution;
use crate::domain::world::standing::{InField, WorldStanding};

/// All the world's authors, and those of each field.
#[derive(Default)]
pub struct WorldAuthors {
    pub all: Ranked,
    fields: HashMap<String, Ranked>,
}

/// Some authors, by each `WorldMetric`.
#[derive(Default)]
pub struct Ranked {
    name: Option<String>,
    /// Each value from the lowest up, with the number of authors who have at least that.
    at_least: [Vec<(i64, i64)>; 3],
}

impl Ranked {
    pub fn ranks(&self, figures: [i64; 3]) -> [i64; 3] {
        std::array::from_fn(|metric| {
            let steps = &self.at_least[metric];
            1 + steps.get(steps.partition_point(|step| step.0 <= figures[metric])).map_or(0, |better| better.1)
        })
    }

    pub fn standing(&self, figures: [i64; 3]) -> WorldStanding {
        let (ranks, ranks_of_one_less) = (self.ranks(figures), self.ranks(figures.map(|value| value - 1)));
        let tied = std::array::from_fn(|metric| ranks_of_one_less[metric] - ranks[metric]);
        WorldStanding::new(ranks, tied, self.at_least[0].first().map_or(0, |lowest| lowest.1))
    }
}

impl WorldAuthors {
    pub fn add(&mut self, Distribution { metric, field, name, values, authors }: &Distribution) {
        let ranked = field.as_ref().map_or(&mut self.all, |field| self.fields.entry(field.clone()).or_default());
        let mut left: i64 = authors.iter().sum();
        let step = |(&value, count): (&i64, &i64)| {
            let at_least = left;
            left -= count;
            (value, at_least)
        };
        ranked.at_least[*metric as usize] = values.iter().zip(authors).map(step).collect();
        ranked.name.clone_from(name);
    }

    /// Among all, and in the author's field.
    pub fn standing(&self, career: Career) -> (WorldStanding, Option<InField>) {
        let figures = [career.publications().into(), career.total_citations, formulas::h_index(career).into()];
        let in_field = |id: &str| {
            let ranked = &self.fields[id];
            let name = ranked.name.clone().unwrap_or_else(|| id.to_owned());
            InField { id: id.to_owned(), name, standing: ranked.standing(figures) }
        };
        (self.all.standing(figures), self.field_of(career).map(in_field))
    }

    /// Of the categories that the world has, that with most articles, then most citations, then the lowest id.
    fn field_of<'a>(&self, career: Career<'a>) -> Option<&'a str> {
        let (columns, mut outputs) = (career.columns, HashMap::<u32, (i32, i64)>::default());
        for (key, citations) in career.articles().zip(career.citations()) {
            for &category in columns.block(key).column(UnitKind::Of(Field::Category)).of(key as u8) {
                let output = outputs.entry(category).or_default();
                *output = (output.0 + 1, output.1 + citations);
            }
        }
        let named = |(category, output)| (Reverse(output), columns.dictionary(Field::Category).text(category));
        outputs.into_iter().map(named).filter(|(_, id)| self.fields.contains_key(*id)).min().map(|(_, id)| id)
    }

    pub fn bytes(&self) -> usize {
        self.fields.values().chain([&self.all]).flat_map(|one| &one.at_least).map(|steps| size_of_val(&**steps)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::world::rows::WorldMetric;

    #[test]
    fn a_rank_counts_those_who_are_strictly_better_whether_or_not_anyone_has_the_value() {
        let mut world = WorldAuthors::default();
        for metric in WorldMetric::ALL {
            world.add(&Distribution { metric, field: None, name: None, values: vec![1, 3, 9], authors: vec![5, 2, 1] });
        }
        assert_eq!(world.all.ranks([0, 1, 2]), [9, 4, 4]);
        assert_eq!(world.all.ranks([3, 9, 10]), [2, 1, 1]);
        let standing = serde_json::json!(world.all.standing([0, 3, 10]));
        assert_eq!(standing["tied"], serde_json::json!({"publications": 0, "citations": 2, "h_index": 0}));
        assert_eq!(
            standing["top_percent"],
            serde_json::json!({"publications": 100.0, "citations": 25.0, "h_index": 12.5})
        );
    }
}
