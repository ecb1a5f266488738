//! Interpolation, stepping, smoothing and measurement along a straight line.

pub mod arrival;
pub mod lerp;
pub mod measure;
pub mod range;
pub mod smoothing;
pub mod step;
pub mod wrap;
