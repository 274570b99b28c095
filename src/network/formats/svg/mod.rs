//! A finished picture of an analysed network, which needs no script, style sheet or font file.

mod facts;
mod fitting;
mod labels;
mod map;
mod network;
mod page;

use crate::network::Network;
pub use facts::caption;
pub use map::{InlineMap, inline};
pub use page::colour;

pub fn draw(network: &Network) -> String {
    match &network.graph.map {
        Some(summary) => map::draw(network, summary),
        None => network::draw(network),
    }
}
