//! Frame-rate independent smoothing, springs, tweens, interpolation and random points, as methods on the vectors,
//! rotations and colours that you already use. The crate supports Bevy, glam, nalgebra, mint, and plain numbers and
//! arrays.
//!
//! The methods never panic on a value, they end exactly on their target, and they are [deterministic across
//! platforms](manual::guarantees#determinism).
//!
//! ![Five motions from this crate are in the same position at 30 and 120 fps. The usual lerp falls behind at 30 fps][moving.svg]
//!
//! Clone the crate beside your project, and enable the feature for your library's version, such as `bevy-019`,
//! `glam-030` or `nalgebra-034`. In Bevy, there is no plugin to add.
//!
//! ```toml
//! toward = { path = "../toward", features = ["bevy-019"] }
//! ```
//!
//! The library is named `ext`. This camera starts on the player, and then follows without jitter:
//!
//! ```
//! use ext::*;
//! # use glam::Vec3;
//! # struct Transform { translation: Vec3 }
//! # let [mut camera, player] = [Vec3::ZERO, Vec3::X].map(|translation| Transform { translation });
//! # let dt = 1.0 / 60.0;
//!
//! // Create this once, and store it in a component.
//! let mut focus = TowardFollower::<Vec3>::default();
//! // Call this every frame, with `dt` from `time.delta_secs()`.
//! camera.translation = focus.follow(player.translation, dt);
//! # assert_eq!(camera.translation, Vec3::X);
//! ```
//!
//! The same import adds methods to your own vectors:
//!
//! ```
//! use ext::*;
//! use glam::{Vec2, vec2};
//!
//! let (start, goal) = (Vec2::ZERO, vec2(8.0, 0.0));
//! let (distance, t, dt, half_life, radius) = (2.0, 0.5, 0.1, 0.1, 3.0);
//! assert_eq!(start.move_toward(goal, distance), vec2(2.0, 0.0));
//! assert_eq!(start.inverse_lerp(goal, vec2(2.0, 0.0)), 0.25);
//! assert_eq!(goal.slerp_with_length(vec2(-4.0, 0.0), t), vec2(0.0, 6.0));
//! assert_eq!(start.smerp(goal, dt, half_life), vec2(4.0, 0.0));
//! assert!(start.rand_in_circle(radius, &mut || fastrand::u64(..)).length() < 3.001);
//! ```
//!
//! # Finding a method
//!
//! | To | Use |
//! |---|---|
//! | Follow a moving target | [`TowardFollower`], and the [camera recipes](manual::cameras) |
//! | Fade, slide or pop up in a fixed duration | [`TowardTween`], and the [tween recipes](manual::tweens) |
//! | Arrive in a fixed duration, with momentum | [`ease_toward`](TowardMotion::ease_toward) |
//! | Move a rigid body | [`velocity_toward`](TowardMotion::velocity_toward), and the [physics recipes](manual::physics) |
//! | Interpolate, or move at a constant speed | [`lerp_to`](TowardInterpolate::lerp_to), [`move_toward`](TowardInterpolate::move_toward) |
//! | Smooth exponentially, as Bevy's `smooth_nudge` does | [`smerp`](TowardInterpolate::smerp), [`smerp_at_rate`](TowardInterpolate::smerp_at_rate) |
//! | Move on a critically damped or bouncy spring | [`smooth_damp`](TowardMotion::smooth_damp), [`spring_toward`](TowardMotion::spring_toward) |
//! | Smooth a rotation | The same methods, on a [quaternion](TowardRotation) or a [`Rot2`](toward_types::PlanarRotation) |
//! | Smooth a direction, an angle or a zoom | [`TowardDirection`], [`TowardAngle`], [`TowardRatio`] |
//! | Turn at a constant rate | [`rotate_toward`](TowardTurn::rotate_toward) |
//! | Look at something, or stand on a slope | [`facing`](TowardRotation::facing), [`aligning`](TowardRotation::aligning) |
//! | Apply drag and friction, or extrapolate | [`coast`](TowardMotion::coast), [`velocity_to`](TowardMotion::velocity_to) |
//! | Pick random points in a shape | [`TowardRandom`], [`TowardRandom2`], [`TowardRandom3`] |
//! | Remap, clamp or wrap a number | [`TowardRange`] |
//! | Move thousands of values with SIMD | [`TowardSlice`] |
//!
//! The [manual] starts with the crate's [terms and conventions](manual::concepts). It also covers [choosing and tuning
//! a method](manual::choosing), the [guarantees](manual::guarantees), and the equivalents of [other libraries'
//! functions](manual::other_libraries). [`toward_types`] lists which types have which traits, and shows how to write
//! generic code.
//!
#![cfg_attr(doc, doc = include_str!("../docs/pictures/embedded.txt"))]
#![cfg_attr(not(test), no_std)]
#![allow(private_bounds, private_interfaces, reason = "private supertraits seal the public ones")]
#![deny(missing_docs, clippy::disallowed_methods)]

#[cfg(feature = "std")]
extern crate std;

// Each module imports only from the modules listed after it.
mod follower;

mod tween;

mod methods;

mod slice;

mod adapter;

mod kinds;

mod formula;

mod num;

pub use adapter::{TowardAdapter, TowardScalar, TowardSource};
pub use follower::TowardFollower;
pub use formula::models::pace::TowardPace;
pub use kinds::TowardKind;
pub use methods::*;
pub use tween::TowardTween;

/// The traits and marker types that appear in signatures and bounds. You do not need to import them to call a method.
///
/// They are in their own module so that `use ext::*` does not bring short names such as `Line` into scope.
///
/// # Which types have which traits
///
/// Every trait works with both `f32` and `f64`. The 2D and 3D columns include points, arrays and every
/// [`TowardAdapter`].
///
/// | Trait | Number | 2D | 3D | Four components, or a colour | Rotation |
/// |---|:-:|:-:|:-:|:-:|:-:|
/// | [`TowardInterpolate`], [`TowardMotion`], [`TowardMoving`] | ✓ | ✓ | ✓ | ✓ | ✓ |
/// | [`TowardTurn`] | | ✓ | ✓ | | ✓ |
/// | [`TowardRotation`] | | | | | In 3D |
/// | [`TowardDirection`], [`TowardGeometry`], [`TowardRandom`], [`TowardConvert`], and [`TowardSlice`] on a slice | | ✓ | ✓ | | |
/// | [`TowardGeometry2`], [`TowardRandom2`] | | ✓ | | | |
/// | [`TowardGeometry3`], [`TowardRandom3`] | | | ✓ | | |
/// | [`TowardRange`], [`TowardAngle`], [`TowardRatio`], [`TowardHalfLife`], [`TowardRandomScalar`] | ✓ | | | | |
///
/// # Generic code
///
/// A bound such as `T: TowardInterpolate<f32>` accepts only numbers and vectors. To accept rotations too, add a kind
/// parameter:
///
/// ```
/// use ext::*;
/// use glam::{Quat, Vec3};
///
/// fn ease<K: TowardKind, T: TowardInterpolate<f32, K>>(value: &mut T, target: T, dt: f32) {
///     *value = value.smerp(target, dt, 0.1).snap_to(target, 0.001);
/// }
///
/// let (mut position, mut rotation) = (Vec3::ONE, Quat::from_rotation_y(1.0));
/// ease(&mut position, Vec3::ZERO, 2.0);
/// ease(&mut rotation, Quat::IDENTITY, 2.0);
/// assert_eq!((position, rotation), (Vec3::ZERO, Quat::IDENTITY));
/// ```
///
/// # Names in signatures
///
/// | Name | Meaning |
/// |---|---|
/// | `F` | The scalar type, `f32` or `f64`. See [`TowardScalar`] |
/// | `K` | The kind, which says how the type moves. The compiler infers it. See [`TowardKind`] |
/// | `Self::Vector` | The type of a velocity or axis. See [`Value`](toward_types::Value). For a type of your own, this is [`TowardAdapter::Difference`] |
/// | `Marker` | Which sort of random source was passed. The compiler infers it. See [`TowardSource`] |
/// | `Float`, `Count`, `Representation`, `Elements` | Private supertraits that seal a public trait, so that other crates cannot implement it |
/// | Other names | Bounds that say which types have a method. They are listed below |
pub mod toward_types {
    pub use crate::adapter::{
        Alike, Followable, MintType, Planar, Rotational, Solid, Spatial, Turnable, Value,
    };
    // The search terms go on this re-export, because rustdoc drops those on a type that is defined in a private module.
    #[doc(alias("Rot2", "UnitComplex"))]
    pub use crate::kinds::PlanarRotation;
    pub use crate::kinds::{Line, Rotation};
    pub use crate::num::{D1, D2, D3, D4, Dim, Space};
}

// The manual is compiled only for the docs, so that `use ext::*` does not import its name.
#[cfg(all(doc, not(doctest)))]
pub mod manual;

/// Runs the examples in the README and the manual as doctests. The examples that need Bevy run in `examples/game`.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/bevy.md")]
    mod bevy {}
    #[doc = include_str!("../docs/nalgebra.md")]
    mod nalgebra {}
}
