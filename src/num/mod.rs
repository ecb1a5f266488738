//! The arithmetic that every formula is written in.
//!
//! A formula is generic over [`Real`] and runs at most twice. The first run, inlined and in the
//! caller's own scalar, is an [`Attempt`]. If the input was so large or small that it may have
//! overflowed or underflowed, the same formula runs again in [`Float::Wide`], which does neither.

mod attempt;
pub mod elementary;
mod float;
mod real;
mod unbounded;
mod vector;

pub(crate) use attempt::or_widened;
pub use attempt::{Attempt, Frame, out_of_line};
pub use float::Float;
pub use real::Real;
pub use vector::{D1, D2, D3, Dim, Space, Vector};
