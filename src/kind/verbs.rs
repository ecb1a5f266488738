//! The motions that every kind has.

use super::gap::{Kind, Moved, Velocity};
use super::path::Path;
use crate::formula::arrival::slowed;
use crate::formula::coast;
use crate::formula::decay::Smoothing;
use crate::formula::spring::Spring;
use crate::num::{Attempt, Dim, Float, Real, Vector};

/// Numbers and vectors have the first five in `line.rs`, angles in `angle.rs`, and every other kind in
/// `curve.rs`. The rest are the same for all.
pub(crate) trait Verbs<F: Float>: Kind<F> {
    fn lerp(self, other: Self, t: F) -> Self;

    fn midpoint(self, other: Self) -> Self;

    fn move_toward(self, target: Self, distance: F) -> Self;

    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self;

    /// `smooth_damp` too, whose spring is a critical one.
    fn spring(
        self,
        target: Self,
        velocity: Velocity<F, Self>,
        spring: Spring<F>,
        dt: F,
    ) -> Moved<F, Self>;

    /// The steady velocity with which it reaches `other`, or zero if no path leads there.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn velocity_to(self, other: Self, dt: F) -> Velocity<F, Self> {
        if dt <= F::ZERO || self.stand_in(other).is_some() {
            return Vector::ZERO;
        }
        let path = self.path(other);
        let velocity = Attempt::if_finite(steady(path.value, dt));
        Attempt { ordinary: path.ordinary & velocity.ordinary, ..velocity }
            .or_else(move || Vector::narrow(steady(self.careful_path(other), dt.widen())))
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
        (self.reached(value, self), left)
    }
}

#[inline(always)]
fn steady<R: Real, S: Dim, M: Dim>(path: impl Path<R, S, M>, dt: R) -> Vector<R, M> {
    path.transported(path.gap().map(|part| part / dt), path.gap())
}
