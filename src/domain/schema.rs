//! Schemas for types whose words follow from a declaration.

/// Makes a type's schema that of one of some words.
macro_rules! schema_of_words {
    ($type:ty, $description:literal, $words:expr) => {
        impl utoipa::ToSchema for $type {}

        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::ObjectBuilder::new().schema_type(utoipa::openapi::Type::String);
                text.description(Some($description)).enum_values(Some($words)).into()
            }
        }
    };
}

pub(crate) use schema_of_words;
