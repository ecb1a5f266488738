//! Exponential smoothing and springs with a maximum speed.
//!
//! Each has a *reach*: the gap at which it would move at exactly the maximum speed. A frame is split into the time
//! spent beyond the reach, where the limit applies, and the time spent within it.

use super::cruise::Cruise;
use super::frame_input::{FrameInput, LineInput, LineOutput};
use super::model::MotionModel;
use crate::formula::line::arrival::unstalled;
use crate::formula::line::smoothing::{self, Smoothing};
use crate::formula::line::step;
use crate::formula::springs::spring::Spring;
use crate::num::{Dim, FastResult, Float, FrameEffect, Real, Vector};

/// Exponential smoothing with a maximum speed. The value moves at that speed until smoothing would be slower.
pub fn smerp<F: Float, D: Dim>(
    mut value: Vector<F, D>,
    target: Vector<F, D>,
    smoothing: Smoothing<F>,
    dt: F,
    max_speed: F,
) -> Vector<F, D> {
    match smoothing.effect(dt) {
        FrameEffect::Unchanged => return value,
        _ if max_speed <= F::ZERO => return value,
        FrameEffect::Arrives => {
            return move_toward_outlined(value, target, max_step(max_speed, dt));
        }
        FrameEffect::Moves(_) => {}
    }
    let (reach, mut left) = (smoothing.lag() * max_speed, dt);
    if !is_within(value, target, reach) {
        let beyond = value.distance(target).at_most(F::MAX) - reach;
        let far = (beyond / max_speed).at_most(dt).at_least(F::ZERO);
        (value, left) =
            (move_toward_outlined(value, target, max_step(max_speed, far)).saturated(), dt - far);
    }
    clamp_step(value, smoothing::smerp(value, target, smoothing, left), max_step(max_speed, left))
}

/// A spring with a maximum speed. It cruises until the target is within reach, and then moves as an ordinary spring.
#[derive(Clone, Copy)]
pub struct Limited<F> {
    pub spring: Spring<F>,
    pub max_speed: F,
}

impl<F: Float> MotionModel<F> for Limited<F> {
    #[inline(never)]
    fn run<D: Dim>(self, input: LineInput<F, D>) -> LineOutput<F, D> {
        let (Self { spring, max_speed }, FrameInput { mut value, velocity, target, dt, .. }) =
            (self, input);
        match spring.effect(dt) {
            FrameEffect::Unchanged => return (value, velocity),
            _ if max_speed <= F::ZERO => return (value, Vector::ZERO),
            FrameEffect::Arrives => {
                return (
                    move_toward_outlined(value, target, max_step(max_speed, dt)),
                    Vector::ZERO,
                );
            }
            FrameEffect::Moves(()) => {}
        }
        let (mut velocity, mut left) = (clamp_speed(velocity, max_speed), dt);
        let cruise = Cruise::<F>::new(spring, max_speed);
        if !is_within(value, target, cruise.reach) && max_speed != F::INFINITY {
            let valid = [cruise.reach, cruise.rate, max_speed, dt].iter().all(|x| x.is_moderate())
                && (target - value).length_squared().is_finite();
            let cruised;
            ([cruised, velocity], left) = FastResult { value: cruise, valid }
                .map(|cruise| cruise.until_near([value, velocity], target, dt))
                .or_else(move || {
                    let state = [value, velocity].map(Vector::widen);
                    let (state, left) = Cruise::new(spring, max_speed).until_near(
                        state,
                        target.widen(),
                        dt.widen(),
                    );
                    (state.map(Vector::narrow), F::narrow(left))
                });
            if left <= F::ZERO {
                return (unstalled(value, cruised, target, false), velocity);
            }
            value = cruised.saturated();
        }
        let (free, velocity) =
            spring.run_outlined(FrameInput::stationary(value, target, velocity, left));
        (clamp_step(value, free, max_step(max_speed, left)), clamp_speed(velocity, max_speed))
    }

    #[inline]
    fn spring(self) -> Option<Spring<F>> {
        Some(self.spring)
    }

    fn is_frozen(self, _: F) -> bool {
        self.max_speed <= F::ZERO
    }
}

/// An out-of-line copy of [`step::move_toward`], shared by the cold paths to keep the code small.
#[inline(never)]
pub fn move_toward_outlined<F: Float, D: Dim>(
    value: Vector<F, D>,
    target: Vector<F, D>,
    distance: F,
) -> Vector<F, D> {
    step::move_toward(value, target, distance)
}

/// The distance `speed · dt`, for a positive speed and time. It is kept above zero even if the product underflows, so
/// that the value still moves.
pub fn max_step<F: Float>(speed: F, dt: F) -> F {
    (speed * dt).at_least(F::MIN_POSITIVE)
}

/// Whether `value` is within `distance` of `other`. A gap that overflows is never within the distance, even an infinite
/// one.
#[inline]
pub fn is_within<F: Float, D: Dim>(value: Vector<F, D>, other: Vector<F, D>, distance: F) -> bool {
    value.distance(other) <= distance.at_least(F::ZERO).at_most(F::MAX)
}

fn clamp_step<F: Float, D: Dim>(from: Vector<F, D>, to: Vector<F, D>, distance: F) -> Vector<F, D> {
    if distance > F::MAX || is_within(from, to, distance) {
        return to;
    }
    move_toward_outlined(from, to.saturated(), distance)
}

#[inline]
pub fn clamp_speed<F: Float, D: Dim>(velocity: Vector<F, D>, max_speed: F) -> Vector<F, D> {
    // A NaN limit already makes the position NaN, so leave the velocity alone. Otherwise the NaN could end up in the
    // velocity only, where the caller would not notice it.
    if max_speed > F::MAX || max_speed.is_nan() || velocity.distance(Vector::ZERO) <= max_speed {
        return velocity;
    }
    let valid = max_speed.is_moderate() & velocity.length_squared().is_finite();
    FastResult { value: capped(velocity, max_speed), valid }
        .or_else(move || Vector::narrow(capped(velocity.saturated().widen(), max_speed.widen())))
}

#[inline]
fn capped<R: Real, D: Dim>(vector: Vector<R, D>, limit: R) -> Vector<R, D> {
    if vector.length() <= limit { vector } else { vector * (limit / vector.length()) }
}
