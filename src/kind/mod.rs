//! The kinds of value. Each says what the gap from one value to another is, and how to displace a
//! value by part of it. Every motion is made out of those two.

mod angle;
mod chase;
mod curve;
mod direction;
mod gap;
pub mod limit;
mod line;
mod named;
mod path;
mod planar_rotation;
mod ratio;
mod rotation;
mod rotation_path;
mod verbs;

pub use angle::{Angle, Degrees, Radians};
pub(crate) use chase::{Chase, aim};
pub use direction::Direction;
pub(crate) use gap::Kind;
pub use gap::{Moved, Velocity};
pub(crate) use named::Representation;
pub use named::{Inner, Line, PlanarRotation, Rotation, TowardKind};
pub use ratio::Ratio;
pub use rotation::Orientation;
pub(crate) use verbs::Verbs;
