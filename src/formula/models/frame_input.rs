//! The input and output of a motion model, and helpers that control how those are passed to a function.

use crate::formula::springs::spring::State;
use crate::num::{Dim, Float, Vector, out_of_line};

/// The input for one frame of motion: a value's state, its target, and the time step.
#[derive(Clone, Copy)]
pub struct FrameInput<F, Value, Velocity = Value> {
    pub value: Value,
    pub velocity: Velocity,
    /// The target's position at the start of the frame.
    pub previous: Value,
    pub target: Value,
    pub dt: F,
}

impl<F, Value: Copy, Velocity> FrameInput<F, Value, Velocity> {
    /// The input for a target that did not move during the frame.
    #[inline(always)]
    pub fn stationary(value: Value, target: Value, velocity: Velocity, dt: F) -> Self {
        Self { value, velocity, previous: target, target, dt }
    }
}

pub type LineInput<F, D> = FrameInput<F, Vector<F, D>>;

/// The new position and velocity after one frame.
pub type LineOutput<F, D> = (Vector<F, D>, Vector<F, D>);

/// Runs `frame` out of line, as a cold path. Copying its result component by component lets the compiler keep the fast
/// path's result in registers.
#[inline(always)]
pub fn cold_frame<F: Float, D: Dim>(
    frame: impl FnOnce() -> State<Vector<F, D>>,
) -> LineOutput<F, D> {
    let [position, velocity] = out_of_line(frame);
    (position.cast_dim(), velocity.cast_dim())
}

/// A frame's input as raw components: `D` of them for the value and targets, and `E` for the velocity.
pub type ComponentInput<F, D, E> = FrameInput<F, Vector<F, D>, Vector<F, E>>;

/// Calls `run` through a function that is never inlined, so that each `run` is compiled once and shared by its callers.
///
/// The vectors are passed as separate pairs of scalars. A whole vector would be passed through memory, and storing it
/// in pieces of one size but loading it in another causes a store-forwarding stall.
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

/// Calls `run` inline in a release build. A debug build uses [`call_outlined`], so that it runs this crate's optimised
/// copy.
#[inline(always)]
pub fn outline_in_debug<F: Float, D: Dim, E: Dim, S, T>(
    settings: S,
    input: &ComponentInput<F, D, E>,
    run: impl FnOnce(S, ComponentInput<F, D, E>) -> T,
) -> T {
    if cfg!(debug_assertions) { call_outlined(settings, input, run) } else { run(settings, *input) }
}
