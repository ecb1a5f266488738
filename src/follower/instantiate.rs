//! Instantiates the generic `f32` motion code inside this crate, to speed up users' debug builds.
//!
//! Generic code is normally compiled by the crate that calls it, so a game would recompile it on every build, with
//! little optimisation. But rustc reuses an `inline(never)` instantiation that a dependency has already compiled, and
//! games optimise their dependencies. Taking a function's address here is enough to instantiate it.

use super::frame::advance_frame;
use crate::formula::models::frame_input::{ComponentInput, call_outlined};
use crate::formula::models::hermite::HermiteEase;
use crate::formula::models::limited::Limited;
use crate::formula::models::model::MotionModel;
use crate::formula::models::moving::Moving;
use crate::formula::models::smooth_damp_fast;
use crate::formula::springs::spring::Spring;
use crate::kinds::{
    Degrees, Direction, Inner, MotionOps, Orientation, PlanarRotation, Radians, Ratio,
};
use crate::num::{D1, D2, D3, D4, Dim, Vector};
use core::hint::black_box;

type Line<D> = Vector<f32, D>;

/// Instantiates the operations that every kind has. `Held` is the kind that a follower stores, and `K` the kind that it
/// is interpreted as.
fn kind<Held: MotionOps<f32>, K: MotionOps<f32>>() {
    frame(advance_frame::<f32, Held, K>);
    black_box((K::move_toward as fn(_, _, _) -> _, K::smerp as fn(_, _, _, _) -> _));
    model::<K, Spring<f32>>();
}

/// Instantiates the operations of a kind that is stored as a scalar: an angle or a ratio.
fn number<K: MotionOps<f32>>() {
    kind::<Line<D1>, K>();
    black_box(K::lerp as fn(_, _, _) -> _);
}

/// Instantiates the operations of a kind that users' types have directly, such as vectors and quaternions.
fn value<K: MotionOps<f32>>() {
    kind::<K, K>();
    black_box((K::lerp as fn(_, _, _) -> _, K::smerp_moving as fn(_, _, _, _) -> _));
    black_box((K::velocity_to as fn(_, _, _) -> _, K::coast as fn(_, _, _, _, _) -> _));
    black_box(K::velocity_toward as fn(_, _, _, _, _) -> _);
    model::<K, Moving<Spring<f32>>>();
    model::<K, Limited<f32>>();
    model::<K, HermiteEase<f32>>();
}

fn line<D: Dim>() {
    value::<Line<D>>();
    frame(smooth_damp_fast::follow::<f32, D, D>);
}

/// Instantiates [`call_outlined`] for the frame function `R`.
fn frame<D: Dim, E: Dim, S, T, R: Fn(S, ComponentInput<f32, D, E>) -> T>(_: R) {
    black_box(call_outlined as fn(S, &ComponentInput<f32, D, E>, R) -> T);
}

fn model<K: MotionOps<f32>, L: MotionModel<f32>>() {
    black_box(K::apply_model as fn(_, L) -> _);
}

#[expect(dead_code, reason = "a static is compiled whether or not it is used")]
static INSTANTIATED: &[fn()] = &[
    line::<D1>,
    line::<D2>,
    line::<D3>,
    line::<D4>,
    value::<Orientation<f32>>,
    value::<Inner<f32, PlanarRotation, D2>>,
    number::<Radians<f32>>,
    number::<Degrees<f32>>,
    number::<Ratio<f32>>,
    kind::<Line<D2>, Direction<f32, D2>>,
    kind::<Line<D3>, Direction<f32, D3>>,
];
