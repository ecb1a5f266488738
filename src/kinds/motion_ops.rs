//! The motions that every kind has.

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

/// Where [`MotionOps::obey`] puts a value on its line. Numbers about here are one `EPSILON` apart. So the line's least
/// step is just enough to change a rotation, a direction or a ratio, and its rules for arriving serve them too.
const LINE_OFFSET: f64 = 1.5;

/// The defaults serve a kind whose path is curved. Numbers, vectors and angles have their own first four.
///
/// The first three go straight along a kind's path, which is quicker than unrolling it.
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
        // Extrapolation magnifies the error of the gap.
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

    /// One frame of any law.
    ///
    /// 1. **Unroll.** Put the value at a fixed distance from zero on a line, and its target a gap away.
    /// 2. **Run the law** there.
    /// 3. **Roll up.** Displace the value by the step that it made on the line.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn apply_model<L: MotionModel<F>>(input: KindInput<F, Self>, model: L) -> KindOutput<F, Self> {
        let FrameInput { value, velocity, previous, target, dt } = input;
        // By components, as the caller stored it: a wider load would stall.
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
        // On the side that leads toward zero, where the numbers are finest.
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
            // Rolling up rounds too, which the line's rules do not know. In time with a light spring's swing, that
            // could keep it going for ever. So its gap and its speed lose one more rounding in each radian.
            let loss = F::EPSILON * timing.phase().at_most(F::ONE);
            (step, velocity) = (
                step + clamp_components(left, loss),
                velocity - clamp_components(velocity, loss * timing.omega),
            );
        }
        let (value, velocity) = from.displaced(target, [step, velocity]);
        let has_caught_up =
            !is_stationary && moved == line.target && model.can_settle(velocity, snap_tolerance());
        (if has_caught_up { from.arrival_value(target) } else { value }, velocity)
    }

    /// One frame of a follower.
    #[inline(always)]
    fn follow(input: KindInput<F, Self>, model: &FollowerModel<F>) -> KindOutput<F, Self> {
        Self::apply_model(input, model)
    }

    /// If the target's motion makes no difference, it has the bits of [`smerp`](Self::smerp).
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
            // In an endless frame it stops as it does in one longer than any finite `dt`.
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
