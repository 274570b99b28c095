//! Makes `Article` and `Details` of one declaration, which is in article.rs.

/// Each field of `served` is one of `Article`, and so of the JSON, the schema and the CSV. It is of one of two kinds:
/// - `plain`: query/sql/article_fields.sql selects it.
/// - `stored`: a column of `lotka.article_details`, with its value for a `Fused` work. After `or` comes the SQL for a
///   null there, or for an article `a` of a classic table, which has no row there.
///
/// The fields of `unserved` are stored too.
macro_rules! declare_article {
    // Only puts each entry in brackets, without which the next rule could not tell where a type ends.
    (
        from $fused:ident;
        served {$($(#[$about:meta])* $kind:ident $name:ident: $type:ty $(= $value:expr, or $default:literal)?;)*}
        unserved $unserved:tt
    ) => {
        declare_article! { $fused [$($(#[$about])* $kind[$name: $type $(= $value, $default)?];)*] $unserved }
    };
    (
        $fused:ident
        [$(
            $(#[$about:meta])*
            $(plain[$plain:ident: $plain_type:ty])?
            $(stored[$stored:ident: $stored_type:ty = $value:expr, $default:literal])?;
        )*]
        {$($unserved:ident = $unserved_value:expr;)*}
    ) => {
        /// A work in the collection.
        #[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
        pub struct Article {$(
            $(#[$about])*
            $(pub $plain: $plain_type,)?
            $(pub $stored: $stored_type,)?
        )*}

        /// A work's row of `lotka.article_details`, but for `article`, `abstract_from` and `venue`. JSON is text.
        pub struct Details<'a>(Vec<(&'static str, Box<dyn ToSql + Send + Sync + 'a>)>);

        impl<'a> Details<'a> {
            /// Each column that is served, with its default.
            pub const SERVED: &'static [(&'static str, &'static str)] = &[$($((stringify!($stored), $default),)?)*];

            pub fn of($fused: &'a Fused) -> Self {
                Self(vec![
                    $($((stringify!($stored), Box::new($value)),)?)*
                    $((stringify!($unserved), Box::new($unserved_value)),)*
                ])
            }

            pub fn columns(&self) -> impl Iterator<Item = (&'static str, &(dyn ToSql + Sync))> {
                self.0.iter().map(|(name, value)| (*name, &**value as _))
            }
        }
    };
}

pub(super) use declare_article;
