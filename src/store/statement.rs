//! A `Template` and its values, as sqlx sends them.

use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Encode, Type};

use super::template::Template;
use crate::domain::scope::{Scope, SelfCitations};

/// What a statement asks of PostgreSQL.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Effort {
    /// Little work whatever the values and the collection, so it alone needs no turn in the lane. Planned once.
    Lookup,
    /// Follows indexes, which often takes less time than planning, and so is planned once.
    #[default]
    Indexed,
    /// Planned afresh, since the best plan depends on the values.
    Planned,
    /// Planned afresh, and may read the whole collection, so a trial beside the lane would be wasted.
    Heavy,
}

#[derive(Clone)]
pub struct Statement {
    sql: Template,
    names: Vec<&'static str>,
    arguments: PgArguments,
    pub effort: Effort,
}

impl Statement {
    pub fn new(sql: impl Into<Template>) -> Self {
        Self { sql: sql.into(), names: Vec::new(), arguments: PgArguments::default(), effort: Effort::default() }
    }

    #[track_caller]
    pub fn fill(self, slot: &'static str, fragment: impl Into<Template>) -> Self {
        Self { sql: self.sql.fill(slot, fragment), ..self }
    }

    pub fn prepend(self, fragment: &'static str) -> Self {
        Self { sql: Template::new(fragment).append(self.sql), ..self }
    }

    pub fn append(self, fragment: impl Into<Template>) -> Self {
        Self { sql: self.sql.append(fragment), ..self }
    }

    /// Gives `$name` its value.
    pub fn bind<'q>(mut self, name: &'static str, value: impl Encode<'q, Postgres> + Type<Postgres>) -> Self {
        self.arguments.add(value).expect("text, numbers and arrays of them always encode");
        self.names.push(name);
        self
    }

    /// Binds what `{in_scope}` and `{work}` need.
    pub fn within(self, scope: &Scope) -> Self {
        self.bind("scope", scope.articles.as_ref().map(|articles| articles.to_bytes()))
            .bind("self_citations", scope.self_citations.map(SelfCitations::name))
    }

    pub fn needing(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub fn into_query(self) -> Query<'static, Postgres, PgArguments> {
        let sql = self.sql.finish(|name| self.names.iter().position(|bound| *bound == name).map(|index| index + 1));
        sqlx::query_with(AssertSqlSafe(sql), self.arguments)
    }
}
