//! Interpolation, turning, damping, springs and random shapes for the vectors you already have:
//! glam's (and so Bevy's and macroquad's), nalgebra's, mint's, and plain `f32` and `f64`.
//!
//! Enable the feature for your library, such as `bevy-019`, `glam-030` or `nalgebra-034`, and
//! import everything:
//!
//! ```
//! use ext::*;
//! use glam::Vec2;
//!
//! let (mut camera, player) = (Vec2::ZERO, Vec2::new(30.0, 40.0));
//! assert_eq!(camera.move_toward(player, 5.0), Vec2::new(3.0, 4.0));
//!
//! for _frame in 0..600 {
//!     camera = camera.smerp(player, 1.0 / 60.0, 0.1);
//! }
//! assert_eq!(camera, player);
//! ```
//!
//! | To | On scalars | On vectors |
//! |---|---|---|
//! | Blend, step and smooth | [`TowardInterpolate`], [`TowardHalfLife`] | [`TowardInterpolate`] |
//! | Damp and spring | [`TowardMotion`] | [`TowardMotion`] |
//! | Turn | [`TowardAngle`] | [`TowardTurn`] |
//! | Measure, map and scale | [`TowardRange`] | [`TowardGeometry`], [`TowardGeometry2`], [`TowardGeometry3`] |
//! | Pick at random | [`TowardRandomScalar`] | [`TowardRandom`], [`TowardRandom2`], [`TowardRandom3`] |
//! | Update thousands at once | | [`TowardSlice`] |
//! | Cross between libraries | | [`TowardConvert`], [`TowardAdapter`] |
//!
//! In a signature, `F` is the scalar, and `Self::Vector` is `Self`, or for a point its library's
//! vector type.
//!
#![doc = include_str!("../docs/guarantees.md")]
#![cfg_attr(not(test), no_std)]
#![deny(missing_docs, clippy::disallowed_methods)]

#[cfg(feature = "std")]
extern crate std;

mod adapter;
mod angle;
mod convert;
mod geometry;
mod half_life;
mod interpolate;
mod motion;
mod num;
mod random;
mod range;
mod slice;
mod turn;

pub use adapter::{TowardAdapter, TowardScalar, TowardSource};

// The unnamed export keeps a trait's methods in scope beside another glob that has the same name.
pub use angle::{TowardAngle, TowardAngle as _};
pub use convert::{TowardConvert, TowardConvert as _};
pub use geometry::{TowardGeometry, TowardGeometry as _};
pub use geometry::{TowardGeometry2, TowardGeometry2 as _};
pub use geometry::{TowardGeometry3, TowardGeometry3 as _};
pub use half_life::{TowardHalfLife, TowardHalfLife as _};
pub use interpolate::{TowardInterpolate, TowardInterpolate as _};
pub use motion::{TowardMotion, TowardMotion as _};
pub use random::{TowardRandom, TowardRandom as _};
pub use random::{TowardRandom2, TowardRandom2 as _};
pub use random::{TowardRandom3, TowardRandom3 as _};
pub use random::{TowardRandomScalar, TowardRandomScalar as _};
pub use range::{TowardRange, TowardRange as _};
pub use slice::{TowardSlice, TowardSlice as _};
pub use turn::{TowardTurn, TowardTurn as _};

/// Runs the examples in the README and the docs pages.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/bevy.md")]
    mod bevy {}
    #[doc = include_str!("../docs/choosing.md")]
    mod choosing {}
    #[doc = include_str!("../docs/other-libraries.md")]
    mod other_libraries {}
}
