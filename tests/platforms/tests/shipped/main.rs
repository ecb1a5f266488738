//! The suite's tests of accuracy, arrival, pinned bits and slices, on the code that a release build gets. With debug assertions
//! no vector is held in a register and no slice is packed, so the suite itself meets neither.

#[allow(unused, reason = "the suite uses the rest")]
#[path = "../../../support/mod.rs"]
mod support;

#[path = "../../../suite"]
mod suite {
    mod accuracy;
    mod arrival;
    mod pinned;
    mod restless;
    mod slices;
}

mod flush_to_zero;

#[test]
#[allow(clippy::assertions_on_constants, reason = "it depends on the profile")]
fn this_is_a_release_build() {
    assert!(!cfg!(debug_assertions), "run these with `--release`");
}
