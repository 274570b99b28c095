//! Moves discs off each other.

use foldhash::HashMap;

use super::layout::GOLDEN_ANGLE;

/// The first keeps its place. Each other takes the nearest that is free, on a spiral around its own.
pub fn space_out(points: &mut [[f64; 2]], radii: &[f64]) {
    let side = 2.0 * radii.iter().copied().fold(0.0, f64::max);
    let cell = |point: [f64; 2]| point.map(|value| (value / side).floor() as i32);
    let mut placed = HashMap::<[i32; 2], Vec<([f64; 2], f64)>>::default();
    for (point, &radius) in points.iter_mut().zip(radii) {
        // Fine steps at first, then ever longer ones, to get out of a crowd.
        let nearby = |turn: i32| {
            let turn = f64::from(turn);
            let (distance, (sin, cos)) = (radius * (0.2 * turn.sqrt() + 0.02 * turn), (GOLDEN_ANGLE * turn).sin_cos());
            [point[0] + distance * cos, point[1] + distance * sin]
        };
        let is_free = |&[x, y]: &[f64; 2]| {
            let [column, row] = cell([x, y]);
            let around = [0, -1, 1].into_iter().flat_map(|across| [0, -1, 1].map(|down| [column + across, row + down]));
            let mut others = around.filter_map(|cell| placed.get(&cell)).flatten();
            !others.any(|(other, reach)| (x - other[0]).powi(2) + (y - other[1]).powi(2) < (radius + reach).powi(2))
        };
        *point = (0..).map(nearby).find(is_free).expect("the spiral has no end");
        placed.entry(cell(*point)).or_default().push((*point, radius));
    }
}
