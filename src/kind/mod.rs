//! The kinds of value. Each says what the gap from one value to another is, and how a step displaces a value.
//! With those two, `unroll.rs` gives it every law of motion.

mod angle;
mod curve;
mod curve_verbs;
mod direction;
mod gap;
mod line;
mod named;
mod path;
mod planar_rotation;
mod ratio;
mod rotation;
mod rotation_path;
mod unroll;
mod verbs;

pub use angle::{Angle, Degrees, Radians};
pub use direction::Direction;
pub(crate) use gap::Kind;
pub use gap::{Chasing, Velocity};
pub(crate) use named::Representation;
pub use named::{Inner, Line, PlanarRotation, Rotation, TowardKind};
pub use ratio::Ratio;
pub use rotation::Orientation;
pub(crate) use verbs::Verbs;
