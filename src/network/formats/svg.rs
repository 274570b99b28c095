//! A finished picture of an analysed network, which needs no script, style sheet or font file.

use super::encoding::{DECLARATION, text};
use crate::network::{Link, Network, Node, NodeKind, layout};

const WIDTH: f64 = 1100.0;
const MARGIN: f64 = 28.0;
const HEADING: f64 = 76.0;
const FOOTING: f64 = 44.0;
/// The drawing is scaled to fit this, but a small one is not blown up to it.
const LARGEST_DRAWING: [f64; 2] = [WIDTH - 6.0 * MARGIN, 760.0];
const MAX_SCALE: f64 = 2.0;
const LABEL_SIZE: f64 = 12.0;
const MAX_LABEL_CHARACTERS: usize = 34;
const MAX_LABELS: usize = 90;
const COLOURS: [u32; 10] =
    [0x2f6fb0, 0xe08a1e, 0x2e9468, 0xcc4b4b, 0x8662b8, 0x2aa5b8, 0xd068a5, 0x8a9a2b, 0x9a6a48, 0x4b55c4];
const GREY: u32 = 0x98a2ad;

/// Communities past the palette, which are the smallest, are grey.
pub fn colour(community: usize) -> u32 {
    COLOURS.get(community).copied().unwrap_or(GREY)
}

struct Dot<'a> {
    node: &'a Node,
    x: f64,
    y: f64,
    radius: f64,
    community: usize,
    /// The ego, a journal or a category.
    is_subject: bool,
}

pub fn draw(network: &Network) -> String {
    let (dots, height) = fit(network);
    let mut picture = format!(
        "{DECLARATION}<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {WIDTH} {height:.0}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" fill=\"#1d2733\">\n\
         <title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
         <text x=\"{MARGIN}\" y=\"38\" font-size=\"22\" font-weight=\"bold\">{}</text>\n\
         <text x=\"{MARGIN}\" y=\"60\" font-size=\"13\" fill=\"#566270\">{}</text>\n\
         <text x=\"{MARGIN}\" y=\"{:.0}\" font-size=\"12\" fill=\"#566270\">{}</text>\n<g stroke-linecap=\"round\">\n",
        text(&caption(network)),
        text(&shortened(&network.graph.name, 80)),
        text(&shortened(&facts(network), 170)),
        height - 18.0,
        legend(network),
    );
    let links = network.links();
    let opacity = (9.0 / (links.len() as f64).sqrt()).clamp(0.12, 0.6);
    picture.extend(links.iter().map(|link| line(link, &dots, opacity)));
    picture += "</g>\n<g stroke=\"#fff\">\n";
    picture.extend(dots.iter().map(shape));
    // The outline goes under the letters as a layer of its own, since some viewers ignore `paint-order`.
    let labels = labels(&dots, height);
    picture
        + &format!(
            "</g>\n<g font-size=\"{LABEL_SIZE}\" stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\" opacity=\"0.85\" \
         aria-hidden=\"true\">\n{labels}</g>\n<g font-size=\"{LABEL_SIZE}\">\n{labels}</g>\n</svg>\n"
        )
}

/// What the graph is of and what it leaves out, in a sentence or two.
pub fn caption(network: &Network) -> String {
    format!("{}: {}", network.graph.name, facts(network))
}

fn facts(network: &Network) -> String {
    let graph = &network.graph;
    let counted = |number: i64, one: &str, many: &str| format!("{number} {}", if number == 1 { one } else { many });
    let shown = |kind: NodeKind, total: Option<i64>| {
        let (one, many) = kind.names();
        let number = network.nodes.iter().filter(|node| node.kind == kind).count() as i64;
        total.map(
            |total| if number < total { format!("{number} of {total} {many}") } else { counted(number, one, many) },
        )
    };
    let (authors, articles) = match graph.ego {
        Some(_) => (Some(graph.total_nodes), graph.total_articles),
        None => (graph.total_authors, Some(graph.total_nodes)),
    };
    let left_out = |number: Option<i32>, why: &str| {
        number
            .filter(|&number| number > 0)
            .map(|number| format!("{} {why}", counted(number.into(), "article", "articles")))
    };
    let analysis = graph.analysis.as_ref();
    let facts = [
        graph.scope.as_ref().map(ToString::to_string),
        graph.min_citations.map(|least| format!("cited at least {}", counted(least.into(), "time", "times"))),
        graph.unordered_articles.map(|_| "as first author".to_owned()),
        shown(graph.ego_kind, authors),
        shown(NodeKind::Article, articles),
        Some(counted(network.edges.len() as i64, "link", "links")),
        analysis.map(|analysis| counted(analysis.communities as i64, "community", "communities")),
        analysis.and_then(|analysis| analysis.modularity).map(|modularity| format!("modularity {modularity:.2}")),
        left_out(graph.skipped_articles, "too large to make links"),
        left_out(graph.unordered_articles, "of unknown author order left out"),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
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
    let span = |values: Vec<f64>| {
        let [low, high] = [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap_or(0.0));
        ((low + high) / 2.0, high - low)
    };
    let (middle_x, width) = span(places().map(|place| place.x).collect());
    let (middle_y, height) = span(places().map(|place| place.y).collect());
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

fn shape(dot: &Dot) -> String {
    let Dot { x, y, radius, .. } = *dot;
    let outline = if dot.is_subject { " stroke=\"#1d2733\" stroke-width=\"2.5\"" } else { "" };
    let rest = format!("fill=\"#{:06x}\"{outline}><title>{}</title>", colour(dot.community), text(&dot.node.label));
    if dot.node.kind == NodeKind::Article {
        let (left, top, side) = (x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius);
        format!(
            "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{side:.1}\" height=\"{side:.1}\" rx=\"1\" {rest}</rect>\n"
        )
    } else {
        format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {rest}</circle>\n")
    }
}

/// Left, top, right and bottom.
type Bounds = [f64; 4];

fn overlap(a: &Bounds, b: &Bounds) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

/// The largest nodes choose first. Each takes the side of it where its label hides fewest nodes and no other label.
fn labels(dots: &[Dot], height: f64) -> String {
    let mut by_size: Vec<&Dot> = dots.iter().collect();
    by_size.sort_by(|a, b| b.is_subject.cmp(&a.is_subject).then(b.radius.total_cmp(&a.radius)));
    let shapes: Vec<Bounds> = dots
        .iter()
        .map(|dot| [dot.x - dot.radius, dot.y - dot.radius, dot.x + dot.radius, dot.y + dot.radius])
        .collect();
    let (mut taken, mut labels): (Vec<Bounds>, _) = (Vec::new(), String::new());
    for (place, dot) in by_size.into_iter().take(4 * MAX_LABELS).enumerate() {
        let label = shortened(&dot.node.label, MAX_LABEL_CHARACTERS);
        let ems: f64 = label.chars().map(|symbol| if symbol < '\u{2e80}' { 0.56 } else { 1.0 }).sum();
        let (width, half, gap) = (ems * LABEL_SIZE, 0.6 * LABEL_SIZE, dot.radius + 3.0);
        let sides = [
            ("start", dot.x + gap, dot.y, 0.0),
            ("end", dot.x - gap, dot.y, 1.0),
            ("middle", dot.x, dot.y + gap + half, 0.5),
            ("middle", dot.x, dot.y - gap - half, 0.5),
        ];
        let may_hide = if place < 12 { usize::MAX } else { 0 };
        let free = sides.into_iter().filter_map(|(anchor, x, y, before)| {
            let bounds = [x - before * width, y - half, x + (1.0 - before) * width, y + half];
            let inside = bounds[0] > 0.0 && bounds[2] < WIDTH && bounds[1] > HEADING && bounds[3] < height - FOOTING;
            let hidden = shapes.iter().filter(|shape| overlap(shape, &bounds)).count();
            let clear = inside && hidden <= may_hide && !taken.iter().any(|other| overlap(other, &bounds));
            clear.then_some((hidden, anchor, x, y, bounds))
        });
        let Some((_, anchor, x, y, bounds)) = free.min_by_key(|side| side.0) else { continue };
        let bold = if dot.is_subject { " font-weight=\"bold\"" } else { "" };
        let baseline = y + 0.35 * LABEL_SIZE;
        labels +=
            &format!("<text x=\"{x:.1}\" y=\"{baseline:.1}\" text-anchor=\"{anchor}\"{bold}>{}</text>\n", text(&label));
        taken.push(bounds);
        if taken.len() == MAX_LABELS {
            break;
        }
    }
    labels
}

fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
