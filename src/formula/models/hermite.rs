//! Arriving in a set time, along the cubic that leaves at the present velocity and ends at rest on the target.

use super::frame_input::{FrameInput, LineInput, LineOutput, cold_frame};
use super::model::MotionModel;
use crate::formula::line::arrival::{least_step, toward};
use crate::formula::springs::frame::{is_finite, lanes, vectors};
use crate::formula::springs::spring::State;
use crate::num::{Dim, Float, Lanes, Real, Vector, cold_path};

/// Frame times add up with rounding, so a frame that leaves no more than a hundredth of itself is the last.
#[inline(always)]
pub fn is_last_frame<F: Float>(left_after: F, dt: F) -> bool {
    left_after <= dt * F::of(0.01)
}

#[derive(Clone, Copy)]
pub struct HermiteEase<F> {
    pub time_left: F,
}

impl<F: Float> HermiteEase<F> {
    /// The time that is left after a frame.
    #[inline(always)]
    pub fn after(self, dt: F) -> F {
        match self.time_left - dt {
            _ if dt <= F::ZERO => self.time_left,
            left if is_last_frame(left, dt) => F::ZERO,
            // A frame too short to change the time must still bring the end nearer.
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
        // The cubic passes its end only if the gap is less than a third of what the velocity covers in the time.
        let room_needed = next.abs() * ((time_left - dt) * F::of(1.0 / 3.0));
        let has_room =
            (step.abs() + room_needed).all_lt(gap.abs() + gap.splat_like(F::MIN_POSITIVE));
        // An overflow shows in the step or the velocity, so it fails this test too.
        if has_room {
            return vectors([from + step, next]).into();
        }
        cold_path();
        // An axis that had room, but for rounding, is held back so that it keeps it.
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

    /// A timed move ends when its time is up, and no sooner.
    #[inline]
    fn can_settle<D: Dim>(self, velocity: Vector<F, D>, _: F) -> bool {
        velocity == Vector::ZERO
    }
}

/// The step and the new velocity.
#[inline(always)]
fn cubic<R: Real, L: Lanes<R>>(gap: L, velocity: L, dt: R, time_left: R) -> State<L> {
    let spent = dt / time_left;
    let rest = R::ONE - spent;
    [
        gap * (spent * spent * (R::ONE + rest + rest)) + velocity * (dt * rest * rest),
        // As a change, since the share of the velocity that a short frame keeps is too near 1 to round.
        velocity
            + (gap * (R::of(6.0) * rest / time_left * spent)
                - velocity * (spent * (R::of(4.0) - R::of(3.0) * spent))),
    ]
}
