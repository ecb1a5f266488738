//! Timed easing along the cubic Hermite curve that starts at the current velocity and ends at rest on the target.
//!
//! With `s = dt / time_left`, the step is `gap · s²(3 - 2s) + velocity · dt · (1 - s)²`. The new velocity is its
//! derivative.

use super::frame_input::{FrameInput, LineInput, LineOutput, cold_frame};
use super::model::MotionModel;
use crate::formula::line::arrival::{least_step, toward};
use crate::formula::springs::frame::{is_finite, lanes, vectors};
use crate::formula::springs::spring::State;
use crate::num::{Dim, Float, Lanes, Real, Vector, cold_path};

/// Whether a frame of `dt` that leaves `left_after` seconds ends a timed move. Frame times do not add up exactly, so up
/// to 1% of a frame may be left.
#[inline(always)]
pub fn is_last_frame<F: Float>(left_after: F, dt: F) -> bool {
    left_after <= dt * F::of(0.01)
}

#[derive(Clone, Copy)]
pub struct HermiteEase<F> {
    pub time_left: F,
}

impl<F: Float> HermiteEase<F> {
    /// The time left after a frame of `dt`.
    #[inline(always)]
    pub fn after(self, dt: F) -> F {
        match self.time_left - dt {
            _ if dt <= F::ZERO => self.time_left,
            left if is_last_frame(left, dt) => F::ZERO,
            // If `dt` is too small to change `time_left`, step down to the next float, so that the move still ends.
            left if left == self.time_left && left <= F::MAX => left.next_toward(-F::ONE),
            left => left,
        }
    }
}

impl<F: Float> MotionModel<F> for HermiteEase<F> {
    #[inline(always)]
    fn run<D: Dim>(
        self,
        FrameInput { value, velocity, target, dt, .. }: LineInput<F, D>,
    ) -> LineOutput<F, D> {
        if dt <= F::ZERO {
            return (value, velocity);
        } else if is_last_frame(self.time_left - dt, dt) {
            return (target, Vector::ZERO);
        }
        let ([from, velocity], target, time_left) =
            (lanes([value, velocity]), target.lanes(), self.time_left);
        let gap = target - from;
        let [step, next] = cubic(gap, velocity, dt, time_left);
        // The curve overshoots only if the gap is less than `velocity · time_left / 3`. An axis with a larger gap has
        // room to stop.
        let room_needed = next.abs() * ((time_left - dt) * F::of(1.0 / 3.0));
        let has_room =
            (step.abs() + room_needed).all_lt(gap.abs() + gap.splat_like(F::MIN_POSITIVE));
        // An overflow makes the step or the velocity infinite or NaN, so it also fails this test.
        if has_room {
            return vectors([from + step, next]).into();
        }
        cold_path();
        // If an axis had room to stop before this frame, shorten its step so that rounding does not take that room
        // away. The test allows 4 least steps for the rounding of earlier frames.
        let zero = gap.splat_like(F::ZERO);
        let forward = gap.select_lt(zero, gap.splat_like(-F::ONE), gap.splat_like(F::ONE));
        let held = toward(
            from,
            target,
            step.component_mul(forward).at_most(gap.abs() - room_needed).at_least(zero),
        );
        let had = velocity.component_mul(forward) * (time_left * F::of(1.0 / 3.0));
        let moved = had.select_lt(gap.abs() + least_step(from) * F::of(4.0), held, from + step);
        let moved = had.select_lt(zero, from + step, moved);
        if is_finite([from + step, next]) {
            return vectors([moved, next]).into();
        }
        cold_frame(move || {
            let [from, velocity, target] =
                [from, velocity, target].map(|lanes| Into::<Vector<F, D>>::into(lanes).widen());
            let [step, next] = cubic(target - from, velocity, dt.widen(), time_left.widen());
            [from + step, next].map(Vector::narrow)
        })
    }

    /// A timed move must not snap to its target early, so it can settle only when its velocity is exactly zero.
    #[inline]
    fn can_settle<D: Dim>(self, velocity: Vector<F, D>, _: F) -> bool {
        velocity == Vector::ZERO
    }
}

/// Evaluates the Hermite curve after `dt`. Returns the displacement and the new velocity.
#[inline(always)]
fn cubic<R: Real, L: Lanes<R>>(gap: L, velocity: L, dt: R, time_left: R) -> State<L> {
    let spent = dt / time_left;
    let rest = R::ONE - spent;
    [
        gap * (spent * spent * (R::ONE + rest + rest)) + velocity * (dt * rest * rest),
        // Add the change to the old velocity. In a short frame, the factor that scales the velocity is so close to 1
        // that rounding it would lose the change.
        velocity
            + (gap * (R::of(6.0) * rest / time_left * spent)
                - velocity * (spent * (R::of(4.0) - R::of(3.0) * spent))),
    ]
}
