//! Schemas for types whose words follow from a declaration.

/// Makes a type's schema that of one of some words.
macro_rules! schema_of_words {
    ($type:ident $(as $name:literal)?, $description:literal, $words:expr) => {
        impl utoipa::ToSchema for $type {
            $(fn name() -> std::borrow::Cow<'static, str> {
                $name.into()
            })?
        }

        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::ObjectBuilder::new().schema_type(utoipa::openapi::Type::String);
                text.description(Some($description)).enum_values(Some($words)).into()
            }
        }
    };
}

pub(crate) use schema_of_words;
