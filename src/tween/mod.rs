//! `TowardTween`: a start value, a target and a clock, on top of `lerp_to`.

mod methods;
mod reflect;
mod retarget;
mod state;

pub use state::TowardTween;
