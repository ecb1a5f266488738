//! Interpolation, turning, damping, springs and random shapes for the vectors and rotations you already
//! have: glam's (and so Bevy's and macroquad's), nalgebra's, mint's, and plain numbers and arrays.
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
//! # Five verbs on five kinds of value
//!
//! Where the type says what it is, the name is plain. Where it cannot, a suffix says so. The methods of a
//! column take the same arguments.
//!
//! | Kind | Blend | Constant rate | Smooth | Damp | Spring |
//! |---|---|---|---|---|---|
//! | Number or position | [`lerp_to`](TowardInterpolate::lerp_to) | [`move_toward`](TowardInterpolate::move_toward) | [`smerp`](TowardInterpolate::smerp) | [`smooth_damp`](TowardMotion::smooth_damp) | [`spring_toward`](TowardMotion::spring_toward) |
//! | [Rotation](TowardRotation) | `lerp_to` | [`rotate_toward`](TowardTurn::rotate_toward) | `smerp` | `smooth_damp` | `spring_toward` |
//! | [Direction](TowardDirection) | [`slerp_with_length`](TowardTurn::slerp_with_length) | `rotate_toward` | `smerp_direction` | `smooth_damp_direction` | `spring_toward_direction` |
//! | [Angle](TowardAngle) | `lerp_angle` | `move_toward_angle` | `smerp_angle` | `smooth_damp_angle` | `spring_toward_angle` |
//! | [Zoom, pitch, any ratio](TowardRatio) | `lerp_log` | `move_toward_log` | `smerp_log` | `smooth_damp_log` | `spring_toward_log` |
//!
//! | To | See |
//! |---|---|
//! | Follow a moving target without shaking | [`TowardMoving`] |
//! | Come to rest sooner | [`snap_to`](TowardInterpolate::snap_to), [`settle_at`](TowardMotion::settle_at) |
//! | Look at something | [`facing`](TowardRotation::facing) |
//! | Choose a half-life | [`TowardHalfLife`] |
//! | Measure, map and scale | [`TowardRange`], [`TowardGeometry`], [`TowardGeometry2`], [`TowardGeometry3`] |
//! | Pick at random | [`TowardRandomScalar`], [`TowardRandom`], [`TowardRandom2`], [`TowardRandom3`] |
//! | Update thousands at once | [`TowardSlice`] |
//! | Cross between libraries | [`TowardConvert`], [`TowardAdapter`] |
//!
//! # Names in signatures
//!
//! | Name | Meaning |
//! |---|---|
//! | `F` | The scalar, `f32` or `f64`: a [`TowardScalar`] |
//! | `K` | How the type moves: a [`TowardKind`], which the compiler infers |
//! | `Self::Vector` | The type of a velocity or axis: see [`Value`](toward_types::Value). Your own type gives it as [`TowardAdapter::Difference`] |
//! | `Marker` | The sort of random source, which the compiler infers: see [`TowardSource`] |
//! | `Sealed`, `Float` | Private traits, which only stop other crates from implementing a public one |
//! | The rest | Bounds that say which types have a method, in [`toward_types`] |
//!
#![doc = include_str!("../docs/guarantees.md")]
#![cfg_attr(not(test), no_std)]
#![allow(private_bounds, private_interfaces, reason = "private supertraits seal the public ones")]
#![deny(missing_docs, clippy::disallowed_methods)]

#[cfg(feature = "std")]
extern crate std;

// Each of these imports only from those after it.
mod methods;

mod slice;

mod adapter;

mod kind;

mod formula;

mod num;

pub use adapter::{TowardAdapter, TowardScalar, TowardSource};
pub use kind::TowardKind;
pub use methods::*;

/// The names that appear in signatures and bounds. Calling a method needs none of them.
///
/// They are kept in a module so that `use ext::*` brings no short name into scope.
pub mod toward_types {
    pub use crate::adapter::{
        Alike, Followable, MintType, Planar, Rotational, Solid, Spatial, Turnable, Value,
    };
    pub use crate::kind::{Line, Rotation};
    pub use crate::num::{D1, D2, D3, D4, Dim, Space};
}

/// Runs the examples in the README and the docs pages. Those that need Bevy run in `examples/game`.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/bevy.md")]
    mod bevy {}
    #[doc = include_str!("../docs/nalgebra.md")]
    mod nalgebra {}
    #[doc = include_str!("../docs/choosing.md")]
    mod choosing {}
    #[doc = include_str!("../docs/other-libraries.md")]
    mod other_libraries {}
}
