//! The follower: a value that keeps what its motion needs to remember.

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
