//! The kinds of value: vectors, angles, rotations, directions and ratios.
//!
//! Each kind defines two operations. The *gap* is the vector from one value to another, which for a curved kind is its
//! logarithmic map. *Displacing* moves a value by such a vector, which is the exponential map. `motion_ops.rs` builds
//! every motion from those two.

mod angle;
mod direction;
mod distance;
mod kind;
mod line;
mod markers;
mod motion_ops;
mod orientation;
mod path;
mod planar_orientation;
mod quaternion_path;
mod ratio;

pub use angle::{Angle, Degrees, Radians};
pub use direction::Direction;
pub(crate) use distance::{Distance, Midpoint};
pub(crate) use kind::Kind;
pub use kind::Velocity;
pub(crate) use markers::Representation;
pub use markers::{Inner, Line, PlanarRotation, Rotation, TowardKind};
pub(crate) use motion_ops::MotionOps;
pub use orientation::Orientation;
pub use ratio::Ratio;
