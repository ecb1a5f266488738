//! The one check that a saved follower needs beyond its derives.

use super::meaning::Meaning;
use crate::adapter::Followable;
use core::any::type_name;
use serde::de::{Deserialize, Deserializer, Error};

/// Reads a meaning, and refuses one that does not fit `T`.
pub fn meaning_of<'de, T: Followable, D: Deserializer<'de>>(
    source: D,
) -> Result<Meaning, D::Error> {
    let meaning = Meaning::deserialize(source)?;
    if meaning.fits::<T>() {
        return Ok(meaning);
    }
    let name = type_name::<T>();
    Err(Error::custom(format_args!(
        "the meaning `{meaning:?}` does not fit a follower of `{name}`"
    )))
}
