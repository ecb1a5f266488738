//! The motions that every kind has.

use super::gap::{Chasing, Kind, Moved, Velocity};
use super::path::Path;
use crate::formula::arrival::slowed;
use crate::formula::decay::Smoothing;
use crate::formula::follow::Following;
use crate::formula::law::{Chase, Law};
use crate::formula::moving::Moving;
use crate::formula::pace::TowardPace;
use crate::formula::{coast, drive};
use crate::num::{Attempt, Effect, Float, Real, Vector, inlined};

/// Numbers and vectors implement it in `line.rs`, angles in `angle.rs`, and every other kind in `curve_verbs.rs`.
///
/// The first four go straight along a kind's path, which is quicker than unrolling it.
pub(crate) trait Verbs<F: Float>: Kind<F> {
    fn lerp(self, other: Self, t: F) -> Self;

    fn midpoint(self, other: Self) -> Self;

    fn move_toward(self, target: Self, distance: F) -> Self;

    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self;

    /// One frame of any law.
    fn obey<L: Law<F>>(chase: Chasing<F, Self>, law: L) -> Moved<F, Self>;

    /// One frame of a follower.
    #[inline(always)]
    fn follow(chase: Chasing<F, Self>, following: Following<F>) -> Moved<F, Self> {
        Self::obey(chase, following)
    }

    /// If the target's motion makes no difference, it has the bits of [`smerp`](Self::smerp).
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn smerp_moving(self, [previous, target]: [Self; 2], smoothing: Smoothing<F>, dt: F) -> Self {
        if previous.is_at(target) || !matches!(smoothing.over(dt), Effect::Moves(_)) {
            return self.smerp(target, smoothing, dt);
        }
        let chase = Chase { value: self, velocity: Vector::ZERO, previous, target, dt };
        Self::obey(chase, Moving(smoothing)).0
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn velocity_to(self, other: Self, dt: F) -> Velocity<F, Self> {
        if dt <= F::ZERO {
            return Vector::ZERO;
        }
        let careful = move || drive::steady(self.careful_path(other).gap(), dt.widen()).value;
        let velocity = self.path(other).and_then(|path| drive::steady(path.gap(), dt));
        velocity.or_else(move || Vector::narrow(careful()))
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
        let careful =
            move || drive::at_pace(self.careful_path(target).gap(), velocity.widen(), dt, pace);
        slowed(next.or_else(move || Vector::narrow(careful().value)).lanes()).into()
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn coast(self, velocity: Velocity<F, Self>, dt: F, drag: F, friction: F) -> Moved<F, Self> {
        if dt <= F::ZERO || velocity == Vector::ZERO {
            return (self, velocity);
        }
        let (drag, friction) = (drag.at_least(F::ZERO), friction.at_least(F::ZERO));
        let (path, slide) =
            (self.path(self), coast::slide(velocity, dt, drag, friction, F::EPSILON));
        let (value, [_, left]) =
            (Attempt::if_finite(path.value.displaced(slide.value[0])), slide.value);
        let ordinary = path.ordinary & slide.ordinary & value.ordinary;
        let (value, left) = Attempt { value: (value.value, left), ordinary }.or_else(move || {
            if drag > F::MAX || friction > F::MAX {
                return (self.components(), Vector::ZERO);
            }
            let [dt, drag, friction, epsilon] = [dt, drag, friction, F::EPSILON].map(F::widen);
            // In an endless frame it stops as it does in one longer than any finite `dt`.
            let dt = dt.at_most(Real::LARGE);
            let [step, left] = coast::slide(velocity.widen(), dt, drag, friction, epsilon).value;
            (Vector::narrow(self.careful_path(self).displaced(step)), Vector::narrow(left))
        });
        let left = if drag + friction > F::ZERO { slowed(left.lanes()).into() } else { left };
        (Self::new(value), left)
    }
}
