use serde::Serialize;
use utoipa::ToSchema;

use super::impact::Impact;
use super::late_years::LateYears;
use super::scope::Scope;
use super::world::snapshot::World;

/// The counts of a collection, or of the articles in a scope.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct Totals {
    /// Articles, with or without authors.
    pub articles: i64,
    /// People with at least one article: the population of the rankings.
    pub authors: i64,
    /// Places that those people hold on bylines.
    pub authorships: i64,
    /// Journals with at least one article.
    pub journals: i64,
    /// Categories with at least one article.
    pub categories: i64,
    /// The sum of the articles' citation counts.
    pub citations: i64,
    /// The stored links that lead to those articles, from works inside or outside the collection.
    pub citation_links: i64,
    /// The earliest year of an article; null if none has one.
    #[schema(required)]
    pub first_year: Option<i32>,
    /// The latest year of an article; null if none has one.
    #[schema(required)]
    pub last_year: Option<i32>,
    /// Changes with every load that changes something, and never repeats.
    pub data_version: String,
    /// Whether any article of the whole collection was invented by `lotka generate` or the demo.
    pub synthetic: bool,
    /// Whether authors' figures are `computed` from the articles present, or `stored`: taken from a classic author
    /// table. Statistics always count the articles present.
    #[schema(example = "computed")]
    pub author_stats: String,
    /// An article with more authors than this makes no co-author links.
    pub max_linking_byline: i32,
    /// Articles that have no year, and so count in no figure by year.
    pub articles_without_year: i64,
    /// Articles that are in no journal.
    pub articles_without_journal: i64,
    /// Articles with no address whose country is known.
    pub articles_without_country: i64,
    /// Articles whose `byline_length` is 1.
    pub single_authored_articles: i64,
    /// People who wrote at least one of those.
    pub single_authors: i64,
    /// Articles with addresses in two or more countries.
    pub international_articles: i64,
    /// The compound yearly growth from the articles of `first_year` to those of `last_year`, in percent.
    /// Null unless they are two years.
    #[schema(required)]
    #[sqlx(skip)]
    pub annual_growth_percent: Option<f64>,
    /// Null unless a result of `lotka world` is loaded. No scope changes it.
    #[schema(required)]
    #[sqlx(json(nullable))]
    pub world: Option<World>,
    #[serde(skip)]
    pub world_digest: Option<String>,
    #[serde(skip)]
    pub checked_years: i64,
    #[serde(skip)]
    pub late_years: i64,
    #[serde(skip)]
    #[sqlx(flatten)]
    pub annual: AnnualTotals,
}

/// The years that have articles, in order, with each one's totals.
#[derive(Debug, Clone, Default, sqlx::FromRow)]
pub struct AnnualTotals {
    pub years: Vec<i32>,
    pub yearly_articles: Vec<i64>,
    pub yearly_citations: Vec<i64>,
}

impl AnnualTotals {
    /// Each year, with its articles and their citations.
    pub fn each(&self) -> impl Iterator<Item = (i32, i64, i64)> {
        (0..self.years.len()).map(|at| (self.years[at], self.yearly_articles[at], self.yearly_citations[at]))
    }

    pub fn growth_percent(&self) -> Option<f64> {
        let ((first_year, first, _), (last_year, last, _)) = (self.each().next()?, self.each().skip(1).last()?);
        Some(100.0 * ((last as f64 / first as f64).powf(1.0 / f64::from(last_year - first_year)) - 1.0))
    }
}

/// The collection at a glance. A ratio is not rounded, and is null where there is nothing to divide by.
#[derive(Debug, Serialize, ToSchema)]
pub struct Overview {
    #[serde(flatten)]
    totals: Totals,
    /// `citations` / `articles`.
    #[schema(required)]
    avg_citations: Option<f64>,
    /// The mean of citations / (`as_of` − year + 1), over the articles of `as_of` or earlier.
    #[schema(required)]
    avg_citations_per_year: Option<f64>,
    /// `as_of` less the mean year of the articles that have one.
    #[schema(required)]
    avg_age: Option<f64>,
    /// `authorships` / `articles`, which bibliometrix calls co-authors per document.
    #[schema(required)]
    authors_per_article: Option<f64>,
    /// `articles` / `authors`, as in bibliometrix. It is not the mean of the authors' `publications`.
    #[schema(required)]
    articles_per_author: Option<f64>,
    /// `international_articles` / `articles`. Null if no article has a country.
    #[schema(required)]
    international_share: Option<f64>,
    /// The year that `avg_age` and `avg_citations_per_year` count up to.
    as_of: i32,
    /// That of the articles, each counted whole. Against the collection and with no scope, `mncs` is 1 and `pp_top10` 0.1.
    impact: Impact,
    /// Null unless many years of the whole collection are in doubt.
    #[schema(required)]
    late_years: Option<LateYears>,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

impl Overview {
    pub fn new(totals: Totals, impact: Impact, scope: &Scope, as_of: i32) -> Self {
        let (mut total_age, mut citable_articles, mut citations_per_year) = (0, 0, 0.0);
        for (year, articles, citations) in totals.annual.each() {
            let age = i64::from(as_of - year);
            total_age += age * articles;
            if age >= 0 {
                citable_articles += articles;
                citations_per_year += citations as f64 / (age + 1) as f64;
            }
        }
        let has_countries = totals.articles_without_country < totals.articles;
        Self {
            avg_citations: ratio(totals.citations as f64, totals.articles),
            avg_citations_per_year: ratio(citations_per_year, citable_articles),
            avg_age: ratio(total_age as f64, totals.articles - totals.articles_without_year),
            authors_per_article: ratio(totals.authorships as f64, totals.articles),
            articles_per_author: ratio(totals.articles as f64, totals.authors),
            international_share: ratio(totals.international_articles as f64, totals.articles).filter(|_| has_countries),
            as_of,
            impact,
            late_years: LateYears::if_many(totals.checked_years, totals.late_years),
            scope: scope.if_given(),
            totals: Totals { annual_growth_percent: totals.annual.growth_percent(), ..totals },
        }
    }
}

pub fn ratio(sum: f64, count: i64) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}
