//! SQL put together from our own fragments, with every value bound.

use sqlx::postgres::{PgArguments, Postgres};
use sqlx::query::Query;
use sqlx::{Arguments, AssertSqlSafe, Encode, Type};

/// Each figure is defined once, in a fragment that loads and requests both name.
const DEFINITIONS: [(&str, &str); 6] = [
    ("{work}", include_str!("definitions/work.sql")),
    ("{metrics}", include_str!("definitions/metrics.sql")),
    ("{ties}", include_str!("definitions/ties.sql")),
    ("{highlights}", include_str!("definitions/highlights.sql")),
    ("{by_journal}", include_str!("definitions/by_journal.sql")),
    ("{by_year}", include_str!("definitions/by_year.sql")),
];

/// Puts each definition where the SQL names it. A definition may name those listed after it.
pub fn with_definitions(sql: &str) -> String {
    DEFINITIONS
        .iter()
        .fold(sql.to_owned(), |sql, (name, text)| if sql.contains(name) { sql.replace(name, text) } else { sql })
}

/// Text can enter the SQL only as `&'static str`, so nothing that a user sends ever does.
#[derive(Clone)]
pub struct Statement {
    sql: String,
    arguments: PgArguments,
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql: with_definitions(sql), arguments: PgArguments::default() }
    }

    /// Replaces `{slot}`.
    pub fn fill(mut self, slot: &'static str, fragment: &'static str) -> Self {
        self.sql = self.sql.replace(&format!("{{{slot}}}"), &with_definitions(fragment));
        self
    }

    pub fn append(mut self, fragment: &'static str) -> Self {
        self.sql.push_str(fragment);
        self
    }

    /// Binds `$name`, if the SQL uses it.
    pub fn bind<'q>(mut self, name: &'static str, value: impl Encode<'q, Postgres> + Type<Postgres>) -> Self {
        let mark = format!("${name}");
        let continues_name = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '_';
        let mut places: Vec<usize> = self.sql.match_indices(&mark).map(|(at, _)| at).collect();
        places.retain(|at| !self.sql[at + mark.len()..].starts_with(continues_name));
        if !places.is_empty() {
            self.arguments.add(value).expect("text, numbers and arrays of them always encode");
            let number = format!("${}", self.arguments.len());
            for at in places.into_iter().rev() {
                self.sql.replace_range(at..at + mark.len(), &number);
            }
        }
        self
    }

    pub fn into_query(self) -> Query<'static, Postgres, PgArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql), self.arguments)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_numbers_and_unused_ones_are_left_out() {
        let statement = Statement::new("$id, $id_key, {order}, $id")
            .fill("order", "$limit")
            .bind("id", "a")
            .bind("unused", 1)
            .bind("id_key", "b")
            .bind("limit", 2);
        assert_eq!((statement.sql.as_str(), statement.arguments.len()), ("$1, $2, $3, $1", 3));
    }
}
