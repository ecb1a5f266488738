//! The motion models, which implement the trait in `model.rs`. `drive.rs` and `coast.rs` need only a gap or a velocity,
//! so they are ordinary functions instead.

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
