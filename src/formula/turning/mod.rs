//! Rotating vectors and quaternions.

pub mod align;
pub mod arc;
pub mod drift;
pub mod quaternion;
pub mod rotate;
pub mod turn;
