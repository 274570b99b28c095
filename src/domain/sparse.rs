//! Structs that are stored as JSON.

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Writes a struct whose empty fields take no room in its JSON.
macro_rules! sparse {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $name {
            $($(#[$note])* #[serde(skip_serializing_if = "crate::domain::sparse::is_default")] pub $field: $kind,)*
        }
    };
}

pub(super) use sparse;
