//! Labels that do not overlap.

use super::page::{Dot, HEADING, WIDTH};
use crate::network::formats::encoding::text;

pub const SIZE: f64 = 12.0;

pub struct Label<'a> {
    pub dot: &'a Dot<'a>,
    pub text: String,
    /// Its width, over its size.
    pub ems: f64,
    pub size: f64,
    /// How many nodes it may lie on.
    pub may_hide: usize,
}

/// Left, top, right and bottom.
type Bounds = [f64; 4];

fn overlap(a: &Bounds, b: &Bounds) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

/// Each in turn takes the side of its node where it hides fewest nodes and no other label, or is left out.
pub fn place<'a>(wanted: impl Iterator<Item = Label<'a>>, dots: &[Dot], bottom: f64, most: usize) -> String {
    let shapes: Vec<Bounds> = dots
        .iter()
        .map(|dot| [dot.x - dot.radius, dot.y - dot.radius, dot.x + dot.radius, dot.y + dot.radius])
        .collect();
    let (mut taken, mut labels): (Vec<Bounds>, _) = (Vec::new(), String::new());
    for Label { dot, text: label, ems, size, may_hide } in wanted {
        let (width, half, gap) = (ems * size, 0.6 * size, dot.radius + 3.0);
        let sides = [
            ("start", dot.x + gap, dot.y, 0.0),
            ("end", dot.x - gap, dot.y, 1.0),
            ("middle", dot.x, dot.y + gap + half, 0.5),
            ("middle", dot.x, dot.y - gap - half, 0.5),
        ];
        let free = sides.into_iter().filter_map(|(anchor, x, y, before)| {
            let bounds = [x - before * width, y - half, x + (1.0 - before) * width, y + half];
            let inside = bounds[0] > 0.0 && bounds[2] < WIDTH && bounds[1] > HEADING && bounds[3] < bottom;
            let hidden = shapes.iter().filter(|shape| overlap(shape, &bounds)).count();
            let clear = inside && hidden <= may_hide && !taken.iter().any(|other| overlap(other, &bounds));
            clear.then_some((hidden, anchor, x, y, bounds))
        });
        let Some((_, anchor, x, y, bounds)) = free.min_by_key(|side| side.0) else { continue };
        let bold = if dot.is_subject { " font-weight=\"bold\"" } else { "" };
        let sized = if size == SIZE { String::new() } else { format!(" font-size=\"{size}\"") };
        let (baseline, label) = (y + 0.35 * size, text(&label));
        labels +=
            &format!("<text x=\"{x:.1}\" y=\"{baseline:.1}\" text-anchor=\"{anchor}\"{bold}{sized}>{label}</text>\n");
        taken.push(bounds);
        if taken.len() == most {
            break;
        }
    }
    // The outline goes under the letters as a layer of its own, since some viewers ignore `paint-order`.
    format!(
        "<g font-size=\"{SIZE}\" stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\" opacity=\"0.85\" \
         aria-hidden=\"true\">\n{labels}</g>\n<g font-size=\"{SIZE}\">\n{labels}</g>\n"
    )
}

/// About the width of a text in Helvetica, over its size, and seldom less.
pub fn ems(text: &str) -> f64 {
    let width = |symbol: char| match symbol {
        ' ' | ',' | '.' | ':' | ';' | '\'' | '/' | 'I' | 'f' | 'i' | 'j' | 'l' | 't' => 0.29,
        '(' | ')' | '-' | 'r' => 0.34,
        'M' | 'W' | 'm' | 'w' | '…' | '—' | '%' | '@' | '\u{2e80}'.. => 1.0,
        _ if symbol.is_uppercase() => 0.74,
        _ => 0.57,
    };
    text.chars().map(width).sum()
}
