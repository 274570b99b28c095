use serde::Serialize;
use utoipa::ToSchema;

/// What the people at one country's addresses have written.
#[derive(Clone, Serialize, ToSchema)]
pub struct Country {
    /// ISO 3166-1 alpha-2.
    #[schema(example = "NO")]
    pub code: String,
    /// In English.
    #[schema(example = "Norway")]
    pub name: String,
    /// Articles with an address there. An article counts once for each of its countries.
    pub articles: i64,
    /// `articles` as a share of all articles in scope.
    pub share: f64,
    /// Places on bylines held by someone with an address there, where the source says whose an address is.
    pub authorships: i64,
    /// Of its `articles`, those with no address in another country.
    pub single_country_articles: i64,
    /// The rest of its `articles`.
    pub multi_country_articles: i64,
    /// The sum of its articles' citation counts.
    pub citations: i64,
}

/// How much is known of where the articles were written.
#[derive(Clone, Serialize, ToSchema)]
pub struct CountrySummary {
    /// All articles in scope.
    pub articles: i64,
    /// Those with no address whose country is known.
    pub articles_without_country: i64,
    /// Those with addresses in two or more countries.
    pub international_articles: i64,
    /// All places on the bylines of the articles in scope.
    pub authorships: i64,
    /// Those whose holder's country is not known.
    pub authorships_without_country: i64,
}
