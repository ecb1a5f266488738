//! What a kind that is not a line says about itself, beyond its path.

use super::gap::{Chasing, Kind, MOST_TRAVEL, Moved, Velocity, along};
use super::path::{Path, step};
use super::verbs::Verbs;
use crate::formula::follow::Following;
use crate::num::{Attempt, Dim, Float, Real, Vector, out_of_line};
use core::f64::consts::PI;

/// Implementing it gives a kind every verb and every law. The defaults suit a rotation.
pub(crate) trait Curve: Kind<<Self as Curve>::Scalar> {
    type Scalar: Float;

    /// In `EPSILON`s, the least displacement that always changes a value.
    const LEAST: f64 = 1.0;
    /// The gap at which the short way changes sides, or infinity if there is only one way.
    const HALF_TURN: f64 = PI;

    /// `move_toward`, for a distance other than zero.
    fn stepped(self, target: Self, distance: Self::Scalar) -> Self;

    fn halfway(self, other: Self) -> Self {
        self.lerp(other, Real::HALF)
    }

    /// Where there is no path to `target`, the value that stands in for it. Blends go straight there.
    #[inline]
    fn stand_in(self, _target: Self) -> Option<Self> {
        None
    }

    /// Where motion toward `target` starts, for a value from which no path leads.
    #[inline]
    fn departure(self, _target: Self) -> Self {
        self
    }

    /// The value for the components that a path gave.
    #[inline]
    fn reached(self, components: Vector<Self::Scalar, Self::Stored>, _target: Self) -> Self {
        Self::new(components)
    }

    /// The part of a velocity that can move it.
    #[inline(always)]
    fn usable(self, velocity: Velocity<Self::Scalar, Self>) -> Velocity<Self::Scalar, Self> {
        velocity
    }

    /// The value after a step of any size, and the velocity as it is there. It takes the path to the target, so
    /// that a release build shares that with the gap.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn displaced(
        self,
        target: Self,
        [step, velocity]: [Velocity<Self::Scalar, Self>; 2],
    ) -> Moved<Self::Scalar, Self> {
        let is_mild = step.length_squared() <= Real::of(MOST_TRAVEL * MOST_TRAVEL);
        let moved = match self.path(target) {
            Attempt { value: path, ordinary } if ordinary & is_mild => path.displaced(step),
            _ => out_of_line(move || {
                Vector::narrow(self.careful_path(target).displaced(step.saturated().widen()))
            })
            .relabelled(),
        };
        (self.reached(moved, target), velocity)
    }

    /// One frame of a follower.
    #[inline(always)]
    fn followed(
        chase: Chasing<Self::Scalar, Self>,
        following: Following<Self::Scalar>,
    ) -> Moved<Self::Scalar, Self> {
        Self::obey(chase, following)
    }
}

#[inline]
pub fn least<C: Curve>() -> C::Scalar {
    C::Scalar::of(C::LEAST) * C::Scalar::EPSILON
}

/// What an arrival gives.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn end<F: Float, C: Curve<Scalar = F> + Kind<F>>(from: C, target: C) -> C {
    from.reached(along!(from to target if true, Path::end), target)
}

/// A step on the kind's own path, for [`Curve::stepped`].
#[inline(always)]
pub fn step_along<F: Float, V: Curve<Scalar = F> + Kind<F>>(from: V, target: V, distance: F) -> V {
    let moved = along!(from to target if distance > F::ZERO, step, distance, least::<V>());
    from.reached(moved, target)
}

/// A step of a rotation, which is `unit` once normalised. A negative one stops a half turn from the target.
#[inline(always)]
pub fn turn_along<F: Float, D: Dim, V: Curve<Scalar = F> + Kind<F, Stored = D>>(
    from: V,
    target: V,
    angle: F,
    unit: fn(V) -> Vector<F::Wide, D>,
) -> V {
    if angle < F::ZERO {
        // Near the target, the way to retreat needs the careful gap.
        return V::new(out_of_line(move || {
            let (turn, least) = (from.careful_path(target), F::EPSILON.widen());
            let room = <F::Wide>::of(PI) - turn.gap().length();
            let has_room = room > least * Real::of(4.0) || room.is_nan();
            Vector::narrow(if has_room {
                step(turn, angle.widen().at_least(-room), least)
            } else {
                unit(from)
            })
        }));
    }
    step_along(from, target, angle)
}
