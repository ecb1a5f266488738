//! Fast path for `SmoothTime`, when `ω·dt ≤ 1` and no settling correction is needed.
//!
//! That is the most common frame in a game. Compiling it separately keeps the code for other frames out of it. Its
//! results are bit-identical to those of the full model.

use super::follower::is_well_outside;
use super::frame_input::{ComponentInput, FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use super::moving::add_ramp;
use crate::formula::springs::fast::FastSpring;
use crate::formula::springs::frame::{is_finite, lanes, raw_frame, vectors};
use crate::formula::springs::spring::{Response, Spring, State};
use crate::num::{Dim, Float, Lanes, Vector};

/// One frame toward a stationary target, or `None` if the fast path does not apply. The caller must check the result
/// for overflow.
#[inline(always)]
fn short_frame<F: Float, L: Lanes<F>>(
    state: State<L>,
    target: L,
    dt: F,
    smooth_time: F,
) -> Option<(State<L>, FastSpring<F>)> {
    let frame = FastSpring::short(Spring::critical(smooth_time), dt).ok()?;
    let (next, [damping, threshold]) = raw_frame(state, target, frame);
    (!damping.any_lt(threshold)).then_some((next, frame))
}

/// A critically damped spring with this `smooth_time`. It is a separate model so that a debug build has a specialised
/// out-of-line copy of it.
#[derive(Clone, Copy)]
pub struct Critical<F>(pub F);

impl<F: Float> MotionModel<F> for Critical<F> {
    #[inline(always)]
    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        let state = lanes([input.value, input.velocity]);
        match short_frame(state, input.target.lanes(), input.dt, self.0) {
            Some((next, _)) if is_finite(next) => vectors(next).into(),
            _ => Spring::critical(self.0).run_outlined(input),
        }
    }
}

/// One frame of a follower with a `SmoothTime` and no maximum speed. Returns `None` if the fast path does not apply, or
/// if the value may be close enough to snap.
///
/// A NaN in any input propagates to the result, so only the result is checked. `E` always equals `D`, but the caller
/// cannot prove that to the compiler.
#[inline(always)]
pub fn follow<F: Float, D: Dim, E: Dim>(
    (smooth_time, tolerance): (F, F),
    FrameInput { value, velocity, previous, target, dt }: ComponentInput<F, D, E>,
) -> Option<(Vector<F, D>, Vector<F, E>)> {
    let (state, [previous, target]) =
        (lanes([value, velocity.cast_dim()]), lanes([previous, target]));
    let is_stationary = previous.all_eq(target);
    if is_stationary && state[0].all_eq(target) && state[1].all_eq(target.splat_like(F::ZERO)) {
        return Some((value, velocity));
    }
    let (stationary, frame) = short_frame(state, previous, dt, smooth_time)?;
    let next = add_ramp(stationary, [previous, target], frame.ramp_response());
    let [value, velocity] = vectors::<F, D>(next);
    let goes_on = is_finite(next)
        && (!is_stationary || is_well_outside::<F, D>((target - next[0]).into(), tolerance));
    goes_on.then_some((value, velocity.cast_dim()))
}
