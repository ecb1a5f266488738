//! `TowardFollower`: a value that stores its target, velocity and pace between frames.

mod dispatch;
mod frame;
#[cfg(debug_assertions)]
mod instantiate;
mod meaning;
mod methods;
mod reflect;
#[cfg(feature = "serde")]
mod saved;
mod state;
mod traits;

pub use state::TowardFollower;
