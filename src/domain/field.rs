//! The one declaration of each field by which articles are filtered, counted or credited to units.
//!
//! A filter's parameter, echo, OpenAPI entry, refusals and control in the explorer all follow from its entry, and so do
//! a unit's routes. A new field goes last, with a migration that sets `rebuild_due`.

use serde::{Deserialize, Serialize};

use super::article::{CROSSREF_TYPES, type_as_stored};
use super::genre::Genre;
use super::{country, identifier, language, organization_id, words};

pub struct Declaration {
    pub source: Source,
    pub filter: Option<Filter>,
    pub unit: Option<Unit>,
}

pub enum Source {
    /// It is packed into the article columns.
    Stored {
        /// SQL for a `text[]`, from an article `a` and its details `d`.
        values: &'static str,
        /// What is stored of each value, if anything.
        stored_as: fn(&str) -> Option<&str>,
        /// SQL for the values of one authorship `s`, where a source may say whose each is.
        each_author: Option<&'static str>,
    },
    /// The organisations at an article's addresses, and at each author's. They are packed too.
    Addresses,
    /// The teams that its authors belonged to in its year, likewise.
    Teams,
    /// The values of other fields, in lower case.
    Folded(&'static [Field]),
    /// The words of `lotka.article_texts`, which PostgreSQL searches.
    Texts,
    /// The loads that brought an article, which PostgreSQL looks up too.
    Loads,
}

pub struct Filter {
    pub parameter: &'static str,
    /// Its field in an answer's `scope`.
    pub echo: &'static str,
    pub label: &'static str,
    /// Completes "Only articles".
    pub meaning: &'static str,
    /// The id that a user's text would be.
    pub read: fn(&str) -> Option<String>,
    pub names: Names,
}

/// Where a field's ids and their names come from.
pub enum Names {
    /// These ids are valid even if no article has them, as is any other that one has.
    Fixed {
        ids: fn() -> Vec<&'static str>,
        name: fn(&str) -> &str,
    },
    Boolean,
    /// A table of their own has them.
    Listed {
        /// SQL for a `Description` of each valid id.
        sql: &'static str,
        /// Or else they are too many to read after each load: `sql` lists those that changed after the revision
        /// `$since`, and an id is valid only while some article has it.
        is_whole: bool,
        /// Whether a name that fits several stands for them all. Or else it is refused.
        joins_namesakes: bool,
    },
    /// The commonest spelling of an id is its name.
    Spelt,
    /// An id is its own name.
    Own,
}

pub struct Unit {
    /// Its word in routes.
    pub plural: &'static str,
    pub label: &'static str,
    pub example: &'static str,
    /// Whether an article may have several, without which there is no network among them.
    pub is_shared: bool,
    /// Where authors belong to one: the parameter that ranks only those, and what completes "Only authors".
    pub members: Option<(&'static str, &'static str)>,
}

const ORGANIZATIONS: &str = "\
    SELECT id, name, ARRAY[id, name COLLATE \"C\"] AS names, other_names, parents, json_strip_nulls(json_build_object( \
        'country', country, 'city', city, 'latitude', latitude, 'longitude', longitude, 'types', nullif(types, '{}') \
    ))::text AS details FROM lotka.organizations WHERE revision > $since";
const TEAMS: &str = "\
    SELECT id, name, ARRAY[id, name COLLATE \"C\"] AS names, json_build_object('members', ARRAY( \
        SELECT json_build_object('id', p.id, 'name', p.name, 'from_year', from_year, 'to_year', to_year) \
        FROM lotka.team_authors m JOIN lotka.profiles p USING (author) WHERE m.team = t.id \
        ORDER BY p.id, from_year NULLS FIRST, to_year \
    ))::text AS details FROM lotka.teams t";

macro_rules! fields {
    ($($field:ident => $declaration:expr,)*) => {
        /// The order is a stored format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Field {$($field,)*}

        impl Field {
            pub const ALL: &[Self] = &[$(Self::$field,)*];

            pub fn declaration(self) -> &'static Declaration {
                match self {$(Self::$field => const { &$declaration },)*}
            }
        }
    };
}

fields! {
    Journal => Declaration {
        source: stored("ARRAY[a.journal]"),
        filter: Some(Filter {
            parameter: "journal", echo: "journals", label: "Journal",
            meaning: "in this journal, by its id or its title",
            read: |text| identifier::issn(text).or_else(|| Some(text.to_owned())),
            names: listed(
                "SELECT id, title AS name, ARRAY[id, title COLLATE \"C\"] AS names, json_build_object('snip', snip)::text AS details, \
                        coalesce(other_issns || former, '{}') AS aliases \
                 FROM lotka.journals LEFT JOIN ( \
                     SELECT target AS id, array_agg(id) AS former FROM lotka.redirects WHERE kind = 'journal' GROUP BY target \
                 ) merged USING (id) WHERE articles > 0",
            ),
        }),
        unit: Some(Unit { plural: "journals", label: "Journals", example: "1234-5679", is_shared: false, members: None }),
    },
    Category => Declaration {
        source: stored("a.categories"),
        filter: Some(Filter {
            parameter: "category", echo: "categories", label: "Category",
            meaning: "in this category (`cs.DS`, or its name), or in any of this superdomain (`cs`) or subdomain (`DS`)",
            read: |text| Some(text.to_owned()),
            names: listed(
                "SELECT id, name, ARRAY[id, superdomain, subdomain, name COLLATE \"C\"] AS names, \
                        json_build_object('superdomain', superdomain, 'subdomain', subdomain)::text AS details \
                 FROM lotka.categories WHERE articles > 0",
            ),
        }),
        unit: Some(Unit { plural: "categories", label: "Categories", example: "cs.DS", is_shared: true, members: None }),
    },
    Type => Declaration {
        source: stored("ARRAY[a.type]"),
        filter: Some(Filter {
            parameter: "type", echo: "types", label: "Type",
            meaning: "of this type, such as `journal-article` or `dataset`",
            read: |text| Some(type_as_stored(text)),
            names: Names::Fixed { ids: || CROSSREF_TYPES.to_vec(), name: |id| id },
        }),
        unit: None,
    },
    Genre => Declaration {
        source: Source::Stored {
            values: "ARRAY[coalesce(a.genre, a.type, '')]",
            stored_as: |said| Some(Genre::of_stored(said).name()),
            each_author: None,
        },
        filter: Some(Filter {
            parameter: "genre", echo: "genres", label: "Kind of writing",
            meaning: "of this genre, such as `article`, `review` or `conference-paper`",
            read: |text| Some(type_as_stored(text)),
            names: Names::Fixed { ids: Genre::names, name: |id| id },
        }),
        unit: None,
    },
    Language => Declaration {
        source: stored("ARRAY[a.language]"),
        filter: Some(Filter {
            parameter: "language", echo: "languages", label: "Language",
            meaning: "in this language, by its ISO 639-1 code or its English name",
            // Of a list, that reads only the first.
            read: |text| language::code(text).filter(|_| !text.contains([';', ',', '|', '/'])).map(str::to_owned),
            names: Names::Fixed { ids: language::codes, name: language::name },
        }),
        unit: None,
    },
    Retracted => Declaration {
        source: stored("ARRAY[(a.retracted IS TRUE)::text]"),
        filter: Some(boolean("retracted", "Retracted", "that a source says were retracted, or with `false` the others")),
        unit: None,
    },
    OpenAccess => Declaration {
        source: stored("ARRAY[a.open_access::text]"),
        filter: Some(boolean("open_access", "Open access", "that are known to be free to read, or with `false` known not to be")),
        unit: None,
    },
    Country => Declaration {
        source: Source::Stored { values: "d.countries", stored_as: |code| Some(code), each_author: Some("s.countries") },
        filter: Some(Filter {
            parameter: "country", echo: "countries", label: "Country",
            meaning: "with an address in this country, by its ISO 3166-1 alpha-2 code or its English name",
            read: |text| Some(country::named(text).map_or_else(|| text.to_uppercase(), str::to_owned)),
            names: Names::Fixed { ids: country::codes, name: country::name },
        }),
        unit: Some(Unit {
            plural: "countries", label: "Countries", example: "NO", is_shared: true,
            members: Some(("based_in", "who gave an address of their own in this country on an article in scope")),
        }),
    },
    AuthorKeyword => Declaration { source: stored("d.keywords"), filter: None, unit: None },
    IndexTerm => Declaration { source: stored("d.index_terms"), filter: None, unit: None },
    Keyword => Declaration {
        source: Source::Folded(&[Field::AuthorKeyword, Field::IndexTerm]),
        filter: Some(Filter {
            parameter: "keyword", echo: "keywords", label: "Keyword",
            meaning: "with this author keyword or index term, in any case",
            read: |text| Some(words::lower(text)),
            names: Names::Spelt,
        }),
        unit: Some(Unit { plural: "keywords", label: "Keywords", example: "kelp forests", is_shared: true, members: None }),
    },
    TitleWord => Declaration {
        source: Source::Stored {
            values: "tsvector_to_array(a.words)",
            stored_as: |word| words::is_telling(word).then_some(word),
            each_author: None,
        },
        filter: None,
        unit: None,
    },
    Text => Declaration {
        source: Source::Texts,
        filter: Some(Filter {
            parameter: "text", echo: "texts", label: "Words",
            meaning: "with all these words in their title, abstract or keywords; put \"a phrase\" in quotation marks",
            read: |text| Some(text.to_owned()),
            names: Names::Own,
        }),
        unit: None,
    },
    Organization => Declaration {
        source: Source::Addresses,
        filter: Some(Filter {
            parameter: "organization", echo: "organizations", label: "Organisation",
            meaning: "with an address at this organisation, by its id or any whole name",
            read: organization_id::read,
            names: Names::Listed { sql: ORGANIZATIONS, is_whole: false, joins_namesakes: false },
        }),
        unit: Some(Unit {
            plural: "organizations", label: "Organisations", example: "ror:syn000008", is_shared: true,
            members: Some(("affiliated_with", "who gave this organisation as their own address on an article in scope")),
        }),
    },
    Team => Declaration {
        source: Source::Teams,
        filter: Some(Filter {
            parameter: "team", echo: "teams", label: "Team",
            meaning: "by someone who was then a member of this team, by its id or its name",
            read: |text| Some(text.to_owned()),
            names: Names::Listed { sql: TEAMS, is_whole: true, joins_namesakes: false },
        }),
        unit: Some(Unit {
            plural: "teams", label: "Teams", example: "tides-lab", is_shared: true,
            members: Some(("member_of", "who have an article in scope from their years in this team")),
        }),
    },
    Source => Declaration {
        source: Source::Loads,
        filter: Some(Filter {
            parameter: "source", echo: "sources", label: "Source",
            meaning: "that this load brought, by its id or its name in /v1/sources",
            read: |text| Some(text.to_owned()),
            names: Names::Own,
        }),
        unit: None,
    },
}

const fn listed(sql: &'static str) -> Names {
    Names::Listed { sql, is_whole: true, joins_namesakes: true }
}

const fn stored(values: &'static str) -> Source {
    Source::Stored { values, stored_as: |value| Some(value), each_author: None }
}

const fn boolean(parameter: &'static str, label: &'static str, meaning: &'static str) -> Filter {
    Filter { parameter, echo: parameter, label, meaning, read: |text| Some(text.to_lowercase()), names: Names::Boolean }
}

impl Field {
    pub fn filters() -> impl Iterator<Item = (Self, &'static Filter)> {
        Self::ALL.iter().filter_map(|&field| Some((field, field.declaration().filter.as_ref()?)))
    }

    pub fn units() -> impl Iterator<Item = (Self, &'static Unit)> {
        Self::ALL.iter().filter_map(|&field| Some((field, field.declaration().unit.as_ref()?)))
    }

    /// Each unit that has members, with the parameter that ranks only those, and its meaning.
    pub fn with_members() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        Self::units().filter_map(|(field, unit)| unit.members.map(|(parameter, meaning)| (field, parameter, meaning)))
    }

    pub fn filter(self) -> &'static Filter {
        self.declaration().filter.as_ref().expect("only a filter or a unit is named by users")
    }

    pub fn unit(self) -> &'static Unit {
        self.declaration().unit.as_ref().expect("only a unit has routes")
    }

    /// By PostgreSQL, as the columns do not have it.
    pub fn is_searched(self) -> bool {
        matches!(self.declaration().source, Source::Texts | Source::Loads)
    }

    /// The fields whose values are spellings of this one's.
    pub fn spellings(self) -> &'static [Self] {
        if let Source::Folded(fields) = self.declaration().source { fields } else { &[] }
    }

    /// The field of whose values this one's are spellings.
    pub fn folded(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|folded| folded.spellings().contains(&self))
    }

    /// The field whose ids this one's values have, whatever their case.
    pub fn folded_or_own(self) -> Self {
        self.folded().unwrap_or(self)
    }
}

impl Names {
    /// The ids that are valid even if no article has them.
    pub fn vocabulary(&self) -> Vec<&'static str> {
        match self {
            Self::Fixed { ids, .. } => ids(),
            Self::Boolean => vec!["true", "false"],
            Self::Listed { .. } | Self::Spelt | Self::Own => Vec::new(),
        }
    }
}
