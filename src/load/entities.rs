//! Articles, authors, journals and categories are all merged by id in the same way. This writes that SQL.

pub struct Entity {
    /// Its name in the log of changes.
    kind: &'static str,
    table: &'static str,
    staged: &'static str,
    /// What a source may describe.
    pub described: &'static [&'static str],
    /// Where its rows are once they are complete, and the columns that they have gained by then.
    incoming: &'static str,
    derived: &'static [&'static str],
    /// Rows that are stored in the order of their keys fill the key's index quickly.
    order: &'static str,
}

pub const ARTICLES: Entity = Entity {
    kind: "article",
    table: "articles",
    staged: "staged_articles",
    described: &["source", "title", "words", "dois", "stated_authors", "journal", "type", "reported_citations", "year"],
    incoming: "incoming_articles",
    derived: &["key", "citations", "listed_authors", "byline_ordered", "categories"],
    order: "key",
};

pub const AUTHORS: Entity = Entity::plain(
    "author",
    "authors",
    "staged_authors",
    &["last_name", "first_name", "middle_name", "words", "block", "gender"],
);
pub const JOURNALS: Entity = Entity::plain("journal", "journals", "staged_journals", &["stated_title", "stated_snip"]);
pub const CATEGORIES: Entity =
    Entity::plain("category", "categories", "staged_categories", &["superdomain", "subdomain"]);

impl Entity {
    const fn plain(
        kind: &'static str,
        table: &'static str,
        staged: &'static str,
        described: &'static [&'static str],
    ) -> Self {
        Self { kind, table, staged, described, incoming: staged, derived: &[], order: "file, line" }
    }

    /// Leaves one staged row for each id.
    pub fn deduplicate(&self) -> String {
        let fill = include_str!("sql/fill_from_earlier_file.sql");
        let fills: String = self.described.iter().map(|column| fill.replace("{column}", column)).collect();
        let keep = include_str!("sql/keep_last_rows.sql").replace("{compared}", &self.described.join(", "));
        [include_str!("sql/find_repeated.sql"), &fills, &keep].concat().replace("{staged}", self.staged)
    }

    /// Of the columns that a row lacks, those in `kept` are filled in as the warehouse has them.
    pub fn keep(&self, kept: &[&str]) -> String {
        let Self { table, incoming, .. } = self;
        if kept.is_empty() {
            return String::new();
        }
        let keep = |column: &&str| {
            format!("{column} = CASE WHEN '{column}' = ANY (new.absent) THEN old.{column} ELSE new.{column} END")
        };
        let assignments = kept.iter().map(keep).collect::<Vec<_>>().join(", ");
        format!(
            "UPDATE {incoming} new SET {assignments} FROM lotka.{table} old \
             WHERE old.id = new.id AND new.absent IS NOT NULL;\n"
        )
    }

    /// Adds and updates.
    pub fn upsert(&self) -> String {
        let Self { table, incoming, .. } = self;
        let columns = |prefix: &str| {
            self.described
                .iter()
                .chain(self.derived)
                .map(|column| format!("{prefix}{column}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        include_str!("sql/upsert.sql")
            .replace("{table}", table)
            .replace("{incoming}", incoming)
            .replace("{kind}", self.kind)
            .replace("{order}", self.order)
            .replace("{columns}", &columns(""))
            .replace("{old_columns}", &columns("old."))
            .replace("{new_columns}", &columns("new."))
    }
}
