//! Interpolation, smoothing, springs and the other motions, written once for every kind.

use super::kind::{
    Kind, KindInput, KindOutput, Velocity, along, least_displacement, snap_tolerance,
};
use super::path::{Path, approach, interpolate};
use crate::formula::line::arrival::{clamp_components, shrunk_by_min_positive};
use crate::formula::line::lerp::lerp;
use crate::formula::line::smoothing::Smoothing;
use crate::formula::models::circle::run_on_circle;
use crate::formula::models::follower::FollowerModel;
use crate::formula::models::frame_input::FrameInput;
use crate::formula::models::model::MotionModel;
use crate::formula::models::moving::Moving;
use crate::formula::models::pace::TowardPace;
use crate::formula::models::{coast, drive};
use crate::num::{FastResult, Float, FrameEffect, Lanes, Real, Vector, inlined, out_of_line};

/// The coordinate at which [`MotionOps::apply_model`] places a curved value on its line.
///
/// Floats between 1 and 2 are one `EPSILON` apart, which is the smallest step that changes a rotation, direction or
/// ratio. So at this offset, the rules that make a scalar arrive work for those kinds too.
const LINE_OFFSET: f64 = 1.5;

/// The motions of a kind. The default methods are for curved kinds, and numbers, vectors and angles override the first
/// four.
///
/// `lerp`, `move_toward` and `smerp` move directly along the kind's `Path`, which is faster than going through
/// `apply_model`.
pub(crate) trait MotionOps<F: Float>: Kind<F> {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        if let Some(end) = self.fallback_target(other) {
            return Self::new(lerp(self.components(), end.components(), t));
        }
        let is_between = t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
        if !is_between && (t == F::ZERO || t == F::ONE) {
            return if t == F::ZERO { self } else { other };
        }
        // Extrapolation magnifies the gap's rounding error, so a `t` outside `0..1` takes the slow path.
        self.with_components(along!(self to other if is_between, interpolate, t), other)
    }

    fn move_toward(self, target: Self, distance: F) -> Self;

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        let (from, frame) = (self.start_value(target), smoothing.effect(dt));
        match (frame, from.fallback_target(target)) {
            (FrameEffect::Unchanged, _) => self,
            (_, Some(end)) => out_of_line(move || {
                Self::new(from.components().smerp(end.components(), smoothing, dt))
            }),
            (FrameEffect::Arrives, _) => from.arrival_value(target),
            (FrameEffect::Moves(decay), _) => {
                let moved = along!(from to target if true, approach, decay.covered(), least_displacement::<F, Self>());
                from.with_components(moved, target)
            }
        }
    }

    /// Advances a value by one frame of any motion model. Models work on a straight line, so a curved kind takes three
    /// steps:
    ///
    /// 1. **Unroll.** Place the value at `±LINE_OFFSET` on a line, and its target one gap away.
    /// 2. **Run the model** on that line.
    /// 3. **Roll up.** Displace the value by the step that it made on the line.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn apply_model<L: MotionModel<F>>(input: KindInput<F, Self>, model: L) -> KindOutput<F, Self> {
        let FrameInput { value, velocity, previous, target, dt } = input;
        // Copy component by component, as the caller stored it. A wider load would cause a store-forwarding stall.
        let velocity = velocity.cast_dim();
        if dt <= F::ZERO {
            return (value, velocity);
        }
        let from = value.start_value(target);
        if let Some(end) = from.fallback_target(target) {
            return (end, Vector::ZERO);
        }
        let is_stationary = !L::TARGET_MAY_MOVE
            || previous.is_at(target)
            || value.fallback_target(previous).is_some();
        if is_stationary && velocity == Vector::ZERO && value.is_at(target) {
            return (from.arrival_value(target), velocity);
        }

        let gap = from.gap(target);
        let before = if is_stationary { gap } else { from.gap(previous) };
        // Choose each axis's sign so that the value moves toward zero, where floats are more precise.
        let all = inlined!(|x| gap.lanes().splat_like(F::of(x)));
        let start: Velocity<F, Self> =
            gap.lanes().select_lt(all(0.0), all(LINE_OFFSET), all(-LINE_OFFSET)).into();
        let (previous, velocity) = (start + before, from.effective_velocity(velocity));
        let line = FrameInput { value: start, velocity, previous, target: start + gap, dt };

        let (moved, mut velocity) = run_on_circle(line, model, Self::HALF_TURN);

        if moved == start && model.is_frozen(dt) {
            return (value, velocity);
        }
        let (mut step, left) = (moved - start, line.target - moved);
        let is_there = left.length_squared() <= snap_tolerance::<F>() * snap_tolerance();
        if is_stationary && is_there && model.can_settle(velocity, snap_tolerance()) {
            return (from.arrival_value(target), Vector::ZERO);
        }
        let timing = model.spring().map(|spring| spring.timing::<F>(dt).saturated());
        if let Some(timing) = timing.filter(|it| is_stationary && it.is_damped && it.ratio < F::ONE)
        {
            // Rolling up adds a rounding error that the model does not account for. If it resonates with an underdamped
            // spring, the oscillation could last for ever. So take an extra `EPSILON` off the gap and the speed per
            // radian of the spring's phase.
            let loss = F::EPSILON * timing.phase().at_most(F::ONE);
            (step, velocity) = (
                step + clamp_components(left, loss),
                velocity - clamp_components(velocity, loss * timing.omega),
            );
        }
        let (value, velocity) = from.displaced(target, [step, velocity]);
        // A value that reached a moving target on the line must equal that target exactly, despite rounding in rolling
        // up.
        let has_caught_up =
            !is_stationary && moved == line.target && model.can_settle(velocity, snap_tolerance());
        (if has_caught_up { from.arrival_value(target) } else { value }, velocity)
    }

    /// Advances a value by one frame of a follower's model. Angles and ratios override this to adjust the model first.
    #[inline(always)]
    fn follow(input: KindInput<F, Self>, model: &FollowerModel<F>) -> KindOutput<F, Self> {
        Self::apply_model(input, model)
    }

    /// Exponential smoothing toward a target that moved from `previous`. When that motion has no effect, the result is
    /// bit-identical to [`smerp`](Self::smerp).
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        if previous.is_at(target) || !matches!(smoothing.effect(dt), FrameEffect::Moves(_)) {
            return self.smerp(target, smoothing, dt);
        }
        let input = FrameInput { value: self, velocity: Vector::ZERO, previous, target, dt };
        Self::apply_model(input, Moving(smoothing)).0
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn velocity_to(self, other: Self, dt: F) -> Velocity<F, Self> {
        if dt <= F::ZERO {
            return Vector::ZERO;
        }
        let slow = move || drive::closing_velocity(self.slow_path(other).gap(), dt.widen()).value;
        let velocity = self.path(other).and_then(|path| drive::closing_velocity(path.gap(), dt));
        velocity.or_else(move || Vector::narrow(slow()))
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn velocity_toward(
        self,
        target: Self,
        velocity: Velocity<F, Self>,
        dt: F,
        pace: TowardPace<F>,
    ) -> Velocity<F, Self> {
        if dt <= F::ZERO {
            return velocity;
        }
        let next = self.path(target).and_then(inlined!(|path| drive::at_pace(
            Path::gap(path),
            velocity,
            dt,
            pace
        )));
        let slow = move || drive::at_pace(self.slow_path(target).gap(), velocity.widen(), dt, pace);
        shrunk_by_min_positive(next.or_else(move || Vector::narrow(slow().value)).lanes()).into()
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn coast(
        self,
        velocity: Velocity<F, Self>,
        dt: F,
        drag: F,
        friction: F,
    ) -> KindOutput<F, Self> {
        if dt <= F::ZERO || velocity == Vector::ZERO {
            return (self, velocity);
        }
        let (drag, friction) = (drag.at_least(F::ZERO), friction.at_least(F::ZERO));
        let (path, slide) =
            (self.path(self), coast::slide(velocity, dt, drag, friction, F::EPSILON));
        let (value, [_, left]) =
            (FastResult::if_finite(path.value.displaced(slide.value[0])), slide.value);
        let valid = path.valid & slide.valid & value.valid;
        let (value, left) = FastResult { value: (value.value, left), valid }.or_else(move || {
            if drag > F::MAX || friction > F::MAX {
                return (self.components(), Vector::ZERO);
            }
            let [dt, drag, friction, epsilon] = [dt, drag, friction, F::EPSILON].map(F::widen);
            // Clamp an infinite `dt`. In the wide scalar, `LARGE` is longer than any finite `dt`, so the value still
            // stops in the same place.
            let dt = dt.at_most(Real::LARGE);
            let [step, left] = coast::slide(velocity.widen(), dt, drag, friction, epsilon).value;
            (Vector::narrow(self.slow_path(self).displaced(step)), Vector::narrow(left))
        });
        let left = if drag + friction > F::ZERO {
            shrunk_by_min_positive(left.lanes()).into()
        } else {
            left
        };
        (Self::new(value), left)
    }
}
