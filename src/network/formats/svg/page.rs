//! What every picture has: a heading, colours and nodes.

use super::facts::{caption, facts};
use crate::network::formats::encoding::{DECLARATION, text};
use crate::network::{Network, Node, NodeKind};

pub const WIDTH: f64 = 1100.0;
pub const MARGIN: f64 = 28.0;
pub const HEADING: f64 = 76.0;
pub const COLOURS: [u32; 10] =
    [0x2f6fb0, 0xe08a1e, 0x2e9468, 0xcc4b4b, 0x8662b8, 0x2aa5b8, 0xd068a5, 0x8a9a2b, 0x9a6a48, 0x4b55c4];
pub const GREY: u32 = 0x98a2ad;
/// The attributes that all its text inherits.
pub const TYPE: &str = "font-family=\"Helvetica, Arial, sans-serif\" fill=\"#1d2733\"";

/// Communities past the palette, which are the smallest, are grey.
pub fn colour(community: usize) -> u32 {
    COLOURS.get(community).copied().unwrap_or(GREY)
}

pub struct Dot<'a> {
    pub node: &'a Node,
    pub x: f64,
    pub y: f64,
    pub radius: f64,
    pub community: usize,
    /// The ego, a journal or a category.
    pub is_subject: bool,
}

/// The start of the file, up to its two lines of heading.
pub fn open(network: &Network, height: f64) -> String {
    format!(
        "{DECLARATION}<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {WIDTH} {height:.0}\" role=\"img\" {TYPE}>\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <text x=\"{MARGIN}\" y=\"38\" font-size=\"22\" font-weight=\"bold\">{}</text>\n\
         <text x=\"{MARGIN}\" y=\"60\" font-size=\"13\" fill=\"#566270\">{}</text>\n",
        text(&caption(network)),
        text(&shortened(&network.graph.name, 80)),
        text(&shortened(&facts(network), 170)),
    )
}

pub fn footnote(line: &str, y: f64) -> String {
    format!("<text x=\"{MARGIN}\" y=\"{y:.0}\" font-size=\"12\" fill=\"#566270\">{}</text>\n", text(line))
}

/// The middle of the values, and how far they spread.
pub fn span(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let [low, high] = [f64::min, f64::max].map(|pick| values.clone().reduce(pick).unwrap_or(0.0));
    ((low + high) / 2.0, high - low)
}

pub fn shape(dot: &Dot, fill: u32) -> String {
    let Dot { x, y, radius, .. } = *dot;
    let outline = if dot.is_subject { " stroke=\"#1d2733\" stroke-width=\"2.5\"" } else { "" };
    let rest = format!("fill=\"#{fill:06x}\"{outline}><title>{}</title>", text(&dot.node.label));
    if dot.node.kind == NodeKind::Article {
        let (left, top, side) = (x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius);
        format!(
            "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{side:.1}\" height=\"{side:.1}\" rx=\"1\" {rest}</rect>\n"
        )
    } else {
        format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {rest}</circle>\n")
    }
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
