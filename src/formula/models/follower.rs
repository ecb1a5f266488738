//! The follower's motion model. It runs the model that the pace selects, applies the maximum speed, and snaps to a
//! target that is within the tolerance.

use super::cruise::Cruise;
use super::drive::closing_velocity;
use super::frame_input::{LineInput, LineOutput, cold_frame};
use super::limited::{self, Limited};
use super::model::MotionModel;
use super::moving::Moving;
use super::pace::{Family, TowardPace};
use crate::formula::line::smoothing;
use crate::formula::line::step;
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, Float, FrameEffect, Lanes, Vector, inlined, out_of_line};

/// A follower's settings. Both this struct and the pace are passed by reference, because copying them causes a
/// store-forwarding stall that delays the whole frame.
pub struct FollowerModel<'a, F> {
    pub pace: &'a TowardPace<F>,
    pub tolerance: F,
    pub max_speed: Option<F>,
}

impl<F: Float> MotionModel<F> for &FollowerModel<'_, F> {
    const TARGET_MAY_MOVE: bool = true;

    #[inline(always)]
    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        if let Some(max_speed) = self.max_speed {
            return cold_frame(move || self.limited(input, max_speed).into());
        }
        let LineInput { value, previous, target, dt, .. } = input;
        let is_stationary = previous.lanes().all_eq(target.lanes());
        let run_spring = inlined!(|spring: Spring<F>| if is_stationary {
            spring.run_hot(input)
        } else {
            Moving(spring).run_hot(input)
        });
        let next = match self.pace.family() {
            // Two separate calls let the compiler specialise each for its type of spring.
            Family::Spring(spring) if spring.has_smooth_time() => {
                run_spring(Spring::critical(spring.tuning))
            }
            Family::Spring(spring) => run_spring(spring),
            Family::Smooth(by) if is_stationary => {
                with_velocity(input, smoothing::smerp(value, target, by, dt))
            }
            Family::Smooth(by) => with_velocity(input, Moving(by).run(input).0),
            Family::ConstantSpeed(speed) => {
                with_velocity(input, step::move_toward(value, target, speed * dt))
            }
        };
        // Copy component by component, as the model stored them. A wider load would cause a store-forwarding stall.
        let next = (next.0.cast_dim(), next.1.cast_dim());
        if is_stationary { self.snapped(next, target) } else { next }
    }

    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        if let Family::Spring(spring) = self.pace.family() { Some(spring) } else { None }
    }

    #[cold]
    fn is_frozen(self, dt: F) -> bool {
        self.max_speed.is_some_and(|max_speed| max_speed <= F::ZERO)
            || match self.pace.family() {
                Family::ConstantSpeed(speed) => speed * dt == F::ZERO,
                Family::Smooth(smoothing) => matches!(smoothing.effect(dt), FrameEffect::Unchanged),
                Family::Spring(_) => false,
            }
    }
}

impl<F: Float> FollowerModel<'_, F> {
    /// Runs one frame under a maximum speed. For a moving target, it uses the unlimited result if that stays under the
    /// limit. Otherwise it treats the target as stationary.
    fn limited<D: Dim>(&self, input: LineInput<F, D>, max_speed: F) -> LineOutput<F, D> {
        let LineInput { value, velocity, previous, target, dt } = input;
        let (family, max_step, is_stationary) =
            (self.pace.family(), max_speed * dt, previous == target);
        // `reach` is the gap beyond which the pace would exceed the maximum speed.
        let reach = match family {
            Family::ConstantSpeed(_) => F::INFINITY,
            Family::Smooth(smoothing) => smoothing.lag() * max_speed,
            Family::Spring(spring) => Cruise::new(spring, max_speed).reach,
        };
        let is_unaffected = |(value, velocity): LineOutput<F, D>, target| {
            value.distance(target) <= reach
                && (!matches!(family, Family::Spring(_))
                    || velocity.distance(Vector::ZERO) <= max_speed)
        };
        let free = (!is_stationary
            && max_speed > F::ZERO
            && is_unaffected((value, velocity), previous))
        .then(|| Self { max_speed: None, ..*self }.run_outlined(input))
        .filter(|&next| is_unaffected(next, target) && limited::is_within(value, next.0, max_step));
        let (moved, velocity) = free.unwrap_or_else(|| match family {
            Family::Spring(spring) => Limited { spring, max_speed }.run(input),
            Family::Smooth(by) => {
                with_velocity(input, limited::smerp(value, target, by, dt, max_speed))
            }
            Family::ConstantSpeed(speed) => {
                // The lower of the two speeds. Unlike `at_most`, this propagates a NaN from either one.
                let speed = if speed < max_speed || speed.is_nan() { speed } else { max_speed };
                with_velocity(
                    input,
                    limited::move_toward_outlined(value, target, speed.at_least(F::ZERO) * dt),
                )
            }
        });
        let next = (moved, limited::clamp_speed(velocity, max_speed.at_least(F::ZERO)));
        // Snapping also moves the value, so it is allowed only if the whole gap is within this frame's maximum step.
        if is_stationary && value.distance(target) <= max_step {
            self.snapped(next, target)
        } else {
            next
        }
    }

    /// Returns the target with zero velocity if `next` is within the tolerance and too slow to leave it again.
    /// Otherwise returns `next`.
    #[inline(always)]
    fn snapped<D: Dim>(
        &self,
        next @ (value, velocity): LineOutput<F, D>,
        target: Vector<F, D>,
    ) -> LineOutput<F, D> {
        let tolerance = self.tolerance;
        if is_well_outside(target - value, tolerance) {
            return next;
        }
        let snaps = out_of_line(move || {
            let can_settle = velocity == Vector::ZERO
                || self.spring().is_none_or(|spring| {
                    let omega = spring.timing::<F>(F::ZERO).saturated().omega;
                    velocity.distance(Vector::ZERO) <= omega * tolerance
                });
            tolerance > F::ZERO && can_settle && value.distance(target) <= tolerance
        });
        if snaps { (target, Vector::ZERO) } else { next }
    }
}

/// Whether `gap` is longer than twice the tolerance. That is true in most frames, and is cheaper to test than the exact
/// distance.
#[inline(always)]
pub fn is_well_outside<F: Float, D: Dim>(gap: Vector<F, D>, tolerance: F) -> bool {
    let twice = tolerance + tolerance;
    gap.length_squared() > twice * twice + F::MIN_POSITIVE
}

/// Pairs the new position `to` with a velocity, for a pace that has no momentum. The velocity is the step divided by
/// `dt`, or zero on reaching a stationary target.
#[inline(always)]
fn with_velocity<F: Float, D: Dim>(input: LineInput<F, D>, to: Vector<F, D>) -> LineOutput<F, D> {
    let LineInput { value, previous, target, dt, .. } = input;
    if previous.lanes().all_eq(target.lanes()) && to == target {
        return (to, Vector::ZERO);
    }
    let slow =
        move || Vector::narrow(closing_velocity(to.widen() - value.widen(), dt.widen()).value);
    (to, closing_velocity(to - value, dt).or_else(slow))
}
