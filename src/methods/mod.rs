//! The public extension traits, one topic per file. Each method has its docs here, and delegates its arithmetic to
//! `kinds` or `formula`.

mod angle;
mod convert;
mod direction;
mod geometry;
mod half_life;
mod interpolate;
mod motion;
mod moving;
mod pace;
mod random;
mod random_scalar;
mod range;
mod ratio;
mod rotation;
mod slice;
mod turn;

pub use angle::TowardAngle;
pub use convert::TowardConvert;
pub use direction::TowardDirection;
pub use geometry::{TowardGeometry, TowardGeometry2, TowardGeometry3};
pub use half_life::TowardHalfLife;
pub use interpolate::TowardInterpolate;
pub use motion::TowardMotion;
pub use moving::TowardMoving;
pub use random::{TowardRandom, TowardRandom2, TowardRandom3};
pub use random_scalar::TowardRandomScalar;
pub use range::TowardRange;
pub use ratio::TowardRatio;
pub use rotation::TowardRotation;
pub use slice::TowardSlice;
pub use turn::TowardTurn;

// Exporting each trait as `_` too keeps its methods in scope when another glob import has an item of the same name.
#[doc(hidden)]
pub use self::{
    TowardAngle as _, TowardConvert as _, TowardDirection as _, TowardGeometry as _,
    TowardGeometry2 as _, TowardGeometry3 as _, TowardHalfLife as _, TowardInterpolate as _,
    TowardMotion as _, TowardMoving as _, TowardRandom as _, TowardRandom2 as _,
    TowardRandom3 as _, TowardRandomScalar as _, TowardRange as _, TowardRatio as _,
    TowardRotation as _, TowardSlice as _, TowardTurn as _,
};
