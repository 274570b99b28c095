//! How to reach each service.

use url::Url;

use crate::sources::services::Access;

/// Declares a service's three flags. None has a parser that could quote a key back in an error.
macro_rules! service_args {
    ($name:ident, $flag:literal, $variable:literal, $url:literal, $key:literal, $rates:literal) => {
        #[derive(clap::Args)]
        #[command(next_help_heading = "Service")]
        pub struct $name {
            /// The address of the API
            #[arg(long = concat!($flag, "-url"), env = concat!($variable, "_URL"), hide_env_values = true)]
            #[arg(default_value = $url, value_parser = web_address)]
            url: Url,
            #[arg(long = concat!($flag, "-key"), env = concat!($variable, "_KEY"), hide_env_values = true, help = $key)]
            key: Option<String>,
            #[arg(long = concat!($flag, "-rate"), env = concat!($variable, "_RATE"), value_name = "N", value_parser = rate)]
            #[arg(help = concat!("The most requests a second [default: ", $rates, "]"))]
            rate: Option<f64>,
            #[command(flatten)]
            manners: Manners,
        }

        impl $name {
            pub fn access(self) -> Access {
                let Manners { email, retries } = self.manners;
                Access { url: self.url, key: set(self.key), email: set(email), rate: self.rate, retries }
            }
        }
    };
}

service_args!(
    OpenalexArgs,
    "openalex",
    "LOTKA_OPENALEX",
    "https://api.openalex.org",
    "An API key, which is free and raises the daily budget tenfold",
    "10, or 30 with a key"
);
service_args!(
    PubmedArgs,
    "pubmed",
    "LOTKA_PUBMED",
    "https://eutils.ncbi.nlm.nih.gov/entrez/eutils",
    "An NCBI API key, which is free",
    "2.7, or 9 with a key"
);
service_args!(
    CrossrefArgs,
    "crossref",
    "LOTKA_CROSSREF",
    "https://api.crossref.org",
    "A Metadata Plus key",
    "1, or 3 with --email or a key"
);

#[derive(clap::Args)]
struct Manners {
    /// Your address, for Crossref and PubMed to contact you at; Crossref then allows three times the pace
    #[arg(long, env = "LOTKA_EMAIL", hide_env_values = true, value_name = "ADDRESS")]
    email: Option<String>,
    /// How often to repeat a request that failed in passing
    #[arg(long, env = "LOTKA_RETRIES", default_value_t = 5, value_name = "N")]
    retries: u32,
}

fn set(value: Option<String>) -> Option<String> {
    value.map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or("not an http or https URL")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|rate| (0.01..=1000.0).contains(rate)).ok_or("not a number from 0.01 to 1000")
}
