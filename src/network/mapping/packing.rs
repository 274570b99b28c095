//! Puts the small pieces of a map around the largest, on a grid.

use std::f64::consts::TAU;

use foldhash::{HashMap, HashSet};

use super::point::Point;

type Cell = [i32; 2];

/// The side of a cell in pixels, which is the room that a lone node gets.
const CELL: f64 = 45.0;
/// The width of the whole, over its height.
const ASPECT: f64 = 1.5;

/// The first drawing stays. Each other goes to the nearest free place, never inside the outline of the first, where it
/// would seem to belong.
pub fn pack(drawings: &mut [Vec<Point>]) {
    let [largest, others @ ..] = drawings else { return };
    if others.is_empty() {
        return;
    }
    let outline = outline(largest);
    let outside = |cell: Cell| {
        outline.iter().any(|&([cos, sin], reach)| CELL * (f64::from(cell[0]) * cos + f64::from(cell[1]) * sin) > reach)
    };
    let (mut reach, mut places) = (0.0, Vec::new());
    let mut taken = HashSet::<Cell>::default();
    // A place that was too small for a shape stays so.
    let mut tried = HashMap::<Cell, usize>::default();
    for points in others {
        let [across, down] = [0, 1].map(|axis| span(points, axis));
        let shape = [across, down].map(|[least, most]| ((most - least) / CELL).ceil() as i32 + 1);
        let cells = |[x, y]: Cell| {
            let [left, top] = [x - shape[0] / 2, y - shape[1] / 2];
            (left..left + shape[0]).flat_map(move |x| (top..top + shape[1]).map(move |y| [x, y]))
        };
        let next = tried.entry(shape).or_default();
        let place = loop {
            match places.get(*next) {
                Some(&place) if cells(place).all(|cell| !taken.contains(&cell) && outside(cell)) => break place,
                Some(_) => *next += 1,
                None => {
                    places.extend(ring(reach, reach + 8.0).into_iter().filter(|&cell| outside(cell)));
                    reach += 8.0;
                }
            }
        };
        taken.extend(cells(place));
        let middle = |axis: usize| CELL * (f64::from(place[axis] - shape[axis] / 2) + f64::from(shape[axis] - 1) / 2.0);
        let shift = [middle(0) - (across[0] + across[1]) / 2.0, middle(1) - (down[0] + down[1]) / 2.0];
        points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x + shift[0], *y + shift[1]));
    }
}

fn span(points: &[Point], axis: usize) -> [f64; 2] {
    points.iter().fold([f64::MAX, f64::MIN], |[least, most], point| [least.min(point[axis]), most.max(point[axis])])
}

/// How far the points and a margin reach in each of several directions.
fn outline(points: &[Point]) -> Vec<(Point, f64)> {
    let side = |number: i32| {
        let (sin, cos) = (TAU * f64::from(number) / 24.0).sin_cos();
        ([cos, sin], points.iter().map(|[x, y]| x * cos + y * sin).fold(0.0, f64::max) + 0.9 * CELL)
    };
    (0..24).map(side).collect()
}

/// The cells between two ellipses, the nearest first.
fn ring(inner: f64, outer: f64) -> Vec<Cell> {
    let distance = |&[x, y]: &Cell| (f64::from(x).powi(2) + (ASPECT * f64::from(y)).powi(2)).sqrt();
    let sides = -(outer as i32)..=outer as i32;
    let square = sides.clone().flat_map(|x| sides.clone().map(move |y| [x, y]));
    let mut cells: Vec<Cell> = square.filter(|cell| (inner..outer).contains(&distance(cell))).collect();
    cells.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    cells
}
