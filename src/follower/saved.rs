//! The one check that a saved follower needs beyond its derives.

use super::meaning::{Meaning, Meaning::*, axes};
use crate::adapter::Followable;
use core::any::type_name;
use serde::de::{Deserialize, Deserializer, Error};

/// Reads a meaning, and refuses one that does not fit `T`.
pub fn meaning_of<'de, T: Followable, D: Deserializer<'de>>(
    source: D,
) -> Result<Meaning, D::Error> {
    let meaning = Meaning::deserialize(source)?;
    match (meaning, axes::<T>()) {
        (Plain, _) | (Radians | Degrees | Ratio, 1) | (Direction, 2 | 3) => Ok(meaning),
        _ => Err(Error::custom(format_args!(
            "the meaning `{meaning:?}` does not fit a follower of `{}`",
            type_name::<T>()
        ))),
    }
}
