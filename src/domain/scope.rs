//! The articles that a question is about.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::article_set::ArticleSet;
use super::field::{Field, Names};
use super::impact::Method;

/// The first release echoed these even where they were not given.
const ALWAYS_ECHOED: [Field; 2] = [Field::Journal, Field::Category];

/// For each field, some of its ids.
pub type Conditions = BTreeMap<Field, BTreeSet<String>>;

#[derive(Debug, Clone, Default)]
pub struct Scope {
    pub from_year: Option<i32>,
    pub to_year: Option<i32>,
    /// An article must have one of the ids of each field.
    pub required: Conditions,
    /// It must have none of these.
    pub excluded: Conditions,
    /// Whether an organisation is credited with the articles of its parts.
    pub descendants: bool,
    /// Only a ranking of authors has these. It ranks those who belong to one of the ids of each field.
    pub members: Conditions,
    /// Which links count, if only links do.
    pub self_citations: Option<SelfCitations>,
    /// It is echoed in each `impact`, and not here.
    pub impact: Method,
    /// The articles that all that leaves, or `None` if it limits nothing. Only an echo looks at the rest.
    pub articles: Option<Arc<ArticleSet>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SelfCitations {
    All,
    ExcludeOwn,
    ExcludeAny,
}

impl SelfCitations {
    pub const ALL: [Self; 3] = [Self::All, Self::ExcludeOwn, Self::ExcludeAny];

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::ExcludeOwn => "exclude_own",
            Self::ExcludeAny => "exclude_any",
        }
    }
}

/// `links`: stored links alone, as `self_citations` asks. `reported`: each article's `citations`, which is its sources'
/// count, or its links where they report none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CitationBasis {
    Links,
    #[default]
    Reported,
}

impl Scope {
    pub fn is_everything(&self) -> bool {
        !self.limits_articles() && self.self_citations.is_none()
    }

    pub fn limits_articles(&self) -> bool {
        self.from_year.is_some() || self.to_year.is_some() || self.has_conditions()
    }

    /// Beside its years.
    pub fn has_conditions(&self) -> bool {
        !self.required.is_empty() || !self.excluded.is_empty()
    }

    pub fn citation_basis(&self) -> CitationBasis {
        self.self_citations.map_or(CitationBasis::Reported, |_| CitationBasis::Links)
    }

    /// For a profile, which always has them.
    pub fn with_intervals(&self) -> Self {
        Self { impact: Method { intervals: true, ..self.impact }, ..self.clone() }
    }

    /// For an answer to echo.
    pub fn if_given(&self) -> Option<Self> {
        (!self.is_everything() || self.descendants).then(|| self.clone())
    }

    fn exclusions(&self) -> Vec<String> {
        let each = self.excluded.iter().flat_map(|(field, ids)| ids.iter().map(|id| (field.filter().parameter, id)));
        each.map(|(parameter, id)| format!("{parameter}:{id}")).collect()
    }
}

impl Serialize for Scope {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut echo = json!({"from_year": self.from_year, "to_year": self.to_year});
        ALWAYS_ECHOED.iter().for_each(|field| echo[field.filter().echo] = Value::Null);
        if let Some(types) = self.required.get(&Field::Type) {
            echo["type"] = json!(types.first().filter(|_| types.len() == 1));
        }
        for (field, ids) in &self.required {
            let filter = field.filter();
            let value = |id: &String| if let Names::Boolean = filter.names { json!(id == "true") } else { json!(id) };
            echo[filter.echo] = ids.iter().map(value).collect();
        }
        if !self.excluded.is_empty() {
            echo["exclude"] = json!(self.exclusions());
        }
        if self.descendants {
            echo["descendants"] = json!(true);
        }
        if let Some(counted) = self.self_citations {
            echo["self_citations"] = json!(counted);
        }
        echo.serialize(serializer)
    }
}

impl ToSchema for Scope {}

impl PartialSchema for Scope {
    fn schema() -> RefOr<Schema> {
        let nullable = |kind| [kind, Type::Null].into_iter().collect::<utoipa::openapi::schema::SchemaType>();
        let one = |kind, meaning: &str| ObjectBuilder::new().schema_type(nullable(kind)).description(Some(meaning));
        let list = |kind: Type, meaning: &str| {
            ArrayBuilder::new().items(ObjectBuilder::new().schema_type(kind)).description(Some(meaning))
        };
        let mut scope = ObjectBuilder::new()
            .description(Some("The articles that an answer is limited to. A null or absent field limits nothing."))
            .property("from_year", one(Type::Integer, "The earliest year that counts."))
            .property("to_year", one(Type::Integer, "The latest year that counts."))
            .required("from_year")
            .required("to_year")
            .property("type", one(Type::String, "The type of work, if just one was given. `types` lists all."));
        for (field, filter) in Field::filters() {
            let kind = if let Names::Boolean = filter.names { Type::Boolean } else { Type::String };
            let ids = list(kind, &format!("What `{}` named, of which an article has at least one.", filter.parameter));
            scope = if ALWAYS_ECHOED.contains(&field) {
                scope.property(filter.echo, ids.schema_type(nullable(Type::Array))).required(filter.echo)
            } else {
                scope.property(filter.echo, ids)
            };
        }
        let counted = ObjectBuilder::new()
            .schema_type(Type::String)
            .enum_values(Some(SelfCitations::ALL.map(SelfCitations::name)))
            .description(Some("Which links count, if only links do."));
        scope
            .property("exclude", list(Type::String, "What `exclude` named, each as a filter, a colon and an id."))
            .property("descendants", one(Type::Boolean, "True where organisations are credited with their parts."))
            .property("self_citations", counted)
            .into()
    }
}

impl std::fmt::Display for Scope {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let years = match (self.from_year, self.to_year) {
            (Some(from), Some(to)) => Some(format!("{from} to {to}")),
            (Some(from), None) => Some(format!("from {from}")),
            (None, to) => to.map(|to| format!("until {to}")),
        };
        let named = |(field, ids): (&Field, &BTreeSet<String>)| {
            let ids = ids.iter().map(String::as_str).collect::<Vec<_>>().join(" or ");
            match field {
                Field::Journal | Field::Category | Field::Type => ids,
                _ => format!("{}: {ids}", field.filter().label.to_lowercase()),
            }
        };
        let left_out = self.excluded.iter().map(|condition| format!("without {}", named(condition)));
        let parts = self.descendants.then(|| "organisations with their parts".to_owned());
        let all = self.required.iter().map(named).chain(left_out).chain(parts).chain(years);
        out.write_str(&all.collect::<Vec<_>>().join(", "))
    }
}
