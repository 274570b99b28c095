use tokio::runtime::{Builder, Runtime};
use tokio_postgres::{Client, NoTls, SimpleQueryMessage};

/// One connection, as a user's own SQL client would have.
pub struct Sql {
    client: Client,
    runtime: Runtime,
}

impl Sql {
    pub fn connect(url: &str) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let (client, connection) = runtime.block_on(tokio_postgres::connect(url, NoTls)).unwrap();
        runtime.spawn(connection);
        Self { client, runtime }
    }

    /// Each row as its cells joined by `|`, with nothing for a null.
    #[track_caller]
    pub fn run(&self, statements: &str) -> Vec<String> {
        let messages = self.runtime.block_on(self.client.simple_query(statements));
        let rows =
            messages.unwrap_or_else(|error| panic!("{statements}: {error:?}")).into_iter().filter_map(|message| {
                let SimpleQueryMessage::Row(row) = message else { return None };
                Some((0..row.len()).map(|at| row.get(at).unwrap_or_default()).collect::<Vec<_>>().join("|"))
            });
        rows.collect()
    }

    pub fn fails(&self, statements: &str) -> bool {
        self.runtime.block_on(self.client.simple_query(statements)).is_err()
    }

    /// A word that a load left out of the list could not be searched for.
    #[track_caller]
    pub fn assert_words_are_listed(&self) {
        let unlisted = self.run(
            "SELECT 'title', unnest(tsvector_to_array(words)) FROM lotka.articles
             UNION SELECT 'name', word FROM lotka.profiles, unnest(tsvector_to_array(words)) word WHERE word !~ '^[=#]'
             EXCEPT SELECT kind, word FROM lotka.words",
        );
        assert_eq!(unlisted, [""; 0]);
    }
}
