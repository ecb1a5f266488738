//! Test helpers, shared by the suite, the accuracy benchmark and the platform check.
//!
//! They erase the type under test, so that one test can run on every supported type. A `Subject` is one type with a
//! table of its methods, and every argument and result is passed as a `DVec4`. A `Trial` is one call of one method. A
//! `Chase` repeats a method frame after frame, and a `Run` does the same for a follower. `reference` computes the true
//! results.

pub mod chase;
pub mod exact;
pub mod follower;
pub mod inputs;
pub mod pins;
pub mod reference;
pub mod run;
pub mod subject;
pub mod trial;
pub mod tween;
