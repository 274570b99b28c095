//! Makes `Author`, `Scores`, `Metric` and `Ranks` of one declaration, which is in author.rs.

use serde::Serialize;

use super::formulas::Peaks;

/// What figures depend on beyond an author's own articles.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    pub as_of: i32,
    /// Without them there are no c-scores.
    pub peaks: Option<Peaks>,
}

/// How the explorer shows a metric.
#[derive(Serialize)]
pub struct Control {
    pub key: &'static str,
    pub label: &'static str,
    pub decimals: u8,
    pub meaning: &'static str,
}

/// A type that a metric can have.
pub trait Number {
    fn value(self) -> Option<f64>;
}

impl Number for i32 {
    #[inline(always)]
    fn value(self) -> Option<f64> {
        Some(self.into())
    }
}

impl Number for i64 {
    #[inline(always)]
    fn value(self) -> Option<f64> {
        Some(self as f64)
    }
}

impl Number for f64 {
    #[inline(always)]
    fn value(self) -> Option<f64> {
        Some(self)
    }
}

impl<T: Number> Number for Option<T> {
    #[inline(always)]
    fn value(self) -> Option<f64> {
        self?.value()
    }
}

/// Each field of `served` is one of `Author`, and is of one of four kinds:
/// - `plain`: whoever makes an `Author` fills it in.
/// - `stored`: a formula of a `Career`, and a column of `lotka.profiles`. With `ranked` it is a metric.
/// - `relative`: a metric whose formula takes a `Career` and a `Context`. It has no column, but its ranks are stored.
/// - `yearly`: the same, but it depends on the year asked about, so its ranks are not.
///
/// The fields of `unserved` are stored too.
macro_rules! declare_author {
    // Only puts each entry in brackets, without which the next rule could not tell where a type ends.
    (
        served {$($(#[$about:meta])* $kind:ident $name:ident: $type:ty $(= $formula:expr $(, ranked $Metric:ident $ranking:tt)?)?;)*}
        unserved $unserved:tt
    ) => {
        declare_author! { [$($(#[$about])* $kind[$name: $type $(= $formula $(, $Metric $ranking)?)?];)*] $unserved }
    };
    (
        [$(
            $(#[$about:meta])*
            $(plain[$plain:ident: $plain_type:ty])?
            $(stored[$stored:ident: $stored_type:ty = $stored_formula:expr
                $(, $Stored:ident { rank: $stored_rank:literal, $($stored_control:tt)* })?])?
            $(relative[$relative:ident: $relative_type:ty = $relative_formula:expr,
                $Relative:ident { rank: $relative_rank:literal, $($relative_control:tt)* }])?
            $(yearly[$yearly:ident: $yearly_type:ty = $yearly_formula:expr,
                $Yearly:ident { rank: $yearly_rank:literal, $($yearly_control:tt)* }])?;
        )*]
        {$($unserved:ident: $unserved_type:ty = $unserved_formula:expr;)*}
    ) => {
        /// An author and their figures.
        #[derive(Debug, Clone, Default, Serialize, ToSchema)]
        pub struct Author {$(
            $(#[$about])*
            $(pub $plain: $plain_type,)?
            $(pub $stored: $stored_type,)?
            $(pub $relative: $relative_type,)?
            $(pub $yearly: $yearly_type,)?
        )*}

        /// The figures of an author that depend on their articles alone.
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct Scores {
            pub author: i32,
            $($(pub $stored: $stored_type,)?)*
            $(pub $unserved: $unserved_type,)*
        }

        /// A figure that every author has a rank by.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum Metric {
            $($($($Stored,)?)? $($Relative,)?)*
            $($($Yearly,)?)*
        }

        /// A rank is 1 plus the number of authors who are strictly better, so ties share one.
        /// All are null for an author with nothing in scope.
        #[derive(Debug, Clone, Default, Serialize, ToSchema)]
        pub struct Ranks {$(
            $($(#[doc = $stored_rank] #[schema(required)] pub $stored: Option<i64>,)?)?
            $(#[doc = $relative_rank] #[schema(required)] pub $relative: Option<i64>,)?
            $(#[doc = $yearly_rank] #[schema(required)] pub $yearly: Option<i64>,)?
        )*}

        impl Scores {
            pub fn of(career: Career) -> Self {
                Self {
                    author: career.unit() as i32,
                    $($($stored: career.apply($stored_formula),)?)*
                    $($unserved: career.apply($unserved_formula),)*
                }
            }

            /// Each figure, by its column of `lotka.profiles`. `author` is not among them.
            pub fn columns(&self) -> impl Iterator<Item = (&'static str, &(dyn ToSql + Sync))> {
                [$($((stringify!($stored), &self.$stored as _),)?)* $((stringify!($unserved), &self.$unserved as _),)*].into_iter()
            }
        }

        impl Metric {
            const LIST: &[Self] = &[$($($(Self::$Stored,)?)? $(Self::$Relative,)?)* $($(Self::$Yearly,)?)*];
            pub const ALL: [Self; Self::LIST.len()] = *Self::LIST.first_chunk().unwrap();
            pub const CONTROLS: &[Control] = &[$(
                $($(Control { key: stringify!($stored), $($stored_control)* },)?)?
                $(Control { key: stringify!($relative), $($relative_control)* },)?
                $(Control { key: stringify!($yearly), $($yearly_control)* },)?
            )*];

            /// In the API and in the warehouse.
            pub fn name(self) -> &'static str {
                match self {$(
                    $($(Self::$Stored => stringify!($stored),)?)?
                    $(Self::$Relative => stringify!($relative),)?
                    $(Self::$Yearly => stringify!($yearly),)?
                )*}
            }

            /// Whether `lotka.profiles` has a column of its name.
            pub fn is_column(self) -> bool {
                [$($($(Self::$Stored,)?)?)*].contains(&self)
            }

            /// Whether one stored set of ranks serves every year that is asked about.
            pub fn has_stored_ranks(self) -> bool {
                ![$($(Self::$Yearly,)?)*].contains(&self)
            }

            #[inline(always)]
            pub fn of(self, career: Career, context: &Context) -> Option<f64> {
                match self {$(
                    $($(Self::$Stored => career.apply($stored_formula).value(),)?)?
                    $(Self::$Relative => $relative_formula(career, context).value(),)?
                    $(Self::$Yearly => $yearly_formula(career, context).value(),)?
                )*}
            }

            /// A loop over `ALL`, written out, so that each formula can be inlined.
            #[inline(always)]
            pub(super) fn each(mut visit: impl FnMut(Self)) {$(
                $($(visit(Self::$Stored);)?)?
                $(visit(Self::$Relative);)?
                $(visit(Self::$Yearly);)?
            )*}
        }

        impl Author {
            /// The columns that `with_figures_in` reads, beside a `NAME_rank` for each metric.
            pub const FIGURES: &[&str] = &[$($(stringify!($stored),)? $(stringify!($relative),)? $(stringify!($yearly),)?)*];

            /// The other plain fields are left empty.
            pub fn with_figures(career: Career, context: &Context, rank: impl Fn(Metric) -> Option<i64>) -> Self {
                Self {
                    $(
                        $($stored: career.apply($stored_formula),)?
                        $($relative: $relative_formula(career, context),)?
                        $($yearly: $yearly_formula(career, context),)?
                    )*
                    ranks: Ranks {$(
                        $($($stored: rank(Metric::$Stored),)?)?
                        $($relative: rank(Metric::$Relative),)?
                        $($yearly: rank(Metric::$Yearly),)?
                    )*},
                    ..Self::default()
                }
            }

            /// The other plain fields are left empty.
            pub fn with_figures_in(row: &PgRow) -> sqlx::Result<Self> {
                let rank = |metric: Metric| row.try_get(format!("{}_rank", metric.name()).as_str());
                Ok(Self {
                    $(
                        $($stored: row.try_get(stringify!($stored))?,)?
                        $($relative: row.try_get(stringify!($relative))?,)?
                        $($yearly: row.try_get(stringify!($yearly))?,)?
                    )*
                    ranks: Ranks {$(
                        $($($stored: rank(Metric::$Stored)?,)?)?
                        $($relative: rank(Metric::$Relative)?,)?
                        $($yearly: rank(Metric::$Yearly)?,)?
                    )*},
                    ..Self::default()
                })
            }
        }
    };
}

pub(super) use declare_author;
