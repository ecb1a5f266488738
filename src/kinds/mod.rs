//! The kinds of value. Each says what the gap from one value to another is, and how a step displaces a value.
//! With those two, `motion_ops.rs` gives it every verb and every law of motion.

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
