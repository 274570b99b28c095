//! How to reach each service.

use url::Url;

use crate::sources::services::Access;

pub type OpenalexArgs = ServiceArgs<Openalex>;
pub type PubmedArgs = ServiceArgs<Pubmed>;
pub type CrossrefArgs = ServiceArgs<Crossref>;

/// For a command that asks one service.
#[derive(clap::Args)]
#[command(next_help_heading = "Service")]
pub struct ServiceArgs<S: Flags> {
    #[command(flatten)]
    service: S,
    #[command(flatten)]
    manners: Manners,
}

/// For a server, whose workbench may ask any.
#[derive(clap::Args)]
#[command(next_help_heading = "Services that the workbench fetches from")]
pub struct AllServices {
    #[command(flatten)]
    openalex: Openalex,
    #[command(flatten)]
    pubmed: Pubmed,
    #[command(flatten)]
    crossref: Crossref,
    #[command(flatten)]
    manners: Manners,
}

pub trait Flags: clap::Args {
    fn access(&self, manners: &Manners) -> Access;
}

impl<S: Flags> ServiceArgs<S> {
    pub fn access(&self) -> Access {
        self.service.access(&self.manners)
    }
}

impl AllServices {
    /// In the order of `Service::ALL`.
    pub fn accesses(&self) -> [Access; 3] {
        let Self { openalex, pubmed, crossref, manners } = self;
        [openalex.access(manners), pubmed.access(manners), crossref.access(manners)]
    }
}

/// Declares a service's three flags. None has a parser that could quote a key back in an error.
macro_rules! service_args {
    ($name:ident, $flag:literal, $variable:literal, $url:literal, $key:literal, $rates:literal) => {
        #[derive(clap::Args)]
        pub struct $name {
            /// The address of the API
            #[arg(id = concat!($flag, "-url"), long = concat!($flag, "-url"), env = concat!($variable, "_URL"))]
            #[arg(value_name = "URL", hide_env_values = true, default_value = $url, value_parser = web_address)]
            url: Url,
            #[arg(id = concat!($flag, "-key"), long = concat!($flag, "-key"), env = concat!($variable, "_KEY"))]
            #[arg(value_name = "KEY", hide_env_values = true, help = $key)]
            key: Option<String>,
            #[arg(id = concat!($flag, "-rate"), long = concat!($flag, "-rate"), env = concat!($variable, "_RATE"))]
            #[arg(value_name = "N", value_parser = rate)]
            #[arg(help = concat!("The most requests a second [default: ", $rates, "]"))]
            rate: Option<f64>,
        }

        impl Flags for $name {
            fn access(&self, Manners { email, retries }: &Manners) -> Access {
                let (key, email) = (set(self.key.as_deref()), set(email.as_deref()));
                Access { url: self.url.clone(), key, email, rate: self.rate, retries: *retries }
            }
        }
    };
}

service_args!(
    Openalex,
    "openalex",
    "LOTKA_OPENALEX",
    "https://api.openalex.org",
    "An API key, which is free and raises the daily budget tenfold",
    "10, or 30 with a key"
);
service_args!(
    Pubmed,
    "pubmed",
    "LOTKA_PUBMED",
    "https://eutils.ncbi.nlm.nih.gov/entrez/eutils",
    "An NCBI API key, which is free",
    "2.7, or 9 with a key"
);
service_args!(
    Crossref,
    "crossref",
    "LOTKA_CROSSREF",
    "https://api.crossref.org",
    "A Metadata Plus key",
    "1, or 3 with --email or a key"
);

#[derive(clap::Args)]
pub struct Manners {
    /// Your address, for Crossref and PubMed to contact you at; Crossref then allows three times the pace
    #[arg(long, env = "LOTKA_EMAIL", hide_env_values = true, value_name = "ADDRESS")]
    email: Option<String>,
    /// How often to repeat a request that failed in passing
    #[arg(long, env = "LOTKA_RETRIES", default_value_t = 5, value_name = "N")]
    retries: u32,
}

fn set(value: Option<&str>) -> Option<String> {
    value.map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https")).ok_or("not an http or https URL")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|rate| (0.01..=1000.0).contains(rate)).ok_or("not a number from 0.01 to 1000")
}
