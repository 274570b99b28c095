//! The year that an answer is worked out for.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Utc};
use serde::Deserialize;
use utoipa::IntoParams;

use super::params::Year;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AsOf {
    /// The year that ages and figures per year, such as `m_index`, count up to; this year by default.
    /// It changes no citation count.
    #[param(value_type = Option<i32>, minimum = 0, maximum = 9999)]
    as_of: Option<Year>,
}

impl AsOf {
    pub fn year(&self) -> i32 {
        self.as_of.map_or_else(this_year, |year| year.0)
    }
}

/// In UTC.
pub fn this_year() -> i32 {
    DateTime::<Utc>::from(SystemTime::now()).year()
}
