//! The validation that deserialising a follower needs, beyond what serde derives.

use super::meaning::Meaning;
use crate::adapter::Followable;
use core::any::type_name;
use serde::de::{Deserialize, Deserializer, Error};

/// Deserialises a `Meaning`, and rejects one that does not fit `T`, such as `Radians` for a vector.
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
