//! How all nodes push each other away. A pair counts as the product of its sizes.

use std::array::from_fn;
use std::f64::consts::PI;

use super::point::Point;

/// Pairs are taken so many at a time, which the compiler makes vector instructions of.
const LANES: usize = 8;
const DIRECTIONS: u32 = 24;

const MOST_STEPS: usize = 200;
/// The square of the nodes, times the steps of one descent.
const WORK: usize = 800_000_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Repulsion {
    /// VOSviewer's repulsion of 1: the same force at any distance.
    Far,
    /// An estimate of that.
    Projected,
    /// Its repulsion of −1: a force that falls with the square of the distance.
    Near,
}

impl Repulsion {
    /// The energy, and the push on each node.
    pub fn of(self, points: &[Point], sizes: &[f64]) -> (f64, Vec<Point>) {
        match self {
            Self::Far => exact::<false>(points, sizes),
            Self::Projected => projected(points, sizes),
            Self::Near => exact::<true>(points, sizes),
        }
    }

    /// About how far a node is pushed from those that hold it with that strength, among `total` nodes.
    pub fn reach(self, size: f64, strength: f64, total: f64) -> f64 {
        if self == Self::Near { (size * size / strength).cbrt() } else { 0.1 * total * size / strength }
    }

    pub fn most_steps(self, nodes: usize) -> usize {
        if self == Self::Projected { MOST_STEPS } else { MOST_STEPS.min(WORK / nodes.pow(2)) }
    }
}

#[derive(Clone, Copy, Default)]
struct Block {
    x: [f32; LANES],
    y: [f32; LANES],
    size: [f32; LANES],
    across: [f32; LANES],
    down: [f32; LANES],
}

fn exact<const NEAR: bool>(points: &[Point], sizes: &[f64]) -> (f64, Vec<Point>) {
    let mut blocks = vec![Block::default(); points.len().div_ceil(LANES)];
    for (node, (&[x, y], &size)) in points.iter().zip(sizes).enumerate() {
        let (block, lane) = (&mut blocks[node / LANES], node % LANES);
        (block.x[lane], block.y[lane], block.size[lane]) = (x as f32, y as f32, size as f32);
    }
    let (mut total, mut pushes) = (0.0, vec![[0.0; 2]; points.len()]);
    // From the last node down. Each meets those before it, and then leaves.
    for node in (0..points.len()).rev() {
        let (own, lane) = (&mut blocks[node / LANES], node % LANES);
        let (x, y, size) = (own.x[lane], own.y[lane], std::mem::take(&mut own.size[lane]));
        let from_later = [own.across[lane], own.down[lane]].map(f64::from);
        let [energy, across, down] = meet::<NEAR>(x, y, size, &mut blocks[..=node / LANES])
            .map(|lanes| lanes.into_iter().map(f64::from).sum::<f64>());
        total += energy;
        pushes[node] = [from_later[0] + across, from_later[1] + down];
    }
    (total, pushes)
}

/// Pushes the others away from one node, and returns their energy and the push on it.
#[inline(never)]
fn meet<const NEAR: bool>(x: f32, y: f32, size: f32, others: &mut [Block]) -> [[f32; LANES]; 3] {
    let [mut energy, mut across, mut down] = [[0.0; LANES]; 3];
    for block in others {
        for lane in 0..LANES {
            let (dx, dy) = (x - block.x[lane], y - block.y[lane]);
            let square = dx * dx + dy * dy + 1e-16;
            let inverse = square.sqrt().recip();
            let pair = size * block.size[lane] * inverse;
            let force = if NEAR { pair * inverse * inverse } else { pair };
            energy[lane] += if NEAR { pair } else { -pair * square };
            across[lane] += force * dx;
            down[lane] += force * dy;
            block.across[lane] -= force * dx;
            block.down[lane] -= force * dy;
        }
    }
    [energy, across, down]
}

/// In n log n, and within a fifth of a per cent. A distance is π/2 times the mean length of its shadow in all
/// directions, and along one line the distances of all pairs follow from a sort.
fn projected(points: &[Point], sizes: &[f64]) -> (f64, Vec<Point>) {
    let (all, share) = (sizes.iter().sum::<f64>(), PI / 2.0 / f64::from(DIRECTIONS));
    let (mut total, mut pushes) = (0.0, vec![[0.0; 2]; points.len()]);
    for direction in 0..DIRECTIONS {
        let (sin, cos) = (PI * f64::from(direction) / f64::from(DIRECTIONS)).sin_cos();
        let shadows: Vec<f64> = points.iter().map(|[x, y]| x * cos + y * sin).collect();
        let mut before = 0.0;
        for node in rising(&shadows) {
            let force = share * sizes[node] * (2.0 * before + sizes[node] - all);
            before += sizes[node];
            total -= force * shadows[node];
            pushes[node] = from_fn(|axis| pushes[node][axis] + force * [cos, sin][axis]);
        }
    }
    (total, pushes)
}

/// The places of the values, the least first. Whole numbers sort several times faster than floats with their places.
fn rising(values: &[f64]) -> impl Iterator<Item = usize> {
    let scale = f64::from(i32::MAX) / values.iter().fold(0.0, |most, value| value.abs().max(most));
    let mut keys: Vec<i64> =
        values.iter().zip(0..).map(|(value, place)| ((value * scale) as i64) << 32 | place).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize)
}
