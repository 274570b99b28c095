//! An ego network, or that of a journal or category.

use super::labels::{self, Label};
use super::page::{self, COLOURS, Dot, GREY, HEADING, MARGIN, WIDTH, colour, shortened, span};
use crate::network::{Link, Network, NodeKind, layout};

const FOOTING: f64 = 44.0;
/// The drawing is scaled to fit this, but a small one is not blown up to it.
const LARGEST_DRAWING: [f64; 2] = [WIDTH - 6.0 * MARGIN, 760.0];
const MAX_SCALE: f64 = 2.0;
const MAX_LABEL_CHARACTERS: usize = 34;
const MAX_LABELS: usize = 90;

pub fn draw(network: &Network) -> String {
    let (dots, height) = fit(network);
    let mut picture = page::open(network, height) + &page::footnote(&legend(network), height - 18.0);
    picture += "<g stroke-linecap=\"round\">\n";
    let links = network.links();
    let opacity = (9.0 / (links.len() as f64).sqrt()).clamp(0.12, 0.6);
    picture.extend(links.iter().map(|link| line(link, &dots, opacity)));
    picture += "</g>\n<g stroke=\"#fff\">\n";
    picture.extend(dots.iter().map(|dot| page::shape(dot, colour(dot.community))));
    picture + "</g>\n" + &labels::place(wanted_labels(&dots), &dots, height - FOOTING, MAX_LABELS) + "</svg>\n"
}

fn legend(network: &Network) -> String {
    let has = |kind| network.nodes.iter().any(|node| node.kind == kind);
    let anywhere = if network.graph.ego.is_some() { "articles" } else { "their articles anywhere" };
    let circles = format!("Circles are {}, sized by {anywhere}.", network.graph.ego_kind.names().1);
    let parts = [
        has(network.graph.ego_kind).then_some(&*circles),
        has(NodeKind::Article).then_some("Squares are articles, sized by citations."),
        network.graph.ego.as_ref().map(|_| "Thicker lines are more shared articles."),
        Some("Colours are communities."),
        network
            .graph
            .analysis
            .as_ref()
            .filter(|found| found.communities > COLOURS.len())
            .map(|_| "The smallest are grey."),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The nodes as they lie on the picture, and its height.
fn fit(network: &Network) -> (Vec<Dot<'_>>, f64) {
    let places = || network.nodes.iter().map(|node| node.place.unwrap_or_default());
    let (middle_x, width) = span(places().map(|place| place.x));
    let (middle_y, height) = span(places().map(|place| place.y));
    let scale = (LARGEST_DRAWING[0] / width).min(LARGEST_DRAWING[1] / height).min(MAX_SCALE);
    let drawing_height = height * scale + 3.0 * MARGIN;
    let dots = network.nodes.iter().zip(places()).map(|(node, place)| Dot {
        node,
        x: WIDTH / 2.0 + (place.x - middle_x) * scale,
        y: HEADING + drawing_height / 2.0 + (place.y - middle_y) * scale,
        radius: (layout::radius(node) * scale.min(1.3)).max(1.5),
        community: place.community,
        is_subject: network.graph.ego.as_ref() == Some(&node.id)
            || network.graph.ego.is_none() && matches!(node.kind, NodeKind::Unit(_)),
    });
    (dots.collect(), HEADING + drawing_height + FOOTING)
}

fn line(link: &Link, dots: &[Dot], opacity: f64) -> String {
    let [a, b] = link.ends.map(|end| &dots[end]);
    // Everyone is linked to the subject, so those lines say least.
    let spoke = a.is_subject || b.is_subject;
    let stroke = if a.community == b.community && !spoke { colour(a.community) } else { GREY };
    format!(
        "<path d=\"M{:.1} {:.1}L{:.1} {:.1}\" stroke=\"#{stroke:06x}\" stroke-width=\"{:.1}\" opacity=\"{:.2}\"/>\n",
        a.x,
        a.y,
        b.x,
        b.y,
        link.weight.sqrt().min(6.0),
        if spoke { opacity * 0.8 } else { opacity * 1.3 },
    )
}

/// The largest nodes choose first.
fn wanted_labels<'a>(dots: &'a [Dot]) -> impl Iterator<Item = Label<'a>> {
    let mut by_size: Vec<&Dot> = dots.iter().collect();
    by_size.sort_by(|a, b| b.is_subject.cmp(&a.is_subject).then(b.radius.total_cmp(&a.radius)));
    by_size.into_iter().take(4 * MAX_LABELS).enumerate().map(|(place, dot)| {
        let text = shortened(&dot.node.label, MAX_LABEL_CHARACTERS);
        let ems = text.chars().map(|symbol| if symbol < '\u{2e80}' { 0.56 } else { 1.0 }).sum();
        Label { dot, text, ems, size: labels::SIZE, may_hide: if place < 12 { usize::MAX } else { 0 } }
    })
}
