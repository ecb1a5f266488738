//! The closed-form solutions of a damped spring. `spring.rs` explains when each is used.

pub mod fast;
pub mod frame;
pub mod general;
pub mod settling;
pub mod spring;
