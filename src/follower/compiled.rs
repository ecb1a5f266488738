//! Has this crate compile the `f32` verbs, in a build with debug assertions.
//!
//! Generic code is compiled by the crate that uses it, and so in every rebuild of a game and with little
//! optimisation. But the compiler shares an `inline(never)` function that a dependency has compiled already, and
//! games optimise their dependencies. Naming the functions here is all that takes.

use super::frame::Frame;
use crate::kind::{Chase, Degrees, Direction, Inner, Orientation, PlanarRotation, Radians, Ratio};
use crate::num::{D1, D2, D3, D4, Vector};
use core::hint::black_box;

type Line<D> = Vector<f32, D>;

/// For a kind `W` that a `V` holds. A follower uses the other verbs.
fn name_verbs<V: Chase<f32>, W: Chase<f32>>() {
    black_box((Frame::<f32, V>::take_as::<W> as fn(_) -> _, W::lerp as fn(_, _, _) -> _));
    black_box(W::coast as fn(_, _, _, _, _) -> _);
}

#[expect(dead_code, reason = "a static is compiled whether or not it is used")]
static NAMED: &[fn()] = &[
    name_verbs::<Line<D1>, Line<D1>>,
    name_verbs::<Line<D2>, Line<D2>>,
    name_verbs::<Line<D3>, Line<D3>>,
    name_verbs::<Line<D4>, Line<D4>>,
    name_verbs::<Line<D1>, Radians<f32>>,
    name_verbs::<Line<D1>, Degrees<f32>>,
    name_verbs::<Line<D1>, Ratio<f32>>,
    name_verbs::<Line<D2>, Direction<f32, D2>>,
    name_verbs::<Line<D3>, Direction<f32, D3>>,
    name_verbs::<Orientation<f32>, Orientation<f32>>,
    name_verbs::<Inner<f32, PlanarRotation, D2>, Inner<f32, PlanarRotation, D2>>,
];
