//! The follower: a value that keeps what its motion needs to remember.

#[cfg(debug_assertions)]
mod compiled;
mod frame;
mod meaning;
mod methods;
mod reading;
mod reflect;
#[cfg(feature = "serde")]
mod saved;
mod state;
mod traits;

pub use state::TowardFollower;
