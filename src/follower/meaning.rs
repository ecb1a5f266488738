//! What a follower's value stands for.

use crate::adapter::Followable;
use crate::kind::Representation;
use crate::num::Vector;

/// What the constructor said that the value stands for. Saved data holds these names, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Meaning {
    Plain,
    Radians,
    Degrees,
    Ratio,
    Direction,
}

/// The components of a number or vector, which decide the meanings that fit it. None fits a rotation.
pub const fn axes<T: Followable>() -> usize {
    if T::Kind::IS_LINE { Vector::<T::Scalar, T::Dim>::COUNT } else { 0 }
}
