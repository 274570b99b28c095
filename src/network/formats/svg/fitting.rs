//! Where a map's nodes go on the page, and how large they are.

use std::cmp::Reverse;
use std::f64::consts::PI;

use super::page::{Dot, HEADING, MARGIN, WIDTH, span};
use crate::network::spacing::space_out;
use crate::network::{Node, NodeKind};

/// The drawing is scaled to fit this, but a small one is not blown up to it.
const LARGEST_DRAWING: [f64; 2] = [WIDTH - 5.0 * MARGIN, 720.0];
const MAX_SCALE: f64 = 3.0;
const RADII: [f64; 2] = [2.5, 20.0];
/// The most of the drawing that nodes may cover.
const COVER: f64 = 0.07;
/// More than this are too small to be worth moving off each other.
const MAX_SPACED: usize = 1000;

/// Each article occurs once, so articles go by their citations.
fn weight(node: &Node) -> usize {
    let is_article = node.kind == NodeKind::Article;
    node.occurrence
        .as_ref()
        .map_or(0, |found| if is_article { found.avg_citations as usize } else { found.occurrences })
}

pub fn heaviest_first<'a>(nodes: impl Iterator<Item = &'a Node>) -> Vec<usize> {
    let strength = |node: &Node| node.occurrence.as_ref().map_or(0, |found| found.link_strength as u64);
    let mut order: Vec<(usize, &Node)> = nodes.enumerate().collect();
    order.sort_by_key(|(_, node)| Reverse((weight(node), strength(node))));
    order.into_iter().map(|(place, _)| place).collect()
}

/// A few nodes on weak links can lie so far out that the rest shrink to a corner. Returns whether any did.
pub fn draw_in_outliers(points: &mut [[f64; 2]], axis: usize) -> bool {
    let mut values: Vec<f64> = points.iter().map(|point| point[axis]).collect();
    values.sort_by(f64::total_cmp);
    let (Some(&least), Some(&most), few) = (values.first(), values.last(), values.len() / 25) else { return false };
    let (low, high) = (values[few], values[values.len() - 1 - few]);
    let mut moved = false;
    for (edge, furthest) in [(low, least), (high, most)] {
        let overshoot = (furthest - edge) / (high - low).max(100.0);
        if overshoot.abs() > 0.3 {
            moved = true;
            for point in points.iter_mut().filter(|point| (point[axis] - edge) * overshoot > 0.0) {
                point[axis] = edge + (point[axis] - edge) * 0.15 / overshoot.abs();
            }
        }
    }
    moved
}

/// The nodes as they lie on the picture, and where the drawing ends.
pub fn fit<'a>(nodes: &'a [Node], points: &[[f64; 2]]) -> (Vec<Dot<'a>>, f64) {
    let spans = |points: &[[f64; 2]]| [0, 1].map(|axis| span(points.iter().map(|point| point[axis])));
    let scale_for = |[across, down]: [(f64, f64); 2]| (LARGEST_DRAWING[0] / across.1).min(LARGEST_DRAWING[1] / down.1);
    let (order, scale) = (heaviest_first(nodes.iter()), scale_for(spans(points)).min(MAX_SCALE));
    // Where all occur seldom, none is large.
    let most = nodes.iter().map(weight).fold(12, usize::max) as f64;
    let radius = |&node: &usize| (RADII[1] * (weight(&nodes[node]) as f64 / most).sqrt()).max(RADII[0]);
    let covered: f64 = order.iter().map(|node| PI * radius(node).powi(2)).sum();
    let shrink = (COVER * LARGEST_DRAWING[0] * LARGEST_DRAWING[1] / covered).sqrt().min(1.0);
    let radii: Vec<f64> = order.iter().map(|node| shrink * radius(node)).collect();
    let mut points: Vec<[f64; 2]> = order.iter().map(|&node| points[node].map(|value| value * scale)).collect();
    if nodes.len() <= MAX_SPACED {
        space_out(&mut points, &radii);
    }

    let [across, down] = spans(&points);
    let scale = scale_for([across, down]).min(1.0);
    let height = down.1 * scale + 3.0 * MARGIN;
    let dot = |((&place, [x, y]), radius): ((&usize, [f64; 2]), f64)| {
        let (x, y) = (WIDTH / 2.0 + (x - across.0) * scale, HEADING + height / 2.0 + (y - down.0) * scale);
        let (node, community) = (&nodes[place], nodes[place].place.unwrap_or_default().community);
        (place, Dot { node, x, y, radius: radius * scale, community, is_subject: false })
    };
    let mut dots: Vec<(usize, Dot)> = order.iter().zip(points).zip(radii).map(dot).collect();
    dots.sort_by_key(|dot| dot.0);
    (dots.into_iter().map(|dot| dot.1).collect(), HEADING + height)
}
