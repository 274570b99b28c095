//! What a server prints once it listens.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
use indicatif::HumanCount;

use crate::api;
use crate::figures::Metric;
use crate::query::authors;
use crate::query::listing::Listed;
use crate::query::population::StoredPopulation;
use crate::store::Reader;

pub struct WorkbenchLink {
    /// One that the user gave is not printed.
    pub token: Option<String>,
}

pub async fn welcome(
    reader: &Reader,
    mut address: SocketAddr,
    needs_key: bool,
    workbench: Option<WorkbenchLink>,
) -> Result<String> {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let overview = reader.overview().await?.value;
    let [articles, people] = [overview.articles, overview.authors].map(|count| HumanCount(count as u64));
    let mut text = format!("\nLotka is serving {articles} articles by {people} authors at http://{address}\n");
    if overview.synthetic {
        text += "This data is synthetic: its people, journals and articles are invented.\n";
    } else if overview.articles == 0 && workbench.is_some() {
        text += "The warehouse is empty. Drop your files on the workbench, or run `lotka load FOLDER`.\n";
    } else if overview.articles == 0 {
        text +=
            "The warehouse is empty. `lotka load FOLDER` fills it, with no restart; `lotka serve --demo` has data.\n";
    }
    if needs_key {
        text += "Requests need an API key, in the header `Authorization: Bearer KEY`.\n";
    }

    let mut links = vec![
        ("The explorer", "/".to_owned()),
        ("Swagger UI", "/docs".to_owned()),
        ("The top 0.01% of authors", "/v1/top-authors".to_owned()),
    ];
    let top = authors::top(
        rust_decimal::Decimal::ONE,
        Metric::Publications,
        true,
        &StoredPopulation::everyone(api::this_year()),
    );
    let top = top.page(reader, None, 1).await?.value;
    if let Some(first) = top.iter().flat_map(|page| &page.items).next() {
        let id = form_urlencoded::byte_serialize(first.author.id.as_bytes()).collect::<String>().replace('+', "%20");
        links.push(("The first of them", format!("/v1/authors/{id}")));
        links.push(("Whom they work with", format!("/v1/authors/{id}/ego-network")));
    }
    if let Some(WorkbenchLink { token }) = workbench {
        text += "Whoever has the workbench's link can change the collection, so keep it to yourself.\n";
        let rest = token.map_or_else(|| " (add ?token= and your own)".to_owned(), |token| format!("?token={token}"));
        links.insert(0, ("The workbench", format!("/#/workbench{rest}")));
    }
    for (what, path) in links {
        text += &format!("\n  {what:<26}http://{address}{path}");
    }
    Ok(text + "\n")
}
