//! Ratios, such as zoom. The gap is `ln(b / a)`, and displacing `a` by `x` gives `a · e^x`.

use super::kind::{Kind, KindInput, KindOutput, least_displacement, step_along};
use super::motion_ops::MotionOps;
use super::path::Path;
use crate::formula::line::arrival::TO_NEXT_NUMBER;
use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::FrameInput;
use crate::formula::models::limited::{clamp_speed, max_step};
use crate::formula::models::model::MotionModel;
use crate::formula::models::near_bounce::NearBounce;
use crate::formula::models::pace::Family;
use crate::formula::springs::spring::Spring;
use crate::num::elementary::{ln_ratio, times_exp, times_small_exp};
use crate::num::{D1, FastResult, Float, Real, Vector, cold_path, out_of_line};

/// A number that moves in log space.
#[derive(Clone, Copy)]
pub struct Ratio<F>(pub F);

/// The largest gap that the fast path accepts. `e^20` times a moderate value still fits in an `f32`.
const MAX_GAP: f64 = 20.0;

/// A ratio that grows from zero starts at this fraction of its target. That is too small to see, and close enough in
/// log space to grow visibly within a few half-lives.
const START_FROM_ZERO: f64 = 1e-3;

impl<F: Float> Kind<F> for Ratio<F> {
    type Stored = D1;
    type GapDim = D1;

    const LEAST_STEP: f64 = TO_NEXT_NUMBER;
    const HALF_TURN: f64 = f64::INFINITY;

    #[inline]
    fn new(components: Vector<F, D1>) -> Self {
        Self(components.x)
    }

    #[inline]
    fn components(self) -> Vector<F, D1> {
        self.0.into()
    }

    #[inline(always)]
    fn path(self, to: Self) -> FastResult<impl Path<F, D1, D1>> {
        let path = scaling(self.0, to.0);
        let is_alike = (self.0 < F::ZERO) == (to.0 < F::ZERO);
        FastResult {
            value: path,
            valid: is_alike & self.0.abs().is_moderate() & (path.gap.abs() <= F::of(MAX_GAP)),
        }
    }

    fn slow_path(self, to: Self) -> impl Path<F::Wide, D1, D1> {
        scaling(self.0.widen(), to.0.widen())
    }

    /// There is no path in log space to zero, from zero, or across zero.
    #[inline]
    fn fallback_target(self, target: Self) -> Option<Self> {
        let (low, high) = self.0.sorted(target.0);
        (low <= F::ZERO && high >= F::ZERO).then_some(target)
    }

    #[inline]
    fn start_value(self, target: Self) -> Self {
        let starts = self.0 == F::ZERO && target.0 != F::ZERO;
        if starts {
            self.with_components((target.0 * F::of(START_FROM_ZERO)).into(), target)
        } else {
            self
        }
    }

    /// Clamps the result to a normal, finite number. Multiplication could never bring the ratio back from zero or
    /// infinity.
    #[inline]
    fn with_components(self, components: Vector<F, D1>, Self(target): Self) -> Self {
        let size = components.x.abs();
        if size.is_within(F::MIN_POSITIVE, F::MAX) {
            return Self(components.x);
        }
        cold_path();
        let floor = F::MIN_POSITIVE.at_most(target.abs());
        Self((if size < F::MIN_POSITIVE { floor } else { size }).at_most(F::MAX).copysign(target))
    }
}

impl<F: Float> MotionOps<F> for Ratio<F> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, step: F) -> Self {
        if step == F::ZERO {
            return self;
        } else if self.fallback_target(target).is_none() {
            return step_along(self, target, step);
        }
        out_of_line(move || match (self.0 == F::ZERO, target.0 == F::ZERO) {
            (true, false) if step < F::ZERO => self,
            (true, false) => step_along(self.start_value(target), target, step),
            (false, true) => {
                let step = step.abs().at_least(least_displacement::<F, Self>()).copysign(step);
                Self::nearing_zero(F::narrow(times_exp(self.0.widen(), -step.widen())))
            }
            _ => target,
        })
    }

    #[inline]
    fn follow(input: KindInput<F, Self>, near: &FollowerModel<F>) -> KindOutput<F, Self> {
        match near.pace.without_bounce() {
            _ if Self::has_no_path(input) => {
                out_of_line(move || Self::follow_without_path(input, near))
            }
            Some(ref pace) => {
                Self::apply_model(input, NearBounce { near, far: &FollowerModel { pace, ..*near } })
            }
            None => Self::apply_model(input, near),
        }
    }
}

impl<F: Float> Ratio<F> {
    #[inline(always)]
    pub fn spring_toward(input: KindInput<F, Self>, near: Spring<F>) -> KindOutput<F, Self> {
        match near.without_bounce() {
            _ if input.target.0 == F::ZERO && Self::has_no_path(input) => {
                out_of_line(move || Self::shrunk(input, near))
            }
            Some(far) => Self::apply_model(input, NearBounce { near, far }),
            None => Self::apply_model(input, near),
        }
    }

    /// Whether this frame must move the ratio to zero or across zero, where there is no path in log space.
    #[inline]
    fn has_no_path(FrameInput { value, target, dt, .. }: KindInput<F, Self>) -> bool {
        value.start_value(target).fallback_target(target).is_some() && (dt > F::ZERO || dt.is_nan())
    }

    /// One frame of a spring toward zero, which acts on the value itself rather than its logarithm.
    ///
    /// The spring runs on the value scaled to 1. At that scale, the value's velocity equals the stored velocity of its
    /// logarithm.
    fn shrunk(
        FrameInput { value, velocity, dt, .. }: KindInput<F, Self>,
        spring: Spring<F>,
    ) -> KindOutput<F, Self> {
        let input = FrameInput::stationary(F::ONE.into(), Vector::ZERO, velocity, dt);
        let (fraction, speed) = spring.without_bounce().unwrap_or(spring).run_outlined(input);
        let (fraction, speed) = (fraction.saturated().x, speed.saturated().x);
        let shrunk = Self::nearing_zero(fraction * value.0);
        if fraction <= F::ZERO || shrunk.0 == F::ZERO {
            return (Self(F::ZERO), Vector::ZERO);
        }
        (shrunk, Vector::from(speed / fraction).saturated())
    }

    /// One frame of a follower whose target is zero or has the opposite sign. It calls the pace's own method, and then
    /// clamps that step to the maximum speed.
    fn follow_without_path(
        input: KindInput<F, Self>,
        model: &FollowerModel<F>,
    ) -> KindOutput<F, Self> {
        let (FrameInput { value, target, dt, .. }, max_speed) =
            (input, model.max_speed.unwrap_or(F::INFINITY));
        if model.is_frozen(dt) {
            return (value, Vector::ZERO);
        }
        let (free, momentum) = match model.pace.family() {
            Family::ConstantSpeed(speed) => (value.move_toward(target, speed * dt), None),
            Family::Smooth(smoothing) => (value.smerp(target, smoothing, dt), None),
            Family::Spring(spring) => {
                let velocity = clamp_speed(input.velocity, max_speed);
                let (free, velocity) =
                    Self::spring_toward(FrameInput { velocity, ..input }, spring);
                (free, Some(velocity))
            }
        };
        let moved = value.move_toward(free, max_step(max_speed, dt));
        let is_near = moved.0.abs() <= model.tolerance && value.0.abs() <= max_speed * dt;
        if target.0 == F::ZERO && is_near {
            return (target, Vector::ZERO);
        }
        let velocity = match momentum {
            _ if value.fallback_target(moved).is_some() => Vector::ZERO,
            Some(velocity) if moved.is_at(free) => velocity,
            _ => value.velocity_to(moved, dt),
        };
        (moved, clamp_speed(velocity, max_speed))
    }

    /// Flushes a subnormal value to zero, because multiplying it could not shrink it reliably.
    fn nearing_zero(value: F) -> Self {
        Self(if value.abs() < F::MIN_POSITIVE {
            F::ZERO
        } else {
            Vector::from(value).saturated().x
        })
    }
}

/// The path between two ratios of the same sign.
#[derive(Clone, Copy)]
struct Scaling<R> {
    from: R,
    to: R,
    gap: R,
}

#[inline]
fn scaling<R: Real>(from: R, to: R) -> Scaling<R> {
    Scaling { from, to, gap: ln_ratio(from, to) }
}

impl<R: Real> Path<R, D1, D1> for Scaling<R> {
    // Half of the default `SLACK`, because a ratio's error bound is half that of a rotation.
    #[inline]
    fn slack(self) -> f64 {
        2.0
    }

    #[inline(always)]
    fn gap(self) -> Vector<R, D1> {
        self.gap.into()
    }

    #[inline(always)]
    fn displaced(self, step: Vector<R, D1>) -> Vector<R, D1> {
        times_small_exp(self.from, step.x).into()
    }

    #[inline]
    fn end(self) -> Vector<R, D1> {
        self.to.into()
    }

    #[inline]
    fn has_arrived(self) -> bool {
        self.from == self.to
    }

    /// Clamps the result between the ends, so that the rounding error of a long step cannot overshoot the target.
    #[inline(always)]
    fn by_fraction(self, fraction: R) -> Vector<R, D1> {
        let (low, high) = self.from.sorted(self.to);
        let value = times_exp(self.from, self.gap * fraction);
        let is_between = fraction >= R::ZERO && fraction <= R::ONE;
        Vector::from(if is_between { value.at_least(low).at_most(high) } else { value })
    }
}
