//! Descent to the nearest least energy, by limited-memory BFGS (Nocedal, 1980).

use std::collections::VecDeque;

use super::point::Point;
use super::repulsion;
use crate::network::association::Associations;

/// How many past steps shape the next.
const MEMORY: usize = 8;

#[derive(Clone)]
pub struct Layout {
    pub points: Vec<Point>,
    pub energy: f64,
    gradient: Vec<Point>,
}

impl Layout {
    fn new(network: &Associations, points: Vec<Point>) -> Self {
        let (distances, mut gradient) = repulsion::push(&points, &network.sizes);
        let mut energy = -distances;
        for (node, (&[x, y], slope)) in points.iter().zip(&mut gradient).enumerate() {
            let pull = network.of(node).fold([0.0; 2], |[across, down], (other, weight)| {
                [across + weight * (x - points[other][0]), down + weight * (y - points[other][1])]
            });
            energy += (pull[0] * x + pull[1] * y) / 2.0;
            *slope = [pull[0] - slope[0], pull[1] - slope[1]];
        }
        Self { points, energy, gradient }
    }
}

/// Stops when a few steps together gain less than `tolerance` of the energy. `ease` guesses the move that a force
/// brings about.
pub fn descend(
    network: &Associations,
    start: Vec<Point>,
    ease: impl Fn(&[Point]) -> Vec<Point>,
    tolerance: f64,
    most_steps: usize,
) -> Layout {
    let mut layout = Layout::new(network, start);
    let (mut past, mut scale) = (VecDeque::<(Vec<Point>, Vec<Point>, f64)>::new(), 1.0);
    let mut energies = vec![layout.energy];
    for _ in 0..most_steps {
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
        let attempt = |length: f64| Layout::new(network, plus(layout.points.clone(), -length, &uphill));
        let Some(next) = [1.0, 0.3, 0.1, 0.01].into_iter().map(attempt).find(|next| next.energy < layout.energy) else {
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
        if energies.iter().rev().nth(5).is_some_and(|before| before - layout.energy < tolerance * layout.energy.abs()) {
            break;
        }
    }
    layout
}

fn dot(a: &[Point], b: &[Point]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a[0] * b[0] + a[1] * b[1]).sum()
}

fn plus(mut a: Vec<Point>, times: f64, b: &[Point]) -> Vec<Point> {
    a.as_flattened_mut().iter_mut().zip(b.as_flattened()).for_each(|(a, b)| *a += times * b);
    a
}
