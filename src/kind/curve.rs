//! The verbs of rotations, directions and ratios, written once over a kind's [`Path`].
//!
//! Each moves a point from zero toward the gap, as on a line, and displaces the value by where that point ends.

use super::gap::{Kind, MOST_TRAVEL, Moved, Velocity, along};
use super::path::{Path, approach, part_way, step, swing};
use super::verbs::Verbs;
use crate::formula::decay::Smoothing;
use crate::formula::lerp::lerp;
use crate::formula::spring::Spring;
use crate::formula::spring_everyday::Everyday;
use crate::formula::spring_general::General;
use crate::num::{Attempt, Effect, Float, Real, Vector, inlined, out_of_line};
use core::f64::consts::PI;

/// A kind that takes its verbs from this file. It may have formulas of its own for these.
pub(crate) trait Curve: Kind<<Self as Curve>::Scalar> {
    type Scalar: Float;

    fn halfway(self, other: Self) -> Self {
        self.lerp(other, Real::HALF)
    }

    /// For a distance other than zero.
    fn stepped(self, target: Self, distance: Self::Scalar) -> Self;
}

impl<F: Float, C: Curve<Scalar = F> + Kind<F>> Verbs<F> for C {
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lerp(self, other: Self, t: F) -> Self {
        if let Some(end) = self.stand_in(other) {
            return Self::new(lerp(self.components(), end.components(), t));
        }
        let is_between = t.is_within(F::MIN_POSITIVE, F::ONE - F::EPSILON);
        if !is_between && (t == F::ZERO || t == F::ONE) {
            return if t == F::ZERO { self } else { other };
        }
        // Extrapolation magnifies the error of the gap.
        self.reached(along!(self to other if is_between, part_way, t), other)
    }

    #[inline]
    fn midpoint(self, other: Self) -> Self {
        self.halfway(other)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn move_toward(self, target: Self, distance: F) -> Self {
        if distance == F::ZERO { self } else { self.stepped(target, distance) }
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smerp(self, target: Self, smoothing: Smoothing<F>, dt: F) -> Self {
        let (from, frame) = (self.departure(target), smoothing.over(dt));
        let moved = match (frame, from.stand_in(target)) {
            (Effect::Still, _) => return self,
            (_, Some(end)) => {
                let (from, end) = (from.components(), end.components());
                return out_of_line(move || Self::new(from.smerp(end, smoothing, dt)));
            }
            (Effect::Arrives, _) => along!(from to target if true, Path::end),
            (Effect::Moves(decay), _) => {
                along!(from to target if true, approach, decay.covered(), Self::least())
            }
        };
        from.reached(moved, target)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn spring(
        self,
        target: Self,
        velocity: Velocity<F, Self>,
        spring: Spring<F>,
        dt: F,
    ) -> Moved<F, Self> {
        let (path, least) = (self.path(target), Self::least());
        let is_mild = velocity.length_squared() * (dt * dt) <= F::of(MOST_TRAVEL * MOST_TRAVEL);
        let finish = move |(value, velocity)| (self.reached(value, target), velocity);
        let everyday = inlined!(|frame| Some(swing(path.value, velocity, frame, least)));
        if path.ordinary & is_mild
            && let Some(next) = Everyday::with(spring, dt, everyday)
        {
            return finish(next);
        }
        out_of_line(move || {
            let from = self.departure(target);
            match (spring.over(dt), from.stand_in(target)) {
                (Effect::Still, _) => return (self, velocity),
                (_, Some(end)) => return from.sprung_to(end, velocity, spring, dt),
                (Effect::Arrives, _) => {
                    return (step_along(from, target, F::INFINITY), Vector::ZERO);
                }
                (Effect::Moves(()), _) => {}
            }
            let (path, response) = (from.path(target), General::rounded(spring, dt));
            if path.ordinary & is_mild & response.ordinary {
                return finish(swing(path.value, velocity, response.value, least));
            }
            let (path, response) = (from.careful_path(target), General::new(spring, dt));
            let (value, velocity) = swing(path, velocity.widen(), response, least.widen());
            finish((Vector::narrow(value), Vector::narrow(velocity)))
        })
    }
}

/// A step on the kind's own path, for [`Curve::stepped`].
#[inline(always)]
pub fn step_along<F: Float, V: Kind<F>>(from: V, target: V, distance: F) -> V {
    let moved = along!(from to target if distance > F::ZERO, step, distance, V::least());
    from.reached(moved, target)
}

/// A step of a rotation, which is `unit` once normalised. A negative one stops a half turn from the target.
#[inline(always)]
pub fn turn_along<F: Float, V: Kind<F>>(
    from: V,
    target: V,
    angle: F,
    unit: fn(V) -> Vector<F::Wide, V::Stored>,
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
