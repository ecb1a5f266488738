//! A damped spring's formulas. `spring.rs` says which serves when.

pub mod fast;
pub mod frame;
pub mod general;
pub mod settling;
pub mod spring;
