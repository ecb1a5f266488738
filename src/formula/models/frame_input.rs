//! What every law of motion is given, and the ways to hand that to a function.

use crate::formula::springs::spring::State;
use crate::num::{Dim, Float, Vector, out_of_line};

/// One frame of a value after its target.
#[derive(Clone, Copy)]
pub struct FrameInput<F, Value, Velocity = Value> {
    pub value: Value,
    pub velocity: Velocity,
    /// Where the target was at the start of the frame.
    pub previous: Value,
    pub target: Value,
    pub dt: F,
}

impl<F, Value: Copy, Velocity> FrameInput<F, Value, Velocity> {
    /// Toward a target that stood still.
    #[inline(always)]
    pub fn stationary(value: Value, target: Value, velocity: Velocity, dt: F) -> Self {
        Self { value, velocity, previous: target, target, dt }
    }
}

pub type LineInput<F, D> = FrameInput<F, Vector<F, D>>;

/// A position and its velocity, after a frame.
pub type LineOutput<F, D> = (Vector<F, D>, Vector<F, D>);

/// Takes a rare frame out of line. Its result is copied by components, which keeps the usual one in registers.
#[inline(always)]
pub fn cold_frame<F: Float, D: Dim>(
    frame: impl FnOnce() -> State<Vector<F, D>>,
) -> LineOutput<F, D> {
    let [position, velocity] = out_of_line(frame);
    (position.cast_dim(), velocity.cast_dim())
}

/// A place has `D` components and its velocity `E`.
pub type ComponentInput<F, D, E> = FrameInput<F, Vector<F, D>, Vector<F, E>>;

/// Runs a frame in a function of its own, of which there is one for each `run`.
///
/// The vectors go as pairs of numbers, which are passed one by one. A vector would go through memory, where the
/// processor stalls if it is stored in one set of pieces and loaded in another.
#[inline(always)]
#[rustfmt::skip]
pub fn call_outlined<F: Float, D: Dim, E: Dim, S, T>(
    settings: S,
    FrameInput { value: a, velocity: b, target: c, previous: d, dt }: &ComponentInput<F, D, E>,
    run: impl FnOnce(S, ComponentInput<F, D, E>) -> T,
) -> T {
    #[inline(never)]
    #[expect(clippy::too_many_arguments, reason = "that is how they avoid memory")]
    fn outlined<F: Float, D: Dim, E: Dim, S, T>(
        run: impl FnOnce(S, ComponentInput<F, D, E>) -> T, settings: S, dt: F,
        (ax, ay): (F, F), (bx, by): (F, F), (cx, cy): (F, F), (dx, dy): (F, F),
        (az, aw): (F, F), (bz, bw): (F, F), (cz, cw): (F, F), (dz, dw): (F, F),
    ) -> T {
        run(settings, FrameInput {
            value: Vector::from_array([ax, ay, az, aw]),
            velocity: Vector::from_array([bx, by, bz, bw]),
            target: Vector::from_array([cx, cy, cz, cw]),
            previous: Vector::from_array([dx, dy, dz, dw]),
            dt,
        })
    }
    outlined(run, settings, *dt,
        (a.x, a.y), (b.x, b.y), (c.x, c.y), (d.x, d.y),
        (a.z, a.w), (b.z, b.w), (c.z, c.w), (d.z, d.w))
}

/// [`shared`] in a debug build, where this crate then compiles it. A release build inlines it.
#[inline(always)]
pub fn outline_in_debug<F: Float, D: Dim, E: Dim, S, T>(
    settings: S,
    input: &ComponentInput<F, D, E>,
    run: impl FnOnce(S, ComponentInput<F, D, E>) -> T,
) -> T {
    if cfg!(debug_assertions) { call_outlined(settings, input, run) } else { run(settings, *input) }
}
