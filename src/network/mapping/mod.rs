//! VOSviewer's layout: the least sum of association × distance² / 2, less the sum of all distances (van Eck, Waltman,
//! Dekker and van den Berg, 2010). Between pieces that has no least value, so each is laid out alone.

mod descent;
mod levels;
mod packing;
mod point;
mod repulsion;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use foldhash::HashSet;
use rayon::prelude::*;

use super::Link;
use super::association::Associations;
use super::spacing::space_out;
use point::Point;
use repulsion::Repulsion;

/// The mean distance between a piece's nodes, in pixels, is this times the root of their number.
const ROOM: f64 = 27.0;
/// No two nodes are nearer, before rounding.
const GAP: f64 = 4.0;
/// Nodes in one square of this side look like one.
const SQUARE: f64 = 10.0;

/// In pixels from the centre.
pub fn arrange(size: usize, links: &[Link]) -> Vec<[f64; 2]> {
    let mut pieces = Associations::new(size, links).pieces();
    pieces.sort_by_key(|(nodes, _)| Reverse(nodes.len()));
    let mut drawings: Vec<Vec<Point>> = pieces.par_iter().map(|(_, piece)| draw(piece)).collect();
    packing::pack(&mut drawings);
    let mut positions = vec![[0.0; 2]; size];
    for ((nodes, _), points) in pieces.iter().zip(drawings) {
        nodes.iter().zip(points).for_each(|(&node, point)| positions[node] = point);
    }
    positions.into_iter().map(|point| point.map(|value| (value * 10.0).round() / 10.0)).collect()
}

fn draw(piece: &Associations) -> Vec<Point> {
    if piece.len() == 1 {
        return vec![[0.0; 2]];
    }
    let (levels, size) = (levels::coarsen(piece.clone()), piece.len() as f64);
    let in_pixels = |repulsion, room: f64| {
        let mut points = levels::lay_out(&levels, repulsion);
        let mean_distance = -Repulsion::Projected.of(&points, &piece.sizes).0 / (size * (size - 1.0) / 2.0);
        points.as_flattened_mut().iter_mut().for_each(|value| *value *= room * size.sqrt() / mean_distance);
        turn(&mut points);
        points
    };
    let mut points = in_pixels(Repulsion::Far, ROOM);
    if is_heaped(&points) {
        // Its groups are still tight and far apart, so it needs more room.
        points = in_pixels(Repulsion::Near, 1.7 * ROOM);
    }
    space_out(&mut points, &vec![GAP / 2.0; piece.len()]);
    points
}

/// Groups that hang together by single links, as co-authors often do, shrink to dots along a line. The remedy in
/// VOSviewer is a lower repulsion.
fn is_heaped(points: &[Point]) -> bool {
    let squares: HashSet<[i32; 2]> =
        points.iter().map(|point| point.map(|value| (value / SQUARE).round() as i32)).collect();
    // In a large piece many nodes have the same neighbours, and rightly lie together.
    let least = match points.len() {
        ..100 => 0.8,
        100..1000 => 0.55,
        _ => 0.4,
    };
    (squares.len() as f64) < least * points.len() as f64
}

/// Centres the points and lays their principal axis level. Each axis points to where they trail off.
fn turn(points: &mut [Point]) {
    let mean = |points: &[Point], of: &dyn Fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let centre = [0, 1].map(|axis| mean(points, &|point| point[axis]));
    points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x - centre[0], *y - centre[1]));
    let angle = mean(points, &|[x, y]| 2.0 * x * y).atan2(mean(points, &|[x, y]| x * x - y * y)) / 2.0;
    let (sin, cos) = angle.sin_cos();
    points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin));
    let signs = [0, 1].map(|axis| mean(points, &|point| point[axis].powi(3)).signum());
    points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x * signs[0], *y * signs[1]));
}
