//! A science map, as a figure for a paper.

use super::fitting::{draw_in_outliers, fit, heaviest_first};
use super::labels::{self, Label, ems};
use super::page::{self, COLOURS, Dot, GREY, HEADING, MARGIN, TYPE, WIDTH, shortened};
use crate::network::formats::encoding::text;
use crate::network::map::{Cluster, MapSummary};
use crate::network::{Link, Network, Node, NodeKind};

const MAX_LINKS: usize = 600;
const MAX_LABELS: usize = 110;
const MAX_LABEL_CHARACTERS: usize = 32;
/// Maps have more clusters than other networks.
const MORE_COLOURS: [u32; 8] = [0xe3c029, 0x7fb8e6, 0x86cf8f, 0xf2a091, 0xbfa5e0, 0x1d5c5c, 0x8c2450, 0xc9b28a];
const LEGEND_COLUMNS: usize = 2;
const LINE_HEIGHT: f64 = 19.0;
/// On A4 a map is printed at under two thirds of its size.
const INLINE_LABEL_SCALE: f64 = 1.35;

/// A map for a page of HTML, which sets its words. It has no id and no style, so a page can hold several.
pub struct InlineMap {
    pub svg: String,
    /// The clusters that have a colour: each one's name, nodes and colour.
    pub legend: Vec<(String, usize, u32)>,
    /// How to read it.
    pub key: String,
}

/// A map without its heading, legend and notes.
struct Drawing<'a> {
    marks: String,
    bottom: f64,
    coloured: Vec<(&'a Cluster, u32)>,
    key: String,
}

pub fn draw(network: &Network, summary: &MapSummary) -> String {
    let Drawing { marks, bottom, coloured, key } = drawing(network, summary, 1.0);
    let notes: Vec<String> = [key, summary.notes.join(" ")].iter().flat_map(|notes| wrapped(notes)).collect();
    let notes_top = bottom + LINE_HEIGHT * (coloured.len().div_ceil(LEGEND_COLUMNS) as f64 + 1.5);

    let mut picture = page::open(network, notes_top + LINE_HEIGHT * notes.len() as f64) + &marks;
    picture += &legend(&coloured, bottom);
    picture.extend(
        notes.iter().zip(0..).map(|(note, row)| page::footnote(note, notes_top + LINE_HEIGHT * f64::from(row))),
    );
    picture + "</svg>\n"
}

pub fn inline(network: &Network, summary: &MapSummary) -> InlineMap {
    let Drawing { marks, bottom, coloured, key } = drawing(network, summary, INLINE_LABEL_SCALE);
    let (name, height) = (text(&network.graph.name), bottom - HEADING);
    InlineMap {
        svg: format!(
            "<svg viewBox=\"0 {HEADING} {WIDTH} {height:.0}\" role=\"img\" aria-label=\"{name}\" {TYPE}>\n{marks}</svg>"
        ),
        legend: coloured.into_iter().map(|(cluster, colour)| (cluster.label.clone(), cluster.nodes, colour)).collect(),
        key,
    }
}

fn drawing<'a>(network: &Network, summary: &'a MapSummary, label_scale: f64) -> Drawing<'a> {
    let mut points: Vec<[f64; 2]> =
        network.nodes.iter().map(|node| node.place.unwrap_or_default()).map(|place| [place.x, place.y]).collect();
    let drawn_in = [0, 1].map(|axis| draw_in_outliers(&mut points, axis)).contains(&true);
    let (dots, bottom) = fit(&network.nodes, &points);
    let mut links = network.links();
    links.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    links.truncate(MAX_LINKS);

    // A colour is of no use to a node on its own.
    let groups = summary.clusters.iter().take_while(|cluster| cluster.nodes > 1);
    let coloured: Vec<(&Cluster, u32)> = groups.zip(COLOURS.into_iter().chain(MORE_COLOURS)).collect();
    let colour = |dot: &Dot| coloured.get(dot.community).map_or(GREY, |&(_, colour)| colour);
    let key = key(network, links.len(), summary.clusters.len() - coloured.len(), drawn_in);

    let mut marks = String::from("<g fill=\"none\" stroke-linecap=\"round\">\n");
    let opacity = (7.0 / (links.len() as f64).sqrt()).min(0.6);
    for link in links.iter().rev() {
        let [from, to] = link.ends.map(|end| &dots[end]);
        let stroke = if from.community == to.community { colour(from) } else { GREY };
        marks += &curve(from, to, thickness(link, &links), network.directed, stroke, opacity);
    }
    marks += "</g>\n<g stroke=\"#fff\" stroke-width=\"0.6\">\n";
    marks.extend(dots.iter().map(|dot| page::shape(dot, colour(dot))));
    marks += "</g>\n";
    marks += &labels::place(wanted_labels(&dots, label_scale), &dots, bottom, MAX_LABELS);
    Drawing { marks, bottom, coloured, key }
}

/// `links` has the strongest first.
fn thickness(link: &Link, links: &[Link]) -> f64 {
    let (weakest, strongest) = (links[links.len() - 1].weight, links[0].weight);
    0.8 + 4.0 * ((link.weight - weakest) / strongest).powf(0.7)
}

/// It bends to one side, so two opposite links are both seen.
fn curve(from: &Dot, to: &Dot, width: f64, directed: bool, colour: u32, opacity: f64) -> String {
    let bend = [(from.x + to.x) / 2.0 + 0.12 * (to.y - from.y), (from.y + to.y) / 2.0 - 0.12 * (to.x - from.x)];
    let (sin, cos) = (bend[1] - to.y).atan2(bend[0] - to.x).sin_cos();
    let before_end = |back: f64, aside: f64| {
        format!("{:.1} {:.1}", to.x + back * cos - aside * sin, to.y + back * sin + aside * cos)
    };
    let head = 5.0 + 1.5 * width;
    let end = before_end(if directed { to.radius + head } else { 0.0 }, 0.0);
    let line = format!(
        "<path d=\"M{:.1} {:.1}Q{:.1} {:.1} {end}\" stroke=\"#{colour:06x}\" stroke-width=\"{width:.1}\" opacity=\"{opacity:.2}\"/>\n",
        from.x, from.y, bend[0], bend[1],
    );
    if !directed {
        return line;
    }
    let [tip, left, right] =
        [(0.0, 0.0), (head, 0.4), (head, -0.4)].map(|(back, aside)| before_end(to.radius + back, aside * head));
    format!("{line}<path d=\"M{tip}L{left}L{right}z\" fill=\"#{colour:06x}\" opacity=\"{:.2}\"/>\n", opacity + 0.3)
}

fn wanted_labels<'a>(dots: &'a [Dot], scale: f64) -> impl Iterator<Item = Label<'a>> {
    let order = heaviest_first(dots.iter().map(|dot| dot.node));
    order.into_iter().take(4 * MAX_LABELS).enumerate().map(move |(rank, place)| {
        let dot = &dots[place];
        let text = shortened(short_name(dot.node), MAX_LABEL_CHARACTERS);
        let may_hide = if rank < 35 { usize::MAX } else { dots.len() / 250 };
        Label { dot, ems: ems(&text), text, size: (scale * (9.5 + 0.35 * dot.radius).max(11.0)).round(), may_hide }
    })
}

/// A work goes by its author and year.
fn short_name(node: &Node) -> &str {
    let year = node.year.flatten().map(|year| format!(", {year}"));
    year.and_then(|year| Some(&node.label[..node.label.find(&year)? + year.len()])).unwrap_or(&node.label)
}

fn legend(coloured: &[(&Cluster, u32)], top: f64) -> String {
    let (rows, width) = (coloured.len().div_ceil(LEGEND_COLUMNS), (WIDTH - 2.0 * MARGIN) / LEGEND_COLUMNS as f64);
    let entry = |(place, &(cluster, colour)): (usize, &(&Cluster, u32))| {
        let (x, y) = (MARGIN + (place / rows) as f64 * width, top + (place % rows + 1) as f64 * LINE_HEIGHT);
        let mut names = (1..=90).rev().map(|characters| shortened(&cluster.label, characters));
        let name = names.find(|name| 13.0 * ems(name) < width - 80.0).unwrap_or_default();
        format!(
            "<rect x=\"{x}\" y=\"{:.0}\" width=\"12\" height=\"12\" rx=\"3\" fill=\"#{colour:06x}\"/>\
             <text x=\"{}\" y=\"{y:.0}\" font-size=\"13\">{} ({})</text>\n",
            y - 10.5,
            x + 18.0,
            text(&name),
            cluster.nodes,
        )
    };
    coloured.iter().enumerate().map(entry).collect()
}

/// How to read the picture, and what it alone leaves out.
fn key(network: &Network, links: usize, grey: usize, drawn_in: bool) -> String {
    let (kind, all_links) = (network.graph.ego_kind, network.edges.len());
    let nodes = match kind {
        NodeKind::Article => "Squares are articles, sized by citations.".to_owned(),
        NodeKind::Reference | NodeKind::CitedAuthor | NodeKind::CitedJournal => {
            format!("Circles are {}, sized by the articles that cite them.", kind.names().1)
        }
        _ => format!("Circles are {}, sized by their articles.", kind.names().1),
    };
    let parts = [
        (!network.nodes.is_empty()).then_some(nodes),
        (links > 0).then(|| "Colours are clusters, with their sizes in brackets.".to_owned()),
        (grey > 0 && links > 0).then(|| "The smallest are grey.".to_owned()),
        (links > 0).then(|| "Thicker lines are stronger links.".to_owned()),
        (links > 0 && network.directed).then(|| "Arrows point to what is cited.".to_owned()),
        (links < all_links).then(|| format!("The {links} strongest of {all_links} links are drawn.")),
        drawn_in.then(|| "Far outliers are drawn nearer than they lie.".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// In lines as wide as the page.
fn wrapped(sentences: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentences.split_whitespace() {
        match lines.last_mut() {
            Some(line) if 12.0 * (ems(line) + ems(word)) < WIDTH - 2.0 * MARGIN => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
