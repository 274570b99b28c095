//! SQL put together from our own fragments, with every value bound.

use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Encode, Type};

use crate::model::scope::{Scope, SelfCitations};

/// Fragments that several statements name.
const DEFINITIONS: [(&str, &str); 23] = [
    ("{choices}", include_str!("definitions/choices.sql")),
    ("{named_places}", include_str!("definitions/named_places.sql")),
    ("{named_authors}", include_str!("definitions/named_authors.sql")),
    ("{free_ids}", include_str!("definitions/free_ids.sql")),
    ("{identified}", include_str!("definitions/identified.sql")),
    ("{is_telling}", include_str!("definitions/is_telling.sql")),
    ("{article_names}", include_str!("definitions/article_names.sql")),
    ("{articles_sought}", include_str!("definitions/articles_sought.sql")),
    ("{node_key}", include_str!("definitions/node_key.sql")),
    ("{citing_years}", include_str!("definitions/citing_years.sql")),
    ("{peaks}", include_str!("definitions/peaks.sql")),
    ("{c_score}", include_str!("definitions/c_score.sql")),
    ("{whole_collection}", include_str!("definitions/whole_collection.sql")),
    ("{totals_of_chosen}", include_str!("definitions/totals.sql")),
    ("{annual_totals}", include_str!("definitions/annual_totals.sql")),
    ("{in_scope}", include_str!("definitions/in_scope.sql")),
    ("{m_index}", include_str!("definitions/m_index.sql")),
    ("{ranks}", include_str!("definitions/ranks.sql")),
    ("{work}", include_str!("definitions/work.sql")),
    ("{entries}", include_str!("definitions/entries.sql")),
    ("{ties}", include_str!("definitions/ties.sql")),
    ("{by_journal}", include_str!("definitions/by_journal.sql")),
    ("{by_year}", include_str!("definitions/by_year.sql")),
];

/// Puts each definition where the SQL names it. A definition may name those listed after it.
pub fn with_definitions(sql: &str) -> String {
    DEFINITIONS
        .iter()
        .fold(sql.to_owned(), |sql, (name, text)| if sql.contains(name) { sql.replace(name, text) } else { sql })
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
    pub(super) effort: Effort,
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
