//! The verbs of rotations, directions and ratios, written once over a kind's [`Path`](super::path::Path).

use super::curve::{Curve, end, least};
use super::gap::{Chasing, Kind, Moved, along};
use super::path::{approach, part_way};
use super::unroll;
use super::verbs::Verbs;
use crate::formula::decay::Smoothing;
use crate::formula::follow::Following;
use crate::formula::law::Law;
use crate::formula::lerp::lerp;
use crate::num::{Attempt, Effect, Float, Vector, out_of_line};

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
        match (frame, from.stand_in(target)) {
            (Effect::Still, _) => self,
            (_, Some(end)) => out_of_line(move || {
                Self::new(from.components().smerp(end.components(), smoothing, dt))
            }),
            (Effect::Arrives, _) => end(from, target),
            (Effect::Moves(decay), _) => {
                let moved =
                    along!(from to target if true, approach, decay.covered(), least::<Self>());
                from.reached(moved, target)
            }
        }
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn obey<L: Law<F>>(chase: Chasing<F, Self>, law: L) -> Moved<F, Self> {
        unroll::obey(chase, law)
    }

    #[inline(always)]
    fn follow(chase: Chasing<F, Self>, following: Following<F>) -> Moved<F, Self> {
        Self::followed(chase, following)
    }
}
