//! Descent to the nearest least energy, by limited-memory BFGS (Nocedal, 1980).

use std::collections::VecDeque;

use super::point::Point;
use super::repulsion::Repulsion;
use crate::network::association::Associations;

/// How many past steps shape the next.
const MEMORY: usize = 8;

pub struct Layout {
    pub points: Vec<Point>,
    pub energy: f64,
    gradient: Vec<Point>,
}

pub struct Energy<'a> {
    pub network: &'a Associations,
    pub repulsion: Repulsion,
}

impl Energy<'_> {
    fn at(&self, points: Vec<Point>) -> Layout {
        let (mut energy, mut gradient) = self.repulsion.of(&points, &self.network.sizes);
        for (node, (&[x, y], slope)) in points.iter().zip(&mut gradient).enumerate() {
            let pull = self.network.of(node).fold([0.0; 2], |[across, down], (other, weight)| {
                [across + weight * (x - points[other][0]), down + weight * (y - points[other][1])]
            });
            energy += (pull[0] * x + pull[1] * y) / 2.0;
            *slope = [pull[0] - slope[0], pull[1] - slope[1]];
        }
        Layout { points, energy, gradient }
    }

    /// Stops when a few steps together gain less than `tolerance` of the energy. `ease` guesses the moves that forces
    /// bring about.
    pub fn descend(&self, start: Vec<Point>, ease: impl Fn(&[Point]) -> Vec<Point>, tolerance: f64) -> Layout {
        let mut layout = self.at(start);
        let (mut past, mut scale) = (VecDeque::<(Vec<Point>, Vec<Point>, f64)>::new(), 1.0);
        let mut energies = vec![layout.energy];
        for _ in 0..self.repulsion.most_steps(self.network.len()) {
            let (mut force, mut shares) = (layout.gradient.clone(), Vec::new());
            for (step, change, curvature) in past.iter().rev() {
                let share = dot(step, &force) / curvature;
                force = plus(force, -share, change);
                shares.push(share);
            }
            let mut uphill = plus(vec![[0.0; 2]; force.len()], scale, &ease(&force));
            for ((step, change, curvature), share) in past.iter().zip(shares.iter().rev()) {
                let share = share - dot(change, &uphill) / curvature;
                uphill = plus(uphill, share, step);
            }
            let attempt = |length: f64| self.at(plus(layout.points.clone(), -length, &uphill));
            let Some(next) = (0..8).map(|retry| attempt(0.25_f64.powi(retry))).find(|next| next.energy < layout.energy)
            else {
                break;
            };
            let step = plus(next.points.clone(), -1.0, &layout.points);
            let change = plus(next.gradient.clone(), -1.0, &layout.gradient);
            let curvature = dot(&step, &change);
            if curvature > 0.0 {
                scale = curvature / dot(&change, &ease(&change));
                past.push_back((step, change, curvature));
                if past.len() > MEMORY {
                    past.pop_front();
                }
            } else {
                past.clear();
            }
            layout = next;
            energies.push(layout.energy);
            if energies
                .iter()
                .rev()
                .nth(5)
                .is_some_and(|before| before - layout.energy < tolerance * layout.energy.abs())
            {
                break;
            }
        }
        layout
    }
}

fn dot(a: &[Point], b: &[Point]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a[0] * b[0] + a[1] * b[1]).sum()
}

fn plus(mut a: Vec<Point>, times: f64, b: &[Point]) -> Vec<Point> {
    a.as_flattened_mut().iter_mut().zip(b.as_flattened()).for_each(|(a, b)| *a += times * b);
    a
}
