//! How a follower interprets its value: as it is, or as an angle, a ratio or a direction.

use crate::adapter::{Followable, Value};
use crate::kinds::{Inner, Representation};
use crate::num::Vector;

/// The interpretation that the follower's constructor chose. These names and their order are part of the saved format.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Meaning {
    Plain,
    Radians,
    Degrees,
    Ratio,
    Direction,
}

impl Meaning {
    /// Whether a follower of `T` can have this meaning. Angles and ratios need a scalar, and directions a 2D or 3D
    /// vector.
    pub const fn fits<T: Followable>(self) -> bool {
        use Meaning::*;
        matches!(
            (self, axes::<T>()),
            (Plain, _) | (Radians | Degrees | Ratio, 1) | (Direction, 2 | 3)
        )
    }
}

/// The number of components of a scalar or vector type. It is 0 for a rotation, which can only have the meaning
/// `Plain`.
pub const fn axes<T: Followable>() -> usize {
    if T::Kind::IS_LINE { Vector::<T::Scalar, T::Dim>::COUNT } else { 0 }
}

/// The internal kind of `T` when its meaning is `Plain`.
pub(super) type OwnKind<T, F, K> = Inner<F, K, <T as Value<F, K>>::Dim>;

/// Calls `$function::<$T, K>`, where `K` is the kind that `$meaning` selects. A meaning that does not fit `$T` counts
/// as `Plain`.
///
/// The match guards are constants, so no code is generated for the kinds that `$T` cannot have.
macro_rules! with_kind {
    ($meaning:expr, $T:ident, $function:ident $arguments:tt) => {{
        use super::meaning::{OwnKind, axes};
        use crate::kinds::{Degrees, Direction, Radians, Ratio};
        use crate::num::{D2, D3};
        match $meaning {
            Meaning::Radians if const { Meaning::Radians.fits::<$T>() } => $function::<$T, Radians<_>> $arguments,
            Meaning::Degrees if const { Meaning::Degrees.fits::<$T>() } => $function::<$T, Degrees<_>> $arguments,
            Meaning::Ratio if const { Meaning::Ratio.fits::<$T>() } => $function::<$T, Ratio<_>> $arguments,
            Meaning::Direction if const { axes::<$T>() == 2 } => $function::<$T, Direction<_, D2>> $arguments,
            Meaning::Direction if const { axes::<$T>() == 3 } => $function::<$T, Direction<_, D3>> $arguments,
            _ => $function::<$T, OwnKind<$T, $T::Scalar, $T::Kind>> $arguments,
        }
    }};
}
pub(super) use with_kind;
