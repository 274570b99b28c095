use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::country;

/// What the people at one country's addresses have written.
#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Country {
    /// ISO 3166-1 alpha-2.
    #[schema(example = "NO")]
    code: String,
    /// In English.
    #[sqlx(rename = "code", try_from = "String")]
    #[schema(value_type = String, example = "Norway")]
    name: NameOfCode,
    /// Articles with an address there. An article counts once for each of its countries.
    articles: i64,
    /// `articles` as a share of all articles in scope.
    share: f64,
    /// Places on bylines held by someone with an address there, where the source says whose an address is.
    authorships: i64,
    /// Of its `articles`, those with no address in another country.
    single_country_articles: i64,
    /// The rest of its `articles`.
    multi_country_articles: i64,
    /// The sum of its articles' citation counts.
    citations: i64,
}

#[derive(Serialize)]
struct NameOfCode(String);

impl From<String> for NameOfCode {
    fn from(code: String) -> Self {
        Self(country::name(&code).to_owned())
    }
}

/// How much is known of where the articles were written.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct CountrySummary {
    /// All articles in scope.
    articles: i64,
    /// Those with no address whose country is known.
    articles_without_country: i64,
    /// Those with addresses in two or more countries.
    international_articles: i64,
    /// All places on the bylines of the articles in scope.
    authorships: i64,
    /// Those whose holder's country is not known.
    authorships_without_country: i64,
}
