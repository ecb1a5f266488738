//! `TowardTween`.

mod moves;
mod saved;
mod targets;
