//! The laws of motion, each written once: `model.rs` says what one is. `drive.rs` and `coast.rs` need no more than a gap
//! or a velocity, and so are plain functions.

pub mod circle;
pub mod coast;
pub mod cruise;
pub mod drive;
pub mod follower;
pub mod frame_input;
pub mod hermite;
pub mod limited;
pub mod model;
pub mod moving;
pub mod near_bounce;
pub mod pace;
pub mod smooth_damp_fast;
pub mod spring;
