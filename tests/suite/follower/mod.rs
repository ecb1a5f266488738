//! `TowardFollower` and its paces.

mod cuts;
mod frames;
mod limit;
mod nans;
mod paces;
mod saved;
mod turning;
