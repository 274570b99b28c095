//! The organisations are invented, but for the universities whose campuses the matcher lists.

mod grouping;
mod names;
mod properties;
mod registry;

use super::{Named, Registry, read};
use crate::domain::organization::Address;

fn address(text: &str) -> Address {
    Address { text: text.to_owned(), ..Address::default() }
}

fn named(address: &Address) -> Vec<Named> {
    read(address, &Registry::default(), false).organizations
}
