//! The scalar and vector arithmetic that every formula is written in.
//!
//! A formula's fast path is inlined, runs in the caller's scalar, and returns a [`FastResult`]. If that result is not
//! valid, an out-of-line slow path takes over. That is usually the same formula in [`Float::Wide`], which cannot
//! overflow or underflow.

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
