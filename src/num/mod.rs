//! The arithmetic that every formula is written in.
//!
//! A formula's short path, inlined and in the caller's own scalar, is an [`Attempt`]. Input that is
//! not ordinary enough for it takes a careful path, out of line. Most often that is the same formula
//! in [`Float::Wide`], which neither overflows nor underflows.

mod attempt;
mod dim;
pub mod elementary;
mod fits;
mod float;
mod lanes;
mod polynomial;
mod real;
#[cfg(feature = "std")]
mod register;
mod unbounded;
mod vector;

pub use attempt::{Attempt, Effect, out_of_line, rarely};
pub(crate) use attempt::{inlined, or_widened};
pub use dim::{D1, D2, D3, D4, Dim, Space};
pub(crate) use float::Float;
pub(crate) use lanes::Lanes;
pub(crate) use real::Real;
#[cfg(feature = "std")]
pub use register::Register;
pub use vector::Vector;
