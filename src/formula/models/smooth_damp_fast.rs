//! The frame that games have most: a short one on a `smooth_time`, which needs no rule for arriving. Compiled by
//! itself it carries nothing of the other frames, and it has the bits that the whole law gives.

use super::follower::is_well_outside;
use super::frame_input::{ComponentInput, FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use super::moving::add_ramp;
use crate::formula::springs::fast::FastSpring;
use crate::formula::springs::frame::{is_finite, lanes, raw_frame, vectors};
use crate::formula::springs::spring::{Response, Spring, State};
use crate::num::{Dim, Float, Lanes, Vector};

/// Toward a still target. It may have overflowed.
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

/// A spring with this `smooth_time`, as the law that a debug build shares.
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

/// A follower's frame at a `SmoothTime` with no top speed, unless it is unusual or may land. A NaN anywhere
/// reaches the result, so nothing is tested for one beforehand. `E` is `D`, where the caller cannot say so.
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
