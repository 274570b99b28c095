//! A network as the files that other programs read.

mod encoding;
mod json;
mod svg;
mod vosviewer;
mod xml;

use serde::Deserialize;
use utoipa::ToSchema;

use super::Network;
pub use svg::{InlineMap, inline};

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Json,
    D3,
    Cytoscape,
    Graphology,
    Vosviewer,
    Graphml,
    Gexf,
    Svg,
    VosviewerMap,
    VosviewerNetwork,
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Graphml => "application/graphml+xml",
            Self::Gexf => "application/gexf+xml",
            Self::Svg => "image/svg+xml",
            Self::VosviewerMap | Self::VosviewerNetwork => "text/tab-separated-values; charset=utf-8",
            _ => "application/json",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::D3 => "d3.json",
            Self::Cytoscape => "cytoscape.json",
            Self::Graphology => "graphology.json",
            Self::Vosviewer => "vosviewer.json",
            Self::Graphml => "graphml",
            Self::Gexf => "gexf",
            Self::Svg => "svg",
            Self::VosviewerMap => "map.txt",
            Self::VosviewerNetwork => "network.txt",
        }
    }

    pub fn shows_in_a_browser(self) -> bool {
        !matches!(self, Self::Graphml | Self::Gexf | Self::VosviewerMap | Self::VosviewerNetwork)
    }

    pub fn needs_analysis(self) -> bool {
        matches!(self, Self::Svg | Self::VosviewerMap)
    }

    /// `Err` completes a sentence about the format.
    pub fn write(self, network: &Network) -> Result<Vec<u8>, String> {
        Ok(match self {
            Self::Json => encoding::to_bytes(network),
            Self::D3 => json::d3(network),
            Self::Cytoscape => json::cytoscape(network),
            Self::Graphology => json::graphology(network),
            Self::Vosviewer => vosviewer::json(network)?,
            Self::VosviewerMap => vosviewer::map_file(network),
            Self::VosviewerNetwork => vosviewer::network_file(network),
            Self::Graphml => xml::graphml(network).into_bytes(),
            Self::Gexf => xml::gexf(network).into_bytes(),
            Self::Svg => svg::draw(network).into_bytes(),
        })
    }
}
