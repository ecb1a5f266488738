//! The arithmetic that every formula is written in.
//!
//! A formula's short path, inlined and in the caller's own scalar, is an [`FastResult`]. Input that is
//! not ordinary enough for it takes a careful path, out of line. Most often that is the same formula
//! in [`Float::Wide`], which neither overflows nor underflows.

mod coefficients;
mod dim;
pub mod elementary;
mod fast_path;
mod float;
mod lanes;
mod polynomial;
mod real;
#[cfg(feature = "std")]
mod register;
mod unbounded;
mod vector;

pub use dim::{D1, D2, D3, D4, Dim, Space};
pub use fast_path::{FastResult, FrameEffect, cold_path, out_of_line};
pub(crate) use fast_path::{inlined, or_widened};
pub(crate) use float::Float;
pub(crate) use lanes::Lanes;
pub(crate) use real::Real;
#[cfg(feature = "std")]
pub use register::Register;
pub use vector::Vector;
