//! SQL put together from our own fragments, with every value bound.

use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Encode, Type};

use crate::domain::scope::{Scope, SelfCitations};

pub fn with_definitions(sql: &str) -> String {
    let mut sql = sql.to_owned();
    for (name, text) in super::definitions::DEFINITIONS.iter().chain(super::definitions::DEFINITIONS) {
        sql = sql.replace(&format!("{{{name}}}"), text);
    }
    sql
}

/// What a statement asks of PostgreSQL.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Effort {
    /// Index look-ups, which take less time to run than to plan, and so are planned once.
    #[default]
    Lookup,
    /// Planned afresh, since the best plan depends on the values.
    Planned,
    /// Planned afresh, and may read the whole collection, so only a few run at once.
    Heavy,
}

/// Text can enter the SQL only as `&'static str`, so nothing that a user sends ever does.
#[derive(Clone)]
pub struct Statement {
    sql: String,
    names: Vec<&'static str>,
    arguments: PgArguments,
    pub effort: Effort,
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self {
            sql: with_definitions(sql),
            names: Vec::new(),
            arguments: PgArguments::default(),
            effort: Effort::Lookup,
        }
    }

    /// Replaces `{slot}`.
    pub fn fill(mut self, slot: &'static str, fragment: &'static str) -> Self {
        self.sql = self.sql.replace(&format!("{{{slot}}}"), &with_definitions(fragment));
        self
    }

    pub fn prepend(mut self, fragment: &'static str) -> Self {
        self.sql.insert_str(0, fragment);
        self
    }

    pub fn append(mut self, fragment: &'static str) -> Self {
        self.sql.push_str(fragment);
        self
    }

    /// Gives `$name` its value.
    pub fn bind<'q>(mut self, name: &'static str, value: impl Encode<'q, Postgres> + Type<Postgres>) -> Self {
        self.arguments.add(value).expect("text, numbers and arrays of them always encode");
        self.names.push(name);
        self
    }

    /// Binds what `{in_scope}` and `{work}` need.
    pub fn within(self, scope: &Scope) -> Self {
        self.bind("from_year", scope.from_year)
            .bind("to_year", scope.to_year)
            .bind("journals", &scope.journals)
            .bind("categories", &scope.categories)
            .bind("type", &scope.kind)
            .bind("self_citations", scope.self_citations.map(SelfCitations::name))
    }

    pub fn needing(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    pub fn into_query(self) -> Query<'static, Postgres, PgArguments> {
        sqlx::query_with(AssertSqlSafe(self.numbered()), self.arguments)
    }

    fn numbered(&self) -> String {
        let mut pieces = self.sql.split('$');
        let mut sql = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_');
            let name = &piece[..piece.len() - rest.len()];
            let place = self.names.iter().position(|bound| *bound == name);
            sql += &format!("${}{rest}", 1 + place.unwrap_or_else(|| panic!("${name} has no value")));
        }
        sql
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_numbers_wherever_they_were_added() {
        let statement =
            Statement::new("$id, $id_key, {order}, $id").bind("limit", 2).bind("id", "a").bind("id_key", "b");
        assert_eq!(statement.fill("order", "$limit").numbered(), "$2, $3, $1, $2");
    }
}
