//! The sum of the distances between all nodes, and its gradient.

use super::point::Point;

/// Pairs are taken so many at a time, which the compiler makes vector instructions of.
const LANES: usize = 8;
type Lanes = [f32; LANES];

/// Each pair counts as the product of its sizes.
pub fn push(points: &[Point], sizes: &[f64]) -> (f64, Vec<Point>) {
    let lanes = |value: &dyn Fn(usize) -> f64| -> Vec<Lanes> {
        let value = |node| if node < points.len() { value(node) as f32 } else { 0.0 };
        (0..points.len()).step_by(LANES).map(|first| std::array::from_fn(|lane| value(first + lane))).collect()
    };
    let (xs, ys, weights) =
        (lanes(&|node| points[node][0]), lanes(&|node| points[node][1]), lanes(&|node| sizes[node]));
    let (mut total, mut pushes) = (0.0, Vec::with_capacity(points.len()));
    for (point, size) in points.iter().zip(sizes) {
        let [x, y] = point.map(|value| value as f32);
        let [mut distances, mut across, mut down] = [[0.0; LANES]; 3];
        for ((xs, ys), weights) in xs.iter().zip(&ys).zip(&weights) {
            for lane in 0..LANES {
                let (dx, dy) = (x - xs[lane], y - ys[lane]);
                let square = dx * dx + dy * dy + 1e-20;
                let force = weights[lane] / square.sqrt();
                distances[lane] += force * square;
                across[lane] += force * dx;
                down[lane] += force * dy;
            }
        }
        let sum = |lanes: Lanes| size * lanes.into_iter().map(f64::from).sum::<f64>();
        total += sum(distances) / 2.0;
        pushes.push([sum(across), sum(down)]);
    }
    (total, pushes)
}
