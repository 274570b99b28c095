//! VOSviewer's layout: the least sum of association × distance² / 2, less the sum of all distances (van Eck, Waltman,
//! Dekker and van den Berg, 2010). Between pieces that has no least value, so each is laid out alone.

mod descent;
mod levels;
mod packing;
mod point;
mod repulsion;

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Link;
use super::association::Associations;
use point::Point;

/// The mean distance between a piece's nodes, in pixels, is this times the root of their number.
const ROOM: f64 = 27.0;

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
    packing::round_apart(&mut positions);
    positions
}

fn draw(piece: &Associations) -> Vec<Point> {
    let size = piece.len() as f64;
    if piece.len() == 1 {
        return vec![[0.0; 2]];
    }
    let mut points = levels::lay_out(piece);
    let distances = repulsion::push(&points, &piece.sizes).0;
    let scale = ROOM * size.sqrt() / (distances / (size * (size - 1.0) / 2.0));
    points.iter_mut().for_each(|point| *point = point.map(|value| value * scale));
    turn(&mut points);
    points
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
